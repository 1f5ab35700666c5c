### The frame around a hand’s review and a game’s summary.

study-commentary = Commentaire
study-took = { CAP($player) } { avoir } pris le pli, { $points ->
    [0] sans points
   *[other] avec { points }
}.
study-passes-changed-hands = Les cartes ont été échangées.
study-nobody-passes-hand = Cette manche se joue sans échange.
study-hands-pass-was = L’échange de cette manche n’a pas été saisi.
study-will-lead = À { $player } d’entamer.
study-no-more-cards = Aucune autre carte n’a été saisie.
study-hand-over = La manche est finie.
study-scores = Scores : { $scores }.

study-expected-points = Points attendus
study-score-were-heading = Votre score prévisible, pli après pli. Plus il est bas, mieux c’est.
study-each-triangle-slip = Chaque triangle est un faux pas.
study-expected-points-after = Points attendus après chacune de vos décisions : { $figures }
study-your-decisions = Vos décisions
study-judged-what-knew = Jugées sur ce que vous saviez alors, et non sur la répartition réelle des cartes.
study-together-they-lost = En tout, elles coûtent { tenths-points } en moyenne.
study-those-made-help = Celles prises avec aide ne comptent pas dans votre niveau.
study-with-help = avec aide

study-review = Analyse
study-choose-a-file = Choisissez un fichier
study-hand-game-was = Ouvrez ici une manche ou une partie téléchargée depuis ce jeu, pour la revoir et la faire noter. Le serveur n’en garde rien.

study-grading-more = Le coach analyse encore { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}.
study-key-decisions = Décisions clés
study-what-mattered-most = Ce qui a le plus compté
study-to-work-on = À travailler
study-one-thing-work = Un point à travailler
study-practise-your-mistakes = Revoir vos erreurs
study-review-a-hand = Analyser une manche

study-best = Meilleur
study-fine = Bon
study-inaccuracy = Imprécision
study-mistake = Erreur
study-blunder = Gaffe
study-no-choice = Forcé

study-lesson = Leçon
study-the-lesson = La leçon

study-open-saved-hand = Ouvrir une manche ou une partie
study-file-did-not-open = Impossible d’ouvrir <bdi>{ $name }</bdi>.

mark-best = choix du coach
mark-passed = carte passée
study-cards-of = Cartes { AS($player, "de") }
study-what-if = Et si…
study-only-cards-were = Seules les cartes vues sont montrées.

study-what-if-2 = Et si
study-back-real-hand = Retour à la vraie manche
study-coach-plays-any = Le coach joue la suite pour vous et pour toute autre personne, et les robots jouent pour eux-mêmes. Chacun ne voit que ses cartes.

study-was-chosen-so = Ce choix a été fait pour vous : il n’est pas noté.
study-hindsight-stops-moon = Après coup, on voit que <slot/> empêche le chelem.
study-going-by-what = D’après ce que vous saviez, votre carte n’était pas une erreur.
study-hand-does-not = Cette manche ne montre pas toutes les cartes des autres : impossible de jouer la suite du meilleur choix.
study-replay-from-here = Rejouer à partir d’ici

study-review-of-hand = Analyse de la manche { $number }
study-shared-unnamed = Manche partagée. Le coach s’adresse à la personne qui l’a partagée.
study-shared = Manche partagée. Le coach s’adresse à { $player }.
study-seat-to-grade = Place à analyser
study-friends-can-play = Vos amis peuvent continuer pendant ce temps, avec un robot à votre place.
study-back-game = Retour à la partie
mark-stopper = empêche le chelem
study-hands-game = Manches de cette partie
study-hands-file = Manches de ce fichier
study-play-hearts = Jouer à la Dame de pique

study-share-or-download = Partager ou télécharger
study-link-hand = Lien vers cette manche
study-anyone-link-sees = Toute personne ayant le lien voit cette manche, le nom des joueurs et vos notes.
study-stop-sharing = Ne plus partager
study-make-link-hand = Créer un lien vers cette manche
study-download-this-hand = Télécharger cette manche
study-download-whole-game = Télécharger toute la partie
study-open-download-from = Un fichier téléchargé s’ouvre depuis Vos progrès, ou avec <code>hearts review</code>.

study-step-through-hand = Revoir la manche pas à pas
study-previous-trick = Pli précédent
study-previous-card = Carte précédente
study-next-card = Carte suivante
study-next-trick = Pli suivant

study-story = Récit
study-how-it-went = Ce qui s’est passé
study-a-replay = Manche rejouée
study-move-taken-back = Avec un coup repris
study-grading-count = Analyse de vos décisions : { $done } sur { $count }
study-grading-your-decisions = Analyse de vos décisions…
study-show-trick = Voir le pli { $trick }
study-show-the-chance = Voir l’occasion

study-passed = { CAP($player) } { $other ->
    [you] vous a passé
   *[other] { avoir } passé à { $other }
} <slot/>
study-played = { CAP($player) } { avoir } { $leads ->
    [yes] entamé
   *[no] joué
} <slot/>
study-played-unseen = { CAP($player) } { avoir } { $leads ->
    [yes] entamé
   *[no] joué
} une carte qui n’a pas été vue
study-misplay-let-stand = (faute de jeu acceptée)

study-totals-spoken = Totaux après chaque manche. { $figures }
study-totals-after-each = Totaux après chaque manche. Plus c’est bas, mieux c’est.

study-better-winning-game = Mieux pour gagner la partie :
study-better-by-points = { tenths-points } de mieux, en moyenne :
study-learn-idea-three = Apprendre cette idée en trois minutes

study-real-deal = Sur la donne réelle :
study-step-through-it = Voir pas à pas
study-what-if-cards = Et avec { AS($cards, "le") } ?

study-why-pass = Pourquoi cet échange { AS($player, "de") } ?
study-why-play = Pourquoi ce coup { AS($player, "de") } ?
study-why = Pourquoi ?

study-start = Début

study-connection-was-lost = La connexion a été perdue avant la fin de l’analyse.
