### Why a card is the one to play. Each follows “Play the 9♦.”, which is what “it” means.

play = Play the { $card }.
pass = Pass the { $cards }.
prefers = The coach prefers the { $better }.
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
any-card-home = Any card will do: none of yours beats a card still out, so you can’t be made to win another trick.
equal-cards = Your { $cards } are equal: no card still out lies between them.
equal-run = Your { $cards } are equal.
rest-are-yours = Nobody can beat your cards, so the rest of the tricks are yours in any order.

## The first trick

first-highest = Points are barred from the first trick, so it is a free chance to get rid of your highest club.
first-high = Points are barred from the first trick, so a high club goes free. Your { $higher } can wait.
first-no-lead = The first trick has no points, but its winner must lead, and the { $higher } is likelier to win it.

## Staying under

queen-under = She goes under the { $top }, so someone else takes her 13 points.
catcher-under = It goes under the { $top } now, so it can’t catch the Q♠ later.
duck-queen = The Q♠ is on this trick. Stay under the { $top }, and someone else takes her 13 points.
queen-held-back = It loses the trick and saves the Q♠: she can do more for you elsewhere than on { $winner }.
duck-either = It ducks the { $top }, so this trick can’t cost you anything. The { $higher } would duck too.
duck-any-spade = It ducks the { $top }. Your { $higher } is below the Q♠, so there is no hurry to lose it.
duck-keep-higher = It ducks the { $top }, and keeps the { $higher } for a later trick.
duck-keep-winner = It ducks the { $top }, and keeps the { $higher }, now the top card of its suit.
duck-all = You can’t beat the { $top }, so get rid of your highest card for free, and keep the { $lower } to duck with later.
duck-with-guard = Duck under the { $top }: that is what your low spades are for. The Q♠ could win her own 13 points here.
duck-catcher = Your { $higher } could catch the Q♠ from a player still to come, so duck with a low spade.
duck-void-queen = { $void } has no { $suit } and could drop the Q♠ on this trick, so stay under the { $top }.
duck-void = { $void } has no { $suit } and could throw a heart on this trick, so stay under the { $top }.
duck-points = This trick already holds { $stake ->
    [one] a point
   *[other] { $stake } points
}. Stay under the { $top }, and someone else has to take it.
duck-points-highest = This trick already holds { $stake ->
    [one] a point
   *[other] { $stake } points
}, so duck it. Use your highest card under the { $top }, and save the lower for later.
duck-low-spades = It stays off lead. Your { $higher } is below the Q♠, so there is no hurry to get rid of it.
duck-queen-about = A player still to come could be out of { $suit } and drop the Q♠, so stay under the { $top }.
duck-thin = { $out ->
    [0] Nobody else has any { $suit } left, so someone may throw points on this trick.
    [one] Only one { ONE($suit) } is still out, so someone may throw points on this trick.
   *[other] Only { WORDS($out) } { $suit } are still out, so someone may throw points on this trick.
} Stay under the { $top }.
duck-no-exit = Stay under the { $top }. If you won, you would have to lead, and you have no safe way to lose the lead again.
duck-covered = It is your highest card under the { $top }, and keeps you off lead. Your { $higher } can wait, with the { $lower } to protect it.
duck-lead = Stay under the { $top } and let someone else lead: you can duck their suit, or throw a card away on it.

## Going over

