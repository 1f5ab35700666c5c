### Real table: an entry that cannot be right, and the buttons (fix-…) that mend it. The player has
### tapped in the cards as they fell at a physical table, and reads this while the others wait.

objection-slip = Was that a wrong tap?
objection-which = Which is wrong?
fix-change-the-direction = Change the direction
fix-change-who-led = Change who led
objection-twice = { $part ->
    [dealt] The { $card } is in your hand twice.
    [passed] The { $card } is in the cards you passed twice.
   *[received] The { $card } is in the cards you received twice.
}
fix-change-one-them = Change one of them
objection-passed-but-not-among =
    You passed the { $card }, but it is not among the cards you were dealt.
fix-i-was-dealt = I was dealt the { $card }
fix-change-my-pass = Change my pass
objection-received-but-were-dealt =
    You received the { $card }, but you were dealt it too. Which is wrong?
fix-card-i-received = The card I received
fix-card-i-was-dealt = The card I was dealt
objection-led-2-but-not = You led the 2♣, but it is not in your hand as entered.
# $seat is never the reader.
objection-leader-yours = { $seat } led the 2♣, but it is in your hand.
objection-leader-passed = { $seat ->
    [you] You led
   *[other] { $seat } led
} the 2♣, but you passed it to { $to }.
objection-unseen-card-trick-was =
    The unseen card in trick { $trick } was your own. Which one has left your hand?
fix-i-missed-card = I missed a card
objection-played-twice = { $seat ->
    [you] You played
   *[other] { $seat } played
} the { $card } in trick { $trick }, but it had already gone in trick { $first }.
fix-this-one = This one
fix-the-first = The first
objection-passed-elsewhere = { $seat ->
    [you] You played
   *[other] { $seat } played
} the { $card } in trick { $trick }, but you passed it to { $to }.
objection-not-held = { $seat ->
    [you] You played the { $card } in trick { $trick }, but it is not in your hand as entered.
   *[other] { $seat } played the { $card } in trick { $trick }, but it is in your hand.
}
objection-denied = { $shown }, but played the { $card } in trick { $trick }.
objection-opening-lead = { $seat ->
    [you] You led
   *[other] { $seat } led
} the { $card }, but the first trick starts with the 2♣.
objection-follow-suit =
    { CAP($suit) } were led in trick { $trick }, and you played the { $card } while holding the
    { $held }.
objection-played-first-trick-where =
    You played the { $card } on the first trick, where points are barred.
objection-led-trick-before-hearts =
    You led the { $card } in trick { $trick }, before hearts were broken.
objection-no-room = You passed the { $cards } to { $to }, who has too few cards left to hold { COUNT($cards) ->
    [one] it
   *[other] them
}.
objection-cannot-have = { $shown }. That takes { $trick ->
    [1] nothing but point cards
   *[other] nothing but hearts
}, which they cannot have.
objection-but-passed = { $shown }, but you passed { $to } the { $card }.
objection-homeless = { $shown }, yet the { $card } has not been played.
objection-too-few = { $shown }, which leaves too few cards for { $seats } to hold.
objection-wrong-taker = { $seat ->
    [you] You took trick { $trick }, but did not play the card that wins it.
   *[other] { $seat } took trick { $trick }, but did not play the card that wins it.
}
fix-change-who-took = Change who took it
objection-unlikely = { $shown }. Do they hold { $trick ->
    [1] nothing but point cards
   *[other] nothing but hearts
}?
# Each shown-… is a clause about another player. One or a list of them is $shown above.
shown-void = { $seat } showed out of { $suit } in trick { $trick }
shown-first-trick = { $seat } played the { $card } on the first trick
shown-early-heart = { $seat } led the { $card } in trick { $trick } before hearts were broken
shown-voids = { $seats } showed out of { $suit }
objection-slip-or-misplay = Was that a wrong tap, or a misplay?
objection-slip-or-revoke = { $players ->
    [1] Was that a wrong tap, or did they not follow suit?
   *[other] Was that a wrong tap, or did someone not follow suit?
}
fix-who-took = Who took trick { $trick }?
fix-change-unseen = Change this card
fix-change-earlier = Change the { $card } in trick { $trick }
fix-change-card = Change the { $card }
fix-accept-the-misplay = Accept the misplay
fix-ignore-my-pass = Ignore my pass
fix-i-had-the = I had the { $card }
fix-i-dont = I don't have the { $card }
fix-i-didnt-pass = I didn't pass the { $card }
fix-change-the-scores = Change the scores
objection-scores-differ = The typed scores stand, though the cards entered give different ones.
objection-scores-too-low =
    The typed scores stand, though the cards entered give { $seat } at least { $points }.
