### The player's history, strength and data.

## History

progress-against-computers = Against computers
progress-with-friends = With friends
# For a screen reader.
progress-hand-name = Hand { $number }: { points }{ $slipped ->
    [yes] , { $tenths } lost to mistakes
   *[no] { "" }
}{ $mark ->
    [replay] , replay
    [taken-back] , taken back
   *[none] { "" }
}
# How a game ended for the reader, with their total.
progress-place = { $place ->
    [1] Won
    [2] 2nd
    [3] 3rd
   *[other] 4th
} with { $total }
# This and the next four stand under a score in a small tile: 11 letters at most.
progress-no-cards = no cards
progress-replay = replay
progress-taken-back = taken back
# Points lost to mistakes.
points-lost = { $tenths } lost
progress-no-slips = no slips

## Import data

# Button.
progress-importing = Importing…
# Button.
progress-import-downloaded-data = Import downloaded data
progress-added = { $count ->
    [one] Added { $count } hand to your history.
   *[other] Added { $count } hands to your history.
}
progress-file-no-hands = That file has no hands that your history lacks.

## Learning

# Heading.
progress-your-learning = Your learning
progress-course = <a>The course</a>: { $done } of { $count } chapters done.
progress-puzzles = <a>Puzzles</a>: { $solved } of { $tried } solved. { $settled ->
    [yes] Your rating is { $rating }.
   *[no] Your rating is about { $rating }.
}
progress-chapters-puzzles-could = Your chapters and puzzles could not be loaded.

## Progress page

# Heading.
progress-your-games = Your games
progress-each-hand-shows =
    Each hand shows your score, and what mistakes lost. Choose one to review it.
# Button.
progress-show-earlier-games = Show earlier games
# Heading.
progress-no-hands-yet = No hands yet
progress-finish-hand-coach =
    Finish a hand and the coach grades your choices. This page then shows how you are improving, and
    turns your own mistakes into practice.
progress-settings-download-all =
    <a>Settings</a> has a download of all your data, and a way to delete it.

## Skill

# A level, as the $level, $from or $to of the next two.
progress-level = { $level ->
    [beginner] beginner
    [casual] casual
    [strong] strong
   *[expert] expert
}
progress-about-level = about { $level }
progress-level-range = { $from } to { $to }
progress-your-strength = Your strength
# $range is one of the two above.
progress-beside-computers-choices =
    Beside the computers, your choices are <strong>{ $range }</strong>.
progress-basis = From { $choices } choices made on your own, in { $hands ->
    [one] { $hands } hand
   *[other] { $hands } hands
}. The dot is the best guess, and the band narrows as you play.
progress-choices-wanted = Make { $count ->
    [one] { $count } more choice
   *[other] { $count } more choices
} on your own, and this shows where you stand among the four levels of computer. A hand has about nine.
progress-left-out-aided = Left out: { $count ->
    [one] { $count } choice
   *[other] { $count } choices
} made with a hint, a warning or a take-back.
progress-left-out-hands = Left out: { $count ->
    [one] { $count } hand
   *[other] { $count } hands
} from a real table, where the coach always advises, or from before help was recorded.
# Button.
progress-by-theme-weakest = By theme, weakest first

## Summary

progress-games = Games
progress-wins = Wins
progress-hands = Hands
progress-points-a-hand = Points a hand
progress-averages-leave-out = The averages leave out { $count ->
    [one] { $count } hand
   *[other] { $count } hands
} replayed or with a move taken back.
# Heading.
progress-points-lost-mistakes = Points lost to mistakes
progress-lost-a-hand = <b>{ $tenths }</b> a hand, over your last { $count }.
progress-lost-in-one = <b>{ $tenths }</b> in the one hand counted so far.
progress-over-before-was = Over the { $count } before, it was { $tenths }.
progress-bad-cards-do = Bad cards do not count here, and nor do choices made with help.
progress-over-hands-running =
    Over { $count } hands, the running average went from { $first } to { $last }.
progress-each-dot-hand = Each dot is a hand, and the line is the running average.
progress-chart-starts-when = The chart starts when a second hand counts.
progress-still-grading = The coach is still grading { $count ->
    [one] { $count } hand
   *[other] { $count } hands
}.
# Heading.
progress-your-commonest-mistake = Your commonest mistake
# Heading.
progress-your-earlier-mistakes = Your earlier mistakes
# How often a mistake was made, and what it cost.
progress-habit = { $count ->
    [one] { $count } time
   *[other] { $count } times
} · { points }
progress-practise = { $count ->
    [one] Practise { $count } position
   *[other] Practise { $count } positions
}
progress-practised-every-position = You have practised every position that is due.

## Your data

# Heading.
progress-your-data = Your data
progress-there-no-account = There is no account.
progress-games-hands-grades = Your games, hands and grades are kept in this browser alone.
progress-cookie-browser-ties = A cookie in this browser ties you to your games, hands and grades.
# Button.
progress-download-my-data = Download my data
# Button.
progress-delete-my-data = Delete my data
# Title.
progress-delete-all-data = Delete all your data?
progress-games-progress-history =
    Your games in progress, history, grades, shared links and settings will be gone, and you will
    leave any table that you are at. This cannot be undone.
progress-friends-keep-their =
    Friends keep their own copies of the hands you played together, with the name you used.
# Button.
progress-delete-everything = Delete everything

## Importing

progress-file-over-limit = That file is over the limit of 200 MB.
progress-not-whole-file = That is not a whole file from “Download my data”.
