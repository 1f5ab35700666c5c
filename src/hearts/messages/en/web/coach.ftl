### The frame around the coach's words.

## Coach header

coach-your-coach = Your coach
# Button.
coach-why-not-mine = Why not mine?
# Button.
coach-why-not = Why not…?
coach-more-from-coach = More from the coach
# Button.
coach-turn-on = Turn on
coach-hint = Hint

## Coach panel

coach-next-tip = Next tip
coach-thinking = Thinking…
coach-ask-me-when = Ask me when it is your turn.
coach-coach-off = The coach is off.
coach-i-will-advise = I will advise you when it is your turn.
coach-tap-review-hand = Tap Review hand, and I will show what you did well and what cost you points.
coach-tap-hint-turn = Tap Hint on your turn, and I will say what I would do and why.

## Coach settings

coach-off = Off
coach-coach-says-nothing = The coach says nothing.
coach-on-request = On request
coach-advice-when-tap = Advice when you tap Hint.
coach-warn-me = Warn me
coach-hints-check-before = Hints, and a check before a big mistake.
coach-always = Always
coach-advice-every-turn = Advice on every turn.
coach-advice = Advice
coach-lessons = Lessons
coach-each-rule-once = Each rule, once, when it first comes up.
coach-memory-panel = Memory panel
coach-cards-still-out = The cards still out, and who has run out of a suit.
coach-learned = { $count ->
    [one] { $count } lesson learned
   *[other] { $count } lessons learned
}
# Button.
coach-reset-lessons = Reset lessons

## Coach words

# Heading.
coach-still-out = Still out

## Details

coach-your-options = Your options
coach-show-the-numbers = Show the numbers

## Memory

coach-queen-chance = { $player } { $percent }%
coach-cards-still-out-2 = Cards still out
# Beside a suit's sign: none of its cards is left in other hands.
coach-all-gone = all gone
# These players have no card of the suit on this line.
coach-void = { $names }: none
coach-you-passed = You passed { $player } the { $cards }.
coach-unseen = { $count ->
    [one] { $count } card listed here went by unseen.
   *[other] { $count } cards listed here went by unseen.
}

## Options

coach-best = Best
coach-also-fine = Also fine
coach-a-little-worse = A little worse
coach-a-mistake = A mistake
coach-a-big-mistake = A big mistake
# Each coach-figure-… is one of a row of figures, with dots between them.
coach-figure-points = { $points } ± { $error } points expected
coach-figure-behind = { $tenths } behind the best
coach-figure-queen = take the Q♠ { $percent }%
coach-figure-trick = win this trick { $percent }%
coach-figure-moon = shoot the moon { $percent }%
coach-behind-also-counts =
    “Behind” also counts what the others score, since a moon changes their totals too. Late in a
    game, it counts your chance of winning.

## Plan title

coach-new-plan = New plan:
coach-plan = Plan:

## Recommendation

coach-pass-fine-too = Your pass is fine too.
coach-why-not-pass = Why not your pass?

## Warning

coach-are-you-sure = Are you sure?
coach-not-checked-yet = Not checked yet
coach-warning = The { $cards } could cost you.
coach-unchecked = The coach has not answered, so it can’t say if the { $cards } is safe.
coach-pass-anyway = Pass anyway
coach-play-anyway = Play anyway
# Button.
coach-think-again = Think again
# Button.
coach-wait = Wait

## Consultation

coach-coach-could-not = The coach could not be reached.
