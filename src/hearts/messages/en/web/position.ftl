### Setting up a position, to ask the coach about it.

## Paste sheet

# Title.
position-type-or-paste = Type or paste
position-13-cards-text = Your 13 cards, or the text of a position file
position-such-as-kj4 = Such as ♠KJ4 ♥QJT4 ♦T6 ♣KJ85, or KS JS 4S QH…
position-cards-played-so = The cards played so far, if any
position-order-up-turn = In order, up to your turn. Give your hand as it was after the pass.
# Button.
position-set-it-up = Set it up

## Position page

position-tap-13-cards = Tap your 13 cards, or paste them below.
position-tap-13-cards-so = Tap your 13 cards: { $count } so far.
position-ask-what-pass = Ask what to pass, or tap the cards you passed.
position-tap-3-cards = Tap the 3 cards you passed.
position-tap-3-cards-received = Tap the 3 cards you received.
position-hand-over-undo = The hand is over. Undo to go back to a choice.
position-trick-ask-coach = Trick { $trick }: ask the coach, or tap your card.
position-tap-card = Trick { $trick }: tap { $player }'s card.
position-not-possible-now = Not possible now
position-the-pass = The pass
position-leader = { $player }, { $seat ->
    [W] on your left
    [N] across
   *[E] on your right
}
# Button.
position-ask-the-coach = Ask the coach
# Button.
position-why-not-another = Why not another?
# Button.
position-score-and-rules = Score and rules
# Button.
position-start-again = Start again
position-enter-hand-from =
    Enter the hand from its start, as you saw it. If you do not remember the pass, choose None and
    tap the cards that you began play with. The coach knows only what you enter.

## Setting sheet

position-totals-before-hand = Totals before this hand

## So far

position-the-trick = The trick
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
