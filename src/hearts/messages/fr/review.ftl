### The review of a finished hand or game.

review-reader = votre double
review-prose = { $text }
review-nothing-to-grade = Cette manche ne contient aucun choix de votre part : il n’y a rien à noter.

## Where the points came from

story-score = { $score } { $score ->
    [one] point
   *[other] points
}
story-some-hearts = { $hearts ->
    [one] un cœur
   *[other] { WORDS($hearts) } cœurs
}
story-less-jack = { $extra ->
    [jack] , moins 10 pour le V♦
   *[none] { "" }
}
story-queen = Vous avez marqué { story-score } : la D♠ au pli { $trick }{ $hearts ->
    [0] { "" }
   *[other] { " " }et { story-some-hearts }
}{ story-less-jack }.
story-hearts-once = Vous avez marqué { story-score } : { story-some-hearts } au pli { $trick }{ story-less-jack }.
story-hearts = Vous avez marqué { story-score } : { story-some-hearts } en { WORDS($tricks) } plis{ story-less-jack }.
story-clean = { $extra ->
    [jack] Vous avez marqué −10 : le V♦, et rien d’autre qui compte.
    [no-trick] Vous avez marqué −5, pour n’avoir pris aucun pli.
   *[none] Vous n’avez pris aucun point.
}
story-feat = { $feat ->
    [sun] le grand chelem
   *[moon] le chelem
}
story-own-moon = Vous avez fait { story-feat } : { $worth } points { $way ->
    [subtract] en moins sur votre total
   *[add] pour chacun des autres
}.{ $extra ->
    [jack] { " " }Avec le V♦, vous avez marqué { story-score }.
   *[none] { "" }
}
story-moon = { $seat } a fait { story-feat }{ $way ->
    [subtract] { " " }et a marqué −{ $worth }
   *[add] , ce qui vous a coûté { $worth } points
}.{ $extra ->
    [jack] { " " }Avec le V♦, vous avez marqué { story-score }.
    [no-trick] { " " }N’ayant pris aucun pli, vous avez marqué { story-score }.
   *[none] { "" }
}
story-unseen = Vous avez marqué { story-score }.
story-no-telling = Les cartes saisies n’expliquent pas les scores : impossible de dire où la manche a basculé, ni la part de la chance.

## Where it turned

story-dropped = Tout s’est joué au pli { $trick }, quand { $seat } a lâché la D♠ sur votre { $card }.
story-overtook = Tout s’est joué au pli { $trick }, quand { $seat } a joué la D♠ et que votre { $card } l’a ramassée.
story-own-queen = Tout s’est joué au pli { $trick }, quand vous avez joué la D♠ et que personne n’est monté dessus.
story-queen-forced = Tout s’est joué au pli { $trick }, où la D♠ était votre seule carte jouable.
story-run = Tout s’est joué au pli { $trick } : votre { $card } a pris le premier de { WORDS($tricks) } plis consécutifs, pour { $points } points.
story-won-hearts = Tout s’est joué au pli { $trick }, quand votre { $card } a ramassé { story-some-hearts } d’un coup.
story-won-jack = Tout s’est joué au pli { $trick }, quand votre { $card ->
    [DJ] V♦ l’a emporté
   *[other] { $card } a capturé le V♦
}.
story-shed = Tout s’est joué au pli { $trick }, quand vous avez donné la D♠ à { $seat }.
story-spared = Le plus gros danger a disparu au pli { $trick }, quand { $seat } a pris la D♠.
story-moon-made = Vous avez pris les premiers points au pli { $first }, et assuré les derniers au pli { $last }.

## Whether another player’s moon could have been stopped

story-last-chance = Votre dernière chance était au pli { $trick } : { AS($card, "le") }, au lieu { AS($played, "du") }, l’aurait empêché sur-le-champ.
story-last-chance-later = Votre dernière chance était au pli { $trick } : avec { AS($card, "le") } au lieu { AS($played, "du") }, puis les bonnes cartes, vous l’empêchiez à coup sûr.
story-chance-seen = Vous pouviez l’empêcher au pli { $trick }, avec { AS($card, "le") } au lieu { AS($played, "du") }.
story-no-chance = Vous ne pouviez pas l’empêcher sans aide : aucun de vos coups n’y suffisait à coup sûr, même à cartes ouvertes.
story-no-late-chance = À partir du pli { $trick }, vous ne pouviez plus l’empêcher sans aide, même à cartes ouvertes.
story-chance-unknown = Les autres mains ne sont pas toutes connues : impossible de dire si vous pouviez l’empêcher.
story-moon-play = Ce n’était pas que de la malchance : avec ce que vous saviez, le coach aurait choisi autrement { $trick ->
    [0] à l’échange
   *[other] au pli { $trick }
}.
story-moon-other-slips = Avec ce que vous saviez, c’était surtout de la malchance : vos faux pas portaient sur autre chose.
story-moon-luck = Avec ce que vous saviez, vous n’avez fait aucune erreur : c’était de la malchance.

