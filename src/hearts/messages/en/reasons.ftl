### Why a card is the one to play. Each follows “Play the 9♦.”, which is what “it” means.

play = Play the { $card }.
pass = Pass the { $cards }.
prefers = The coach prefers the { $better }.
# $other is the card that a teacher would usually choose here.
usual-as-good = The usual { $other } is about as good.
doubt-unseen = I am less sure, with { WORDS($unseen) } { $unseen ->
    [one] card
   *[other] cards
} unseen.
doubt-misplay = I am less sure after the misplay.
doubt-pass = I am less sure without knowing your pass.
blind = The card led went by unseen, so this is a guess at the least risky one.

## Nothing to choose

forced = { $bar ->
    [opening-lead] The first trick always starts with it.
    [follow-suit] You must follow suit, and it is your only { ONE($suit) }.
    [first-trick] Your other cards are all points, which the first trick bars.
    [hearts-unbroken] Your other cards are hearts, and hearts are not broken yet.
   *[last] It is your last card.
}
any-card = Any card will do.
any-lead = Whichever you lead, the points should come out the same.
equal-cards = Your { $cards } are equal: no card still out lies between them.
rest-are-yours = Nobody can beat your cards, so the rest of the tricks are yours in any order.
rest-are-theirs = { $follower } holds only { $suit }, which nobody else has, and so takes the rest whatever you play.

## The first trick

first-highest = Points are barred from the first trick, so it is a free chance to get rid of your highest club.
first-any = Points are barred from the first trick, so any club is harmless here.
first-no-lead = The first trick has no points, but its winner must lead. Keep the { $higher } for now, and stay off lead.

## Staying under

queen-under = She goes under the { $top }, so someone else takes her 13 points.
catcher-under = It goes under the { $top } now, so it can’t catch the Q♠ later.
duck-queen = { $top ->
    [SQ] Stay under the Q♠, and someone else takes her 13 points.
   *[other] The Q♠ is on this trick. Stay under the { $top }, and someone else takes her 13 points.
}
duck = It stays under the { $top }, so this trick can’t cost you anything.
duck-all = You can’t beat the { $top }, so get rid of your highest card for free, and keep the { $lower } to duck with later.
duck-top = You can’t beat the { $top }, so this is a free chance to get rid of your highest { ONE($suit) }.
duck-with-guard = Duck under the { $top }: that is what your low spades are for. The Q♠ could win her own 13 points here.
duck-catcher = Your { $higher } could catch the Q♠ from a player still to come, so duck with a low spade.
duck-void-queen = { $void } has no { $suit } and could drop the Q♠ on this trick, so stay under the { $top }.
duck-void = { $void } has no { $suit } and could throw a heart on this trick, so stay under the { $top }.
duck-points = { $stake ->
    [one] This trick already holds a point. Stay under the { $top }, and someone else takes it.
   *[other] This trick already holds { $stake } points. Stay under the { $top }, and someone else takes them.
}
duck-highest = Duck as high as you can, and save the lower card.
duck-low-spades = It stays off lead. Your { $higher } is below the Q♠, so there is no hurry to get rid of it.
duck-queen-about = A player still to come could be out of { $suit } and drop the Q♠, so stay under the { $top }.
duck-thin = { $out ->
    [0] Nobody else has any { $suit } left, so someone may throw points on this trick. Stay under the { $top }.
    [one] Only one { ONE($suit) } is still out, so someone may throw points on this trick. Stay under the { $top }.
   *[other] Only { WORDS($out) } { $suit } are still out, so someone may throw points on this trick. Stay under the { $top }.
}
duck-dead = Stay under the { $top }. Nobody else has { $suit } left to lead, so your { $higher } can’t be forced to win later.
duck-no-exit = Stay under the { $top }. If you won, you would have to lead, and you have no low card for losing the lead again.
duck-covered = It is your highest card under the { $top }, and keeps you off lead. Your { $higher } can wait, with the { $lower } to protect it.
duck-lead = Stay under the { $top } and keep off lead. Playing after others, you can see what is safe to get rid of.

