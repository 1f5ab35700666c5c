### The frame around a hand's review and a game's summary.

## Commentary

study-commentary = Commentary
study-took = { CAP($player) } took the trick, with { $points ->
    [0] no points
   *[other] { points }
}.
study-passes-changed-hands = The passes have changed hands.
study-nobody-passes-hand = Nobody passes in this hand.
study-hands-pass-was = This hand's pass was not entered.
study-will-lead = { CAP($player) } will lead.
study-no-more-cards = No more cards were entered.
study-hand-over = The hand is over.
study-scores = Scores: { $scores }.

## Decisions

# Heading.
study-expected-points = Expected points
study-score-were-heading = The score you were heading for at each trick. Lower is better.
study-each-triangle-slip = Each triangle is a slip.
study-expected-points-after = Expected points after each of your decisions: { $figures }
# Heading.
study-your-decisions = Your decisions
study-judged-what-knew = Judged on what you knew at the time, not on how the cards lay.
study-together-they-lost = Together they lost { $tenths } expected points.
study-those-made-help = Those made with help do not count towards your strength.
study-with-help = with help

## File page

# Title.
study-review = Review
# Heading.
study-choose-a-file = Choose a file
study-hand-game-was =
    A hand or game that was downloaded from Hearts opens here, to step through and grade. The server
    keeps nothing of it.

## Game page

study-grading-more = The coach is grading { $count ->
    [one] { $count } more hand
   *[other] { $count } more hands
}.
study-key-decisions = Key decisions
# Heading.
study-what-mattered-most = What mattered most
study-to-work-on = To work on
study-one-thing-work = One thing to work on
# Button.
study-practise-your-mistakes = Practise your mistakes
# Title.
study-review-a-hand = Review a hand

## Grade tag

study-best = Best
study-fine = Fine
study-inaccuracy = Inaccuracy
study-mistake = Mistake
study-blunder = Blunder
study-no-choice = No choice

## Lesson

study-lesson = Lesson
# Heading.
study-the-lesson = The lesson

## Open file

# Button.
study-open-saved-hand = Open a saved hand or game
study-file-did-not-open = <bdi>{ $name }</bdi> did not open.

## Open table

mark-best = coach's choice
mark-passed = passed
study-cards-of = Cards of { $player }
study-what-if = What if…
study-only-cards-were = Only the cards that were seen are shown.

## Other line

study-what-if-2 = What if
# Button.
study-back-real-hand = Back to the real hand
study-coach-plays-any =
    The coach plays on for you and for any other person, and the computers play for themselves. Each
    sees only its own cards.

## Own choice

study-was-chosen-so = This was chosen for you, so it is not graded.
# The slot holds one card.
study-hindsight-stops-moon = With hindsight, <slot/> stops the moon.
study-going-by-what = Going by what you knew, your card was no mistake.
study-hand-does-not =
    This hand does not show all of the other players' cards, so the better choice cannot be played
    out.
# Button.
study-replay-from-here = Replay from here

## Review

study-review-of-hand = Review of hand { $number }
study-shared-unnamed = A shared hand. The coach is speaking to whoever shared it.
study-shared = A shared hand. The coach is speaking to { $player }.
study-seat-to-grade = Seat to grade
study-friends-can-play = Your friends can play on while you are here, with a computer in your seat.
# Button.
study-back-game = Back to the game
mark-stopper = stops the moon
study-hands-game = Hands of this game
study-hands-file = Hands in this file
# Button.
study-play-hearts = Play Hearts

## Share sheet

study-share-or-download = Share or download
study-link-hand = Link to this hand
study-anyone-link-sees = Anyone with the link sees this hand, the players' names and your grades.
# Button.
study-stop-sharing = Stop sharing
# Button.
study-make-link-hand = Make a link to this hand
# Button.
study-download-this-hand = Download this hand
# Button.
study-download-whole-game = Download the whole game
study-open-download-from =
    Open a download from your progress page, or with <code>hearts review</code>.

## Stepper

study-step-through-hand = Step through the hand
study-previous-trick = Previous trick
study-previous-card = Previous card
study-next-card = Next card
study-next-trick = Next trick

## Story

study-story = Story
# Heading.
study-how-it-went = How it went
study-a-replay = A replay
study-move-taken-back = With a move taken back
study-grading-count = Grading your decisions: { $done } of { $count }
study-grading-your-decisions = Grading your decisions…
study-show-trick = Show trick { $trick }
# Button.
study-show-the-chance = Show the chance

## Told

# The slot holds the cards. Either player may be the reader.
study-passed = { CAP($player) } passed { $other } <slot/>
study-played = { CAP($player) } { $leads ->
    [yes] led
   *[no] played
} <slot/>
study-played-unseen = { CAP($player) } { $leads ->
    [yes] led
   *[no] played
} a card that was not seen
study-misplay-let-stand = (a misplay, let stand)

## Totals

study-totals-spoken = Totals after each hand. { $figures }
study-totals-after-each = Totals after each hand. Lower is better.

## Verdict

study-better-winning-game = Better for winning the game:
study-better-by-points = Better by { $tenths } points, on average:
study-learn-idea-three = Learn this idea in three minutes

## What if

study-real-deal = On the real deal:
# Button.
study-step-through-it = Step through it
study-what-if-cards = What if: { $cards }?

## Why

study-why-pass = Why did { $player } pass these?
study-why-play = Why did { $player } play this?
# Button.
study-why = Why?

## Moments

# A noun: the moment before the first card.
study-start = Start

## Requests

study-connection-was-lost = The connection was lost before grading finished.
