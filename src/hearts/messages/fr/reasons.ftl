### Why a card is the one to play. A reason is not told which card that is, and a queen is feminine,
### so it says « cette carte » or « ce trèfle ». A bare « il » or « elle » is for a known gender.

play = Jouez { AS($card, "le") }.
pass = Passez { AS($cards, "le") }.
prefers = Le coach préfère { AS($better, "le") }.
usual-as-good = Le choix habituel, { AS($other, "le") }, vaut à peu près autant.
doubt-unseen = Avec { $unseen ->
    [one] une carte non vue
   *[other] { WORDS($unseen) } cartes non vues
}, mon avis est moins sûr.
doubt-misplay = Après la faute de jeu, mon avis est moins sûr.
doubt-pass = Sans connaître votre échange, mon avis est moins sûr.
blind = L’entame n’a pas été vue : je ne peux que deviner la carte la moins risquée.

## Nothing to choose

forced = { $bar ->
    [opening-lead] Il ouvre toujours le premier pli.
    [follow-suit] Vous devez fournir, et c’est votre seul { ONE($suit) }.
    [first-trick] Vos autres cartes valent des points, interdits au premier pli.
    [hearts-unbroken] Vos autres cartes sont des cœurs, et les cœurs ne sont pas ouverts.
   *[last] C’est votre dernière carte.
}
any-card = Toutes vos cartes se valent ici.
any-lead = Quelle que soit votre entame, les points devraient être les mêmes.
equal-cards = Vos { $cards } se valent : aucune carte intermédiaire n’est dehors.
rest-are-yours = Vos cartes sont toutes maîtresses : les plis restants sont à vous, dans n’importe quel ordre.
rest-are-theirs = { $follower } n’a plus que des { $suit }, et personne d’autre n’en a : tous les plis restants lui reviennent.

## The first trick

first-highest = Les points sont interdits au premier pli : profitez-en pour placer votre plus gros trèfle.
first-any = Les points sont interdits au premier pli : n’importe quel trèfle y est sans danger.
first-no-lead = Le premier pli est sans points, mais qui le prend doit entamer. Gardez { AS($higher, "le") } et laissez la main.

## Staying under

queen-under = Elle tombe sous { AS($top, "le") } : ses 13 points iront à un autre.
catcher-under = Il tombe sous { AS($top, "le") }, et ne pourra donc plus ramasser la D♠.
duck-queen = { $top ->
    [SQ] Restez sous la D♠ : ses 13 points iront à un autre.
   *[other] La D♠ est dans ce pli. Restez sous { AS($top, "le") } : ses 13 points iront à un autre.
}
duck = Vous restez sous { AS($top, "le") } : ce pli ne peut rien vous coûter.
duck-all = Vous ne pouvez pas battre { AS($top, "le") } : placez sans risque votre plus haute carte, et gardez { AS($lower, "le") } pour la suite.
duck-top = Vous ne pouvez pas battre { AS($top, "le") } : profitez-en pour vous défaire de votre plus haut { ONE($suit) }.
duck-with-guard = Restez sous { AS($top, "le") } : vos petits piques sont là pour ça. Ici, la D♠ pourrait ramasser ses propres 13 points.
duck-catcher = Un joueur après vous pourrait lâcher la D♠ sous votre { $higher } : jouez un petit pique.
duck-void-queen = { $void } n’a plus de { ONE($suit) } et pourrait défausser la D♠ : restez sous { AS($top, "le") }.
duck-void = { $void } n’a plus de { ONE($suit) } et pourrait défausser un cœur : restez sous { AS($top, "le") }.
duck-points = { $stake ->
    [one] Ce pli contient déjà un point. Restez sous { AS($top, "le") }, et un autre le prendra.
   *[other] Ce pli contient déjà { $stake } points. Restez sous { AS($top, "le") }, et un autre les prendra.
}
duck-highest = Jouez juste en dessous, et gardez la plus petite carte.
duck-low-spades = Vous laissez la main. Votre { $higher } est plus bas que la D♠ : rien ne presse pour le jouer.
duck-queen-about = Un joueur après vous pourrait ne plus avoir de { ONE($suit) } et défausser la D♠ : restez sous { AS($top, "le") }.
duck-thin = { $out ->
    [0] Personne d’autre n’a de { ONE($suit) }
    [one] Il ne reste qu’un { ONE($suit) } dehors
   *[other] Il ne reste que { WORDS($out) } { $suit } dehors
} : on risque de défausser des points sur ce pli. Restez sous { AS($top, "le") }.
duck-dead = Restez sous { AS($top, "le") }. Personne d’autre ne peut plus entamer { ONE($suit) } : on ne vous forcera pas à prendre avec { AS($higher, "le") }.
duck-no-exit = Restez sous { AS($top, "le") }. En prenant, vous devriez entamer, sans petite carte pour rendre la main.
duck-covered = C’est votre plus haute carte sous { AS($top, "le") }, et vous laissez la main. Votre { $higher } peut attendre, à l’abri { AS($lower, "du") }.
duck-lead = Restez sous { AS($top, "le") } et laissez la main. En jouant après les autres, vous voyez ce qui peut partir sans risque.