## Going over

catcher-last = You play last and the Q♠ is not on the trick, so it can’t catch her now. Get rid of it before it does.
catcher-clear = Nobody still to play can have the Q♠, so it can’t catch her now. Get rid of it before it does.
catcher-cheap = { $stake ->
    [one] It takes a point, but the Q♠ can’t fall on this trick. That is a small price for losing a spade that could catch her later.
   *[other] It takes { $stake } points, but the Q♠ can’t fall on this trick. That is a small price for losing a spade that could catch her later.
}
catcher-forced = Every spade that you hold could catch the Q♠, so get rid of one and hope that she stays away.
catcher-gamble = The Q♠ could fall on it. But playing low uses up a guard, and she grows likelier to fall with each round of spades.
catcher-unlikely = The play so far suggests that nobody still to come has the Q♠. Get rid of it before it catches her.
catcher-own-queen = You hold the Q♠, so it can’t catch her. Use it now, and keep your low spades to guard her.
take-cheap = { $points ->
    [one] Taking a point now is the smaller price. Kept, the { $card } could be forced to win more, and you will need the { $lower } to duck with.
   *[other] Taking { $points } points now is the smaller price. Kept, the { $card } could be forced to win more, and you will need the { $lower } to duck with.
}
take-early = Taking this trick and its points is the smaller price. Kept, the { $card } could be forced to win more, and you will need the { $lower } to duck with.
take = { $points ->
    [one] It takes a point now, to leave you better cards for the last tricks.
   *[other] It takes { $points } points now, to leave you better cards for the last tricks.
}
last-free = You play last and the trick has no points, so winning it is free. Get rid of the { $card } now.
last-free-lead = You play last and the trick has no points, so winning it is free, and gives you the lead.
win-the-lead = It could never be forced to win, so play it only to have the next lead.
spade-below-queen = A spade below the Q♠ can’t win her when spades are led, so spend this one and keep the { $lower }.
high-early = { $later ->
    [one] With { WORDS($out) } { $suit } still out, the last player can probably follow suit. Get rid of a high one now, before points get thrown.
   *[other] With { WORDS($out) } { $suit } still out, everyone can probably follow suit. Get rid of a high one now, before points get thrown.
}
high-no-queen = { $queen ->
    [own] You hold the Q♠, so this trick risks only hearts. Spend a high card now, and keep the { $lower } to duck with.
    [gone] The Q♠ is gone, so this trick risks only hearts. Spend a high card now, and keep the { $lower } to duck with.
    [away] The Q♠ can’t fall on this trick, so it risks only hearts. Spend a high card now, and keep the { $lower } to duck with.
   *[unlikely] The play so far suggests that the Q♠ won’t fall here. Spend a high card now, and keep the { $lower } to duck with.
}
high-before-worse = The { $card } is likely to win a trick sometime, and later more players can throw points on it.
high-now = If it must win a trick, better now, before more players can throw points.
over-beatable = { $above ->
    [one] A higher { ONE($suit) } is still out and may beat it. Spend it now, and keep the { $lower } for a trick that you must duck.
   *[other] Higher { $suit } are still out and may beat it. Spend it now, and keep the { $lower } for a trick that you must duck.
}
over-lowest = { $above ->
    [one] You can’t duck, so play low: one higher { ONE($suit) } is still out, and a later player may have to beat you with it.
   *[other] You can’t duck, so play low: { WORDS($above) } higher { $suit } are still out, and a later player may have to beat you.
}
over-not-queen = You can’t get under the { $top }, and the Q♠ could win her own 13 points. Spend another spade instead.
over-not-catcher = Your { $higher } could catch the Q♠ from a player still to come. This one is below her, so she would beat it.
over-anyway = You win this trick whatever you play, so use up your highest card and keep the { $lower }.
over-highest = You can’t get under the { $top } and may win anyway, so use up your highest card and keep the { $lower }.
over-keep-higher = You win this trick whatever you play, so the { $higher } can stay for a later one.
queen-anyway = You take the Q♠ whatever you play, so at least use up your highest card.
queen-now = The Q♠ is likely to be yours in any case. Taking her now leaves you better cards for the hearts.
queen-gamble = A higher spade is still out, and a later player may have to take her. Waiting is a bigger risk.

