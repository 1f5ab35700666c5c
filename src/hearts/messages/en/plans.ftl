### The plan for a hand: a title, then its danger, its way out and the cards to keep.

## Titles stand alone in one short line.

title-queen = Get rid of the Q♠
title-queen-kept = Hold the Q♠ for now
title-queen-suit = Empty { $suit } to drop the Q♠
title-queen-void = Drop the Q♠ on { $suit }
title-catchers = Lose the { $danger } safely
title-queen-down = Stay out of this trick
title-queen-stuck = Limit the damage
title-last-trick = Play out the hand
title-flush = Force out the Q♠
title-empty = Empty your { $suit }
title-shed = Lose the { $danger }
title-exit = Don’t get stuck on lead
title-duck = Stay low
title-off-lead = Stay off lead
title-no-tricks = Win no trick
title-spoil-bonus = Spoil the no-tricks bonus
title-shoot = Shoot the moon
title-long-shot = Keep a moon open
title-moon-loses = Beware of your own moon
title-sun = Shoot the sun
title-stop = Stop { $rival }’s moon
title-stop-sun = Stop { $rival }’s sun
title-jack = Win the J♦
title-finish = End it while ahead
title-survive = Keep the game alive

## Holding the queen

plan-queen = { $guards ->
    [0] Your danger is the Q♠, with no other spade to guard her.
    [one] Your danger is the Q♠, with only one spade to guard her.
    [2] Your danger is the Q♠, with only two spades to guard her.
   *[other] Your danger is the Q♠, with { WORDS($guards) } spades to guard her.
}
plan-queen-guarded = You hold the Q♠, with { WORDS($guards) } other { $guards ->
    [one] spade
   *[other] spades
}: enough to guard her.
plan-queen-alone = Nobody else has a spade, so your Q♠ wins if you ever have to lead her.
plan-queen-pass = Pass her, or empty a suit to drop her on.
plan-guarded-pass = Use the pass to empty a suit, or to lose other high cards.
plan-queen-suit = Empty your { $suit } and drop her there.
plan-queen-void = Drop her when you can’t follow suit, as in { $suit }.
plan-queen-under = Drop her under a higher spade, or when you can’t follow suit.
plan-queen-wait = Drop her when you can’t follow suit.
plan-queen-now = A higher spade is on this trick, so this is a chance to be rid of the Q♠.
plan-keep-guards = Keep the { $keep }.
plan-keep-spades = Keep the { $keep }: low spades can’t catch the Q♠.

## The queen in another hand

plan-catchers = { COUNT($danger) ->
    [one] Your danger is the { $danger }, which could catch the Q♠.
   *[other] Your dangers are the { $danger }, which could catch the Q♠.
}
plan-catchers-guarded = { COUNT($danger) ->
    [one] Your { $danger } could catch the Q♠, though low spades guard it for now.
   *[other] Your { $danger } could catch the Q♠, though low spades guard them for now.
}
plan-catchers-pass = { COUNT($danger) ->
    [one] Pass it, or empty a suit to throw it on.
   *[other] Pass them, or empty a suit to throw them on.
}
plan-catchers-last = { COUNT($danger) ->
    [one] Play it when you are last to a trick, or throw it away.
   *[other] Play them when you are last to a trick, or throw them away.
}
plan-queen-down = The Q♠ is on this trick. Whoever wins it takes her 13 points.
plan-flush = You have no spade above the Q♠. When you have the lead, play a spade to force her out.
plan-flush-before =
    The Q♠ could be dropped on your { EITHER($danger) }. When you have the lead, play a low spade
    to force her out first.

## High cards and exits

plan-danger = Your { $danger } could be forced to win points.
plan-danger-covered = { COUNT($danger) ->
    [one] Your { $danger } could win points later, though low cards protect it for now.
   *[other] Your { $danger } could win points later.
}
plan-empty = { COUNT($danger) ->
    [one] Empty your { $suit } and throw it away there.
   *[other] Empty your { $suit } and throw them away there.
}
plan-emptied = { COUNT($danger) ->
    [one] Throw it away when you can’t follow suit, as in { $suit }.
   *[other] Throw them away when you can’t follow suit, as in { $suit }.
}
plan-shed = { COUNT($danger) ->
    [one] Use it on a trick with no points, or throw it away.
   *[other] Use them on tricks with no points, or throw them away.
}
plan-shed-hearts = Look for a trick on which you can’t follow suit, and discard there.
plan-shed-pass = { COUNT($danger) ->
    [one] Pass it, or empty a suit to throw it on.
   *[other] Pass them, or empty a suit to throw them on.
}
plan-stuck = You could get stuck on lead with the { $danger }, while points are thrown on you.
plan-keep-exit = Keep the { $keep } to lose the lead.
plan-exit-low = Save a low card for losing the lead, and use it when you must.
plan-exit-none = You have no sure way off lead, so one trick may bring more.
plan-duck = No card of yours is likely to be forced to win, so duck whenever points may fall.
plan-must-win = This trick is yours whatever you play. Afterwards, lose the lead and stay low.
plan-home = No card still out is lower than yours in its suit, so you can’t be made to win another trick.
plan-sheltered = Your low { $suit } can duck every one still out, so the { $high } can’t be forced to win.
plan-dead-suit = Nobody else has { $suit }, so yours can win only if you lead them. Stay off lead.
plan-last-trick = You have no choices left in this hand.
plan-duck-pass = You have nothing much to fear, so use the pass to shorten a suit.
plan-off-lead = Nobody can beat your cards, so once you have the lead you can’t lose it.