catcher-last = You play last and the Q♠ is not on the trick, so it can’t catch her now. Get rid of it before it does.
catcher-clear = Nobody still to play can have the Q♠, so it can’t catch her now. Get rid of it before it does.
catcher-cheap = It takes { $stake ->
    [one] a point
   *[other] { $stake } points
}, but the Q♠ can’t fall on this trick. That is a small price for losing a spade that could catch her later.
catcher-gamble = The Q♠ could fall on it, but you have few low spades, and waiting would be a bigger risk.
catcher-own-queen = You hold the Q♠, so it can’t catch her. Use it now, and keep your low spades to guard her.
take-cheap = Taking { $points ->
    [one] a point
   *[other] { $points } points
} now is the smaller price: kept, the { $card } could be forced to win more later.
last-free = You play last and the trick has no points, so winning it is free. Get rid of the { $card } now.
last-free-lead = You play last and the trick has no points, so winning it is free, and you choose the next suit.
spade-below-queen = A spade below the Q♠ can’t win her if she follows suit, so use a high one and keep the { $lower }.
high-early = With { WORDS($out) } { $suit } still out, everyone can probably follow suit. Get rid of a high one now, before points get thrown.
high-no-queen = { $queen ->
    [gone] The Q♠ is gone, so this trick risks only hearts.
   *[away] The Q♠ can’t fall on this trick, so it risks only hearts.
} Get rid of the { $card } before it wins more.
high-own-queen = You hold the Q♠, so this trick risks only hearts. Spend a high card, and keep the { $lower } to duck with.
high-gamble = Points could be thrown on it, even the Q♠, but that only gets likelier as suits run out. Get rid of the { $card } now.
high-gamble-void = { $void } has no { $suit } and could drop the Q♠ on it. But that risk only grows as suits run out, so spend it now.
over-beatable = { $above ->
    [one] A higher { ONE($suit) } is
   *[other] Higher { $suit } are
} still out and may beat it. Spend it now, and keep the { $lower } for a trick that you must duck.
over-lowest = You can’t duck, so play low: { $above ->
    [one] one higher { ONE($suit) } is
   *[other] { WORDS($above) } higher { $suit } are
} still out, and a later player may have to beat it.
over-not-queen = You can’t get under the { $top }, and the Q♠ could win her own 13 points. Spend another spade instead.
over-not-catcher = Your { $higher } could catch the Q♠ from a player still to come. This one is below her, so she would beat it.
over-anyway = You win this trick whatever you play, so use up your highest card and keep the { $lower }.
over-highest = You can’t get under the { $top } and may win anyway, so use up your highest card and keep the { $lower }.
over-highest-queen = The Q♠ could be dropped on it, but you can’t get under the { $top } and may win anyway. Go high, and keep the { $lower }.
over-keep-higher = You win this trick whatever you play, so the { $higher } can stay for a later one.
over-either = You win this trick whatever you play. The { $higher } would do as well.
queen-anyway = You take the Q♠ whatever you play, so at least use up your highest card.
queen-now = The Q♠ is likely to be yours in any case. Taking her now leaves you better cards for the hearts.
queen-gamble = A higher spade is still out, and a later player may have to take her. Waiting is a bigger risk.

## Throwing away

