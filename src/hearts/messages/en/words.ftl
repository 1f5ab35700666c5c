### The words that arguments are shown with, by Python and by the client. A language's own forms
### for AS(), such as `as-the`, go here too.

# In a card's corner, and before its suit's sign in a sentence. $rank is 2 to 10, or a name.
rank-index = { $rank ->
    [jack] J
    [queen] Q
    [king] K
    [ace] A
   *[other] { $rank }
}
suit = { $suit ->
    [clubs] clubs
    [diamonds] diamonds
    [hearts] hearts
   *[spades] spades
}
suit-one = { $suit ->
    [clubs] club
    [diamonds] diamond
    [hearts] heart
   *[spades] spade
}
you = you
compass = { $point ->
    [N] North
    [E] East
    [S] South
   *[W] West
}
# A seat at a physical table whose player has not been named, as seen from the South. 12 letters.
place = { $point ->
    [N] Across
    [E] Right
    [S] You
   *[W] Left
}
unnamed = Player { $number }
# The set phrases that friends can send each other.
reaction = { $reaction ->
    [nice] Nice one
    [ouch] Ouch
    [oops] Oops
    [wow] Wow
    [thanks] Thanks a lot
   *[good_game] Good game
}
list = { $most } { $joint ->
    [or] or
   *[and] and
} { $last }
# Small counts are spelled out, so that they are not taken for a card's rank.
number = { $number ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
    [13] thirteen
   *[other] { $number }
}