## Luck and play

story-par = { $start ->
    [later] À partir de votre premier choix
   *[deal] Avec ces cartes
}, un bon joueur marque environ { $par } { $par ->
    [one] point
   *[other] points
} en moyenne
story-luck-points = { $luck ->
    [one] { $luck } point
   *[other] { $luck } points
}
story-luck = { story-par }. Vous n’avez fait aucune erreur, { $fortune ->
    [bad] mais la malchance vous a coûté { story-luck-points }
    [good] et la chance a fait le reste
   *[even] et la chance a peu compté
}.
story-slips = { story-par }. Vos faux pas { $fortune ->
    [bad] en ont ajouté environ { $play }, et la malchance { $luck }
    [good] auraient dû en ajouter { $play }, mais la chance vous en a épargné { $luck }
   *[even] en ont ajouté environ { $play }, et la chance a peu compté
}.
story-many-slips = { story-par }. Vos faux pas en ont mis bien plus en jeu, et cela aurait pu être pire.
story-slips-aside = { story-par }. Vos faux pas ont aidé les autres sans alourdir votre score, { $fortune ->
    [bad] et la malchance vous a coûté { story-luck-points }
    [good] et la chance vous a épargné { story-luck-points }
   *[even] et la chance a peu compté
}.

## Another choice, played out on the real deal

what-if-choice = { COUNT($cards) ->
    [1] Avec
   *[other] En passant
} { AS($cards, "le") }
what-if-score = { what-if-choice }, vous marquez { $score } au lieu de { $was }.
what-if-same = { what-if-choice }, vous marquez toujours { $score }.
what-if-moon = { $seat ->
    [you] Vous faites
   *[other] { $seat } fait
} le chelem.
what-if-moon-again = { $seat ->
    [you] Vous faites
   *[other] { $seat } fait
} quand même le chelem.
what-if-no-moon = { $seat ->
    [you] Votre chelem échoue.
   *[other] { $seat } ne fait pas le chelem.
}
what-if-others-lose = Les autres s’en sortent moins bien : vous gagnez quand même du terrain.
what-if-others-gain = Mais les autres marquent moins aussi : vous ne gagnez pas de terrain.
what-if-no-better = Ce n’est donc pas mieux cette fois, mais une donne prouve peu : la note tient compte de toutes les répartitions possibles.

## A whole game

game-total = { $total } { $total ->
    [one] point
   *[other] points
}
game-won = Vous avez gagné avec { game-total }, et { $margin ->
    [one] un point
   *[other] { $margin } points
} d’avance.
game-shared = Vous partagez la victoire avec { $others }, à { game-total }.
game-lost = Vous finissez { $place ->
    [2] deuxième
    [3] troisième
   *[4] quatrième
} avec { game-total } ; { $winners } { COUNT($winners) ->
    [one] gagne
   *[other] gagnent
} avec { $best }.
game-standing = Cette partie n’est pas finie : vous êtes { $place ->
    [1] en tête
    [2] deuxième
    [3] troisième
   *[4] quatrième
}, avec { game-total }.
game-cut = À la manche { $hand }, { $seat ->
    [you] votre total
   *[other] le total { AS($seat, "de") }
} est tombé pile sur { $target } et a été ramené à { $total }.
game-played-on = Après la manche { $hand }, il y avait égalité en tête : la partie a continué.
game-decision = { $trick ->
    [0] À la manche { $hand }, passer
   *[other] À la manche { $hand }, pli { $trick }, jouer
} { AS($chosen, "le") } plutôt que { AS($best, "le") } { $stake ->
    [game] a réduit vos chances de gagner
   *[points] a coûté environ { reason-points }
}.
game-habit = { $times ->
    [one] Un faux pas de ce genre a
   *[other] { $times } faux pas de ce genre ont
} { $stake ->
    [game] réduit vos chances de gagner
   *[points] coûté environ { reason-points }
}.
game-flawless = { $choices ->
    [0] Cette partie ne contient aucun choix de votre part à noter.
    [one] Le coach n’a rien à redire à votre seul choix.
   *[other] Le coach n’a rien à redire à vos { $choices } choix.
}

## Setting up a position

set-up-game-over = Avec ces totaux, la partie en { $target } est déjà finie.
set-up-minus = Un total ne peut pas être négatif : ces règles ne retirent jamais de points.
set-up-hand-size = Une main compte 13 cartes, et vous en avez saisi { $count }.
set-up-too-many-plays = Après { $count } cartes jouées, il ne reste aucun tour. Arrêtez-vous à l’un des vôtres.
set-up-opening-lead = Les cartes jouées doivent commencer par le 2♣, qui entame le premier pli.
set-up-not-your-turn = Après ces cartes, ce n’est pas à vous. Saisissez toutes les cartes jouées, jusqu’à votre tour.
set-up-no-leader = Dites qui a entamé le 2♣ avant de saisir les cartes jouées.