throw-queen = You can’t follow suit, so this is your chance: someone else takes her 13 points.
throw-catcher = You can’t follow suit, so throw away the spade that could catch the Q♠.
throw-dead = Nobody else has { $suit }, so it could never lose the lead for you. Your other cards might.
throw-top = No { ONE($suit) } still out can beat it, so it would win a trick if you had to play it. Throw it away.
throw-high-last = It is high, and your only { ONE($suit) }. Throwing it away also frees you to discard when { $suit } are led.
throw-heart = It beats { WORDS($below) } of the { WORDS($out) } hearts still out, so it could win a trick full of them. Give it away.
throw-high = It beats { WORDS($below) } of the { WORDS($out) } { $suit } still out, so it could be forced to win. Throw it away.
throw-highest = It is your highest { ONE($suit) }, and could still win a trick: { $below ->
    [one] one lower is
   *[other] { WORDS($below) } lower ones are
} out.
throw-point = A heart thrown away is a point for someone else, and one that you can’t win later.
throw-spare = You can spare it, and it keeps the { $exit } for losing the lead.
throw-shorter = It brings you a card nearer to running out of { $suit }.
throw-flusher = You would need the lead to hunt the Q♠ with it. Running out of spades lets you discard while others hunt her.
throw-stopper = It could stop { $rival }’s moon, but that is the smaller risk, at about { $chance }%.
no-moon-yet = Nobody is threatening a moon yet.
queen-can-wait = { $guards ->
    [0] The Q♠ stays for a better target.
    [one] The Q♠ can wait, with a spade to guard her.
   *[other] The Q♠ can wait, with { WORDS($guards) } spades to guard her.
}
points-barred = Your { $kept } must wait: points are barred from the first trick.
throw-next = Your { $kept } should go next.
dead-can-wait = Your { $kept } can wait: nobody else has { $suit } to lead.
covered-can-wait = Your { $kept } can wait behind { $cover ->
    [one] a low { ONE($suit) }
   *[other] { WORDS($cover) } low { $suit }
}.
void-for = { $left ->
    [0] It is your last { ONE($suit) }. Next time they are led, you can throw away the { $danger }.
    [one] It leaves you one { ONE($suit) }. Once that goes, you can throw the { $danger } on that suit.
   *[other] It leaves you { WORDS($left) } { $suit }. Once they go, you can throw the { $danger } on that suit.
}
void-soon = { $left ->
    [0] It is your last { ONE($suit) }, so you can’t be made to win one, and can discard when they are led.
    [one] It leaves you one { ONE($suit) }. Once that goes, you can discard whenever they are led.
   *[other] It leaves you { WORDS($left) } { $suit }. Once they go, you can discard whenever they are led.
}

## Leading

lead-flush = It is below the Q♠, so it can’t win her if she follows. Each spade lead strips her holder of a guard.
lead-flush-bare = The Q♠ is the only spade still out, so she must fall now, and her holder takes the 13 points.
lead-flush-holder = { $holder } has the Q♠. Each spade that you lead strips away a guard, until she has to fall.
lead-flush-risky = It is below the Q♠, and may force her out while your { $danger } can still stay hidden.
lead-catcher = It risks the Q♠, but her holder may have to keep her, and waiting would be a bigger risk.
lead-own-spades = { $out ->
    [one] It draws the last spade out, so nobody can lead one to force your Q♠.
   *[other] It draws out the others’ spades, leaving them fewer to lead at your Q♠.
}
lead-queen-sure = Every spade still out is higher, so someone else must win her and the 13 points.
lead-queen-gamble = A higher spade is still out, and its holder may have to take her. Waiting is a bigger risk.
lead-dead = Nobody else has { $suit }, so it wins, and points may be thrown on it. It spares your other cards for losing the lead later.
lead-sure = Every { ONE($suit) } still out is higher, so someone else must win this trick and lead to the next.
lead-heart-sure = Every heart still out is higher, so someone else must take the hearts on this trick, and the lead.
lead-low = { $below ->
    [one] Only one { ONE($suit) } still out is lower
   *[other] { $above ->
        [one] A higher { ONE($suit) } is still out
       *[other] There are { WORDS($above) } higher { $suit } still out
    }
}, so someone else will probably take the trick and the lead.
lead-middle = With { WORDS($above) } higher { $above ->
    [one] { ONE($suit) }
   *[other] { $suit }
} still out, it will probably lose the lead, and you keep the { $lower } for when you need it more.
lead-cash = It is likely to win a trick sooner or later. Take that now, before more players can throw points on it.
lead-cash-own-queen = Nobody can drop the Q♠ on it while you hold her, so this is the time to use up a high card.
lead-high-heart = Lead it while { $above ->
    [one] a higher heart is
   *[other] higher hearts are
} still out to beat it. Kept, it could become the top heart and win more.
lead-hope = You have no sure way to lose the lead. Try this: { $above ->
    [one] one higher { ONE($suit) } is
   *[other] { WORDS($above) } higher { $suit } are
} still out.
lead-unsure = It may win or lose. Spend it while others can still follow suit, and keep the { $lower } to duck with.
lead-unsure-void = { $void } has no { $suit } and may throw points on it. It may win or lose, and you keep the { $lower } to duck with.
lead-lowest = It may win, but it is your best chance in { $suit } to lose the lead: { $above ->
    [one] one higher { ONE($suit) } is
   *[other] { WORDS($above) } higher { $suit } are
} still out.
lead-while-beatable = It may win, but { $above ->
    [one] one higher { ONE($suit) } is
   *[other] { WORDS($above) } higher { $suit } are
} still out. Lead it while it can be beaten, and be out of { $suit }.
lead-top-heart = It wins this trick, but as the top heart it would win one whenever it was played.
lead-winner = You have no sure way to lose the lead. With { WORDS($out) } { $out ->
    [one] { ONE($suit) }
   *[other] { $suit }
} still out, some players must follow suit instead of throwing points.
high-first = Go high first, and keep the { $lower } to duck with.
high-first-own-queen = You can go high, as nobody else has the Q♠.
saves-exit = Save the { $exit } for later.

