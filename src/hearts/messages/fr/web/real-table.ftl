### Real table: the coach beside a physical game.

real-which-card-did = Quelle carte avez-vous touchée au lieu { AS($card, "du") } ?
real-correct-unseen = { $action ->
    [insert] Touchez la carte tombée juste avant
   *[change] Touchez la carte qui remplace
} la carte non vue du pli { $trick }.
real-correct = { $action ->
    [insert] Touchez la carte tombée juste avant
   *[change] Touchez la carte qui remplace
} { AS($card, "le") } { $part ->
    [dealt] dans votre main
    [passed] parmi les cartes passées
    [received] parmi les cartes reçues
   *[plays] au pli { $trick }
}.
real-correction = Correction
real-everything-entered-after = Tout ce qui a été saisi ensuite est conservé.
real-remove-it = La retirer
real-add-one-before = En ajouter une avant

real-dealt-to-you = Votre donne
real-passed-to = Passées à { $player }
real-received-from = Reçues { AS($player, "de") }
real-entry = { $name }, { $part ->
    [dealt] carte distribuée
    [passed] carte passée
    [received] carte reçue
   *[plays] pli { $trick }
}{ $wrong ->
    [yes] , ne concorde pas
   *[no] { "" }
}
real-unseen-card = Carte non vue
real-correct-an-entry = Corriger une saisie
real-tap-whatever-wrong = Touchez ce qui est faux.
real-no-card-entered = Aucune carte n’a été saisie pour cette manche.
real-took-trick = { CAP($player) } { avoir } pris le pli { $trick }
real-taken-by = Pris par { $player }
real-first-lead = Première entame : { $player }
real-enter-pass-after = Saisir quand même l’échange
real-change-shooters-choice = Changer le décompte du chelem
real-change-the-penalty = Modifier la pénalité
real-change-typed-scores = Modifier les scores saisis
real-lost-track-type = Perdu le fil ? Saisir les scores

real-offline-waiting = Hors ligne, { $count ->
    [one] { $count } saisie
   *[other] { $count } saisies
} en attente
real-offline = Hors ligne
real-hearts-broken = ♥ ouverts
real-hearts-unbroken = ♥ fermés
real-status = Manche { $number }, { $state }
real-correct-button = Corriger
real-names-and-rules = Noms et règles

real-penalty-scores = Pénalité : { $scores }
real-left-out = Saisie écartée
real-left-out-text = Saisie écartée : <b><bdi>{ $text }</bdi></b>.
real-edit-the-first = Modifier la première
real-edit-it = La modifier
real-discard-the-first = Effacer la première
real-discard-it = L’effacer

real-question = Question
real-who-took-trick = Qui a pris le pli { $trick } ?
real-i-have-it = Je l’ai
real-go-by-cards = Se fier aux cartes
real-contradiction = Contradiction
real-shot-how = { real-shot }. Comment le compter ?
real-others = Autres +{ $points }
real-connection = Connexion
real-what-typed-kept = Votre saisie est conservée, et s’affichera au retour de la connexion.
real-until-then-only = D’ici là, seules les cartes écrites comme qs ou 10h s’affichent aussitôt.
real-scores-needed = Scores à saisir
real-some-points-went = Des points sont tombés sans être vus : les cartes ne donnent pas les scores.
real-type-the-scores = Saisir les scores
real-before-the-hand = Avant la manche
real-games-home-where = Pour les parties à la maison, quand toute la table accepte un coach.
real-passing = Échange
real-names-rules-scores = Noms, règles et scores actuels
real-keep-tapping-nothing = Continuez à saisir : rien n’est perdu.
real-score-kept-meanwhile = Le score reste tenu, et le coach se mettra à jour au retour de la connexion.

real-penalty = Pénalité
real-save-penalty = Enregistrer la pénalité
real-penalty-for = Pour
real-penalty-points-hand = Points de pénalité de la manche { $number }
real-they-get-line = Ils ont leur propre ligne sur la feuille de score, et peuvent finir la partie. Beaucoup de tables donnent 26 à qui n’a pas fourni.
real-throw-hand = Annuler la manche
real-cards-then-score = Ses cartes ne valent alors rien : seule la pénalité compte.

real-card-picker = Choix des cartes
mark-yours = à vous
mark-played = carte jouée
mark-advised = carte conseillée

real-hand-no-scores = La manche { $number } n’a pas encore de scores.
real-correcting = Correction
real-enter-it-anyway = Saisir quand même
real-no-misplay = Non : faute de jeu
real-go-back = Y revenir
real-give-a-penalty = Donner une pénalité
real-no-points-left = Plus de points : finir
real-skip-pass = Sauter l’échange
real-pass-as-advised = Suivre le conseil
real-skip-pass-these = Sauter l’échange : ce sont mes cartes après l’échange

