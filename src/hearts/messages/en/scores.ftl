### Real table: why typed scores cannot be right. Python and the client both say these.

scores-wrong-sum = Those scores add up to { $given }, but a hand has { $total } points{ $jack ->
    [yes] , counting −10 for the J♦
   *[no] { "" }
}{ $bonus ->
    [yes] , less 5 for each player with no trick
   *[no] { "" }
}.
scores-below-zero = { $bonus ->
    [yes] Nobody can score less than 0 in this hand, except −5 for no trick.
   *[no] Nobody can score less than 0 in this hand.
}
scores-one-jack = Only the J♦ takes points off: 10, from one player.
scores-sun = One player took every trick. That is a sun: give them { $points }.
scores-bonus-on-top = The −5 for no trick comes on top of the hand's points.
scores-no-queen = Somebody took the Q♠, so one score must hold her 13 points.
