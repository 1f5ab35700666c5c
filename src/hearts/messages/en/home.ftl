### The next step on the home page: a title, and under it the reason.

step-chapter = Lesson: { theme-name }
step-puzzles = Puzzles: { theme-name }
step-mistakes = Put your mistakes right
step-any-puzzle = Solve a puzzle

step-cost = { $hands ->
    [one] This cost you { $points } points in your last hand.
   *[other] This cost you { $points } points in your last { $hands } hands.
}
step-due = { $count ->
    [one] One position from your own games is waiting.
   *[other] { $count } positions from your own games are waiting.
}
step-course = The next chapter of the course takes about three minutes.
step-nothing-due = You have finished the course, and have no mistake to put right.
