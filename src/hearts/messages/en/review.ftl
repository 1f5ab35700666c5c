### The review of a finished hand or game. It speaks to the seat under review.

# Stands for the reader where the coach speaks to another seat. It takes a verb as a name does.
review-reader = the real you
# Grades from the first release hold finished English.
review-prose = { $text }
review-nothing-to-grade = This hand records no choice of yours, so there is nothing to grade.

## Where the points came from. $extra is jack, no-trick or none.

story-queen = You scored { $score }: the Q♠ in trick { $trick }{ $hearts ->
    [0] { "" }
    [one] { " " }and one heart
   *[other] { " " }and { WORDS($hearts) } hearts
}{ $extra ->
    [jack] , less 10 for the J♦
   *[none] { "" }
}.
story-hearts-once = You scored { $score }: { $hearts ->
    [one] one heart
   *[other] { WORDS($hearts) } hearts
} in trick { $trick }{ $extra ->
    [jack] , less 10 for the J♦
   *[none] { "" }
}.
story-hearts = You scored { $score }: { WORDS($hearts) } hearts from { WORDS($tricks) } tricks{ $extra ->
    [jack] , less 10 for the J♦
   *[none] { "" }
}.
story-clean = { $extra ->
    [jack] You scored −10: the J♦, and nothing else that counts.
    [no-trick] You scored −5, for taking no trick at all.
   *[none] You took no points.
}
story-own-moon = You shot the { $feat ->
    [sun] sun
   *[moon] moon
}, which { $way ->
    [subtract] took { $worth } off your total
   *[add] gave everyone else { $worth }
}{ $extra ->
    [jack] ; with the J♦, you scored { $score }
   *[none] { "" }
}.
story-moon = { $seat } shot the { $feat ->
    [sun] sun
   *[moon] moon
}{ $way ->
    [subtract] { " " }and scored −{ $worth } for it
   *[add] , which gave you { $worth } points
}{ $extra ->
    [jack] ; with the J♦, you scored { $score }
    [no-trick] ; for taking no trick, you ended on { $score }
   *[none] { "" }
}.
story-unseen = You scored { $score }.
story-no-telling = The cards entered do not account for the scores, so there is no saying where the hand turned, or how much was luck.

## Where it turned.

story-dropped = It turned in trick { $trick }, when { $seat } dropped the Q♠ on your { $card }.
story-overtook = It turned in trick { $trick }, when { $seat } played the Q♠ and your { $card } won her.
story-own-queen = It turned in trick { $trick }, when you played the Q♠ and nobody went above her.
story-queen-forced = It turned in trick { $trick }, when the Q♠ was the only card you could play.
story-run = It turned in trick { $trick }: your { $card } won the first of { WORDS($tricks) } tricks in a row, which held { $points } points.
story-won-hearts = It turned in trick { $trick }, when your { $card } won { WORDS($hearts) } hearts at once.
story-won-jack = It turned in trick { $trick }, when your { $card ->
    [DJ] own J♦ won
   *[other] { $card } won the J♦
}.
story-shed = It turned in trick { $trick }, when you dropped the Q♠ on { $seat }.
story-spared = The main danger passed in trick { $trick }, when { $seat } took the Q♠.
story-moon-made = You took the first points in trick { $first }, and made sure of the last in trick { $last }.

## Whether another player's moon could have been stopped.

story-last-chance = Your last chance was trick { $trick }: the { $card }, instead of the { $played }, would have stopped it there.
story-last-chance-later = Your last chance was trick { $trick }: with the { $card } instead of the { $played }, and the right cards after it, you were sure to stop it.
story-chance-seen = You could have stopped it in trick { $trick }, with the { $card } instead of the { $played }.
story-no-chance = You could not have stopped it alone: no play of yours was sure to, even with every card in view.
story-no-late-chance = From trick { $trick } on you could not have stopped it alone, even with every card in view.
story-chance-unknown = The other hands are not all known, so there is no saying whether you could have stopped it.
story-moon-play = It was not only bad luck: going by what you knew, the coach would have chosen differently { $trick ->
    [0] in the pass
   *[other] in trick { $trick }
}.
story-moon-other-slips = Going by what you knew, it was mostly bad luck: your slips were about other things.
story-moon-luck = Going by what you knew, you made no mistake: it was bad luck.