## The risk that a card runs, said after its reason

risk-shared = The Q♠ could fall on it, but no other card is much safer from her.
risk-worse-later = It risks the Q♠, but you take her more often after the { $other }: { $chance }% against { $instead }%.
risk-void = The risk: { $void } has no { $suit } and could drop the Q♠ on it.
risk-passed-up = { $void } has no { $suit }, but has already passed up a chance to drop the Q♠.
risk-hearts = The risk: { $void } has no { $suit } and could throw a heart on it.
risk-queen = The risk is that someone drops the Q♠ on it.
risk-points = If it wins, it takes at least { $points ->
    [one] a point
   *[other] { $points } points
}.
risk-unlikely = { $void } has no { $suit }, but the play so far makes the Q♠ unlikely.

## Throwing away

throw-queen = You can’t follow suit, so this is your chance: someone else takes her 13 points.
throw-catcher = You can’t follow suit, so throw away the spade that could catch the Q♠.
throw-dead = Nobody else has { $suit }, so it could never lose the lead for you.
throw-last-winner = It is your only card that beats any still out in its suit. Without it, nobody can lead a card that makes you win.
throw-top = No { ONE($suit) } still out can beat it, so it could be forced to win a trick. Throw it away while you can.
throw-keep-low = Low { $suit } are what you duck with, so keep them and throw away your highest.
throw-high-last = It is high, and your only { ONE($suit) }. Throwing it away also frees you to discard when { $suit } are led.
throw-heart = It beats { WORDS($below) } of the { WORDS($out) } hearts still out, so it could win a trick full of them. Give it away.
throw-high = It beats { WORDS($below) } of the { WORDS($out) } { $suit } still out, so it could be forced to win. Throw it away.
throw-highest = { $below ->
    [one] It is your highest { ONE($suit) }, and with a lower one still out, it could yet be made to win.
   *[other] It is your highest { ONE($suit) }, and with { WORDS($below) } lower ones still out, it could yet be made to win.
}
throw-point = A heart thrown away is a point for someone else, and one that you can’t win later.
throw-shorter = It brings you a card nearer to running out of { $suit }.
throw-flusher = You would need the lead to hunt the Q♠ with it. Running out of spades lets you discard while others hunt her.
points-barred = Your { $kept } must wait: points are barred from the first trick.
dead-can-wait = Your { $kept } can wait: nobody else has { $suit } to lead.
covered-can-wait = { $cover ->
    [one] Your { $kept } can wait behind a low { ONE($suit) }.
   *[other] Your { $kept } can wait behind { WORDS($cover) } low { $suit }.
}
void-for = { $left ->
    [0] It is your last { ONE($suit) }. Next time they are led, you can throw away the { $danger }.
    [one] It leaves you one { ONE($suit) }. Once that goes, you can throw the { $danger } on that suit.
   *[other] It leaves you { WORDS($left) } { $suit }. Once they go, you can throw the { $danger } on that suit.
}
void-soon = { $left ->
    [0] It is your last { ONE($suit) }, so afterwards you can discard whenever they are led.
    [one] It leaves you one { ONE($suit) }. Once that goes, you can discard whenever they are led.
   *[other] It leaves you { WORDS($left) } { $suit }. Once they go, you can discard whenever they are led.
}

## Leading

