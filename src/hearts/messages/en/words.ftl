### The words that arguments are shown with.

card = { $rank ->
    [jack] J
    [queen] Q
    [king] K
    [ace] A
   *[other] { $rank }
}{ $sign }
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
