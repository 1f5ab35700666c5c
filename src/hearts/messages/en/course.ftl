### The course. A step is about the cards on the table, so check it against the chapter, and keep
### it to 240 characters: it must fit the coach’s panel on a phone.

course-worth = { $theme ->
    [play-for-the-game] In a hand that could end the game, it saves the equal of about { $points } points.
    [win-the-jack] With this rule on, it saves about { $points } points a hand.
   *[other] It saves about { $points } points a hand.
} Each time it comes up, the right card is { $each } points better than one picked at random, as the engine measures it.

course-duck-summary = Let someone else win the trick.
course-duck-idea = You score only in tricks that you win, so the first skill is losing them. To duck is to play under the card that is winning. Duck whenever points are on the trick, or someone after you could throw some. And duck with your highest card that still loses: the low ones will be needed later.
course-duck-unless = If you play last and the trick has no points, winning it costs nothing. And if one player has taken every point, ducking may hand them the moon.
course-duck-step-1 = Three hearts are on this trick, and East is winning it with the 10♥. You play last. Your A♥ would win all four points.
course-duck-step-2 = The 9♥ and the 4♥ both lose to the 10♥. Use the higher one, while you have something to hide it under. Play the 9♥.
course-duck-step-3 = East takes the four points, and must lead to the next trick.
course-duck-step-4 = East leads the 6♥. Had you kept the 9♥, you would have nothing below it now. You kept the 4♥: play it.
course-duck-step-5 = Ducked again. Two tricks, eight points, and none of them yours.

course-first-trick-summary = One trick is always free. Use it.
course-first-trick-idea = Hearts and the Q♠ can’t be thrown on the first trick, so winning it costs nothing. Don’t waste a low club on it: play your highest. If you have no clubs, throw away the card that worries you most, such as the A♠ or K♠.
course-first-trick-unless = The winner must lead next, so stay under if every lead would hurt you. And some tables allow points on the first trick: there, it is a trick like any other.
course-first-trick-step-1 = North has no clubs already. On any other trick that would be a worry, but no points can be thrown on the first.
course-first-trick-step-2 = Either way you spend one of your two clubs. Which would you rather be left with? Play the K♣.
course-first-trick-step-3 = You win the trick, and it costs you nothing. Next you lead a low spade, to lose the lead again.
course-first-trick-step-4 = East leads the 10♣, and this time North can throw points. With the K♣ you would have to win them. Play the 8♣.
course-first-trick-step-5 = The trick is someone else’s problem, and you are out of clubs as well.

course-pass-summary = Give away what could be forced to win.
course-pass-idea = A high card is dangerous only when you have too few low ones to play in its place. So pass the unprotected ones. Look at spades first: with fewer than three low spades, the Q♠, K♠ and A♠ should go. Then look at high hearts, and then at a short suit that you could empty. Keep your spades below the queen: they are your shelter.
course-pass-unless = With four or more low spades, the Q♠ is safer in your hand than in anyone else’s. And with a hand full of winners, pass the low cards and think of the moon.
course-pass-step-1 = Start with spades. You have the Q♠ and only two below her. After two spade leads she would be bare, and the third would cost you 13. She must go.
course-pass-step-2 = Now hearts. The A♥ and K♥ have only the 9♥ under them, and would win tricks that hold four points each. They go too.
course-pass-step-3 = Clubs and diamonds are low, and can duck. The 4♠ and 7♠ stay, to shelter any big spade that you are passed. Pass the three marked cards.
course-pass-step-4 = What is left can lose nearly every trick. That is the test of a good pass: look at what you keep.

course-shed-high-cards-summary = Spend winners while tricks are cheap.
course-shed-high-cards-idea = Your high cards will win tricks sooner or later, and you choose when. Early tricks are cheap, because everyone can follow suit. Late ones are full of hearts. So play a high card whenever it is free: when you are last to a clean trick, when you would win anyway, or when you can’t follow suit.
course-shed-high-cards-unless = Not when a player after you is out of the suit, and could drop the Q♠. A high card with several low ones under it is in no hurry either.
course-shed-high-cards-step-1 = You play last, and there are no points on this trick. You could duck with the 4♦, but then your only diamond would be the ace.
course-shed-high-cards-step-2 = Just four diamonds are still out, so the next diamond trick will have points thrown on it. Winning this one is free. Play the A♦.
course-shed-high-cards-step-3 = A trick with nothing in it. The ace is gone, and you still have the 4♦, which every diamond left can beat.
course-shed-high-cards-step-4 = You lead the 4♦, and North has to take over. The same two cards in the other order could have cost you the Q♠.