lead-flush = It is below the Q♠, so it can’t win her. Each spade lead strips her holder of a guard, until she has to fall.
lead-flush-bare = The Q♠ is the only spade still out, so she must fall now, and her holder takes the 13 points.
lead-flush-holder = { $holder } has the Q♠. Each spade that you lead strips away a guard, until she has to fall.
lead-flush-risky = { $guards ->
    [0] It is the last guard for your { $danger }, which is a risk. But it can’t win the Q♠, and your other leads would cost more.
    [one] It can’t win the Q♠, and may force her out on someone else. That is worth leaving only one guard for your { $danger }.
   *[other] It can’t win the Q♠, and may force her out on someone else. You still have { WORDS($guards) } low spades to guard your { $danger }.
}
lead-catcher = It could catch the Q♠, but her holder may choose to keep her.
lead-queen-sure = Every spade still out is higher, so someone else must win her and the 13 points.
lead-queen-gamble = A higher spade is still out, and its holder may have to take her. If you wait, you may be stuck with her.
lead-dead = Nobody else has { $suit }, so it wins now, and saves your other cards for losing the lead later.
lead-sure = Every { ONE($suit) } still out is higher, so someone else must win this trick. That gets you off lead at no risk.
lead-heart-sure = Every heart still out is higher, so someone else must take the hearts on this trick, and the lead.
lead-low = { $below ->
    [one] Only one { ONE($suit) } still out is lower, so someone else will probably take the trick and the lead.
   *[other] With { WORDS($above) } higher { $suit } still out, someone else will probably take the trick and the lead.
}
lead-middle = { $above ->
    [one] With a higher { ONE($suit) } still out, it will probably lose the lead, and it saves the { $lower } for later.
   *[other] With { WORDS($above) } higher { $suit } still out, it will probably lose the lead, and it saves the { $lower } for later.
}
lead-cash = It is likely to win a trick sooner or later. Take it now, while you still have the { $exit } to lose the lead afterwards.
lead-stay = It should keep the lead, and saves the { $exit } for losing it later.
lead-cash-ducked = Whoever has a higher card will probably duck, so it is likely to win. Take that trick now, while the { $exit } can still lose the lead.
lead-cash-own-queen = While you hold the Q♠, winning a trick risks only hearts. So this is the time to use up a high card.
lead-own-spades = It draws out the others’ spades, and with the Q♠ yours, winning risks only hearts.
lead-hope = { $above ->
    [one] No lead of yours is sure to lose, so pick the likeliest to be beaten: one higher { ONE($suit) } is still out.
   *[other] No lead of yours is sure to lose, so pick the likeliest to be beaten: { WORDS($above) } higher { $suit } are still out.
}
lead-least-bad = Whoever can beat it will probably duck. But your other leads are likely to win too, and this one should cost least.
lead-spare = { $above ->
    [one] A higher { ONE($suit) } can still beat it, and you keep the { $lower } to duck with.
   *[other] Higher { $suit } can still beat it, and you keep the { $lower } to duck with.
}
lead-beatable = { $above ->
    [one] One higher { ONE($suit) } is still out, so it can lose the lead.
   *[other] With { WORDS($above) } higher { $suit } still out, it can lose the lead.
}
lead-one-follower = Only { $follower } can have { $suit }, and may beat it or duck. It is a gamble, but it could lose you the lead.
lead-while-beatable = { $above ->
    [one] Lead it while a higher { ONE($suit) } is still out to beat it. Kept, it could become the top one, and win when points are falling.
   *[other] Lead it while higher { $suit } are still out to beat it. Kept, it could become the top one, and win when points are falling.
}
lead-top-heart = It is likely to win whenever you play it. Now that costs one trick; at the end it could leave you on lead for several.
lead-winner = { $out ->
    [one] You have no sure way to lose the lead. Use up this winner while a { ONE($suit) } is still out, since its holder can’t throw points.
   *[other] You have no sure way to lose the lead. Use up this winner while { $suit } are still out, since their holders can’t throw points.
}
high-first = Everyone can probably follow suit, so points are unlikely.
high-first-own-queen = With the Q♠ yours, winning risks only hearts.
saves-exit = Save the { $exit } for later.

