### The rules, told when the table calls for them. On a phone, each shares its space with a hint.

lesson-title = { $lesson ->
    [goal] The goal
    [passing] Passing
    [no-pass] No pass
    [received] Your new cards
    [two-of-clubs] The first card
    [follow-suit] Following suit
    [discarding] Discarding
    [first-trick] The first trick
    [trick-winner] Winning a trick
    [hearts-unbroken] Leading hearts
    [hearts-broken] Hearts broken
    [ducking] Ducking
    [jack] The jack
    [no-tricks] No tricks
    [scoring] Scoring
    [game-over] Game over
    [moon] The moon
   *[queen] The queen
}

lesson-goal = Avoid points: each heart you win costs 1, and the Q♠ costs 13.
lesson-goal-pass = Avoid points: each heart you win costs 1, and the Q♠ 13. First, pick three cards to give away.
lesson-passing = Your three cards go to { $recipient }, and you get three back. High cards are what win points.
lesson-no-pass = Passing goes left, right, then across. Every fourth hand, like this one, has no pass.
lesson-received = { $giver } passed you the { $received }. They are outlined, and play like any other card.
lesson-two-of-clubs = The 2♣ always starts, and you have it. Everyone then adds one card: that is a trick.
lesson-follow-first = { $led_by } began with the 2♣. Everyone adds a card of the same suit if they can: that is a trick.
lesson-follow = { $led_by } led a { ONE($suit) }. You must play the same suit when you can.
lesson-discarding = You have no { $suit }, so you may throw away any card. It can’t win the trick.
lesson-discarding-first = You have no { $suit }, so you throw away another suit. Points are barred on the first trick.
lesson-first-trick = Hearts and the Q♠ are barred here, so nobody is handed points straight away.
lesson-winner = { $took ->
    [you] Your { $played } was the highest card of the suit led, so you won the last trick and lead the next.
   *[other] { $took }’s { $played } was the highest card of the suit led, so { $took } won the last trick and led next.
}
lesson-unbroken = You start this trick. Nobody may lead a heart until { $breaker ->
    [queen] a heart or the Q♠ has been played.
   *[heart] one has been thrown on another suit.
}
lesson-broken = { $player ->
    [you] You
   *[other] { $player }
} played the { $played }, so hearts are “broken”: from now on, anyone may lead them.
lesson-hearts = Each heart costs the trick’s winner 1 point. Once one has been played, anyone may lead them.
lesson-queen-down = The Q♠ is on this trick. It costs the winner 13 points, as much as all the hearts together.
lesson-queen-taken = { $taker ->
    [you] You
   *[other] { $taker }
} won the trick with the Q♠ in it. That is 13 points, as much as all the hearts together.
lesson-queen-held = Holding the Q♠ costs nothing. Her 13 points go to whoever wins the trick she is played on.
lesson-ducking = A card below the { $top } can’t win this trick. Losing on purpose is called ducking.
lesson-jack = At this table the J♦ is a prize: whoever wins it takes 10 points off their score.
lesson-no-tricks = At this table, winning no trick in a hand takes 5 points off your score.
lesson-moon = Whoever wins all 13 hearts and the Q♠ “shoots the moon”: { $way ->
    [subtract] 26 points come off their score.
    [choose] they add 26 to everyone else, or take 26 off their own score.
   *[add] they score 0, and everyone else 26.
}
lesson-moon-shot = { $shooter ->
    [you] You
   *[other] { $shooter }
} took every point! { lesson-moon }
lesson-sun = { $shooter ->
    [you] You
   *[other] { $shooter }
} won all 13 tricks! Taking every point is “shooting the moon”, and at this table every trick doubles it to 52.
lesson-scoring = { $queen ->
    [queen] You won the Q♠, for 13 points.
   *[none] You dodged the Q♠ and her 13 points.
} { $hearts ->
    [0] You won no hearts.
    [one] You won one heart, for 1 point.
   *[other] You won { WORDS($hearts) } hearts, at 1 point each.
} A game ends when a total reaches { $target }; then the lowest wins.
lesson-scoring-moon = { $shooter ->
    [you] You won every heart and the Q♠. That is “shooting the moon”, and it hurts everyone else instead.
   *[other] { $shooter } won every heart and the Q♠. That is “shooting the moon”, and it hurts everyone else instead.
} A game ends when a total reaches { $target }; then the lowest wins.
lesson-game-over = { $near ->
    [you] You
   *[other] { $near }
} reached { $target }, which ends the game. The lowest total wins.

## Where the queen is

queen-is-yours = You have the Q♠.
queen-on-trick = The Q♠ is on this trick.
queen-taken = { $taker ->
    [you] You
   *[other] { $taker }
} took the Q♠.
queen-with = { EITHER($holders) } has the Q♠.
queen-probably = { $likeliest } probably has the Q♠.
queen-unseen = The Q♠ has not been seen.
queen-anywhere = The Q♠ could be anywhere.