## What comes next in the plan

then-void = { $left ->
    [0] Next time { $suit } are led, you can throw the { $danger }.
   *[other] One more { ONE($suit) }, and you can throw the { $danger }.
}
then-flush = Then lead spades at the Q♠.
then-exit = Your { $exit } can lose the lead afterwards.
then-finish = It may also push { $winner } over, and end the game.
moon-unlikely = { $rival }’s moon still looks unlikely.
keeps-guards = It leaves the guard on your { $danger } in place.

## Why not the usual card: what the play-outs found

edge-queen = Played out, you take the Q♠ { $chance }% of the time, against { $instead }% after the { $other }.
edge-own-moon = Your plan stands, but holding the { $other } for now keeps an outside chance of a moon.
edge-other-moon = Playing the { $other } would make another player’s moon harder to stop.
edge-hearts = Played out, the { $other } leaves you winning more hearts in the end.

## Moons

moon-open = Nobody else has a point, so there is an outside chance to shoot the moon.
moon-in-the-way = It is a gamble while the { $threat } is out.
moon-likely = The play so far points to another player’s moon. Look for any chance to win a point yourself, or to give one to someone else.
moon-watch = Watch out: another player may be shooting the moon.
shoot-lose-cheaply = You can afford to lose a trick that has no points. Spend a card that the moon won’t need.
shoot-loses-game = It leaves your moon open, but completing it would lose the game. To play on, let another player win a point before the hand ends.
shoot-take = The moon needs every point, and this is sure to win the ones on this trick.
shoot-try = The moon needs every point, so you must try to win this trick.
shoot-get-lead = Win the lead, so that you choose the suits and can run your winners for the moon.
shoot-draw = It either wins the lead or draws out a higher { ONE($suit) }, on a trick with no points yet. Both help your moon.
shoot-run = Nobody else has { $suit }, so it keeps the lead, and any points thrown on it go toward your moon.
shoot-top = No { ONE($suit) } can beat it, so you keep the lead, and any heart thrown on it counts toward your moon.
shoot-top-heart = No heart can beat it, so it collects a round of hearts for your moon and keeps the lead.
shoot-queen = A moon needs the Q♠ too, and no spade still out can beat her.
shoot-gamble = It can be beaten, and a point lost here ends your moon. But a weak card must go sometime, and your winners can’t hide it.
shoot-low-first = Risk a weaker card early, and keep the { $higher } to win the lead back for your moon.
shoot-weak-first = With { WORDS($above) } higher { $above ->
    [one] { ONE($suit) }
   *[other] { $suit }
} out, it is a weak spot in your moon. Risk it now, and keep your winners for the points.
stop-give = { $rival } can’t win this trick, so its points go to someone else. That ends the moon at no cost to you.
stop-take = Take these points on purpose: it ends { $rival }’s moon, which would cost you more.
stop-over = { $rival } can’t beat it, so these points go to someone else and the moon is over.
stop-try = { $rival } has every point so far. Try to win this trick: a few points cost far less than a moon.
stop-feed = { $winner } is winning this trick, and a heart to anyone but { $rival } ends the moon.
stop-keep-heart = { $rival } has every point so far. Save the { $kept }: winning one heart with it would stop the moon.
stop-keep-equal = Your { $kept } is just as high, and stays to win a heart and stop { $rival }’s moon. You need only one.
stop-spend = It stops { $rival }’s moon only if hearts are led, and could cost you points otherwise. Without it, the moon’s chance is about { $chance }%.
stop-keep = { $rival } has every point so far, so high cards are now your friends. Save the { $kept } to win a trick and stop the moon.
stop-lead = { $rival } has every point so far. Try to win this trick: any heart thrown on it ends the moon.
stop-hold-hearts = Another heart would only help { $rival }’s moon. Save yours for a trick that someone else wins.
stop-elsewhere = You are short of winners to stop { $rival }’s moon. Your hope is that another player wins a point.
stop-wait = You can’t win this trick, so you can’t stop { $rival }’s moon yet. Watch for a trick with a point on it.
stop-shed-queen = Drop her even on { $rival }. A moon needs every heart too, and if it is stopped, her 13 points are not yours.
stop-hopeless = { $rival } probably has the winners to shoot the moon. This card is unlikely to stop it, so keep the others in case of a slip.
stop-too-dear = { $rival } may shoot the moon, but stopping it would cost you alone too much. A moon sets the other two back as well.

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
game-press = It may cost you points, but it gives the best chance that { $near ->
    [you] the game ends
   *[other] { $near } ends the game
} with you ahead.
game-prolong = It may cost you points, but you trail { $leader }, and it makes { $near ->
    [you] you
   *[other] { $near }
} less likely to end the game in this hand.
game-save-queen = Save the Q♠ for { $leader }, who leads the game. She helps you little on anyone else.
game-load = It may cost you points, but it tends to put more on { $leader }, whom you must catch to win the game.
game-odds = It may cost you points in this hand, but it wins { $chance }% of games, against { $instead }% for the { $other }.