## Going over

catcher-last = Vous jouez en dernier et la D♠ n’est pas dans le pli : il ne peut pas la ramasser. Profitez-en pour vous en défaire.
catcher-clear = Personne après vous ne peut avoir la D♠ : il ne peut pas la ramasser. Profitez-en pour vous en défaire.
catcher-cheap = Il prend { $stake ->
    [one] un point
   *[other] { $stake } points
}, mais la D♠ ne peut pas tomber ici. C’est peu payer pour vous défaire d’un pique qui risquait de la ramasser.
catcher-forced = Tous vos piques peuvent ramasser la D♠ : jouez-en un, en espérant qu’elle ne tombe pas.
catcher-gamble = La D♠ pourrait tomber dessous. Mais jouer petit coûte une garde, et le risque grandit à chaque tour de pique.
catcher-unlikely = D’après le jeu, personne après vous ne semble avoir la D♠. Placez-le avant qu’il ne la ramasse.
catcher-own-queen = La D♠ est chez vous : il ne peut pas la ramasser. Jouez-le, et conservez vos petits piques pour la protéger.
take-cheap = Prendre { reason-points } maintenant est un moindre mal. Plus tard, { AS($card, "le") } pourrait en ramasser plus, et { AS($lower, "le") } vous servira à jouer en dessous.
take-early = Prendre ce pli et ses points est un moindre mal. Plus tard, { AS($card, "le") } pourrait en ramasser plus, et { AS($lower, "le") } vous servira à jouer en dessous.
take = Vous prenez { reason-points } maintenant, pour garder de meilleures cartes en fin de manche.
reason-points = { $points ->
    [1] un point
    [one] { $points } point
   *[other] { $points } points
}
last-free = Vous jouez en dernier et le pli est sans points : le prendre ne coûte rien. Débarrassez-vous { AS($card, "du") }.
last-free-lead = Vous jouez en dernier et le pli est sans points : le prendre ne coûte rien, et vous donne la main.
win-the-lead = On ne peut pas vous forcer à prendre avec cette carte. Jouez-la seulement pour avoir la main.
spade-below-queen = À pique, une carte plus basse que la D♠ ne peut pas la ramasser : jouez celle-ci et gardez { AS($lower, "le") }.
high-early = Avec { WORDS($out) } { $suit } dehors, { $later ->
    [one] le dernier joueur
   *[other] tout le monde
} devrait fournir. Placez un gros { ONE($suit) } maintenant, avant qu’on ne défausse des points.
high-no-queen = { $queen ->
    [own] La D♠ est chez vous : vous ne risquez que des cœurs.
    [gone] La D♠ est tombée : vous ne risquez que des cœurs.
    [away] La D♠ ne peut pas tomber ici : vous ne risquez que des cœurs.
   *[unlikely] D’après le jeu, la D♠ ne devrait pas tomber ici.
} Placez une grosse carte, et gardez { AS($lower, "le") } pour jouer en dessous.
high-before-worse = { CAP(AS($card, "le")) } fera sans doute un pli tôt ou tard, et plus vous attendez, plus on pourra y défausser de points.
high-now = Si cette carte doit faire un pli, autant que ce soit avant que d’autres joueurs puissent défausser des points.
over-beatable = { $above ->
    [one] Un { ONE($suit) } plus haut est dehors et peut battre celui-ci.
   *[other] Des { $suit } plus hauts sont dehors et peuvent battre celui-ci.
} Gardez { AS($lower, "le") } pour un pli à éviter à tout prix.
over-lowest = Impossible de jouer en dessous, alors jouez petit : il reste { reason-above } dehors, et un joueur après vous devra peut-être monter.
reason-above = { $above ->
    [one] un { ONE($suit) } plus haut
   *[other] { WORDS($above) } { $suit } plus hauts
}
over-not-queen = Impossible de jouer sous { AS($top, "le") }, et la D♠ pourrait ramasser ses propres 13 points : mieux vaut fournir ce pique-ci.
over-not-catcher = Un joueur après vous pourrait lâcher la D♠ sous votre { $higher }. Ce pique-ci est plus bas qu’elle : elle le battrait.
over-anyway = Ce pli est pour vous de toute façon : placez votre plus haute carte et gardez { AS($lower, "le") }.
over-highest = Impossible de jouer sous { AS($top, "le") }. Quitte à prendre, placez votre plus haute carte et gardez { AS($lower, "le") }.
over-keep-higher = Ce pli est pour vous de toute façon : { AS($higher, "le") } peut attendre un autre pli.
queen-anyway = Vous prenez la D♠ de toute façon : placez au moins votre plus haute carte.
queen-now = La D♠ sera sans doute pour vous de toute façon. La prendre maintenant vous laisse de meilleures cartes face aux cœurs.
queen-gamble = Un pique plus haut est dehors, et un joueur après vous devra peut-être la prendre. Attendre est plus risqué.

