### A game in progress.

## Banner

play-the-queen-falls = The queen falls
play-hearts-are-broken = Hearts are broken

## Game

play-pick-three-cards = Pick three cards to pass.
play-your-turn = Your turn.
play-not-turn-yet = It is not your turn yet.
play-picked-three-tap = You have picked three. Tap one to put it back.
play-coach-no-advice = The coach has no advice just now.

## Last trick

play-led = { CAP($player) } led.
play-took = { CAP($player) } took the trick{ $counted ->
    [yes] , with { worth }
   *[no] { "" }
}.
play-no-trick-taken = No trick has been taken in this hand yet.

## Moon choice

play-choose-how-scored = Choose how it is scored.
play-choosing-how-scored = { $player } is choosing how it is scored.
play-add-others = Add { $points } to the others
play-take-off-my = Take { $points } off my score
play-if-everyone-else = If everyone else gets { $points }
play-if-takes-off = If { $player } takes { $points } off
play-scoring-the-moon = Scoring the moon

## Pass sign

# In the middle of the table. The part in <b> has a line to itself.
play-pass-sign = <b>{ $choosing ->
    [yes] Pass three cards
   *[no] Three cards go
}</b> to { $player }, { $direction ->
    [left] on your left
    [right] on your right
   *[across] opposite you
}
passing-direction = { $direction ->
    [left] Passing left
    [right] Passing right
   *[across] Passing across
}

## Play page

# Heading.
play-setting-up-table = Setting up your table…
# Heading.
play-finding-your-table = Finding your table…
play-page-keeps-trying = This page keeps trying until the server answers.
play-reconnecting-game-safe = Reconnecting… your game is safe
play-play-so-far = Play so far

## Prompt

play-took-trick-so = You took the trick, so lead
play-lead-first-trick = Lead the first trick
# This and its neighbours stand beside the player's name above their cards: 30 letters at most.
play-follow-suit = Follow suit: { $suit }
play-discard = No { $suit } left, so discard
play-pick-3-cards = Pick 3 cards
play-pick-2-more = Pick 2 more
play-pick-1-more = Pick 1 more
play-ready = Ready
play-tap-again-play = Tap it again to play it
play-no-points-left = No points left
# Under the next message.
play-with-worth = with { worth }
# The trick.
play-takes-it = { $player ->
    [you] You take it
   *[other] { $player } takes it
}
play-waiting-for = Waiting for { $players }
play-to-play = { $players } to play
# Button.
play-finish-hand = Finish hand
play-take-back = Take back
play-take-back-last = Take back your last move

## Record

play-score-sheet = Score sheet

## Result

play-hand-is-over = Hand { $number } is over
play-you-take-off = You take { $points } points off your score
play-you-take = { $points ->
    [one] You take { $points } point
   *[other] You take { $points } points
}
play-you-break-even = You break even
play-a-clean-hand = A clean hand
play-lowest-total-wins = The lowest total wins once someone reaches { $target }.
play-after-hands = The lowest total wins, after { $hands ->
    [one] { $hands } hand
   *[other] { $hands } hands
}.
play-clear-of = { $gap ->
    [one] { $gap } point
   *[other] { $gap } points
} clear of { $player }, after { $hands ->
    [one] { $hands } hand
   *[other] { $hands } hands
}.
# The reader's gender is not known.
play-you-finish = The lowest total wins. You finish { $place ->
    [1] first
    [2] second
    [3] third
   *[other] fourth
}, { $gap ->
    [one] { $gap } point
   *[other] { $gap } points
} behind.
play-spoken-totals = Totals: { $scores }.
play-end-game = End of the game
play-end-hand = End of the hand
play-waiting-for-next = Waiting for { $players }.

## Scores

play-game-ends-when = The game ends when someone reaches { $target }, and the lowest total wins.
play-choose-hands-number = Choose a hand's number to review it.

## Standings

# Column head.
play-last-hand = Last hand
# Column head.
play-player = Player
# Column head.
play-hand = Hand
# Column head.
play-total = Total
play-winner = Winner:

## Top bar

play-replay = Replay
play-first-try = First try
play-menu = Menu
hand-number = Hand { $number }
# In the top bar, after a heart sign. A narrow screen hides the <span>. 18 letters at most.
play-hearts = <span>Hearts</span> { $broken ->
    [yes] broken
   *[no] not broken
}
play-no-pass = No pass
# In the top bar: about 24 letters. A watcher is not seated.
play-pass-fact = { $done ->
    [yes] Passed
   *[no] Passing
} { $direction ->
    [left] left
    [right] right
   *[across] across
}{ $seated ->
    [yes] { " " }to { $player }
   *[no] { "" }
}
play-last-trick = Last trick

## Connection

play-server-cannot-reached = The server cannot be reached. Try again once it is back.

## Narration

play-shoots = { $player ->
    [you] You shoot
   *[other] { $player } shoots
} { $sun ->
    [yes] the sun!
   *[no] the moon!
}
play-wins = { $player ->
    [you] You win the game
   *[other] { $player } wins the game
}
share-the-win = { CAP($players) } share the win
# Each spoken-… is only heard. $name and $names are cards, as card-name says them.
spoken-dealt = Hand { $number } is dealt.
spoken-you-pass = You pass { $names }.
spoken-passes-you = { $player } passes you { $names }.
play-cards-passed = The cards are passed.
spoken-play = { $player ->
    [you] { $leads ->
        [yes] You lead
       *[no] You play
    }
   *[other] { $leads ->
        [yes] { $player } leads
       *[no] { $player } plays
    }
} the { $name }.
spoken-broken = Hearts are broken.
spoken-takes = { $player ->
    [you] You take
   *[other] { $player } takes
} the trick{ $counted ->
    [yes] , with { worth }
   *[no] { "" }
}.

## Scene

# Under a player's name, while a computer plays for them. 12 letters, as has the next.
play-standing-in = standing in
play-away = away