## What comes next in the plan

then-void = { $left ->
    [0] Next time { $suit } are led, you can throw the { $danger }.
   *[other] One more { ONE($suit) }, and you can throw the { $danger }.
}
then-flush = Then lead spades at the Q♠.
then-empty = Then lead { $suit }, to run out of them.
then-discard = Then look to discard the { $danger }.
then-exit = Then the { $exit } can lose the lead.
then-finish = It may also push { $winner } over, and end the game.
then-not-over = That alone doesn’t push { $winner } over.
moon-unlikely = { $rival }’s moon still looks unlikely.
moon-stopper-stays = The { $kept } stays, to stop { $rival }’s moon.
moon-must-wait = No other card does much more against { $rival }’s moon.

## Moons

moon-in-the-way = It is a gamble while the { $threat } is out.
moon-needs-queen = Keep the Q♠: a moon needs her too.
shoot-loses-game = { $outlook ->
    [shoots] Your moon would lose the game. But breaking it leaves you so many points that it offers no more hope, so keep winning tricks.
    [open] It wins, and keeps the choice open. Completing the moon would lose the game, so look for one point to give away.
   *[breaks] It may let another player win a point, and so break a moon that would lose the game.
}
shoot-take = The moon needs every point, and this is sure to win the ones on this trick.
shoot-lose-weak = It could be beaten later, when points are falling. Lose it on this trick, which has none, and keep your winners for the moon.
shoot-lose-spare = This trick has no points, so your moon can afford to lose it. Spend the card that it needs least.
shoot-weak-follow = Spend a weak card while the trick has no points, and save your winners for the tricks that your moon needs.
shoot-try = The moon needs every point, so you must try to win this trick.
shoot-get-lead = Win the lead, so that you choose the suits and can run your winners for the moon.
shoot-draw = It either wins the lead or draws out a higher { ONE($suit) }, on a trick with no points yet. Both help your moon.
shoot-run = Nobody else has { $suit }, so it keeps the lead, and any points thrown on it go toward your moon.
shoot-top = No { ONE($suit) } can beat it, so you keep the lead, and any heart thrown on it counts toward your moon.
shoot-top-heart = No heart can beat it, so it collects a round of hearts for your moon and keeps the lead.
shoot-queen = A moon needs the Q♠ too, and no spade still out can beat her.
shoot-gamble = { $above ->
    [one] One higher { ONE($suit) } is out, and could end your moon. Try this now, while its holder may still duck rather than take points.
   *[other] Higher { $suit } are out, and could end your moon. Try this now, while their holders may still duck rather than take points.
}
shoot-low-first = Risk a weaker card early, and keep the { $higher } to win the lead back for your moon.
shoot-weak-first = { $above ->
    [one] With one higher { ONE($suit) } out, it is a weak spot in your moon. Risk it now, and keep your winners for the points.
   *[other] With { WORDS($above) } higher { $suit } out, it is a weak spot in your moon. Risk it now, and keep your winners for the points.
}
stop-give = { $rival } can’t win this trick, so its points go to someone else. That ends the moon at no cost to you.
stop-take = Take these points on purpose: it ends { $rival }’s moon, which would cost you more.
stop-cash = Win this trick, and you can lead the { $kept }. No heart beats it, so that ends { $rival }’s moon.
stop-no-hurry = The { $other } could win the lead, but there is no hurry: your { $kept } stops { $rival }’s moon whenever hearts are led.
stop-over = { $rival } can’t beat it, so you or another player will take these points, and that rules out a moon.
stop-try = { $rival } has every point so far. Try to win this trick: a few points cost far less than a moon.
stop-feed = { $winner } is winning this trick, and a heart to anyone but { $rival } ends the moon.
stop-keep-heart = { $rival } has every point so far. Save the { $kept }: winning one heart with it would stop the moon.
stop-keep-equal = Your { $kept } is just as high, and stays to win a point and stop { $rival }’s moon. You need only one.
stop-spend = It stops { $rival }’s moon only if { $suit } are led, and could cost you points otherwise. Without it, the moon’s chance is about { $chance }%.
stop-keep = { $rival } has every point so far. Save the { $kept } to win a trick and stop the moon.
stop-keep-both = Save the { $kept } as well as the { $keep }: each trick that you can win is a chance to stop { $rival }’s moon.
stop-heart-too-low = This heart is too low to do that.
stop-lead = { $rival } has every point so far. Try to win this trick: any heart thrown on it ends the moon.
stop-get-lead = Take the lead while it costs nothing. Choosing the next suit gives you a chance to put a point on anyone but { $rival }.
stop-hold-hearts = Keep your hearts: one thrown on a trick that anyone but { $rival } wins would end the moon.
stop-shed-queen = Drop her even on { $rival }. A moon needs every heart too, and if it is stopped, her 13 points are not yours.
stop-hopeless = { $rival } probably has the winners to shoot the moon, whatever you play.
stop-last-hope = { $rival } probably has the winners to shoot the moon. Keep the { $kept } to the end: it could win a point if { $rival } slips.
stop-costs = { $takes ->
    [queen] The { $other } could stop { $rival }’s moon, but you would probably take the Q♠: about { $cost } points for you alone. A moon sets the other two back as well.
   *[hearts] The { $other } could stop { $rival }’s moon, but you would end with about { $cost } points. A moon sets the other two back as well.
}
moon-may-fail = This one fails about { $chance }% of the time anyway.
stop-not-yet = The { $other } would stop { $rival }’s moon, but cost you points. The play so far makes that moon unlikely, so don’t pay yet.