## The risk that a card runs

risk-shared = La D♠ pourrait tomber, mais aucune autre carte n’est beaucoup plus sûre.
risk-worse-later = La D♠ peut tomber, mais vous la prenez plus souvent après { AS($other, "le") } : { $chance } % contre { $instead } %.
risk-void = Le risque : { $void } n’a plus de { ONE($suit) } et pourrait défausser la D♠.
risk-passed-up = { $void } n’a plus de { ONE($suit) }, mais aurait déjà pu défausser la D♠ et ne l’a pas fait.
risk-hearts = Le risque : { $void } n’a plus de { ONE($suit) } et pourrait défausser un cœur.
risk-queen = Le risque, c’est qu’on lâche la D♠ dans ce pli.
risk-points = Si vous prenez le pli, il vous coûte au moins { $points ->
    [one] un point
   *[other] { $points } points
}.
risk-unlikely = { $void } n’a plus de { ONE($suit) }, mais d’après le jeu la D♠ est peu probable.

## Throwing away

throw-queen = Vous ne pouvez pas fournir, c’est l’occasion : ses 13 points iront à un autre.
throw-catcher = Vous ne pouvez pas fournir : défaussez ce pique, qui pourrait ramasser la D♠.
throw-dead = Personne d’autre n’a de { ONE($suit) } : cette carte ne pourrait jamais vous servir à rendre la main.
throw-last-winner = C’est votre seule carte qui en batte une autre encore dehors. Sans elle, aucune entame ne peut vous forcer à prendre.
throw-top = Ce { ONE($suit) } est maître, et pourrait vous forcer à prendre un pli. Défaussez-le tant que vous le pouvez.
throw-keep-low = Vos petits { $suit } servent à jouer en dessous : gardez-les, et défaussez le plus haut.
throw-high-last = C’est votre seul { ONE($suit) }, et il est gros. Sans lui, vous pourrez aussi défausser quand on entamera { ONE($suit) }.
throw-heart = Ce cœur bat { WORDS($below) } des { WORDS($out) } encore dehors : il pourrait prendre un pli plein de cœurs. Donnez-le.
throw-high = Ce { ONE($suit) } bat { WORDS($below) } des { WORDS($out) } encore dehors : il pourrait vous forcer à prendre. Défaussez-le.
throw-highest = C’est votre plus gros { ONE($suit) }, et avec { $below ->
    [one] un plus petit
   *[other] { WORDS($below) } plus petits
} encore dehors, il pourrait vous forcer à prendre.
throw-point = Un cœur défaussé, c’est un point pour un autre, et un de moins à craindre.
throw-flusher = Pour chasser la D♠ avec lui, il vous faudrait la main. Sans pique, vous défausserez pendant que les autres la chassent.
throw-shorter = C’est une carte de moins pour vider vos { $suit }.
points-barred = Votre { $kept } doit attendre : les points sont interdits au premier pli.
dead-can-wait = Votre { $kept } peut attendre : personne d’autre ne peut entamer { ONE($suit) }.
covered-can-wait = Votre { $kept } peut attendre derrière { reason-cover }.
reason-cover = { $cover ->
    [one] un petit { ONE($suit) }
   *[other] { WORDS($cover) } petits { $suit }
}
void-for = { $left ->
    [0] C’est votre dernier { ONE($suit) }. Au prochain tour de { ONE($suit) }, vous pourrez défausser { AS($danger, "le") }.
    [one] Il ne vous restera qu’un { ONE($suit) }. Après lui, vous pourrez défausser { AS($danger, "le") } sur cette couleur.
   *[other] Il vous restera { WORDS($left) } { $suit }. Après eux, vous pourrez défausser { AS($danger, "le") } sur cette couleur.
}
void-soon = { $left ->
    [0] C’est votre dernier { ONE($suit) } : à chaque tour de { ONE($suit) }, vous pourrez ensuite défausser.
    [one] Il ne vous restera qu’un { ONE($suit) }. Après lui, vous défausserez à chaque tour de { ONE($suit) }.
   *[other] Il vous restera { WORDS($left) } { $suit }. Après eux, vous défausserez à chaque tour de { ONE($suit) }.
}

