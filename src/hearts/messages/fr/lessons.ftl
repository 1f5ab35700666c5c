### The rules, told when the table calls for them. On a phone, each shares its space with a hint.

lesson-title = { $lesson ->
    [goal] Le but
    [passing] L’échange
    [no-pass] Sans échange
    [received] Les cartes reçues
    [two-of-clubs] La première carte
    [follow-suit] Fournir
    [discarding] Défausser
    [first-trick] Le premier pli
    [trick-winner] Prendre un pli
    [hearts-unbroken] Entamer cœur
    [hearts-broken] Cœurs ouverts
    [ducking] Jouer en dessous
    [jack] Le valet
    [no-tricks] Zéro pli
    [scoring] Le décompte
    [game-over] Fin de partie
    [moon] Le chelem
   *[queen] La dame
}

lesson-goal = Évitez les points : chaque cœur ramassé coûte 1 point, et la D♠ en coûte 13.
lesson-goal-pass = Évitez les points : 1 par cœur ramassé, 13 pour la D♠. Choisissez d’abord trois cartes à donner.
lesson-passing = Vos trois cartes vont à { $recipient }, et vous en recevez trois. Les grosses cartes ramassent les points.
lesson-no-pass = On passe à gauche, à droite, puis en face. Une manche sur quatre, comme ici, est sans échange.
lesson-received = { $giver } vous a passé { AS($received, "le") }. Ces cartes, entourées, se jouent comme les autres.
lesson-two-of-clubs = Le 2♣ commence toujours, et vous l’avez. Chacun ajoute ensuite une carte : c’est un pli.
lesson-follow-first = { $led_by } a ouvert avec le 2♣. Chacun ajoute une carte, un trèfle si possible : c’est un pli.
lesson-follow = { $led_by } a entamé { ONE($suit) }. Vous devez fournir : jouer la même couleur si vous en avez.
lesson-discarding = Sans { ONE($suit) }, vous défaussez la carte de votre choix. Elle ne peut pas prendre le pli.
lesson-discarding-first = Sans { ONE($suit) }, vous défaussez dans une autre couleur. Les points sont interdits au premier pli.
lesson-first-trick = Les cœurs et la D♠ sont interdits ici : personne ne prend de points au premier pli.
lesson-winner = { $took ->
    [you] Votre { $played } était la plus haute carte de la couleur entamée : vous prenez le pli et entamez le suivant.
   *[other] Avec { AS($played, "le") }, plus haute carte de la couleur entamée, { $took } a pris le pli et entamé le suivant.
}
lesson-unbroken = À vous d’entamer. On n’entame pas cœur avant { $breaker ->
    [queen] qu’un cœur ou la D♠ ait été joué.
   *[heart] qu’un cœur ait été défaussé sur une autre couleur.
}
lesson-broken = { $player ->
    [you] Vous avez
   *[other] { $player } a
} joué { AS($played, "le") } : les cœurs sont « ouverts ». Désormais, chacun peut entamer cœur.
lesson-hearts = Chaque cœur coûte 1 point à qui prend le pli. Dès qu’un cœur est tombé, chacun peut entamer cœur.
lesson-queen-down = La D♠ est dans ce pli. Qui le prend marque 13 points, autant que tous les cœurs réunis.
lesson-queen-taken = { $taker ->
    [you] Vous avez
   *[other] { $taker } a
} pris le pli de la D♠. Cela fait 13 points, autant que tous les cœurs réunis.
lesson-queen-held = Avoir la D♠ ne coûte rien. Ses 13 points vont à qui prend le pli où elle tombe.
lesson-ducking = Une carte sous { AS($top, "le") } ne peut pas prendre ce pli. Perdre exprès, c’est « jouer en dessous ».
lesson-jack = À cette table, le V♦ est un bonus : qui le prend retire 10 points de son score.
lesson-no-tricks = À cette table, une manche sans aucun pli retire 5 points de votre score.
lesson-moon = Qui prend les 13 cœurs et la D♠ « fait le chelem » : { $way ->
    [subtract] 26 points en moins sur son score.
    [choose] au choix, 26 de plus aux autres ou 26 de moins pour soi.
   *[add] 0 pour soi, 26 pour chacun des autres.
}
shooter-has = { $shooter ->
    [you] Vous avez
   *[other] { $shooter } a
}
lesson-moon-shot = { shooter-has } pris tous les points ! { lesson-moon }
lesson-sun = { shooter-has } pris les 13 plis ! Prendre tous les points, c’est « faire le chelem » ; ici, avec tous les plis, il compte double : 52.
lesson-scoring = { $queen ->
    [queen] Vous avez pris la D♠ : 13 points.
   *[none] Vous avez évité la D♠ et ses 13 points.
} { $hearts ->
    [0] Aucun cœur ramassé.
    [one] Un cœur ramassé : 1 point.
   *[other] { CAP(WORDS($hearts)) } cœurs ramassés, à 1 point chacun.
} La partie finit quand un total atteint { $target } ; le plus petit gagne.
lesson-scoring-moon = { shooter-has } pris tous les cœurs et la D♠. C’est le « chelem » : ce sont les autres qui paient. La partie finit quand un total atteint { $target } ; le plus petit gagne.
lesson-game-over = { $near ->
    [you] Vous avez
   *[other] { $near } a
} atteint { $target }, ce qui met fin à la partie. Le plus petit total gagne.

## Where the queen is

queen-is-yours = Vous avez la D♠.
queen-on-trick = La D♠ est dans ce pli.
queen-taken = { $taker ->
    [you] Vous avez
   *[other] { $taker } a
} pris la D♠.
queen-with = La D♠ est chez { EITHER($holders) }.
queen-probably = La D♠ est sans doute chez { $likeliest }.
queen-unseen = La D♠ n’a pas été vue.
queen-anywhere = La D♠ peut être n’importe où.
