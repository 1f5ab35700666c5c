### The frame around the course and the puzzles.

## Chapter page

learn-carry-from-position = Carry on from position { $number }
# Heading.
learn-what-worth = What it is worth
# Heading.
learn-when-does-not = When it does not apply
learn-next-position = Next position
learn-finish = Finish
learn-position-of = Position { $number } of { $count }
learn-chapter-done-take = Chapter done. Take this to the table:
learn-next-chapter = Next: { $title }
# Button.
learn-puzzles-idea = Puzzles on this idea
# Button.
learn-try-game = Try it in a game

## Example

learn-example-step-of = Example, step { $number } of { $count }
learn-previous-step = Previous step
# Button.
learn-next = Next
# Button.
learn-now-you-try = Now you try

## Learn page

learn-one-idea-each =
    One idea in each chapter, in about three minutes. New to the rules? Start with <a>How to
    play</a>.
learn-continue = Continue: { $title }
learn-start = Start: { $title }
# Button.
learn-all-done-puzzles = All done. On to the puzzles
learn-done = Done:
learn-of-solved = { $solved } of { $count } solved

## Outcome

learn-thats-it = That's it.
learn-not-quite = Not quite.
learn-better-by-points = Better by { $tenths } points:
learn-the-idea = The idea: <a>{ $title }</a>
# The slot holds one card or three.
learn-game-chose = In the game you chose <slot/>
# Link.
learn-see-the-hand = See the hand
learn-try-another-card = Try another card to hear what is wrong with it.

## Puzzles page

learn-your-mistakes = Your mistakes
learn-next-puzzle = Next puzzle
learn-to-go = { $count ->
    [one] { $count } position to go
   *[other] { $count } positions to go
}
learn-rating = Rating { $rating }
learn-themes = Themes
learn-your-mistakes-wait = Your mistakes wait
learn-nothing-practise-just = Nothing to practise just now
learn-each-mistake-from =
    Each mistake from your games comes here as a puzzle. One that you miss returns in ten minutes,
    and one that you solve returns once more the next day.
# Button.
learn-solve-other-puzzles = Solve other puzzles

## Question

learn-passed-you = { $player } passed you the { $cards }.
learn-try-another-card-2 = Try another card
learn-which-third = Two cards are picked. Which third do you pass to { $player }?
learn-what-do-pass = What do you pass to { $player }?
learn-what-to-play = Trick { $trick }: what do you play?
learn-what-to-lead = Trick { $trick }: what do you lead?

## So far

# Title.
learn-hand-so-far = The hand so far
learn-received-from = Received from { $player }:
learn-tricks = Tricks
learn-each-row-trick = Each row is a trick in the order played. Its winner is ringed.
learn-hearts-are-broken = Hearts are broken.
learn-hearts-not-broken = Hearts are not broken.
learn-no-card-played = No card has been played yet.
# Heading.
learn-cards-still-out = Cards still out

## Stage

# Under a player's name: the signs of the suits that they have run out of.
learn-void = no { $signs }
# Button.
learn-so-far = So far

## Themes

learn-all-themes = All themes
learn-mistakes-count = Your mistakes ({ $count })
learn-solved-rating-picks =
    You have solved { $solved } of { $tried }. Your rating picks puzzles of which you should solve
    about three in four, and only your first answer counts.
learn-question-mark-goes = The question mark goes once it has settled.

## Trial

learn-one-stays-picked = That one stays picked. Choose a third.