## Leading

lead-flush = Plus bas que la D♠, il ne peut pas la ramasser. Chaque tour de pique ôte une garde à la dame, jusqu’à ce qu’elle tombe.
lead-flush-bare = La D♠ est le seul pique dehors : elle doit tomber, et qui la joue prend les 13 points.
lead-flush-holder = { $holder } a la D♠. Chaque tour de pique lui ôte une garde, jusqu’à ce que la dame tombe.
lead-flush-risky = { $guards ->
    [0] C’est la dernière garde de { AS($danger, "votre") }, donc un risque. Mais ce pique ne peut pas ramasser la D♠, et vos autres entames coûteraient plus.
    [one] Il ne peut pas ramasser la D♠, et peut la faire tomber ailleurs. Tant pis s’il ne reste qu’une garde à { AS($danger, "votre") }.
   *[other] Il ne peut pas ramasser la D♠, et peut la faire tomber ailleurs. Il vous reste { WORDS($guards) } petits piques pour protéger { AS($danger, "votre") }.
}
lead-catcher = Il pourrait ramasser la D♠, mais le joueur qui l’a préférera peut-être la garder.
lead-queen-sure = Tous les piques dehors sont plus hauts : un autre devra la prendre, avec ses 13 points.
lead-queen-gamble = Un pique plus haut est dehors, et devra peut-être la prendre. Si vous attendez, elle risque de vous rester.
lead-dead = Personne d’autre n’a de { ONE($suit) } : vous prenez ce pli, et gardez vos autres cartes pour rendre la main plus tard.
lead-sure = Tous les { $suit } dehors sont plus hauts : un autre prendra forcément ce pli. Vous rendez la main sans risque.
lead-heart-sure = Tous les cœurs dehors sont plus hauts : un autre prendra forcément les cœurs de ce pli, et la main.
lead-low = { $below ->
    [1] Il n’y a qu’un { ONE($suit) } plus bas dehors : un autre devrait prendre le pli et la main.
   *[other] Avec { reason-above } dehors, un autre devrait prendre le pli et la main.
}
lead-middle = Avec { reason-above } dehors, vous devriez rendre la main, tout en gardant { AS($lower, "le") } pour la suite.
lead-cash = Cette carte fera sans doute un pli tôt ou tard. Prenez-le maintenant, tant qu’il vous reste { AS($exit, "le") } pour rendre la main.
lead-stay = Vous devriez garder la main, et il vous reste { AS($exit, "le") } pour la rendre ensuite.
lead-cash-ducked = Ceux qui ont plus haut joueront sans doute en dessous. Prenez ce pli maintenant, tant qu’il vous reste { AS($exit, "le") } pour rendre la main.
lead-cash-own-queen = Tant que vous avez la D♠, un pli ne peut vous coûter que des cœurs. C’est le moment de placer une grosse carte.
lead-own-spades = Vous faites tomber les piques des autres et, comme vous avez la D♠, vous ne risquez que des cœurs.
lead-hope = Aucune entame ne perd à coup sûr, mais celle-ci a le plus de chances d’être battue : il reste { reason-above } dehors.
lead-least-bad = Ceux qui peuvent la battre joueront sans doute en dessous. Mais vos autres entames risquent aussi de prendre, et celle-ci devrait coûter le moins.
lead-spare = { $above ->
    [one] Un { ONE($suit) } plus haut peut
   *[other] Des { $suit } plus hauts peuvent
} encore battre celui-ci, et vous gardez { AS($lower, "le") } pour jouer en dessous.
lead-beatable = Avec { reason-above } dehors, celui-ci peut rendre la main.
lead-one-follower = Personne n’a de { ONE($suit) } sauf { $follower }, qui peut monter ou jouer en dessous. C’est un pari, mais vous rendrez peut-être la main.
lead-while-beatable = Entamez ce { ONE($suit) } tant { $above ->
    [one] qu’il en reste un plus haut
   *[other] qu’il en reste de plus hauts
} pour le battre. Sinon, il pourrait devenir maître et prendre quand les points tombent.
lead-top-heart = Ce cœur prendra sans doute un pli tôt ou tard. Il en coûte un maintenant ; à la fin, il pourrait en coûter plusieurs.
lead-winner = Vous n’avez aucun moyen sûr de rendre la main. Placez ce { ONE($suit) } maître tant qu’il en reste { $out ->
    [one] un dehors
   *[other] dehors
} : qui fournit ne défausse pas de points.
high-first = Tout le monde devrait fournir : peu de risque de points.
high-first-own-queen = La D♠ étant chez vous, vous ne risquez que des cœurs.
saves-exit = Gardez { AS($exit, "le") } pour la suite.

