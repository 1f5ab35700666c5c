### The plan for a hand: a title, then its danger, its way out and the cards to keep.

title-queen = Se défaire de la D♠
title-queen-kept = Garder la D♠ pour l’instant
title-queen-suit = Vider les { $suit }, lâcher la D♠
title-queen-void = Défausser la D♠ à { ONE($suit) }
title-catchers = Placer { AS($danger, "le") } sans risque
title-queen-down = Éviter ce pli
title-queen-stuck = Limiter les dégâts
title-last-trick = Finir la manche
title-flush = Faire tomber la D♠
title-empty = Vider les { $suit }
title-shed = Se défaire { AS($danger, "du") }
title-exit = Ne pas rester en main
title-duck = Jouer petit
title-off-lead = Ne pas prendre la main
title-no-tricks = Ne prendre aucun pli
title-spoil-bonus = Contrer le bonus zéro pli
title-shoot = Faire le chelem
title-long-shot = Préserver le chelem
title-moon-loses = Gare à votre chelem
title-sun = Faire le grand chelem
title-stop = Contrer le chelem { AS($rival, "de") }
title-stop-sun = Contrer le grand chelem { AS($rival, "de") }
title-jack = Prendre le V♦
title-finish = Finir en tête
title-survive = Prolonger la partie

## What agrees with $danger, where it is a list.

danger-pronoun = { COUNT($danger) ->
    [one] { RANK($danger) ->
        [queen] la
       *[other] le
    }
   *[other] les
}
danger-could = { CAP(AS($danger, "votre")) } { COUNT($danger) ->
    [one] pourrait
   *[other] pourraient
}

## Holding the queen

plan-queen = Le danger, c’est votre D♠, { $guards ->
    [0] sans autre pique
    [one] avec un seul pique
    [2] avec seulement deux piques
   *[other] avec { WORDS($guards) } piques
} pour la protéger.
plan-queen-guarded = Vous avez la D♠ et { WORDS($guards) } { $guards ->
    [one] autre pique
   *[other] autres piques
} : assez pour la protéger.
plan-queen-alone = Personne d’autre n’a de pique : si vous devez entamer votre D♠, elle prendra le pli.
plan-queen-pass = Passez-la, ou videz une couleur pour la défausser.
plan-guarded-pass = Profitez de l’échange pour vider une couleur, ou donner d’autres grosses cartes.
plan-queen-suit = Videz vos { $suit } pour la défausser.
plan-queen-void = Défaussez-la dès que possible, à { ONE($suit) } par exemple.
plan-queen-under = Lâchez-la sous un pique plus haut, ou défaussez-la.
plan-queen-wait = Défaussez-la quand vous ne pourrez pas fournir.
plan-queen-now = Un pique plus haut est dans ce pli : c’est l’occasion de vous défaire de la D♠.
plan-keep-guards = Gardez { AS($keep, "le") }.
plan-keep-spades = Gardez { AS($keep, "le") } : un petit pique ne ramasse pas la D♠.

## The queen in another hand

plan-catchers = { COUNT($danger) ->
    [one] Le danger, c’est { AS($danger, "votre") }, qui pourrait ramasser la D♠.
   *[other] Le danger, ce sont { AS($danger, "votre") }, qui pourraient ramasser la D♠.
}
plan-catchers-guarded = { danger-could } ramasser la D♠, même si de petits piques { danger-pronoun } protègent encore.
plan-catchers-pass = Passez-{ danger-pronoun }, ou videz une couleur pour { danger-pronoun } défausser.
plan-catchers-last = Jouez-{ danger-pronoun } en dernier dans un pli, ou défaussez-{ danger-pronoun }.
plan-queen-down = La D♠ est dans ce pli. Qui le prend ramasse ses 13 points.
plan-flush = Vous n’avez aucun pique plus haut que la D♠. Quand vous avez la main, jouez pique pour la faire tomber.
plan-flush-before = On pourrait défausser la D♠ sur { EITHER(AS($danger, "votre")) }. Quand vous avez la main, jouez d’abord petit pique pour la faire tomber.