course-make-a-void-summary = Run out of a suit, and throw what you like.
course-make-a-void-idea = When you can’t follow suit you can’t win the trick, and you may throw any card. That makes an empty suit, or void, the best way to be rid of the Q♠ or a high heart. Find your shortest suit, and play it off first. Each time it is led after that, one of your worries goes.
course-make-a-void-unless = Don’t empty spades while the Q♠ is out: you need the low ones. Nor is a void any use once nobody else has the suit to lead.
course-make-a-void-step-1 = You won the first trick, and you hold the Q♠. You need a suit that you can’t follow, to throw her on. Which is shortest?
course-make-a-void-step-2 = Diamonds: you have only one. Lead the 6♦ now, and don’t wait for someone else to get round to them.
course-make-a-void-step-3 = West wins, and you have no diamonds. Nobody else knows that yet.
course-make-a-void-step-4 = Diamonds again, and North is winning. You can play any card you like. Throw the Q♠.
course-make-a-void-step-5 = North takes 13 points. And the void is still there: the next diamond lead takes your J♥ away.

course-guard-the-queen-summary = Keep her covered, and drop her when you can.
course-guard-the-queen-idea = The Q♠ costs you 13 points only if she wins the trick herself. Others will lead spades to force her out, and each low spade lets you sit out one round. So keep those guards, and watch for her two ways out: under the K♠ or A♠, or on a suit that you can’t follow.
course-guard-the-queen-unless = With plenty of guards she can wait for the player who leads the game. And don’t drop her on someone who has every point so far, if that completes a moon.
course-guard-the-queen-step-1 = You hold the Q♠, and spades are led. There is no K♠ or A♠ on the trick, so she would win her own 13 points.
course-guard-the-queen-step-2 = This is what a guard is for. Play the 5♠.
course-guard-the-queen-step-3 = She has no guard left now, so the next spade lead would force her out. But you have no diamonds, and North has to lead.
course-guard-the-queen-step-4 = North leads a diamond. Don’t wait for a better moment: throw the Q♠.
course-guard-the-queen-step-5 = North takes her. The guard bought you one more trick, and one was enough.

course-avoid-the-queen-summary = Don’t be the one she lands on.
course-avoid-the-queen-idea = The Q♠ is half the points in a hand, and she has two ways of finding you. She falls under your K♠ or A♠, or she is thrown on a trick that you are winning. Until she is gone, ask before each card: who plays after me, and could they drop her? If nobody can, that is the moment to lose your K♠ or A♠.
course-avoid-the-queen-unless = Once she has been played, or while you hold her yourself, the K♠ and A♠ are ordinary high cards.
course-avoid-the-queen-step-1 = East leads a spade. You would love to be rid of the A♠, but West and North play after you, and either could have the Q♠.
course-avoid-the-queen-step-2 = Under your ace she would be yours. You have three low spades, so you can afford to wait. Play the 8♠.
course-avoid-the-queen-step-3 = West wins with the J♠. No harm done.
course-avoid-the-queen-step-4 = Spades again, but now you play last, and the Q♠ is not on the trick. Nobody can drop her on you. Play the A♠.
course-avoid-the-queen-step-5 = The same card, one trick later, wins nothing at all. What changed was your place in the trick.

course-flush-the-queen-summary = Lead low spades until she falls.
course-flush-the-queen-idea = If all your spades are below the queen, a spade lead is nearly free: should she follow, she wins the trick herself. And each round strips her holder of a guard. Keep leading them, and she must fall on her owner, before they can run out of a suit and throw her on you.
course-flush-the-queen-unless = Not while you hold the K♠ or A♠ with few low spades, or the Q♠ herself: you would strip your own guards. Once she is gone, the hunt is over.
course-flush-the-queen-step-1 = The Q♠ is still out, with only the 6♠ and 2♠. A low diamond looks safe, but if it wins, someone who has none may throw her on it.
course-flush-the-queen-step-2 = Both your spades are below her, so she beats them if she follows. Lead the J♠.
course-flush-the-queen-step-3 = You win a trick with no points, and both guards have gone. Now the Q♠ is the only spade out. Lead the 3♠.
course-flush-the-queen-step-4 = North has to play her, and takes the 13 points. Whoever leads spades chooses when she falls.

course-keep-an-exit-summary = Always have a card that loses the lead.
course-keep-an-exit-idea = The worst way to end a hand is on lead with nothing but winners, while everyone throws hearts on them. An exit is a low card in a suit that someone else still holds: lead it, and they must take over. Keep one for the last tricks. Before you win a trick, know what you will lead next.
course-keep-an-exit-unless = A low card is no exit when nobody else has its suit: then even a two wins. And when you are shooting the moon, you want to keep the lead.
course-keep-an-exit-step-1 = You are on lead, and the hearts are still to come. You want someone else to take over. Which card is sure to lose?
course-keep-an-exit-step-2 = Only one club is still out: the 10♣. Your Q♣ would draw it and win, and after that even the 6♣ would be a winner.
course-keep-an-exit-step-3 = So the 6♣ is an exit now, and only now. Lead it.
course-keep-an-exit-step-4 = West has to win with the 10♣, and must lead. Nobody has a club to lead, so your Q♣ is harmless.