## What comes next in the plan

then-void = { $left ->
    [0] Au prochain tour de { ONE($suit) }, vous pourrez défausser { AS($danger, "le") }.
   *[other] Encore un { ONE($suit) }, et vous pourrez défausser { AS($danger, "le") }.
}
then-flush = Puis jouez pique pour chasser la D♠.
then-empty = Puis jouez { ONE($suit) }, pour vider la couleur.
then-discard = Puis cherchez à défausser { AS($danger, "le") }.
then-exit = Ensuite, { AS($exit, "le") } peut rendre la main.
then-finish = Cela peut aussi pousser { $winner } à la limite et finir la partie.
then-not-over = Cela ne suffit pas à pousser { $winner } à la limite.
moon-unlikely = Le chelem { AS($rival, "de") } reste peu probable.
moon-stopper-stays = { CAP(AS($kept, "le")) } reste, contre le chelem { AS($rival, "de") }.
moon-must-wait = Aucune autre carte ne gêne beaucoup plus le chelem { AS($rival, "de") }.

## Moons

moon-in-the-way = C’est un pari tant que { AS($threat, "le") } est dehors.
moon-needs-queen = Gardez la D♠ : il la faut aussi pour le chelem.
shoot-loses-game = { $outlook ->
    [shoots] Votre chelem perdrait la partie. Mais y renoncer vous laisse trop de points pour espérer mieux : continuez à prendre les plis.
    [open] Vous prenez, et gardez le choix. Réussir le chelem perdrait la partie : cherchez un point à donner.
   *[breaks] Un autre joueur prendra peut-être un point, ce qui éviterait un chelem qui perd la partie.
}
shoot-take = Le chelem exige tous les points, et vous prenez à coup sûr ceux de ce pli.
shoot-lose-weak = Cette carte pourrait perdre plus tard, quand les points tombent. Lâchez-la sur ce pli sans points, et gardez les fortes pour le chelem.
shoot-lose-spare = Ce pli est sans points : votre chelem peut s’en passer. Jouez la carte qui lui sert le moins.
shoot-weak-follow = Placez une carte faible sur ce pli sans points, et gardez vos cartes maîtresses pour les plis utiles au chelem.
shoot-try = Le chelem exige tous les points : il faut essayer de prendre ce pli.
shoot-get-lead = Prenez la main, pour choisir les couleurs et tirer vos cartes maîtresses en vue du chelem.
shoot-draw = Soit vous prenez la main, soit vous faites tomber un { ONE($suit) } plus haut sur un pli encore sans points. Les deux servent votre chelem.
shoot-run = Personne d’autre n’a de { ONE($suit) } : vous gardez la main, et tout point défaussé sert votre chelem.
shoot-top = Ce { ONE($suit) } est maître : vous gardez la main, et tout cœur défaussé sert votre chelem.
shoot-top-heart = Ce cœur est maître : il ramasse un tour de cœur pour votre chelem, et vous gardez la main.
shoot-queen = Le chelem exige aussi la D♠, et aucun pique dehors ne peut la battre.
shoot-gamble = { $above ->
    [one] Un { ONE($suit) } plus haut est dehors et peut
   *[other] Des { $suit } plus hauts sont dehors et peuvent
} ruiner votre chelem. Tentez le coup maintenant, tant que les autres fuient encore les points.
shoot-low-first = Risquez tôt une carte plus faible, et gardez { AS($higher, "le") } pour reprendre la main en vue du chelem.
shoot-weak-first = Avec { reason-above } dehors, c’est un point faible de votre chelem. Risquez-le maintenant, et gardez vos cartes maîtresses pour les points.
stop-give = { $rival } ne peut pas prendre ce pli : les points iront à un autre. Le chelem échoue, et cela ne vous coûte rien.
stop-take = Prenez ces points exprès : vous empêchez le chelem { AS($rival, "de") }, qui vous coûterait plus.
stop-cash = Prenez ce pli, et vous pourrez entamer { AS($kept, "le") }. Aucun cœur n’est plus haut : c’est la fin du chelem { AS($rival, "de") }.
stop-no-hurry = { CAP(AS($other, "le")) } prendrait la main, mais rien ne presse : votre { $kept } empêche le chelem { AS($rival, "de") } dès qu’on entame cœur.
stop-over = { $rival } ne peut pas battre cette carte : ces points seront pour vous ou pour un autre, ce qui exclut le chelem.
stop-try = { $rival } a tous les points jusqu’ici. Essayez de prendre ce pli : quelques points coûtent bien moins qu’un chelem.
stop-feed = { $winner } l’emporte dans ce pli, et un seul cœur qui échappe à { $rival } met fin au chelem.
stop-keep-heart = { $rival } a tous les points jusqu’ici. Gardez { AS($kept, "le") } : il suffit de prendre un cœur pour empêcher le chelem.
stop-keep-equal = Votre { $kept } vaut autant, et reste pour prendre un point contre le chelem { AS($rival, "de") }. Une seule des deux suffit.
stop-spend = Cette carte n’arrête { $rival } que si l’on entame { ONE($suit) }, et peut sinon vous coûter des points. Sans elle, le risque de chelem est d’environ { $chance } %.
stop-keep = { $rival } a tous les points jusqu’ici. Gardez { AS($kept, "le") } pour prendre un pli et empêcher le chelem.
stop-keep-both = Gardez { AS($kept, "le") } ainsi que { AS($keep, "le") } : chaque pli à votre portée est une chance d’empêcher le chelem { AS($rival, "de") }.
stop-heart-too-low = Ce cœur est trop petit pour cela.
stop-lead = { $rival } a tous les points jusqu’ici. Essayez de prendre ce pli : un seul cœur dedans met fin au chelem.
stop-get-lead = Prenez la main tant que c’est gratuit. En choisissant la couleur, vous pourrez peut-être priver { $rival } d’un point.
stop-hold-hearts = Gardez vos cœurs : un seul, défaussé sur un pli qui échappe à { $rival }, mettrait fin au chelem.
stop-shed-queen = Donnez-la, même à { $rival }. Le chelem exige aussi tous les cœurs, et s’il échoue, ces 13 points ne sont pas pour vous.
stop-hopeless = { $rival } a sans doute de quoi faire le chelem, quoi que vous jouiez.
stop-last-hope = { $rival } a sans doute de quoi faire le chelem. Gardez { AS($kept, "le") } jusqu’au bout, pour prendre un point en cas de faux pas.
stop-costs = { $takes ->
    [queen] { CAP(AS($other, "le")) } pourrait empêcher le chelem { AS($rival, "de") }, mais vous prendriez sans doute la D♠ : environ { $cost } points à vos seuls frais. Un chelem pénalise aussi les deux autres.
   *[hearts] { CAP(AS($other, "le")) } pourrait empêcher le chelem { AS($rival, "de") }, mais vous finiriez avec environ { $cost } points. Un chelem pénalise aussi les deux autres.
}
moon-may-fail = Celui-ci échoue de toute façon dans environ { $chance } % des cas.
stop-not-yet = { CAP(AS($other, "le")) } empêcherait le chelem { AS($rival, "de") }, mais vous coûterait des points. Vu les cartes jouées, ce chelem est peu probable : ne payez pas encore.