real-trying-again = Nouvel essai…

real-wins = { $player ->
    [you] Vous gagnez !
   *[other] { $player } gagne
}
real-hand-thrown = La manche est annulée
real-shot = { CAP($player) } { avoir } fait { $sun ->
    [yes] le grand chelem
   *[no] le chelem
}
real-you-scored-points = Vous marquez { points }
real-hand-over = La manche est finie
real-will-scored-when = Elle sera comptée au retour de la connexion. Vous pouvez continuer en attendant.
real-what-entered-after = Ce que vous avez saisi après cette manche commence la partie suivante.
real-next-hand-pass = Manche suivante : <b>{ $pass }</b>.
real-game-ends = La partie se joue en { $target } points.
real-review-this-hand = Analyser cette manche
real-back-to-hand = Retour à la manche { $number }

real-row-earlier = Report
real-row-change = Ajust.
real-row-penalty = Pénalité

real-tap-hands-number = Touchez le numéro d’une manche pour l’analyser.
real-type-hands-scores = Saisir les scores de cette manche
real-correct-another-hand = Corriger une autre manche
real-hand-unfinished = Manche { $number }, inachevée
real-clears-sheet-cannot = La feuille sera effacée définitivement. Les manches finies restent dans vos progrès.
real-keep-this-game = Garder cette partie
real-clear-and-start = Effacer et commencer
real-new-game = Nouvelle partie

real-on-your-left = À votre gauche
real-across-from-you = En face de vous
real-on-your-right = À votre droite
real-game-cannot-go = Une partie en { $target } points ne peut pas continuer avec ces scores.
real-this-table = Cette table
real-scores-before-hand = Scores avant cette manche
real-this-hands-pass = Échange de cette manche
real-score-hand-again = Recompter la manche { $number } avec ces règles
real-finished-so-they = Elle est finie : sinon, elles s’appliquent à partir de la suivante.

real-type-cards = Saisir au clavier
real-type-cards-then = En anglais, puis Entrée : qs 10h, ou ? si non vue
real-enter = Valider
real-didnt-see-it = Pas vue

real-save-scores = Enregistrer les scores
real-points-taken-hand = Points pris dans la manche { $number }
real-each-heart-1 = Chaque cœur vaut 1, et la dame de pique 13.
real-jack-diamonds-10 = Le valet de carreau vaut −10.
real-taking-no-trick = Ne prendre aucun pli vaut −5.
real-if-someone-shot = Si un joueur a fait le chelem, donnez-lui les 26 points : la règle maison s’appliquera.
real-all-13-tricks = Pour les 13 plis, donnez-lui 52.

real-was-dealt = { CAP(AS($card, "le")) } était dans votre donne.
real-was-not-dealt = { CAP(AS($card, "le")) } n’était pas dans votre donne.
real-first-say-who = Dites d’abord qui a entamé le 2♣.
real-first-say-who-took = Dites d’abord qui a pris le pli.
real-first-say-how = Dites d’abord comment compter le chelem.
real-all-52-cards = Les 52 cartes sont saisies.
real-went-trick = On a déjà joué { AS($card, "le") } au pli { $trick }.
real-play-yours = C’est à { $player } de jouer, et { AS($card, "le") } est chez vous.
real-play-no = C’est à vous de jouer, et vous n’avez pas { AS($card, "le") }.
real-not-hand = Vous n’avez pas { AS($card, "le") } en main.
real-pass = { $direction ->
    [left] échange à gauche
    [right] échange à droite
    [across] échange en face
   *[none] sans échange
}
real-count = { $done } sur { $size }
real-tap-your-cards = Touchez vos cartes : { $count }
real-pass-to = Passez à { $player } : { $count }
real-tap-what-passed = Cartes reçues { AS($player, "de") } : { $count }
real-the-first-trick = Le premier pli
trick-number = Pli { $trick }
real-tap-2-as = Touchez le 2♣ en le jouant
real-tap-2-as-led = Touchez le 2♣ quand il est joué
real-turn = Pli { $trick } : à { $player } { $leads ->
    [yes] d’entamer
   *[no] de jouer
}

real-undoing-further-needs = Pour annuler davantage, il faut la connexion. Corriger fonctionne sans elle.

real-no-connection = Pas de connexion.
real-some-taps-still = Des saisies attendent encore d’être enregistrées.
