### Setting up a position, to ask the coach about it.

position-type-or-paste = Saisir ou coller
position-13-cards-text = Vos 13 cartes, ou le texte d’un fichier de position
position-such-as-kj4 = En notation anglaise (K roi, Q dame, J valet, T dix) : ♠KJ4 ♥QJT4 ♦T6 ♣KJ85, ou KS JS 4S QH… (S pique, H cœur, D carreau, C trèfle).
position-cards-played-so = Les cartes déjà jouées, s’il y en a
position-order-up-turn = Dans l’ordre, jusqu’à votre tour. Donnez votre main telle qu’elle était après l’échange.
position-set-it-up = Mettre en place

position-tap-13-cards = Touchez vos 13 cartes, ou collez-les ci-dessous.
position-tap-13-cards-so = Touchez vos 13 cartes : { $count } pour l’instant.
position-ask-what-pass = Demandez quoi passer, ou touchez les cartes passées.
position-tap-3-cards = Touchez les 3 cartes passées.
position-tap-3-cards-received = Touchez les 3 cartes reçues.
position-hand-over-undo = La manche est finie. Annulez pour revenir à un choix.
position-trick-ask-coach = Pli { $trick } : demandez au coach, ou touchez votre carte.
position-tap-card = Pli { $trick } : touchez la carte { AS($player, "de") }.
position-not-possible-now = Impossible pour l’instant
position-the-pass = L’échange
position-leader = { $player }, { $seat ->
    [W] à votre gauche
    [N] en face
   *[E] à votre droite
}
position-ask-the-coach = Demander au coach
position-why-not-another = Pourquoi pas une autre ?
position-score-and-rules = Score et règles
position-start-again = Recommencer
position-enter-hand-from = Saisissez la manche depuis le début, telle que vous l’avez vue. Si vous avez oublié l’échange, choisissez « Aucun » et touchez les cartes que vous aviez au premier pli. Le coach ne sait que ce que vous saisissez.

position-totals-before-hand = Totaux avant cette manche

position-the-trick = Le pli
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