## High cards and exits

plan-danger = { danger-could } ramasser des points.
plan-danger-covered = { danger-could } ramasser des points plus tard{ COUNT($danger) ->
    [one] , même si de petites cartes { danger-pronoun } protègent encore
   *[other] { "" }
}.
plan-empty = Videz vos { $suit } pour { danger-pronoun } défausser.
plan-emptied = Défaussez-{ danger-pronoun } dès que possible, à { ONE($suit) } par exemple.
plan-shed = Jouez-{ danger-pronoun } sur { COUNT($danger) ->
    [one] un pli
   *[other] des plis
} sans points, ou défaussez-{ danger-pronoun }.
plan-shed-hearts = Guettez un pli où vous ne pouvez pas fournir, pour défausser.
plan-shed-pass = Passez-{ danger-pronoun }, ou videz une couleur pour { danger-pronoun } défausser.
plan-stuck = Vous risquez de rester en main avec { AS($danger, "le") }, pendant que les points tombent.
plan-keep-exit = Gardez { AS($keep, "le") } pour rendre la main.
plan-exit-low = Gardez une petite carte pour rendre la main, et jouez-la quand il le faudra.
plan-exit-none = Vous n’avez pas de sortie sûre : un pli peut en amener d’autres.
plan-duck = On peut difficilement vous forcer à prendre : jouez en dessous dès que des points peuvent tomber.
plan-must-win = Ce pli est à vous quoi que vous jouiez. Ensuite, rendez la main et jouez en dessous.
plan-home = Vos cartes sont les plus basses de leur couleur : on ne peut plus vous forcer à prendre un pli.
plan-sheltered = Vos petits { $suit } passent sous tous ceux qui restent dehors : on ne peut pas vous forcer à prendre avec { AS($high, "le") }.
plan-dead-suit = Personne d’autre n’a de { ONE($suit) } : les vôtres ne prennent que si vous les entamez. Ne prenez pas la main.
plan-last-trick = Vous n’avez plus de choix à faire dans cette manche.
plan-duck-pass = Vous n’avez pas grand-chose à craindre : profitez de l’échange pour raccourcir une couleur.
plan-off-lead = Vos cartes sont toutes maîtresses : une fois en main, vous y resterez.

## Moons

plan-shoot = Personne d’autre n’a de point, et vos cartes peuvent suffire à tous les prendre. Ne perdez aucun pli qui en contient.
plan-long-shot = Ses chances sont minces, mais il donne 26 points à chaque adversaire : gardez les deux options.
plan-shoot-pass = Cette main peut suffire pour un chelem. Passez les cartes qui pourraient laisser échapper un point.
plan-moon-loses = Laisser un point à un autre l’annulerait, mais vous garderiez les points déjà pris.
plan-keep-hearts = Gardez { AS($keep, "le") } pour prendre les cœurs.
plan-stop = { $rival } a tous les points jusqu’ici, et peut faire le chelem.
plan-stop-heart = Gardez { AS($keep, "le") } pour prendre un cœur et l’en empêcher.
plan-stop-winner = Gardez { AS($keep, "le") }, qui peut prendre un pli à points.
plan-stop-anyhow = Un seul point pris par un autre l’en empêche.
plan-stop-if-cheap = L’en empêcher justifie souvent quelques points, mais ici c’est trop cher.
plan-sun = Vous avez pris tous les plis. Prenez les autres, et votre chelem compte double.
plan-stop-sun = { $rival } a pris tous les plis. Prenez-en un, ou son chelem compte double.

## House rules

