### Why not another card or pass, which is what “it” means. $better is the coach’s own choice.

why-not = Why not the { $cards }?
as-good = It is just about as good.
close = The difference is small.
experts-choice = The expert would choose this here, but the coach’s choice is the better habit to learn.

## The queen

against-own-queen = She would win the trick, and you would take your own 13 points.
against-own-queen-maybe = She could win the trick, and you would take your own 13 points.
against-takes-queen = It wins the trick with the Q♠ on it: 13 points.
against-takes-queen-maybe = It could win the trick with the Q♠ on it: 13 points.
against-keeps-queen = It gives up a chance to be rid of the Q♠, and you may not get another.
against-catcher = It beats the Q♠, so a player still to come could drop her on you.
against-void-queen = It could win the trick, and { $void }, who has no { $suit }, could drop the Q♠ on it.
against-queen-about = It could win, and someone out of { $suit } could drop the Q♠ on it.
against-keeps-catcher = It gives up a chance to be rid of the { $better }, which could catch the Q♠ later.
against-spends-guard = It spends a low spade that guards your { $danger } when spades are led.
against-no-flush = It gives up a chance to lead spades, so the Q♠ has longer to be dropped on you.

## This trick

against-takes = It wins the trick, with at least { $points ->
    [one] a point
   *[other] { $points } points
} on it.
against-takes-maybe = It could win the trick, with at least { $points ->
    [one] a point
   *[other] { $points } points
} on it.
against-void = It could win the trick, and { $void }, who has no { $suit }, could throw points on it.
against-dead = Nobody else has { $suit }, so it wins, everyone can throw points on it, and you are still on lead.
against-stuck = It could leave you on lead, with no safe card to lose the lead again.
against-wins = It is likelier than the { $better } to win the trick, and any points thrown on it.
against-lead = It could win the trick, and then you must spend a low card to lose the lead.

## The rest of the hand

against-first = It wastes the one trick with no points, when the { $better } could go for free.
against-spends-low = It spends a low card, and the { $better } could be forced to win points.
against-keeps-high = It leaves you the { $better }, which could be forced to win points later.
against-too-low = It is lower than it need be: the { $better } loses this trick too, and low cards are what you duck with.
against-covered = It can wait behind { WORDS($cover) } low { $suit }, and the { $better } has less protection.
against-no-void = { $left ->
    [0] It gives up a chance to run out of { $suit }: the { $better } is your last.
   *[other] It does less to empty a suit: the { $better } would leave you only { WORDS($left) } of your { $suit }.
}
against-spends-exit = It spends a card that you will need later for losing the lead.
against-bares = It spends a { ONE($suit) } that protects your { $higher } from having to win.
against-too-soon = The { $better } should win its trick first, before more points can be thrown on it.
against-queen-odds = It leaves you less able to dodge the Q♠: you take her { $chance }% of the time, against { $instead }% after the { $better }.
against-hearts-later = It leaves you winning more of the late tricks, where hearts fall, than the { $better } does.
against-less-urgent = You should get another chance to lose it, and the { $better } could hurt you sooner.
against-spends-high = It could win you the lead later, when you want it. The { $better } is easier to spare.
against-slightly = No danger comes with it that I can name; the { $better } just leaves you a little more room.

## Moons

against-shoot-gives-point = It lets someone else take a point, which ends your moon.
against-shoot-beatable = It can be beaten, and losing one point would end your moon.
against-shoot-spends-winner = It throws away a winner that your moon needs.
against-shoot-loses-lead = It is likelier to lose the lead, and then a point could go to someone else and end your moon.
against-shoot-keeps-loser = It leaves you the { $better }, which could lose a trick later, when hearts are falling, and end your moon.
against-shoot-odds = It plays your cards in the wrong order for a moon: { $chance }% to shoot it, against { $instead }% after the { $better }.
against-long-shot = It lowers an outside chance of shooting the moon: { $chance }%, against { $instead }% after the { $better }.
against-stop-misses = It gives up a sure chance to stop { $rival }’s moon with the { $better }.
against-stop-spends = It spends a high card that could stop { $rival }’s moon later.
against-stop-feeds = It hands more points to { $rival }, who has them all and may shoot the moon.
against-stop-harder = It makes it easier for { $rival }, who has every point so far, to win the rest and shoot the moon.
against-stop-odds = It helps someone to shoot the moon: { $chance }% of the time, against { $instead }% after the { $better }.
against-stop-costs = { $takes ->
    [queen] It may stop { $rival }’s moon, but you would probably take the Q♠: about { $cost } points for you alone. A moon sets the other two back as well.
   *[hearts] It may stop { $rival }’s moon, but you would end with about { $cost } points. A moon sets the other two back as well.
}
against-stop-early = It would let you stop { $rival }’s moon with the { $kept }, but you would take points doing so, and be left on lead.

