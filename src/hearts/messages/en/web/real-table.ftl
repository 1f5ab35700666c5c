### Real table: the coach beside a physical game, whose cards the player taps in.

## Correction

real-which-card-did = Which card did you tap instead of the { $card }?
real-correct-unseen = { $action ->
    [insert] Tap the card that fell just before
   *[change] Tap the right card in place of
} the unseen card in trick { $trick }.
real-correct = { $action ->
    [insert] Tap the card that fell just before
   *[change] Tap the right card in place of
} the { $card } { $part ->
    [dealt] in your hand
    [passed] that you passed
    [received] you received
   *[plays] in trick { $trick }
}.
real-correction = Correction
real-everything-entered-after = Everything entered after it is kept.
# Button.
real-remove-it = Remove it
# Button.
real-add-one-before = Add one before it

## Entries sheet

real-dealt-to-you = Dealt to you
real-passed-to = Passed to { $player }
real-received-from = Received from { $player }
# A card that was entered, for a screen reader.
real-entry = { $name }, { $part ->
    [dealt] dealt
    [passed] passed
    [received] received
   *[plays] trick { $trick }
}{ $wrong ->
    [yes] , does not fit
   *[no] { "" }
}
real-unseen-card = Unseen card
# Title.
real-correct-an-entry = Correct an entry
real-tap-whatever-wrong = Tap whatever is wrong.
real-no-card-entered = No card has been entered for this hand.
real-took-trick = { CAP($player) } took trick { $trick }
real-taken-by = Taken by { $player }
real-first-lead = First lead: { $player }
# Button.
real-enter-pass-after = Enter the pass after all
# Button.
real-change-shooters-choice = Change the shooter's choice
# Button.
real-change-the-penalty = Change the penalty
# Button.
real-change-typed-scores = Change the typed scores
# Button.
real-lost-track-type = Lost track? Type the scores

## Header

real-offline-waiting = Offline, { $count ->
    [one] { $count } tap
   *[other] { $count } taps
} waiting
real-offline = Offline
real-hearts-broken = hearts broken
real-hearts-unbroken = hearts unbroken
# Under the title: about 24 letters in all.
real-status = Hand { $number }, { $state }
# A verb: put an entry right. One short word.
real-correct-button = Correct
real-names-and-rules = Names and rules

## Left out

real-penalty-scores = Penalty: { $scores }
real-left-out = Left out
real-left-out-text = Left out: <b><bdi>{ $text }</bdi></b>.
# Button.
real-edit-the-first = Edit the first
# Button.
real-edit-it = Edit it
# Button.
real-discard-the-first = Discard the first
# Button.
real-discard-it = Discard it

## Message panel

real-question = Question
real-who-took-trick = Who took trick { $trick }?
# Button.
real-i-have-it = I have it
# Button.
real-go-by-cards = Go by the cards
real-contradiction = Contradiction
real-shot-how = { real-shot }. How is it to be scored?
real-others = Others +{ $points }
real-connection = Connection
real-what-typed-kept = What you typed is kept, and shows when it is back.
real-until-then-only = Until then, only cards spelled like qs or 10h show at once.
real-scores-needed = Scores needed
real-some-points-went = Some points went by unseen, so the cards do not give the scores.
# Button.
real-type-the-scores = Type the scores
real-before-the-hand = Before the hand
real-games-home-where = For games at home, where everyone at the table agrees to a coach.
real-passing = Passing
real-names-rules-scores = Names, rules and scores so far
real-keep-tapping-nothing = Keep tapping: nothing is lost.
real-score-kept-meanwhile = The score is kept meanwhile, and the coach catches up when it is back.

## Penalty sheet

# Title.
real-penalty = Penalty
# Button.
real-save-penalty = Save penalty
# Over a choice of which hand the penalty belongs to.
real-penalty-for = For
real-penalty-points-hand = Penalty points in hand { $number }
real-they-get-line =
    They get a line of their own on the score sheet, and can end the game. Many tables give 26 for
    not following suit.
real-throw-hand = Throw the hand in
real-cards-then-score = Its cards then score nothing, and only the penalty counts.

## Picker

real-card-picker = Card picker
mark-yours = yours
mark-played = played
mark-advised = advised

## Prompt line