## Moons

plan-shoot = Nobody else has a point, and your cards may be strong enough to win them all. Lose no trick that has one.
plan-long-shot = It is a long shot, but it gives the others 26 points each, so be ready to go either way.
plan-shoot-pass = This hand may be strong enough to shoot the moon. Pass the cards that could lose a point.
plan-moon-loses = Letting another player win a point would break it, and leave you with the points you took.
plan-keep-hearts = Keep the { $keep } to win hearts.
plan-stop = { $rival } has every point so far, and may shoot the moon.
plan-stop-heart = Keep the { $keep } to win a heart and stop it.
plan-stop-winner = Keep the { $keep }, which may win a trick with a point on it.
plan-stop-anyhow = One point to anyone else stops it.
plan-stop-if-cheap = A stop is usually worth a few points, but here it costs too much.
plan-sun = You have won every trick. Win the rest, and your moon counts double.
plan-stop-sun = { $rival } has won every trick. Win just one, or the moon counts double.

## House rules

plan-jack-held = Your J♦ takes 10 points off whoever wins it. Play it when it can win.
plan-jack-catch = The J♦ takes 10 points off whoever wins it, and your { $card } can catch it.
plan-jack-hope = Only the J♦ still counts. Your chance is to be winning a trick when it falls.
plan-jack-down = The J♦ is on this trick, and takes 10 points off whoever wins it.
plan-no-tricks = You have won no trick yet. Win none at all, and 5 points come off your score.
plan-spoil-bonus = Only the bonus for winning no trick is left. Make whoever could earn it win one.

## The score

plan-game = { $near } is { $needed ->
    [one] 1 point
   *[other] { $needed } points
} from { $target }, so the game may end with this hand.
plan-game-ahead = Nobody is ahead of you, so stay clean and aim points at { $near }.
plan-game-behind = You trail { $leader }, so don’t push { $near } over yet.
alert-game-may-end = This hand may end the game: { $near ->
    [you] you are
   *[other] { $near } is
} { $needed ->
    [one] 1 point
   *[other] { $needed } points
} from { $target }.
alert-moon-loses = Careful: your moon would end the game with you behind.

## What changed the plan. The new plan follows.

change-received = You were passed the { $received }.
change-passed = You passed the { $passed }.
change-queen = { $taker ->
    [you] You took the Q♠.
   *[other] { $taker } took the Q♠.
}
change-queen-played = The Q♠ has been played.
change-catchers-gone = Your top spades are gone.
change-no-spades = You have no spades left to lead.
change-suit-thin = Few { $suit } are left to be led.
change-suit-needed = Your { $suit } are now the danger.
change-jack-in-reach = The J♦ is within your reach.
change-dangers-gone = Your worst cards are out of the way.
change-exposed = The cards above your { $danger } are running out.
change-danger-moved = The { $danger } is now your worst card.
change-spend = The { $cards } can go after all.
change-moon-chance = A moon has come within reach.
change-moon-threat = A moon is brewing.
change-moon-spoiled = { $scorer ->
    [you] You
   *[other] { $scorer }
} took { $what ->
    [queen] the Q♠
   *[heart] a heart
}, so the moon is off.
change-moon-lost-trick = { $shooter ->
    [you] You
   *[other] { $shooter }
} can’t win the points on this trick, so the moon is off.
change-moon-unlikely = Too many of your cards can be beaten, so give up the moon.
change-moon-shot = { $shooter ->
    [you] You have shot the moon.
   *[other] { $shooter } has shot the moon.
}
change-points-gone = The hearts and the Q♠ are all taken.
change-jack-played = The J♦ has been played.
change-jack-out-of-reach = You have no diamond left that beats the J♦.
change-game-at-stake = The game is now at stake.
change-game-reached = { $near ->
    [you] You have reached the target.
   *[other] { $near } has reached the target.
}
change-game-yours = You are now the nearest to the target.
change-game-eased = You can no longer push { $near } over at a stroke.

## A hint’s search can set the plan aside for one decision. Each must say that it is only for now.

detour-shoot = { $moment ->
    [pass] Pass for a moon, whose chance is about { $chance }%, and decide when your new cards arrive.
   *[trick] For this trick, keep a moon open: its chance is about { $chance }%.
}
detour-safe = { $moment ->
    [pass] A moon is a long shot, so pass as usual and see what arrives.
   *[trick] Your moon is a long shot, so set it aside for this trick.
}
detour-stop = For this trick, guard against a moon.
detour-weigh = For this trick, weigh a moon against the price of stopping it.
plan-exception = This trick is an exception.
