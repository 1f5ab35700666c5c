### House rules and the computers' levels.

## House

rule-target = The game is to { $target }.
# What a rule says when it has this value, or is switched on.
rule-sentence = { $rule ->
    [passing-rotate] Left, right, across, then a hand with no pass.
    [passing-left] Cards always pass left.
    [passing-none] There is no passing.
    [moon-add] A moon gives everyone else 26.
    [moon-subtract] A moon takes 26 off the shooter's score.
    [moon-choose] A moon's shooter picks: others +26, or own score −26.
    [exact_target-ends] A total exactly on the target ends the game.
    [exact_target-halves] A total exactly on the target is halved.
    [exact_target-resets] A total exactly on the target goes back to 0.
    [tie-share] A tie for lowest is a shared win.
    [tie-play_on] A tie for lowest is played on until one player leads.
    [jack_of_diamonds] The jack of diamonds scores −10.
    [shoot_the_sun] A moon with all 13 tricks counts 52.
    [no_tricks_bonus] Taking no trick in a hand scores −5.
    [points_on_first_trick] Hearts and the queen may fall on the first trick.
   *[queen_breaks_hearts] Hearts may be led once the queen is played.
}
rule-label = { $rule ->
    [target] Play to
    [passing] Passing
    [moon] Shooting the moon
    [exact_target] Landing exactly on the target
    [tie] A tie for lowest
    [jack_of_diamonds] Jack of diamonds
    [shoot_the_sun] Shooting the sun
    [no_tricks_bonus] No-tricks bonus
    [points_on_first_trick] Points on the first trick
   *[queen_breaks_hearts] The queen breaks hearts
}
# Two or three buttons in a row: about 14 letters each.
rule-choice = { $choice ->
    [passing-rotate] Rotate
    [passing-left] Always left
    [passing-none] No passing
    [moon-add] Others +26
    [moon-subtract] Shooter −26
    [moon-choose] Shooter picks
    [exact_target-ends] Ends the game
    [exact_target-halves] Halves
    [exact_target-resets] Back to 0
    [tie-share] Share the win
   *[tie-play_on] Play on
}
# Named sets of rules, as four buttons in a row: one short word each.
rule-set = { $set ->
    [short] Short
    [omnibus] Omnibus
    [comeback] Comeback
   *[standard] Standard
}
# Which way cards are passed, as four buttons in a row: one short word each.
direction = { $direction ->
    [left] Left
    [right] Right
    [across] Across
   *[none] None
}
# Under a computer's name, and as four buttons in a row: 12 letters at most.
level = { $level ->
    [beginner] Beginner
    [casual] Casual
    [strong] Strong
   *[expert] Expert
}
level-computers = { $level ->
    [beginner] Beginner computers
    [casual] Casual computers
    [strong] Strong computers
   *[expert] Expert computers
}
level-hint = { $level ->
    [beginner] Makes a newcomer's mistakes. Good for learning.
    [casual] Knows the basics, and slips now and then.
    [strong] Rarely gives anything away.
   *[expert] Looks ahead, and reads your passes and plays.
}
