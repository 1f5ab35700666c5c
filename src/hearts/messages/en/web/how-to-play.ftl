### How to play. In <card>QS</card> the card's code stays as it is.

## How to play page

# Heading.
how-in-one-minute = In one minute
# Heading.
how-the-goal = The goal
how-score-as-little =
    Score as little as you can. Every heart you collect costs 1 point, and the <card>QS</card> costs
    13.
how-play-one-card =
    Play one card, in the suit that was led if you have it. The highest card of that suit collects
    all four.
# Heading.
how-a-hand = A hand
how-pass-three-cards =
    Pass three cards, play out all thirteen, then count the points. When someone reaches 100, the
    lowest total wins.
# Heading.
how-the-usual-slip = The usual slip
how-leading-heart-too =
    Leading a heart too early. You must wait until one has been thrown on another suit.
# Heading.
how-first-game = For your first game
how-pass-away-qs =
    Pass away the <card>QS</card> and your big hearts. Then duck: play the highest card that still
    loses.
# Heading.
how-tricks = Tricks
how-four-people-play =
    Four people play, each with 13 cards. One leads a card and the others add one each, clockwise.
    Those four cards are a <b>trick</b>. It goes to the highest card of the suit that was led, and
    whoever takes it leads the next. Aces are high, and no suit is trumps.
# This and the like stand under a small card in a picture: 10 letters at most.
how-led = led
how-takes-it = takes it
how-discard = discard
how-diamonds-were-led =
    Diamonds were led, so the king wins. An ace of another suit counts for nothing.
# Heading.
how-passing = Passing
how-before-play-everyone =
    Before play, everyone chooses three cards to give away: to the left in the first hand, to the
    right in the second and across in the third. The fourth hand has no pass, and then the round
    starts again. You see what you are given only after choosing, and those cards are outlined.
how-keep = keep
how-pass = pass
how-low-cards-keep = Low cards keep you safe. Give away the ones that would win points.
# Heading.
how-playing = Playing
how-whoever-2c-leads =
    Whoever has the <card>2C</card> leads it to begin. You must follow suit when you can; cards that
    you may not play are greyed out, and tapping one tells you why.
how-may-play = may play
how-club-was-led = A club was led and you hold clubs, so one of them it must be.
how-none-suit-may =
    With none of the suit, you may play anything. That is your chance to be rid of a high heart or
    the queen, because a card of another suit never wins the trick.
how-you = you
how-no-clubs-left = You have no clubs left, and the 10 collects your queen: 13 points.
how-two-limits-apply = Two limits apply, unless you hold nothing else:
how-no-heart-no = No heart and no <card>QS</card> may be played on the first trick.
how-no-heart-may =
    No heart may be led until hearts are <b>broken</b>, which happens when one is thrown on another
    suit. The queen does not break them, and if she and hearts are all you hold, you must lead her.
# Heading.
how-scoring = Scoring
how-after-13-tricks =
    After 13 tricks, each player adds up the points in the tricks they took. There are 26 in every
    hand. The game ends after the hand in which someone reaches 100. The lowest total wins, and a
    tie is a shared win.
how-any-heart-1 = Any heart is 1, the queen of spades is 13, and the rest are free.
# Heading.
how-shooting-the-moon = Shooting the moon
how-take-all-13 =
    Take all 13 hearts <em>and</em> the queen, and the score turns over: you get 0 and everyone else
    gets 26. Miss by a single heart and you are left with 25. If one player is collecting every
    point, it is worth taking a heart yourself to stop them.
how-hand-too-high = A hand too high to duck with may be high enough to take everything.
# Heading.
how-why-rules-so = Why the rules are so
# Heading.
how-the-pass = The pass
how-lets-repair-poor =
    It lets you repair a poor deal, and you learn for certain where three cards lie.
how-2c-clean-first = The <card>2C</card> and the clean first trick
how-nobody-handed-points = Nobody is handed points before they have had a real choice to make.
# Heading.
how-breaking-hearts = Breaking hearts
how-otherwise-early-leader =
    Otherwise an early leader with low hearts could push points on the table from the start.
# Heading.
how-the-moon = The moon
how-hand-full-hearts =
    A hand full of hearts gets a way out, and loading every point on one player becomes a gamble.
# Heading.
how-questions = Questions
# Button.
how-should-i-try = Should I try to win tricks?
how-only-ones-no =
    Only the ones with no points in them. Winning a clean trick is a good way to use up a high card
    that might hurt you later.
# Button.
how-what-is-ducking = What is ducking?
how-playing-under-card =
    Playing under the card that is winning, so that the trick goes to someone else. Duck as high as
    you can, and save the low cards for later.
how-play = play
how-too-high = too high
how-jack-diamonds-winning = With the jack of diamonds winning, the 9 is your best duck.
# Button.
how-why-cant-i = Why can't I lead a heart?
how-hearts-not-broken =
    Hearts are not broken yet; the top of the table shows when they are. If hearts are all you hold,
    you may lead one anyway.
how-we-play-differently = We play it differently at home. Can I change the rules?
how-yes-line-under =
    Yes, on the line under <b>Start a game</b>. The jack of diamonds can score −10, and a hand with
    no trick −5. A shooter can pick between adding 26 to the others and taking 26 off, and winning
    all 13 tricks, <i>shooting the sun</i>, can count 52. A total of exactly 100 can be halved or
    wiped out, and a tie can be played on.
# Button.
how-how-do-i = How do I play with friends?
how-choose-play-friends =
    Choose <b>Play with friends</b> on the home page and send them the link. Computers fill the
    empty seats, and someone who comes late can take one over. Each of you has a private coach that
    sees only your own cards.
how-can-coach-help = Can the coach help at a game with real cards?
how-yes-open-real =
    Yes. Open <b>Real table</b>, tap in your hand and then each card as it falls, and it advises on
    your turn. It is for games at home, when everyone at the table is happy with it.
