### What several screens say.

tenths = { $tenths }
worth = { $off ->
    [yes] { points } en moins
   *[no] { points }
}

ui-page-did-not = Cette page n’a pas pu être chargée
ui-check-connection-games = Vérifiez votre connexion. Vos parties sont conservées.

ui-try-again = Réessayer
ui-coach = Coach
ui-got-it = Compris
ui-settings = Réglages
ui-your-name = Votre nom
ui-how-to-play = Les règles
ui-against-par = Contre le par
ui-review-hand = Analyser
ui-todays-deals = Donnes du jour
ui-hand-did-not = Impossible d’ouvrir cette manche
ui-copied = Copié
ui-continue = Continuer
ui-real-table = Vraie table
ui-replayed-hand = Manche rejouée
ui-game-over = Partie terminée
ui-keep-it = Garder
ui-your-progress = Vos progrès
ui-computers = Robots
ui-done = Terminé
ui-go-home-page = Aller à l’accueil
ui-play-with-friends = Jouer entre amis
ui-learn = Apprendre
ui-puzzles = Problèmes
ui-your-turn = À vous
ui-show-me = Montrez-moi
ui-back = Retour
ui-play-a-hand = Jouer une manche
ui-pass-3-cards = Passer 3 cartes
ui-one-moment = Un instant…
ui-your-hand = Votre main
ui-download = Télécharger
ui-home = Accueil
ui-totals = Totaux
ui-play-again = Rejouer
ui-next-hand = Manche suivante
ui-game-summary = Bilan de la partie
ui-scores = Scores
ui-who-led-2 = Qui a entamé le 2♣ ?
ui-set-up-position = Saisir une position
ui-undo = Annuler
ui-save = Enregistrer
ui-your-cards = Vos cartes
ui-download-this-game = Télécharger cette partie
ui-cancel = Annuler
ui-result = Résultat
ui-share = Partager

ui-server-could-not = Le serveur n’a pas pu le faire ({ $status }).
ui-server-cannot-reached = Le serveur est injoignable. Vérifiez votre connexion et réessayez.

ui-face-down-card = Carte face cachée

suit-name = { $suit }
card-name = { RANK($card) ->
    [jack] Valet
    [queen] Dame
    [king] Roi
    [ace] As
   *[other] { RANK($card) }
} de { ONE($suit) }
labelled = { $label } : { $text }
play-name = { $player } : { $name }{ $winning ->
    [yes] , en tête du pli
   *[no] { "" }
}
unseen-card = carte non vue

ui-your-face = Votre portrait
face = { $face ->
    [heart] Un cœur souriant
    [bun] Un chignon gris et des lunettes
    [moustache] Une moustache blanche
    [curls] De grosses boucles
    [beard] Une barbe rousse
    [bob] Un carré noir
    [cap] Une casquette
    [scarf] Un foulard
    [plaits] Des tresses blondes
    [glasses] Des cheveux courts et des lunettes
    [waves] De longs cheveux bruns
   *[silver] Des boucles grises
}

remark-moon = { $sun ->
    [yes] Les 13 plis
   *[no] Tous les cœurs et la dame
} : { $way ->
    [subtract] { $points } points en moins pour l’auteur du chelem.
   *[add] { $points } points pour chacun des autres.
}
remark-no-trick = { CAP($players) } { $players ->
    [you] n’avez
   *[other] { COUNT($players) ->
        [one] n’a
       *[other] n’ont
    }
} pris aucun pli : { COUNT($players) ->
    [one] −5.
   *[other] −5 chacun.
}
remark-landed = { $target } pile pour { $players } : { $way ->
    [halves] le total est ramené à { $half }.
   *[resets] le total revient à 0.
}
remark-tied = { CAP($players) } { $players ->
    [you] êtes
   *[other] sont
} en tête à égalité : la partie continue.
remark-sun = { CAP($player) } { avoir } fait le grand chelem.
# The auxiliary for $player, who may be the reader.
avoir = { $player ->
    [you] avez
   *[other] a
}

mark-received = carte reçue
mark-kept = carte gardée pour le plan
mark-suggested = carte conseillée

ui-computer = Robot :
ui-total = Total
plate-points = { points } dans cette manche.
ui-to-play = Doit jouer.

taken-hearts = { $count ->
    [one] { $count } cœur
   *[other] { $count } cœurs
}

ui-trick = Pli
trick-takes = Prend
trick-winning = En tête

ui-house-rules = Règles maison
ui-change-single-rules = Modifier règle par règle
ui-choose-whole-number = Choisissez un entier de { $least } à { $most }.

page-title = { $title } · { game-name }

ui-hand = Manche
ui-review-hand-2 = Analyser la manche { $number }
ui-shot-the-moon = Chelem :
ui-no-hand-scored = Aucune manche n’a encore été comptée.
ui-lowest = En tête :

ui-close = Fermer