## House rules

jack-win = It is sure to win the trick and the J♦, which takes 10 points off your score.
jack-try = It may well win the trick and the J♦, which takes 10 points off your score.
jack-let-go = Your J♦ is unlikely ever to win a trick, and your other cards are worth more to keep.
jack-save = Save the J♦ for a trick that it can win: it takes 10 points off your score.
jack-draw = It may draw out the diamonds above your J♦, so that the jack can win its 10 points later.
jack-fish = If the J♦ falls on this trick, it can win it, which takes 10 points off your score.
jack-keep-catcher = Save your { $kept } to catch the J♦, which takes 10 points off your score.
jack-only = Only the J♦ still counts. This leaves you the best chance of winning the trick that it falls on.
no-tricks-duck = You have won no trick yet. Lose this one too, and you may earn the 5-point bonus.
no-tricks-shed = Only the bonus for winning no trick is left, so keep the cards that are surest to lose.
no-tricks-spoil = Only the bonus for winning no trick is left. This gives the best chance of forcing a trick on whoever could earn it.
sun-shoot = Every trick counts for the sun, and this gives the best chance of winning them all.
sun-stop = One trick to anyone else stops the sun, and this gives the best chance of that.

## The score

game-finish = It takes { $near } to { $target } or more, which ends the game while you have the lowest score.
game-take = Take these points on purpose. If you duck, { $near } reaches { $target } and the game ends with you behind.
game-withhold = The { $other } would take { $near } to { $target } and end the game with you behind. Keep the game alive.
game-spare-self = The { $other } would take you to { $target } and lose you the game.
game-lost-anyway = Whatever you play, { $near ->
    [you] you reach
   *[other] { $near } reaches
} { $target } on this trick, so the game ends with this hand.
game-concede = { $near ->
    [you] It takes you
   *[other] It takes { $near }
} to { $target }, so the game ends with this hand, and you are behind. No other card offers much more hope.
game-sure-win = It makes sure that this hand ends the game with you the winner, whatever the others do.
game-sure-loss = Play for the game, not the hand: the { $other } is certain to lose it, and this leaves you a chance.
game-press = It may cost you points, but it tends to put more on { $near }, which could end the game with you ahead.
game-prolong = { $near ->
    [you] It may cost a few points, but you are less likely to take enough to end the game while you trail { $leader }.
   *[other] It may cost you points, but it tends to keep them off { $near }, who could end the game while you trail { $leader }.
}
game-absorb = Try to take these points yourself: on { $near }, they could help end the game while you trail { $leader }.
game-save-queen = Save the Q♠ for { $leader }, who leads the game. She helps you little on anyone else.
game-hold-queen = Hold the Q♠ for now: her 13 points could help { $near } end the game while you trail { $leader }.
game-load = Play for the game, not the hand: this tends to put more points on { $leader }, whom you must catch to win.
game-odds = Play for the game, not the hand: this may cost you points, but wins { $chance }% of games, against { $instead }% for the { $other }.
game-risk-moon = The { $other } could stop { $rival }’s moon. But with these scores, running that risk wins more games: { $chance }%, against { $instead }%.

