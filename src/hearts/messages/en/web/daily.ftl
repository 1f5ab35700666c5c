### The deals of the day and challenges. Par is what the expert scores with the same cards.

## Challenge

daily-challenge-link = Challenge link
daily-whoever-opens-plays =
    Whoever opens it plays your cards, and only then sees how you did. <a>Their results</a> appear
    beside yours.
# Button.
daily-withdraw-the-challenge = Withdraw the challenge
# Button.
daily-challenge-a-friend = Challenge a friend

## Challenge page

# Title.
daily-a-challenge = A challenge
# Heading.
daily-can-take-fewer = Can you take fewer points?
daily-get-one-hand =
    You get one hand, with the cards that your friend had. Afterwards you both see the two results,
    beside the expert's. Your first try counts, and it has no coach.
daily-offer = { daily-pass }, against { $level ->
    [beginner] beginner
    [casual] casual
    [strong] strong
   *[expert] expert
} computers.
daily-optional = (optional)
# Button.
daily-continue-the-hand = Continue the hand
# Button.
daily-play-the-hand = Play the hand
# Heading.
daily-challenge-did-not = This challenge did not open
# Button.
daily-play-todays-deals = Play today's deals

## Comparison

# This and the next three are notes under a player's score.
daily-shot-moon = shot the moon
daily-let-moon-by = let a moon by
daily-par = par
daily-with-help = with help
# Button.
daily-challenge = Challenge
daily-results = Results
daily-practice-only-first = Practice: only a first try counts.
daily-choose-line-step = Choose a line to step through it.
# Button.
daily-try-again-coach = Try again with the coach
daily-deals-of = Deals of { $date }
# Title.
daily-send-this-hand = Send this hand
daily-expert-playing-cards = The expert is playing your cards…

## Day result

daily-your-result = Your result
# $standing is one of the three below, such as “3 over par”.
daily-so-far = { $standing } so far
daily-result-to-send = Result to send
daily-copy-result = Copy result
daily-line-selected-copy = The line is selected. Copy it with your browser's menu.

## Par verdict

daily-expert-takes-cards = The expert takes { $points } with your cards.
daily-friend-took = { $player } took { $points }.
daily-was-practice-only = This was practice: only a first try counts.
# Button.
daily-back-deals = Back to the deals
# Button.
daily-compare-lines = Compare lines

## Side by side

# Beside a card: the points that the trick brought.
daily-took = took { $points }
daily-side-by-side = Side by side
daily-both-chose-same = You both chose the same cards throughout.
# “You” is the two players.
daily-parted-in-trick = You first chose differently in trick { $trick }.
daily-parted-in-pass = You first chose differently in the pass.
daily-trick = Trick
# A noun, in place of a trick's number: 6 letters at most.
the-pass = Pass

## Today page

daily-new-in-minutes = { $count ->
    [one] New deals in { $count } minute.
   *[other] New deals in { $count } minutes.
}
daily-new-in-hours = New deals in { $count } hours.
daily-everybody-gets-same =
    Everybody gets the same cards and the same computers. <b>Par</b> is what the expert takes in
    your seat. Your first try counts, and it has no coach.
daily-deals = Deals
daily-you-par = You { $points } · par { $par }
daily-play = Play
# Heading.
daily-the-week-before = The week before
daily-deal-count = { $count ->
    [one] { $count } deal
   *[other] { $count } deals
}

## Lines

# Whose way of playing the deal this is, where there is no name.
daily-whose = { $by ->
    [you] You
    [expert] Expert
    [challenger] Your friend
   *[friend] A friend
}

## Par

# The name of one of the day's four deals.
daily-pass = { $direction ->
    [left] Pass left
    [right] Pass right
    [across] Pass across
   *[none] No pass
}
daily-level-with-par = Level with par
daily-under-par = { $points } under par
daily-over-par = { $points } over par
# Copied, to send to friends.
daily-result-line = { game-name }, { $date }: { $standing } ({ $each })