## Luck and play. $start is deal, or later if the first choices were made for the reader.

story-par = { $start ->
    [later] From your first choice, good play scores
   *[deal] With these cards, good play scores
} about { $par } on average
story-luck = { story-par }; you made no mistake, { $fortune ->
    [bad] so the other { $luck } were bad luck
    [good] and luck did the rest
   *[even] and luck played little part
}.
story-slips = { story-par }; your slips { $fortune ->
    [bad] added about { $play }, and bad luck the other { $luck }
    [good] would usually add { $play }, but good luck saved you { $luck }
   *[even] added about { $play }, and luck played little part
}.
story-many-slips = { story-par }; your slips put far more at risk, and it could have been worse.
story-slips-aside = { story-par }; your slips helped the others but did not raise your own score, { $fortune ->
    [bad] so the other { $luck } were bad luck
    [good] and good luck saved you { $luck }
   *[even] and luck played little part
}.

## Another choice, played out on the real deal.

what-if-score = { COUNT($cards) ->
    [1] With the { $cards },
   *[other] Passing the { $cards },
} you score { $score } instead of { $was }.
what-if-same = { COUNT($cards) ->
    [1] With the { $cards },
   *[other] Passing the { $cards },
} you still score { $score }.
what-if-moon = { $seat ->
    [you] You shoot the moon.
   *[other] { $seat } shoots the moon.
}
what-if-moon-again = { $seat ->
    [you] You still shoot the moon.
   *[other] { $seat } still shoots the moon.
}
what-if-no-moon = { $seat ->
    [you] Your moon does not come off.
   *[other] { $seat } does not shoot the moon.
}
what-if-others-lose = The others come off worse, so you still gain on them.
what-if-others-gain = But the others score less too, so you gain no ground on them.
what-if-no-better = So it does no better this time, but one deal proves little: a grade counts all the ways the cards could have lain.

## A whole game.

game-won = You won with { $total }, by { $margin ->
    [one] one point
   *[other] { $margin } points
}.
game-shared = You shared the win with { $others }, on { $total }.
game-lost = You came { $place ->
    [2] second
    [3] third
   *[4] fourth
} with { $total }; { $winners } won with { $best }.
game-standing = This game has no result yet: you stand { $place ->
    [1] first
    [2] second
    [3] third
   *[4] fourth
}, on { $total }.
game-cut = In hand { $hand }, { $seat } landed exactly on { $target } and went back to { $total }.
game-played-on = After hand { $hand } there was a tie for lowest, so play went on.
game-decision = { $trick ->
    [0] In hand { $hand }, passing the { $chosen } instead of the { $best }
   *[other] In hand { $hand }, trick { $trick }, playing the { $chosen } instead of the { $best }
} { $stake ->
    [game] hurt your chances of winning
   *[points] cost about { $points ->
        [one] a point
       *[other] { $points } points
    }
}.
game-habit = { $times ->
    [one] One slip
   *[other] { $times } slips
} of this kind { $stake ->
    [game] hurt your chances of winning
   *[points] cost you about { $points ->
        [one] a point
       *[other] { $points } points
    }
}.
game-flawless = { $choices ->
    [0] This game records no choice of yours to grade.
    [one] The coach found no fault with your one choice.
   *[other] The coach found no fault with any of your { $choices } choices.
}

## Setting up a position.

set-up-game-over = With these totals, the game to { $target } is already over.
set-up-minus = A total cannot be below zero: these rules have no minus points.
set-up-hand-size = A hand has 13 cards, and you typed { $count }.
set-up-too-many-plays = You typed { $count } cards played, which is past the last turn. Stop at one of yours.
set-up-opening-lead = The cards played must start with the 2♣, which leads the first trick.
set-up-not-your-turn = It is not your turn after those cards. Give every card played, up to your turn.
set-up-no-leader = Say who led the 2♣ before you enter the cards played.