## Passing: a sentence for each suit, so each must be short.

pass-moon = A moon must win every point, and these cards could lose one.
pass-moon-spare = A moon needs long suits and top cards to run them. These are the three that it needs least.
pass-queen = { $guards ->
    [0] With no low spade, the Q♠ is soon forced out.
    [one] One low spade is too few to guard the Q♠.
    [2] Two low spades are too few to guard the Q♠.
   *[other] Passing the Q♠ lets you lead spades at her.
}
pass-queen-and-catchers = The Q♠ costs 13, and the { $cards } could catch her.
pass-queen-not-catchers = The Q♠ always costs 13; your { $kept } may dodge her.
pass-catchers = The { $cards } could catch the Q♠.
pass-one-catcher = The { $cards } could catch the Q♠; keeping the { $higher } is risk enough.
pass-catchers-own-queen = The { $cards } would win tricks; low spades guard your Q♠ better.
pass-keep-queen = Keep the Q♠: { WORDS($guards) } spades guard her.
pass-risk-queen = The Q♠ stays, to be dropped on a short suit.
pass-hearts = { COUNT($cards) ->
    [3] High hearts win the tricks that are full of hearts, so they are the cards to lose.
   *[other] The { $cards } could win tricks full of hearts.
}
pass-hearts-void = The { $cards } could win tricks full of hearts, and with none left you can discard on them.
pass-hearts-keep-stopper = Passing the { $cards } shortens your hearts; the { $higher } stays to stop a moon.
pass-void = Emptying your { $suit } lets you discard whenever they are led.
pass-two-voids = Emptying your { $suit } and { $second } gives you two suits to throw bad cards on.
pass-one-club = You keep just the { $kept }, so the first trick empties your clubs.
pass-keep-top-club = Passing the { $cards } shortens clubs; the { $higher } goes free on trick one.
pass-the-two = Without the 2♣ to lead, your { $higher } goes free on trick one.
pass-high = The { $cards } could be forced to win points.
pass-high-leaves-one = Passing the high { $cards } leaves one { ONE($suit) }, so you can soon discard.
pass-shorter = Without the { $cards }, you run out of { $suit } sooner.
pass-shorter-suits = Without the { $cards }, you run out of those suits sooner, and can discard.
pass-high-and-shorter = The { $cards } could win points, and fewer { $suit } means discarding sooner.
pass-one-of-the-high = The { $cards } could win points; low { $suit } cover the { $higher }.
pass-then-throw = You can throw the { $danger } on { $suit }.
pass-keep-stopper = The { $kept } stays, in case of a moon.
pass-club-goes-free = Your { $kept } goes free on trick one.
pass-jack = You are unlikely to win a trick with the J♦ yourself.
pass-keep-for-jack = The { $cards } can go; the { $higher } stays to win the jack’s bonus.