## House rules

jack-win = Vous prenez à coup sûr le pli et le V♦, qui vous retire 10 points.
jack-try = Vous pourriez bien prendre le pli et le V♦, qui vous retire 10 points.
jack-let-go = Votre V♦ a peu de chances de faire un pli, et vos autres cartes sont plus utiles à garder.
jack-save = Gardez le V♦ pour un pli qu’il peut prendre : il vous retire 10 points.
jack-draw = Vous ferez peut-être tomber les carreaux plus hauts que votre V♦, qui gagnera ensuite son bonus de 10 points.
jack-fish = Si le V♦ tombe dans ce pli, cette carte peut le prendre : 10 points en moins pour vous.
jack-keep-catcher = Gardez votre { $kept } pour capturer le V♦, qui vous retire 10 points.
jack-only = Seul le V♦ compte encore. Ce choix vous laisse le plus de chances de prendre le pli où il tombera.
no-tricks-duck = Vous n’avez encore pris aucun pli. Perdez aussi celui-ci, pour viser le bonus de 5 points.
no-tricks-shed = Il ne reste en jeu que le bonus zéro pli : gardez les cartes les plus sûres de perdre.
no-tricks-spoil = Il ne reste en jeu que le bonus zéro pli. C’est la meilleure chance d’imposer un pli à qui peut encore l’obtenir.
sun-shoot = Chaque pli compte pour le grand chelem, et c’est votre meilleure chance de tous les prendre.
sun-stop = Un seul pli pris par un autre empêche le grand chelem, et c’est la meilleure chance d’y arriver.

