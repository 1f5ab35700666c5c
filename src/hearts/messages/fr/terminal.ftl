### `hearts advise` and `hearts review`, in 80 columns.

cli-give-position-file-13 = Donnez un fichier de position, ou vos 13 cartes. Voir hearts advise --help.
cli-was-given-as-well = { $text } a été donné en plus de --hand. Mettez une liste de cartes entre guillemets.
cli-miscount = Une main compte 13 cartes, et non { $count } (pique { $spades }, cœur { $hearts }, carreau { $diamonds }, trèfle { $clubs }).
kind-scores = une suite de quatre entiers, pour N, E, S et W
cli-card = { $card }
cli-decimal-mark = ,
cli-grade = { $grade ->
    [best] meilleur
    [fine] bon
    [inaccuracy] imprécision
    [mistake] erreur
   *[blunder] gaffe
}
cli-hand = Votre main : { $cards }
cli-plan = Plan : { $plan }
cli-pass = Vous passez { $direction ->
    [left] à gauche
    [right] à droite
   *[across] en face
}, à { $seat }.
cli-play = { $seat } { $card }
cli-your-lead = Pli { $trick } : à vous d’entamer
cli-trick = Pli { $trick } : { $plays }
cli-head-pass = Échange
cli-head-card = Carte
cli-head-points = Points
cli-head-behind = Écart
cli-head-verdict = Verdict
cli-head-why = Pourquoi
cli-note-points = Points : votre score attendu dans la manche. D♠ : le risque de la prendre.
cli-note-behind = Écart : les points cédés aux autres joueurs, chelems compris.
cli-note-late = En fin de partie, il tient aussi compte de vos chances de gagner.
cli-percent = { $percent } %
cli-hand-file = --hand vaut { $hand } ; le fichier n’en contient que { $count }.
cli-seat-but-record-does = --seat vaut { $seat }, mais le relevé ne montre pas les cartes de cette place.
cli-grading = Analyse
cli-scored = Manche { $hand }, { $name } : score de { $score }
cli-head-trick = Pli
cli-head-grade = Note
cli-head-lost = Perte
cli-head-best = Mieux
cli-head-expect = Attendu
cli-note-lost = Perte : les points cédés, en moyenne. Attendu : le score moyen de la manche.
cli-the-pass = éch.
cli-forced = forcé
cli-head-player = Joueur
cli-head-hands = Manches
cli-head-score = Score
cli-head-commonest = Erreur la plus fréquente
cli-no-mistake = aucune
cli-game = La partie des manches { $first } à { $last }
cli-for = Pour { $name }
cli-work-on = À travailler : { $advice }
cli-head-chart = Courbe
cli-head-totals = Totaux après chaque manche
cli-one-line = Donnez chaque position sur une seule ligne.
