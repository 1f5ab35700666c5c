### Why not another card or pass. These too avoid a pronoun for the card in question, and stay in
### the present tense, since a review says them of a card that was played.

why-not = Pourquoi pas { AS($cards, "le") } ?
as-good = Cela revient à peu près au même.
close = L’écart est faible.
experts-choice = L’expert ferait ce choix ici, mais celui du coach est une meilleure habitude à prendre.

## The queen

against-own-queen = La D♠ prend le pli, et vous ramassez vos propres 13 points.
against-own-queen-maybe = La D♠ peut prendre le pli, et vous ramasseriez vos propres 13 points.
against-takes-queen = Vous prenez le pli avec la D♠ dedans : 13 points.
against-takes-queen-maybe = Vous risquez de prendre le pli avec la D♠ dedans : 13 points.
against-keeps-queen = Vous manquez une occasion de vous défaire de la D♠, peut-être la dernière.
against-catcher = Ce pique bat la D♠ : un joueur après vous pourrait vous la donner.
against-void-queen = Vous risquez de prendre le pli, et { $void }, qui n’a plus de { ONE($suit) }, pourrait y défausser la D♠.
against-queen-about = Vous risquez de prendre le pli, et un joueur sans { ONE($suit) } pourrait y défausser la D♠.
against-keeps-catcher = Vous manquez une occasion de vous défaire { AS($better, "du") }, qui pourrait ramasser la D♠ plus tard.
against-spends-guard = Vous vous privez d’un petit pique, qui protège votre { $danger } quand on entame pique.
against-no-flush = Vous manquez une occasion de jouer pique : on aura plus de temps pour vous donner la D♠.

## This trick

against-takes = Vous prenez le pli, avec au moins { reason-points }.
against-takes-maybe = Vous risquez de prendre le pli, avec au moins { reason-points }.
against-void = Vous risquez de prendre le pli, et { $void }, qui n’a plus de { ONE($suit) }, pourrait y défausser des points.
against-dead = Personne d’autre n’a de { ONE($suit) } : vous prenez le pli, chacun peut y défausser des points, et vous restez en main.
against-stuck = Vous risquez de rester en main, sans carte sûre pour en sortir.
against-wins = Vous risquez davantage qu’avec { AS($better, "le") } de prendre le pli, et les points qui y tomberont.
against-lead = Vous risquez de prendre le pli, puis de sacrifier une petite carte pour rendre la main.

## The rest of the hand

against-first = Vous gâchez le seul pli garanti sans points, où { AS($better, "le") } partirait sans risque.
against-spends-low = Vous gaspillez une petite carte utile, et gardez { AS($better, "le") }, qui pourrait ramasser des points.
against-keeps-high = Vous gardez { AS($better, "le") }, qui pourrait ramasser des points plus tard.
against-too-low = C’est plus bas que nécessaire : { AS($better, "le") } perd aussi ce pli, et les petites cartes servent à jouer en dessous.
against-covered = Cette carte peut attendre derrière { reason-cover } ; { AS($better, "le") } a moins de protection.
against-no-void = { $left ->
    [0] Vous manquez une occasion de vider vos { $suit } : il ne vous reste que { AS($better, "le") }.
    [one] Cela aide moins à vider une couleur : après { AS($better, "le") }, il ne vous resterait qu’un { ONE($suit) }.
   *[other] Cela aide moins à vider une couleur : après { AS($better, "le") }, il ne vous resterait que { WORDS($left) } { $suit }.
}
against-spends-exit = Vous vous privez d’une carte dont vous aurez besoin pour rendre la main.
against-bares = Vous vous privez d’un { ONE($suit) } qui vous évite d’avoir à prendre avec votre { $higher }.
against-too-soon = { CAP(AS($better, "le")) } doit d’abord faire son pli, avant qu’on puisse y défausser plus de points.
against-queen-odds = Vous évitez moins bien la D♠ : vous la prenez dans { $chance } % des cas, contre { $instead } % après { AS($better, "le") }.
against-hearts-later = En fin de manche, quand les cœurs tombent, vous prenez plus de plis qu’après { AS($better, "le") }.
against-less-urgent = Cette carte devrait avoir une autre occasion de partir, et { AS($better, "le") } peut vous nuire plus tôt.
against-spends-high = Vous vous privez d’une carte qui pourrait vous donner la main plus tard, pour choisir la couleur. { CAP(AS($better, "le")) } vous manquera moins.
against-slightly = Je n’y vois pas de danger précis ; { AS($better, "le") } vous laisse juste un peu plus de marge.

## Moons

against-shoot-gives-point = Vous laissez un point à un autre, ce qui met fin à votre chelem.
against-shoot-beatable = Cette carte peut être battue, et un seul point perdu met fin à votre chelem.
against-shoot-spends-winner = Vous sacrifiez une carte gagnante dont votre chelem a besoin.
against-shoot-loses-lead = Vous risquez davantage de perdre la main, puis un point, et avec lui votre chelem.
against-shoot-keeps-loser = Vous gardez { AS($better, "le") }, qui pourrait perdre un pli quand les cœurs tomberont, et ruiner votre chelem.
against-shoot-odds = Ce n’est pas le bon ordre pour un chelem : { $chance } % de réussite, contre { $instead } % après { AS($better, "le") }.
against-long-shot = Vous réduisez une petite chance de chelem : { $chance } %, contre { $instead } % après { AS($better, "le") }.
against-stop-misses = Vous manquez une occasion sûre d’empêcher le chelem { AS($rival, "de") } avec { AS($better, "le") }.
against-stop-spends = Vous vous privez d’une grosse carte qui pourrait empêcher le chelem { AS($rival, "de") }.
against-stop-feeds = Vous donnez encore des points à { $rival }, qui les a tous et peut faire le chelem.
against-stop-harder = Vous aidez { $rival }, qui a tous les points jusqu’ici, à prendre le reste et à faire le chelem.
against-stop-odds = Vous facilitez le chelem d’un autre : { $chance } % de risque, contre { $instead } % après { AS($better, "le") }.
against-stop-costs = { $takes ->
    [queen] Cela peut empêcher le chelem { AS($rival, "de") }, mais vous prendriez sans doute la D♠ : environ { $cost } points à vos seuls frais. Un chelem pénalise aussi les deux autres.
   *[hearts] Cela peut empêcher le chelem { AS($rival, "de") }, mais vous finiriez avec environ { $cost } points. Un chelem pénalise aussi les deux autres.
}
against-stop-early = Vous pourriez empêcher le chelem { AS($rival, "de") } avec { AS($kept, "le") }, mais en prenant des points et en gardant la main.