## The score

game-finish = Vous amenez { $near } à { $target } ou plus : la partie finit alors que vous êtes en tête.
game-take = Prenez ces points exprès. Sinon, { $near } atteint { $target } et la partie finit sans que vous soyez en tête.
game-withhold = { CAP(AS($other, "le")) } amènerait { $near } à { $target }, et vous perdriez la partie. Prolongez-la.
game-spare-self = { CAP(AS($other, "le")) } vous amènerait à { $target } et vous ferait perdre la partie.
game-lost-anyway = Quoi que vous jouiez, { $near ->
    [you] vous atteignez
   *[other] { $near } atteint
} { $target } dans ce pli : la partie finit avec cette manche.
game-concede = { $near ->
    [you] Vous atteignez
   *[other] { $near } atteint
} { $target } : la partie finit avec cette manche, et vous n’êtes pas en tête. Aucune autre carte n’offre beaucoup plus d’espoir.
game-sure-win = Ainsi, cette manche finit la partie sur votre victoire, quoi que fassent les autres.
game-sure-loss = La partie prime sur la manche : { AS($other, "le") } vous la fait perdre à coup sûr, et ce choix vous laisse une chance.
game-press = Ce choix peut vous coûter des points, mais tend à charger { $near }, ce qui pourrait finir la partie avec vous en tête.
game-prolong = { $near ->
    [you] Ce choix peut coûter quelques points, mais vous risquez moins d’atteindre la limite alors que vous êtes derrière { $leader }.
   *[other] Ce choix peut vous coûter des points, mais tend à épargner { $near }, qui pourrait finir la partie alors que vous êtes derrière { $leader }.
}
game-absorb = Essayez de prendre ces points vous-même : chez { $near }, ils pourraient finir la partie alors que vous êtes derrière { $leader }.
game-save-queen = Réservez la D♠ à { $leader }, qui mène la partie. Chez un autre, elle vous aide peu.
game-hold-queen = Gardez la D♠ pour l’instant : avec ses 13 points, { $near } pourrait finir la partie alors que vous êtes derrière { $leader }.
game-load = La partie prime sur la manche : ce choix tend à charger { $leader }, qu’il vous faut rattraper pour gagner.
game-odds = La partie prime sur la manche : ce choix peut coûter des points, mais gagne { $chance } % des parties, contre { $instead } % avec { AS($other, "le") }.
game-risk-moon = { CAP(AS($other, "le")) } pourrait empêcher le chelem { AS($rival, "de") }. Mais vu les scores, courir ce risque gagne plus de parties : { $chance } %, contre { $instead } %.