plan-jack-held = Votre V♦ retire 10 points à qui le prend. Jouez-le quand il peut faire le pli.
plan-jack-catch = Le V♦ retire 10 points à qui le prend, et votre { $card } peut le capturer.
plan-jack-hope = Seul le V♦ compte encore. Votre chance : prendre le pli où il tombera.
plan-jack-down = Le V♦ est dans ce pli, et retire 10 points à qui le prend.
plan-no-tricks = Vous n’avez encore pris aucun pli. Tenez jusqu’au bout : 5 points en moins.
plan-spoil-bonus = Il ne reste en jeu que le bonus zéro pli. Imposez un pli à qui peut encore l’obtenir.

## The score

needed-points = { $needed ->
    [one] { $needed } point
   *[other] { $needed } points
}
plan-game = { $near } est à { needed-points } de { $target } : la partie peut finir avec cette manche.
plan-game-ahead = Personne ne vous devance : évitez les points et chargez { $near }.
plan-game-behind = Vous êtes derrière { $leader } : ne poussez pas encore { $near } à la limite.
alert-game-may-end = Cette manche peut finir la partie : { $near ->
    [you] vous êtes
   *[other] { $near } est
} à { needed-points } de { $target }.
alert-moon-loses = Attention : votre chelem finirait la partie sans que vous soyez en tête.

## What changed the plan

change-received = Vous avez reçu { AS($received, "le") }.
change-passed = Vous avez passé { AS($passed, "le") }.
change-queen = { $taker ->
    [you] Vous avez
   *[other] { $taker } a
} pris la D♠.
change-queen-played = La D♠ est tombée.
change-catchers-gone = Vos gros piques sont partis.
change-no-spades = Vous n’avez plus de pique à entamer.
change-suit-thin = Il reste peu de { $suit } à entamer.
change-suit-needed = Le danger vient maintenant de vos { $suit }.
change-jack-in-reach = Le V♦ est à votre portée.
change-dangers-gone = Vos pires cartes ne sont plus à craindre.
change-exposed = Il reste peu de cartes au-dessus de votre { $danger }.
change-danger-moved = { CAP(AS($danger, "le")) } est maintenant votre pire carte.
change-spend = Finalement, { AS($cards, "le") } { COUNT($cards) ->
    [one] peut
   *[other] peuvent
} partir.
change-moon-chance = Le chelem devient possible.
change-moon-threat = Un chelem se prépare.
change-moon-spoiled = { $scorer ->
    [you] Vous avez
   *[other] { $scorer } a
} pris { $what ->
    [queen] la D♠
   *[heart] un cœur
} : plus de chelem possible.
change-moon-lost-trick = { $shooter ->
    [you] Vous ne pouvez
   *[other] { $shooter } ne peut
} pas prendre les points de ce pli : plus de chelem possible.
change-moon-unlikely = Trop de vos cartes peuvent être battues : renoncez au chelem.
change-moon-shot = { $shooter ->
    [you] Vous avez
   *[other] { $shooter } a
} fait le chelem.
change-points-gone = Tous les cœurs et la D♠ sont pris.
change-jack-played = Le V♦ est tombé.
change-jack-out-of-reach = Vous n’avez plus de carreau qui batte le V♦.
change-game-at-stake = La partie se joue maintenant.
change-game-reached = { $near ->
    [you] Vous avez
   *[other] { $near } a
} atteint la limite.
change-game-yours = C’est vous qui êtes le plus près de la limite.
change-game-eased = Vous ne pouvez plus pousser { $near } à la limite d’un seul coup.

## The plan, set aside for one decision

detour-shoot = { $moment ->
    [pass] Visez le chelem, qui a environ { $chance } % de chances, et décidez en voyant les cartes reçues.
   *[trick] Pour ce pli, préservez le chelem : il a environ { $chance } % de chances.
}
detour-safe = { $moment ->
    [pass] Le chelem est peu probable : faites un échange ordinaire, et voyez ce qui arrive.
   *[trick] Votre chelem est peu probable : oubliez-le pour ce pli.
}
detour-stop = Pour ce pli, méfiez-vous d’un chelem.
detour-weigh = Pour ce pli, voyez s’il vaut mieux subir un chelem ou l’empêcher.
plan-exception = Ce pli fait exception.