## Passing: a sentence for each suit, so each must be short.

pass-moon = These are the cards that a moon needs least. What you keep may be strong enough to win every point.
pass-moon-chance = Your high cards give an outside chance to shoot the moon. Keep them, pass what a moon needs least, and see what arrives.
pass-queen = { $guards ->
    [0] With no low spade, the Q♠ is soon forced out.
    [one] One low spade is too few to guard the Q♠.
    [2] Two low spades are too few to guard the Q♠.
   *[other] Passing the Q♠ lets you lead spades at her.
}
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
pass-hearts-keep-stopper = The { $cards } could win hearts; the { $higher } stays in case of a moon.
pass-void = Emptying your { $suit } lets you throw bad cards on them.
pass-two-voids = Emptying your { $suit } and { $second } gives you two suits to throw bad cards on.
pass-one-club = You keep just the { $kept }, so the first trick empties your clubs.
pass-keep-top-club = Passing the { $cards } shortens clubs; the { $higher } goes free on trick one.
pass-the-two = Without the 2♣ to lead, your { $higher } goes free on trick one.
pass-high = The { $cards } could be forced to win points.
pass-shorter = Without the { $cards }, you run out of { $suit } sooner.
pass-shorter-suits = Without the { $cards }, you run out of those suits sooner, and can discard.
pass-high-and-shorter = The { $cards } could win points, and fewer { $suit } means discarding sooner.
pass-one-of-the-high = The { $cards } could win points; low { $suit } cover the { $higher }.
pass-then-throw = That is how to lose the { $danger }.
pass-jack = You are unlikely to win a trick with the J♦ yourself.
pass-keep-for-jack = The { $cards } can go; the { $higher } stays to win the jack’s bonus.