course-count-summary = A card is only as high as those still out.
course-count-idea = Each suit has 13 cards. Take away those played and those in your hand, and the rest are out. A seven is safe if all of them are higher, and a sure winner if all are lower. When fewer than three are out, somebody can’t follow, and will throw points. Start by counting spades, then add the suit in which you hold high cards.
course-count-unless = In the first round of a suit nearly everyone can follow, so there is little to count. Save the effort for the second round and after.
course-count-step-1 = East leads the 6♦. Your 8♦ looks low enough to risk. Count first: eight diamonds have gone, counting this one, and you hold three. That leaves two.
course-count-step-2 = They are the 7♦ and the 2♦, so the 8♦ is as sure a winner as an ace. And once they have gone, all your diamonds win.
course-count-step-3 = With two out and two players to come, one may well throw a heart too. Play the 5♦.
course-count-step-4 = West has to win, and takes North’s heart. Your 8♦ and 10♦ can’t hurt now: only the 2♦ is left to be led.

course-stop-the-moon-summary = Take one point to save 26.
course-stop-the-moon-idea = A player who takes all 26 points scores nothing, and everyone else gets 26. The signs: one player has every point so far, and leads high cards without fear. Any heart that goes to someone else ends it. So throw a heart on another player’s trick, or win one yourself, and until then hold on to a card that can.
course-stop-the-moon-unless = As soon as two players have points, there is no moon: go back to ducking. And one early heart is no alarm, if its taker then tries to lose the lead.
course-stop-the-moon-step-1 = Look at the points: West has five, and nobody else has any. West is winning this trick too, and East has thrown a heart on it.
course-stop-the-moon-step-2 = The 5♦ would duck, as you have been taught. But then West has six, and may go on to take all 26, which would cost you 26.
course-stop-the-moon-step-3 = Win it on purpose, for one point. Play the J♦.
course-stop-the-moon-step-4 = Two players now have points, so nobody can shoot the moon. One point is cheap insurance.

course-shoot-the-moon-summary = When every point is within reach, take them all.
course-shoot-the-moon-idea = Take every heart and the Q♠, and the others get 26 each. You need top hearts, or none, and a long suit of winners. Then everything is upside down: throw away low cards, and keep high ones. Lose any trick that you must lose early, before points fall. After that, never give up the lead.
course-shoot-the-moon-unless = A low heart with higher ones still out usually sinks a moon, and a near miss costs up to 25. Once anyone else has a point, give it up at once.
course-shoot-the-moon-step-1 = You have taken all 20 points so far. Ducking out now would leave you with at least those 20. Six more, and you score nothing. Can you win every heart?
course-shoot-the-moon-step-2 = Only the 9♥ and 7♥ are out. Your 6♥ would lose to them, and so might the J♣ to the Q♣. Draw them with your top hearts first. Lead the A♥.
course-shoot-the-moon-step-3 = The 7♥ has fallen, and one heart is left out. Lead the J♥.
course-shoot-the-moon-step-4 = Now your 6♥ and 5♥ are the only hearts, and must win. The J♣ goes last, when no points are left to lose. That is the moon.

course-win-the-jack-summary = A house rule: one card that you want.
course-win-the-jack-idea = At some tables the J♦ takes 10 points off the score of whoever wins it. That turns diamonds around: the Q♦, K♦ and A♦ are worth keeping, to catch it. If you hold the jack yourself, save it until it can win a trick. It is worth taking a few hearts to get it.
course-win-the-jack-unless = Only when this house rule is on. And 10 off does not pay for the Q♠ on the same trick.
course-win-the-jack-step-1 = At this table the J♦ takes 10 points off. You hold it, but it counts only for whoever wins its trick.
course-win-the-jack-step-2 = The A♦, K♦ and Q♦ have gone, so nothing can beat it. Someone may throw a heart, but that is a small price. Play the J♦.
course-win-the-jack-step-3 = One heart and the jack: nine points off your score.

course-play-for-the-game-summary = Near 100, who takes the points matters most.
course-play-for-the-game-idea = The game ends when anyone reaches 100, and only the lowest score wins. So near the end, look at the totals before each card. If you are lowest, push someone over. If you are not, keep the game alive, even by taking points yourself, and save the Q♠ for the leader.
course-play-for-the-game-unless = While nobody is within 26 points of the end, this hand can’t finish the game. Just take as few points as you can.
course-play-for-the-game-step-1 = West began this hand on 96, and has taken two points. West is winning this trick as well, with two more hearts on it. That makes 100.
course-play-for-the-game-step-2 = If you duck, the game ends with this hand. You have 70 and North has 63, and too few points are left to change that. You would lose.
course-play-for-the-game-step-3 = So take the two points yourself. Play the 6♠.
course-play-for-the-game-step-4 = West stays on 98, and the game may go on to another hand. A few points more, with a chance to win, beats a tidy second place.