## Passing: a sentence for each suit, so each must be short.

pass-moon = Un chelem exige tous les points, et ces cartes pourraient en perdre un.
pass-moon-spare = Un chelem demande des couleurs longues et des cartes maîtresses. Ces trois-là lui servent le moins.
pass-queen = { $guards ->
    [0] Sans petit pique, la D♠ tomberait vite.
    [one] Un petit pique, c’est peu pour protéger la D♠.
    [2] Deux petits piques, c’est peu pour protéger la D♠.
   *[other] Une fois la D♠ passée, vous pourrez la chasser.
}
# The verb for $cards, of which there may be one or more.
cards-could = { COUNT($cards) ->
    [one] pourrait
   *[other] pourraient
}
pass-queen-and-catchers = La D♠ coûte 13 points, et { AS($cards, "le") } { cards-could } la ramasser.
pass-queen-not-catchers = La D♠ coûte toujours 13 ; avec { AS($kept, "le") }, on peut l’éviter.
pass-catchers = { CAP(AS($cards, "le")) } { cards-could } ramasser la D♠.
pass-one-catcher = { CAP(AS($cards, "le")) } pourrait ramasser la D♠ ; garder { AS($higher, "le") } est déjà un risque.
pass-catchers-own-queen = { CAP(AS($cards, "le")) } { COUNT($cards) ->
    [one] ferait
   *[other] feraient
} des plis ; les petits piques protègent mieux votre D♠.
pass-keep-queen = Gardez la D♠ : { WORDS($guards) } piques la protègent.
pass-risk-queen = La D♠ reste, à défausser sur une couleur courte.
pass-hearts = { COUNT($cards) ->
    [3] Les gros cœurs prennent les plis pleins de cœurs : ce sont eux qui doivent partir.
   *[other] { CAP(AS($cards, "le")) } { cards-could } ramasser des cœurs.
}
pass-hearts-void = { CAP(AS($cards, "le")) } { cards-could } ramasser des cœurs ; sans cœur, vous pourrez défausser.
pass-hearts-keep-stopper = Sans { AS($cards, "le") }, vos cœurs raccourcissent ; { AS($higher, "le") } reste, contre un chelem.
pass-void = Sans { ONE($suit) }, vous défausserez dès qu’on en jouera.
pass-two-voids = Sans { ONE($suit) } ni { ONE($second) }, vous aurez deux couleurs où défausser.
pass-one-club = Il ne vous reste que { AS($kept, "le") } : le premier pli vide vos trèfles.
pass-keep-top-club = Passer { AS($cards, "le") } raccourcit vos trèfles ; { AS($higher, "le") } partira au premier pli.
pass-the-two = Sans le 2♣ à entamer, votre { $higher } partira au premier pli.
pass-high = { CAP(AS($cards, "le")) } { cards-could } ramasser des points.
pass-high-leaves-one = Sans { AS($cards, "le") }, il ne reste qu’un petit { ONE($suit) } : vous défausserez vite.
pass-shorter = Sans { AS($cards, "le") }, vous viderez vos { $suit } plus tôt.
pass-shorter-suits = Sans { AS($cards, "le") }, vous viderez ces couleurs plus tôt, pour défausser.
pass-high-and-shorter = { CAP(AS($cards, "le")) } { cards-could } coûter des points, et vous viderez vos { $suit } plus tôt.
pass-one-of-the-high = { CAP(AS($cards, "le")) } { cards-could } coûter des points ; de petits { $suit } protègent { AS($higher, "le") }.
pass-then-throw = Vous défausserez { AS($danger, "le") } à { ONE($suit) }.
pass-keep-stopper = { CAP(AS($kept, "le")) } reste, contre un chelem.
pass-club-goes-free = Votre { $kept } partira sans risque au premier pli.
pass-jack = Vous avez peu de chances de faire un pli avec le V♦.
pass-keep-for-jack = Passez { AS($cards, "le") } ; { AS($higher, "le") } reste pour le bonus du valet.