real-hand-no-scores = Hand { $number } has no scores yet.
real-correcting = Correcting
real-enter-it-anyway = Enter it anyway
real-no-misplay = No: misplay
real-go-back = Go back to it
real-give-a-penalty = Give a penalty
real-no-points-left = No points left: finish
real-skip-pass = Skip pass
real-pass-as-advised = Pass as advised
real-skip-pass-these = Skip pass: these are my cards after it

## Real table page

real-trying-again = Trying again…

## Result

real-wins = { $player ->
    [you] You win!
   *[other] { $player } wins
}
real-hand-thrown = The hand is thrown in
real-shot = { CAP($player) } shot { $sun ->
    [yes] the sun
   *[no] the moon
}
real-you-scored-points = You scored { points }
real-hand-over = The hand is over
real-will-scored-when = It will be scored when the connection is back. You can go on meanwhile.
real-what-entered-after = What you entered after this hand begins the next game.
real-next-hand-pass = Next hand: <b>{ $pass }</b>.
real-game-ends = The game ends at { $target }.
# Button.
real-review-this-hand = Review this hand
real-back-to-hand = Back to hand { $number }

## Scores

# This and the next two head a row of the score sheet: 8 letters at most.
real-row-earlier = Earlier
real-row-change = Change
real-row-penalty = Penalty

## Scores sheet

real-tap-hands-number = Tap a hand's number to review it.
# Button.
real-type-hands-scores = Type this hand's scores
# Heading.
real-correct-another-hand = Correct another hand
real-hand-unfinished = Hand { $number }, unfinished
real-clears-sheet-cannot =
    This clears the sheet and cannot be undone. Finished hands stay on your progress page.
# Button.
real-keep-this-game = Keep this game
# Button.
real-clear-and-start = Clear and start
# Button.
real-new-game = New game

## Setup sheet

real-on-your-left = On your left
real-across-from-you = Across from you
real-on-your-right = On your right
real-game-cannot-go = A game to { $target } cannot go on from those scores.
# Title.
real-this-table = This table
real-scores-before-hand = Scores before this hand
real-this-hands-pass = This hand's pass
real-score-hand-again = Score hand { $number } again by these rules
real-finished-so-they = It is finished, so they otherwise apply from the next hand.

## Tools

real-type-cards = Type cards
real-type-cards-then = Type cards, then Enter: qs 10h, or ? for one unseen
# Button.
real-enter = Enter
# Button.
real-didnt-see-it = Didn't see it

## Typed scores sheet

# Button.
real-save-scores = Save scores
real-points-taken-hand = Points taken in hand { $number }
real-each-heart-1 = Each heart is 1 and the queen of spades is 13.
real-jack-diamonds-10 = The jack of diamonds is −10.
real-taking-no-trick = Taking no trick is −5.
real-if-someone-shot = If someone shot the moon, give them all 26 and the house rule is applied.
real-all-13-tricks = For all 13 tricks, give them 52.

## Keys

real-was-dealt = The { $card } was dealt to you.
real-was-not-dealt = The { $card } was not dealt to you.
real-first-say-who = First say who led the 2♣.
real-first-say-who-took = First say who took the trick.
real-first-say-how = First say how the moon is scored.
real-all-52-cards = All 52 cards are in.
real-went-trick = The { $card } went in trick { $trick }.
real-play-yours = { $player } is to play, and the { $card } is yours.
real-play-no = You are to play, and have no { $card }.
real-not-hand = The { $card } is not in your hand.
# The $state of real-status, and the $pass of real-next-hand.
real-pass = { $direction ->
    [left] pass left
    [right] pass right
    [across] pass across
   *[none] no pass
}
# The $count of the next three. They and the other prompts have one line: about 34 letters.
real-count = { $done }{ "\u00a0" }of{ "\u00a0" }{ $size }
real-tap-your-cards = Tap your cards: { $count }
real-pass-to = Pass to { $player }: { $count }
real-tap-what-passed = Tap what { $player } passed you: { $count }
real-the-first-trick = The first trick
trick-number = Trick { $trick }
real-tap-2-as = Tap the 2♣ as you lead
real-tap-2-as-led = Tap the 2♣ as it is led
real-turn = Trick { $trick }: { $player ->
    [you] { $leads ->
        [yes] Your lead
       *[no] Your play
    }
   *[other] { $leads ->
        [yes] { $player } to lead
       *[no] { $player } to play
    }
}

## Model

real-undoing-further-needs = Undoing further needs the connection. Correct works without it.

## Outbox

real-no-connection = No connection.
real-some-taps-still = Some taps are still waiting to be saved.