## House rules

against-jack-gives = It hands the J♦ and its 10-point bonus to someone else.
against-jack-beatable = A higher diamond could beat it and take its 10-point bonus.
against-jack-misses = It gives up the J♦’s 10-point bonus, which the { $better } is sure to win.
against-jack-spends = It spends a diamond that could catch the J♦ and its 10-point bonus.
against-jack-harder = You are less likely to win the J♦ and its 10-point bonus than after the { $better }.
against-no-tricks = It could win your first trick, and lose you the 5-point bonus for winning none.
against-sun = The sun turns on who wins the last tricks, and this leaves you worse placed for them.

## The score

against-game-loses = { $near ->
    [you] It takes you to { $target } or more, which loses you the game.
   *[other] It takes { $near } to { $target } or more, which ends the game with you behind.
}
against-game-misses = It gives up a chance to end the game while ahead: the { $better } takes { $near } to { $target } or more.
against-game-sure-loss = After it, this hand is certain to end the game with you behind.
against-game-sure-win = It gives up a game that the { $better } is certain to win.
against-game-hastens = It makes this hand likelier to end the game while you trail { $leader }.
against-game-spares = It puts fewer points on { $leader }, whom you must catch to win the game.
against-game-odds = With the scores as they stand it wins { $chance }% of games, against { $instead }% for the best card.

## Passes

against-pass-queen = It keeps the Q♠, with { $guards ->
    [0] no low spade
    [one] only one low spade
    [2] only two low spades
    [3] only three low spades
   *[other] { WORDS($guards) } low spades
} to guard her.
against-pass-catchers = It keeps the { $kept }, which could catch the Q♠.
against-pass-no-void = It keeps the { $kept }, and so gives up a chance to run out of { $suit }.
against-pass-high = It keeps the { $kept }, which could be forced to win points.
against-pass-longer = It keeps the { $kept }, so you run out of a suit later.
against-pass-guards = It gives away the { $cards }: low spades are your shield against the Q♠.
against-pass-guarded-queen = It gives away a Q♠ that you could guard, and she may be dropped on you.
against-pass-stopper = It gives away the { $cards }, which could stop a moon.
against-pass-low = It gives away the { $cards }, and low cards are what you duck with.
against-pass-jack = It gives away the J♦ and its 10-point bonus.
against-pass-moon = It weakens a hand that could shoot the moon: { $chance }% of the time, against { $instead }% for the best pass.

## Reviews

equal-to = It is as good as the { $better }: no card still out lies between them.
cost-play = In trick { $trick }, playing the { $chosen } instead of the { $best } cost about { $points ->
    [one] a point
   *[other] { $points } points
}.
cost-pass = Passing the { $chosen } instead of the { $best } cost about { $points ->
    [one] a point
   *[other] { $points } points
}.
cost-game = { $trick ->
    [0] Passing
   *[other] In trick { $trick }, playing
} the { $chosen } instead of the { $best } hurt your chances of winning.
praise-no-choice = You had no real choice to make in this hand.
praise-all = { $choices ->
    [one] Your one choice matched the coach’s.
   *[other] All { $choices } of your choices matched the coach’s.
}
praise-most = { $matched } of your { $choices } choices matched the coach’s, and the rest were about as good.
explain-seat = Put yourself in { NAME($seat) }’s seat.
explain-slip = The { $cards } { COUNT($cards) ->
    [one] was
   *[other] were
} a slip.
