### `hearts advise` and `hearts review` in a terminal 80 columns wide. Keep column heads short.

cli-give-position-file-13 = Give a position file, or your 13 cards. See hearts advise --help.
cli-was-given-as-well = { $text } was given as well as --hand. Put quotes around a list of cards.
cli-miscount =
    A hand has 13 cards, not { $count } (spades { $spades }, hearts { $hearts }, diamonds
    { $diamonds }, clubs { $clubs }).
kind-scores = four whole numbers, for N, E, S and W
cli-card = { $card }
cli-decimal-mark = { "." }
cli-grade = { $grade ->
    [best] best
    [fine] fine
    [inaccuracy] inaccuracy
    [mistake] mistake
   *[blunder] blunder
}
cli-hand = Your hand: { $cards }
cli-plan = Plan: { $plan }
cli-pass = You pass { $direction ->
    [left] left
    [right] right
   *[across] across
}, to { $seat }.
cli-play = { $seat } { $card }
cli-your-lead = Trick { $trick }: your lead
cli-trick = Trick { $trick }: { $plays }
cli-head-pass = Pass
cli-head-card = Card
cli-head-points = Points
cli-head-behind = Behind
cli-head-verdict = Verdict
cli-head-why = Why
cli-note-points = Points: your expected score for this hand. Q♠: your chance of taking it.
cli-note-behind = Behind: the points given up against the other players, moons included.
cli-note-late = Late in a game, it counts your chance of winning too.
cli-percent = { $percent }%
cli-hand-file = --hand is { $hand }; the file has { $count }.
cli-seat-but-record-does = --seat is { $seat }, but the record does not show that seat's cards.
cli-grading = Grading
cli-scored = Hand { $hand }: { $name } scored { $score }
cli-head-trick = Trick
cli-head-grade = Grade
cli-head-lost = Lost
cli-head-best = Best
cli-head-expect = Expect
cli-note-lost = Lost: expected points given away. Expect: the hand's expected score.
# In place of a trick's number.
cli-the-pass = pass
cli-forced = forced
cli-head-player = Player
cli-head-hands = Hands
cli-head-score = Score
cli-head-commonest = Commonest mistake
cli-no-mistake = none
cli-game = The game of hands { $first } to { $last }
cli-for = For { $name }
cli-work-on = To work on: { $advice }
cli-head-chart = Chart
cli-head-totals = Totals after each hand
cli-one-line = Give each position on one line.