## House rules

against-jack-gives = Vous offrez à un autre le V♦ et son bonus de 10 points.
against-jack-beatable = Un carreau plus haut pourrait battre le V♦ et prendre son bonus de 10 points.
against-jack-misses = Vous renoncez au bonus de 10 points du V♦, que { AS($better, "le") } gagne à coup sûr.
against-jack-spends = Vous vous privez d’un carreau qui pourrait capturer le V♦ et son bonus de 10 points.
against-jack-harder = Vous avez moins de chances qu’après { AS($better, "le") } de prendre le V♦ et son bonus de 10 points.
against-no-tricks = Vous risquez de prendre votre premier pli, et de perdre le bonus de 5 points pour zéro pli.
against-sun = Le grand chelem se joue sur les derniers plis, et ce choix vous y prépare moins bien.

## The score

against-game-loses = { $near ->
    [you] Vous atteignez { $target } ou plus, et vous perdez la partie.
   *[other] Vous amenez { $near } à { $target } ou plus : la partie finit sans que vous soyez en tête.
}
against-game-misses = Vous manquez une occasion de finir la partie en tête : { AS($better, "le") } amène { $near } à { $target } ou plus.
against-game-sure-loss = Après cela, la partie finit à coup sûr avec cette manche, et vous la perdez.
against-game-sure-win = Vous laissez filer une partie que { AS($better, "le") } gagne à coup sûr.
against-game-hastens = La partie risque davantage de finir avec cette manche, alors que vous êtes derrière { $leader }.
against-game-spares = Vous chargez moins { $leader }, qu’il vous faut rattraper pour gagner la partie.
against-game-odds = Vu les scores, ce choix gagne { $chance } % des parties, contre { $instead } % pour la meilleure carte.

## Passes

kept-could = { COUNT($kept) ->
    [one] pourrait
   *[other] pourraient
}
against-pass-queen = Vous gardez la D♠, { $guards ->
    [0] sans petit pique
    [one] avec un seul petit pique
    [2] avec seulement deux petits piques
    [3] avec seulement trois petits piques
   *[other] avec { WORDS($guards) } petits piques
} pour la protéger.
against-pass-catchers = Vous gardez { AS($kept, "le") }, qui { kept-could } ramasser la D♠.
against-pass-no-void = Vous gardez { AS($kept, "le") }, et manquez une occasion de vider vos { $suit }.
against-pass-high = Vous gardez { AS($kept, "le") }, qui { kept-could } ramasser des points.
against-pass-longer = Vous gardez { AS($kept, "le") }, et mettrez plus de temps à vider une couleur.
against-pass-guards = Vous donnez { AS($cards, "le") }, alors que les petits piques vous protègent de la D♠.
against-pass-guarded-queen = Vous donnez une D♠ que vous pouviez protéger, et elle peut vous retomber dessus.
against-pass-stopper = Vous donnez { AS($cards, "le") }, qui { cards-could } empêcher un chelem.
against-pass-low = Vous donnez { AS($cards, "le") }, alors que les petites cartes servent à jouer en dessous.
against-pass-jack = Vous donnez le V♦ et son bonus de 10 points.
against-pass-moon = Vous affaiblissez une main de chelem : { $chance } % de réussite, contre { $instead } % avec le meilleur échange.

## Reviews

equal-to = Cette carte vaut { AS($better, "le") } : aucune carte intermédiaire n’est dehors.
cost-play = Au pli { $trick }, jouer { AS($chosen, "le") } plutôt que { AS($best, "le") } a coûté environ { reason-points }.
cost-pass = Passer { AS($chosen, "le") } plutôt que { AS($best, "le") } a coûté environ { reason-points }.
cost-game = { $trick ->
    [0] Passer
   *[other] Au pli { $trick }, jouer
} { AS($chosen, "le") } plutôt que { AS($best, "le") } a réduit vos chances de gagner.
praise-no-choice = Vous n’aviez aucun vrai choix à faire dans cette manche.
praise-all = { $choices ->
    [one] Votre seul choix était celui du coach.
   *[other] Vos { $choices } choix étaient tous ceux du coach.
}
praise-most = { $matched ->
    [0] Vos choix n’étaient pas ceux du coach, mais ils les valaient à peu près.
    [one] Un de vos { $choices } choix était celui du coach, et le reste valait à peu près autant.
   *[other] { $matched } de vos { $choices } choix étaient ceux du coach, et le reste valait à peu près autant.
}
explain-seat = Mettez-vous à la place { VOWEL(NAME($seat)) ->
    [yes] d’{ NAME($seat) }
   *[no] de { NAME($seat) }
}.
explain-slip = { COUNT($cards) ->
    [one] Jouer
   *[other] Passer
} { AS($cards, "le") } était un faux pas.
