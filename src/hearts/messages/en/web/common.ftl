### What several screens say: the table, cards, the score sheet and common buttons.

## Figures

tenths = { $tenths }
# What a trick did to a score. $points is never negative.
worth = { $off ->
    [yes] { points } off
   *[no] { $points ->
        [0] no points
        [one] { $points } point
       *[other] { $points } points
    }
}

## App

# Title.
ui-page-did-not = This page did not load
ui-check-connection-games = Check your connection. Your games are safe.

## Wherever they are needed

# Button.
ui-try-again = Try again
ui-coach = Coach
ui-got-it = Got it
# Heading.
ui-settings = Settings
ui-your-name = Your name
# Button.
ui-how-to-play = How to play
# Title.
ui-against-par = Against par
# Button.
ui-review-hand = Review hand
# Button.
ui-todays-deals = Today's deals
# Heading.
ui-hand-did-not = This hand did not open
ui-copied = Copied
ui-continue = Continue
ui-real-table = Real table
ui-replayed-hand = Replayed hand
ui-game-over = Game over
# Button.
ui-keep-it = Keep it
# Link.
ui-your-progress = Your progress
ui-computers = Computers
# Button.
ui-done = Done
# Button.
ui-go-home-page = Go to the home page
# Button.
ui-play-with-friends = Play with friends
# Button.
ui-learn = Learn
# Button.
ui-puzzles = Puzzles
# Heading.
ui-your-turn = Your turn
# Button.
ui-show-me = Show me
ui-back = Back
# Button.
ui-play-a-hand = Play a hand
# Button.
ui-pass-3-cards = Pass 3 cards
ui-one-moment = One moment…
ui-your-hand = Your hand
ui-download = Download
# Button.
ui-home = Home
ui-totals = Totals
# Button.
ui-play-again = Play again
# Button.
ui-next-hand = Next hand
# Button.
ui-game-summary = Game summary
ui-scores = Scores
ui-who-led-2 = Who led the 2♣?
# Title.
ui-set-up-position = Set up a position
# Button.
ui-undo = Undo
# Button.
ui-save = Save
ui-your-cards = Your cards
ui-download-this-game = Download this game
# Button.
ui-cancel = Cancel
ui-result = Result
# Button.
ui-share = Share

## Api

ui-server-could-not = The server could not do that ({ $status }).
ui-server-cannot-reached = The server cannot be reached. Check your connection and try again.

## Playing card

ui-face-down-card = Face-down card

## Cards

# A suit's name by itself, for a screen reader.
suit-name = { $suit }
# A card's whole name, for a screen reader: by itself, in a list, or as $name in a sentence.
card-name = { RANK($card) ->
    [jack] Jack of { $suit }
    [queen] Queen of { $suit }
    [king] King of { $suit }
    [ace] Ace of { $suit }
   *[other] { RANK($card) } of { $suit }
}
# For a screen reader: "Play: Pass left", or a name and its figures.
labelled = { $label }: { $text }
# A card in the trick, for a screen reader.
play-name = { $player }: { $name }{ $winning ->
    [yes] , winning
   *[no] { "" }
}
unseen-card = unseen card

## Face picker

# Heading.
ui-your-face = Your face
# The portraits, for a screen reader.
face = { $face ->
    [heart] A smiling heart
    [bun] A silver bun and glasses
    [moustache] A white moustache
    [curls] Big curls
    [beard] A ginger beard
    [bob] A black bob
    [cap] A cap
    [scarf] A headscarf
    [plaits] Fair plaits
    [glasses] Short hair and glasses
    [waves] Long brown hair
   *[silver] Silver curls
}

## Remarks

remark-moon = { $sun ->
    [yes] All 13 tricks
   *[no] Every heart and the queen
}: { $way ->
    [subtract] { $points } off the shooter's score.
   *[add] { $points } to everyone else.
}
remark-no-trick = { COUNT($players) ->
    [one] { CAP($players) } took no trick: −5.
   *[other] { CAP($players) } took no trick: −5 each.
}
remark-landed = { CAP($players) } landed on exactly { $target }, { $way ->
    [halves] which is halved to { $half }.
   *[resets] which goes back to 0.
}
remark-tied = { CAP($players) } are tied for lowest, so the game goes on.
remark-sun = { CAP($player) } shot the sun.

## Hand

# Each mark-… follows a card's name and a comma, for a screen reader. It must suit any card.
mark-received = received
mark-kept = kept for the plan
mark-suggested = suggested

## Plate

ui-computer = Computer:
ui-total = Total
plate-points = { $points ->
    [one] { $points } point this hand.
   *[other] { $points } points this hand.
}
ui-to-play = To play.

## Taken

taken-hearts = { $count ->
    [one] { $count } heart
   *[other] { $count } hearts
}

## Trick

ui-trick = Trick
# On a card in the trick, as is the next: 9 letters at most.
trick-takes = Takes it
trick-winning = Winning

## House rules form

ui-house-rules = House rules
# Button.
ui-change-single-rules = Change single rules
ui-choose-whole-number = Choose a whole number from { $least } to { $most }.

## Page

# In the browser's tab.
page-title = { $title } · { game-name }

## Score sheet

ui-hand = Hand
ui-review-hand-2 = Review hand { $number }
ui-shot-the-moon = Shot the moon:
ui-no-hand-scored = No hand has been scored yet.
ui-lowest = Lowest:

## Sheet

ui-close = Close
