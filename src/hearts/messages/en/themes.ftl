### The ideas of the game, which plans and kinds of mistake are named after.

theme-name = { $theme ->
    [pass] Passing
    [first-trick] The first trick
    [duck] Ducking
    [shed-high-cards] Shedding high cards
    [make-a-void] Emptying a suit
    [guard-the-queen] Holding the queen
    [avoid-the-queen] Dodging the queen
    [flush-the-queen] Hunting the queen
    [keep-an-exit] Losing the lead
    [stop-the-moon] Stopping a moon
    [shoot-the-moon] Shooting the moon
    [win-the-jack] Winning the jack
    [play-for-the-game] Playing to the score
   *[count] Counting cards
}

# The habit that prevents a kind of mistake. It follows the reason against a card, so it must hold
# for every reason of its theme.
theme-habit = { $theme ->
    [pass] Before you pass, ask which cards could be forced to win points, and what protects them.
    [first-trick] When points are barred from the first trick, use it to lose a card that could hurt you later.
    [duck] When points may fall on a trick, look first for a card that loses it.
    [shed-high-cards] Use up the cards that could be forced to win, before they win points at the end.
    [make-a-void] Run out of a short suit early: each lead of it then lets you throw away a bad card.
    [guard-the-queen] With the Q♠, keep the spades that protect her, and take a safe chance to be rid of her.
    [avoid-the-queen] While the Q♠ is out, ask of each card whether she could fall on it, now or later.
    [flush-the-queen] With only low spades, lead them: whoever has the Q♠ runs out of cover.
    [keep-an-exit] Before you win a trick or spend a low card, ask how you will lose the lead afterwards.
    [stop-the-moon] When one player has every point, taking a few yourself is far cheaper than their moon.
    [shoot-the-moon] When nobody else has a point and your cards are high, see if you can take them all.
    [win-the-jack] Keep track of the J♦, and of which diamonds can still win it.
    [play-for-the-game] Near the end, check who would win the game before you give anyone points.
   *[count] Count the cards above and below yours that are still out: they say whether it wins or loses.
}
