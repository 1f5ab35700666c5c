### The course. Keep a step to 240 characters.

course-worth = { $theme ->
    [play-for-the-game] Dans une manche qui peut finir la partie, cela vaut environ { course-points }.
    [win-the-jack] Avec cette règle, cela vous épargne environ { course-points } par manche.
   *[other] Cela vous épargne environ { course-points } par manche.
} Chaque fois que le cas se présente, le moteur estime que la bonne carte évite { $each } { $each ->
    [one] point
   *[other] points
} par rapport à une carte prise au hasard.
course-points = { $points } { $points ->
    [one] point
   *[other] points
}

course-duck-summary = Laissez le pli à quelqu’un d’autre.
course-duck-idea = On ne marque de points que dans les plis que l’on prend : il faut donc d’abord apprendre à les perdre. Jouer en dessous, c’est mettre une carte plus basse que celle qui l’emporte. Faites-le dès que le pli contient des points, ou qu’un joueur après vous peut en défausser. Et choisissez la plus haute de vos cartes perdantes : les petites serviront plus tard.
course-duck-unless = Si vous jouez en dernier et que le pli est sans points, le prendre ne coûte rien. Et si un joueur a pris tous les points, jouer en dessous peut lui offrir le chelem.
course-duck-step-1 = Il y a trois cœurs dans ce pli, et Est l’emporte avec le 10♥. Vous jouez en dernier. Votre A♥ ramasserait les quatre points.
course-duck-step-2 = Le 9♥ et le 4♥ perdent tous deux contre le 10♥. Placez le plus haut, tant qu’une carte le couvre. Jouez le 9♥.
course-duck-step-3 = Est prend les quatre points et doit entamer le pli suivant.
course-duck-step-4 = Est entame le 6♥. Si vous aviez gardé le 9♥, vous ne pourriez plus jouer en dessous. Vous avez gardé le 4♥ : jouez-le.
course-duck-step-5 = Encore en dessous. Deux plis, huit points, et aucun pour vous.

course-first-trick-summary = Un pli est toujours gratuit. Profitez-en.
course-first-trick-idea = Les cœurs et la D♠ sont interdits au premier pli : le prendre ne coûte donc rien. N’y gaspillez pas un petit trèfle, jouez le plus gros. Si vous n’avez pas de trèfle, défaussez la carte qui vous inquiète le plus, comme l’A♠ ou le R♠.
course-first-trick-unless = Qui prend le pli entame le suivant : restez en dessous si toutes vos entames sont mauvaises. Et certaines tables autorisent les points au premier pli, qui devient alors un pli comme les autres.
course-first-trick-step-1 = Nord n’a déjà plus de trèfle. À tout autre pli ce serait inquiétant, mais on ne peut pas défausser de points au premier.
course-first-trick-step-2 = De toute façon, l’un de vos deux trèfles va partir. Lequel préférez-vous garder ? Jouez le R♣.
course-first-trick-step-3 = Vous prenez le pli, et il ne vous coûte rien. Vous entamez ensuite un petit pique, pour rendre la main.
course-first-trick-step-4 = Est entame le 10♣, et cette fois Nord peut défausser des points. Avec le R♣, vous les auriez ramassés. Jouez le 8♣.
course-first-trick-step-5 = Ce pli n’est plus votre affaire, et en prime vous n’avez plus de trèfle.

course-pass-summary = Donnez ce qui pourrait vous forcer à prendre.
course-pass-idea = Une grosse carte n’est dangereuse que si vous avez trop peu de petites à jouer à sa place. Passez donc celles qui ne sont pas protégées. Regardez d’abord les piques : avec moins de trois petits piques, la D♠, le R♠ et l’A♠ doivent partir. Voyez ensuite les gros cœurs, puis une couleur courte à vider. Gardez vos piques plus bas que la dame : ils vous servent d’abri.
course-pass-unless = Avec quatre petits piques ou plus, la D♠ est moins dangereuse chez vous qu’ailleurs. Et avec une main pleine de cartes maîtresses, passez les petites et pensez au chelem.
course-pass-step-1 = Commencez par les piques. Vous avez la D♠ et seulement deux piques plus bas. Après deux tours de pique elle serait seule, et le troisième vous coûterait 13 points. Elle doit partir.
course-pass-step-2 = Les cœurs, maintenant. L’A♥ et le R♥ n’ont que le 9♥ pour les protéger, et prendraient des plis à quatre points chacun. Ils partent aussi.
course-pass-step-3 = Vos trèfles et vos carreaux sont petits : ils serviront à jouer en dessous. Le 4♠ et le 7♠ restent, pour protéger un gros pique que l’on vous passerait. Passez les trois cartes marquées.
course-pass-step-4 = Ce qui reste peut perdre presque tous les plis. Un bon échange se juge à ce que l’on garde.

course-shed-high-cards-summary = Jouez vos grosses cartes tant que les plis coûtent peu.
course-shed-high-cards-idea = Vos grosses cartes feront des plis tôt ou tard : à vous de choisir quand. Les premiers plis coûtent peu, car tout le monde fournit. Les derniers sont pleins de cœurs. Jouez donc une grosse carte chaque fois que c’est gratuit : en dernier sur un pli sans points, quand vous prendriez de toute façon, ou quand vous ne pouvez pas fournir.
course-shed-high-cards-unless = Pas si un joueur après vous ne fournit plus et peut défausser la D♠. Rien ne presse non plus pour une grosse carte accompagnée de plusieurs petites.
course-shed-high-cards-step-1 = Vous jouez en dernier, et ce pli est sans points. Vous pourriez jouer en dessous avec le 4♦, mais votre seul carreau serait alors l’as.
course-shed-high-cards-step-2 = Il ne reste que quatre carreaux dehors : au prochain tour de carreau, on défaussera des points. Ce pli-ci est gratuit. Jouez l’A♦.
course-shed-high-cards-step-3 = Un pli sans aucun point. L’as est parti, et il vous reste le 4♦, plus bas que tous les autres carreaux.
course-shed-high-cards-step-4 = Vous entamez le 4♦, et Nord doit prendre la main. Dans l’ordre inverse, ces deux cartes auraient pu vous coûter la D♠.

course-make-a-void-summary = Videz une couleur, puis défaussez à votre guise.
course-make-a-void-idea = Quand vous ne pouvez pas fournir, vous ne pouvez pas prendre le pli, et vous défaussez la carte de votre choix. Une couleur vide est donc le meilleur moyen de vous débarrasser de la D♠ ou d’un gros cœur. Repérez votre couleur la plus courte et jouez-la d’abord. Ensuite, chaque fois qu’on l’entame, c’est un souci de moins.
course-make-a-void-unless = Ne videz pas vos piques tant que la D♠ n’est pas tombée : vous avez besoin des petits. Et une couleur vide ne sert à rien si plus personne ne peut l’entamer.
course-make-a-void-step-1 = Vous avez pris le premier pli, et vous avez la D♠. Pour la défausser, il vous faut une couleur où vous ne fournissez plus. Quelle est la plus courte ?
course-make-a-void-step-2 = Carreau : vous n’en avez qu’un. Entamez le 6♦ tout de suite, sans attendre qu’un autre se décide à jouer carreau.
course-make-a-void-step-3 = Ouest prend, et vous n’avez plus de carreau. Personne ne le sait encore.
course-make-a-void-step-4 = Encore carreau, et Nord l’emporte. Vous pouvez jouer la carte de votre choix. Défaussez la D♠.
course-make-a-void-step-5 = Nord prend 13 points. Et votre couleur reste vide : au prochain tour de carreau, votre V♥ s’en ira.

course-guard-the-queen-summary = Protégez-la, et lâchez-la dès que possible.
course-guard-the-queen-idea = Votre D♠ ne vous coûte 13 points que si elle prend elle-même le pli. Les autres vont jouer pique pour la faire tomber, et chaque petit pique vous fait tenir un tour de plus. Conservez donc ces gardes, et guettez ses deux issues : sous le R♠ ou l’A♠, ou sur une couleur où vous ne fournissez plus.
course-guard-the-queen-unless = Bien gardée, elle peut attendre le joueur qui mène la partie. Et ne la donnez pas à quelqu’un qui a tous les points jusqu’ici, si cela lui assure le chelem.
course-guard-the-queen-step-1 = Vous avez la D♠, et on entame pique. Il n’y a ni R♠ ni A♠ dans le pli : elle ramasserait elle-même ses 13 points.
course-guard-the-queen-step-2 = C’est à cela que sert une garde. Jouez le 5♠.
course-guard-the-queen-step-3 = Elle n’a plus de garde : le prochain tour de pique la ferait tomber. Mais vous n’avez pas de carreau, et c’est à Nord d’entamer.
course-guard-the-queen-step-4 = Nord entame carreau. N’attendez pas une meilleure occasion : défaussez la D♠.
course-guard-the-queen-step-5 = Nord la ramasse. La garde vous a fait tenir un pli de plus, et cela a suffi.

course-avoid-the-queen-summary = Qu’elle tombe sur quelqu’un d’autre.
course-avoid-the-queen-idea = La D♠ vaut la moitié des points d’une manche, et elle a deux façons d’arriver chez vous : elle tombe sous votre R♠ ou votre A♠, ou on la défausse sur un pli que vous prenez. Tant qu’elle n’est pas tombée, demandez-vous avant chaque carte : qui joue après moi, et peut-il la lâcher ? Si personne ne le peut, c’est le moment de placer votre R♠ ou votre A♠.
course-avoid-the-queen-unless = Une fois la dame jouée, ou tant qu’elle est chez vous, le R♠ et l’A♠ sont de grosses cartes comme les autres.
course-avoid-the-queen-step-1 = Est entame pique. Vous aimeriez bien vous défaire de l’A♠, mais Ouest et Nord jouent après vous, et l’un des deux peut avoir la D♠.
course-avoid-the-queen-step-2 = Sous votre as, elle serait pour vous. Avec trois petits piques, vous avez le temps d’attendre. Jouez le 8♠.
course-avoid-the-queen-step-3 = Ouest prend avec le V♠. Plus de peur que de mal.
course-avoid-the-queen-step-4 = Encore pique, mais cette fois vous jouez en dernier, et la D♠ n’est pas dans le pli. Personne ne peut vous la donner. Jouez l’A♠.
course-avoid-the-queen-step-5 = La même carte, un pli plus tard, ne ramasse aucun point. Seule votre place dans le pli a changé.

course-flush-the-queen-summary = Jouez petit pique jusqu’à ce qu’elle tombe.
course-flush-the-queen-idea = Si tous vos piques sont plus bas que la dame, entamer pique est presque sans risque : si elle est fournie, c’est elle qui prend le pli. Et chaque tour lui enlève une garde. Insistez : elle finira par retomber sur son propriétaire, avant qu’il ait pu vider une couleur pour vous la donner.
course-flush-the-queen-unless = Pas si vous avez le R♠ ou l’A♠ avec peu de petits piques, ni si vous avez la D♠ : vous perdriez vos propres gardes. Une fois la dame tombée, la chasse est finie.
course-flush-the-queen-step-1 = La D♠ est encore dehors, avec seulement le 6♠ et le 2♠. Un petit carreau paraît sûr, mais s’il prend le pli, un joueur sans carreau peut y défausser la dame.
course-flush-the-queen-step-2 = Vos deux piques sont plus bas qu’elle : si elle est fournie, elle les bat. Entamez le V♠.
course-flush-the-queen-step-3 = Vous prenez un pli sans points, et les deux gardes sont tombées. La D♠ est maintenant le seul pique dehors. Entamez le 3♠.
course-flush-the-queen-step-4 = Nord doit la jouer, et prend les 13 points. Qui entame pique choisit le moment où elle tombe.

course-keep-an-exit-summary = Gardez toujours de quoi rendre la main.
course-keep-an-exit-idea = La pire fin de manche, c’est de rester en main avec des cartes toutes maîtresses, sur lesquelles chacun défausse ses cœurs. Une carte de sortie est une petite carte dans une couleur qu’un autre joueur a encore : entamez-la, et il doit prendre la main. Gardez-en une pour les derniers plis. Avant de prendre un pli, sachez ce que vous entamerez ensuite.
course-keep-an-exit-unless = Une petite carte n’est pas une sortie si personne d’autre n’a cette couleur : même un deux prend alors le pli. Et quand vous tentez le chelem, vous voulez garder la main.
course-keep-an-exit-step-1 = Les cœurs restent à venir, et vous avez la main : mieux vaut la rendre. Quelle carte perdra à coup sûr ?
course-keep-an-exit-step-2 = Il ne reste qu’un trèfle dehors : le 10♣. Votre D♣ le ferait tomber en prenant le pli, et ensuite même le 6♣ serait maître.
course-keep-an-exit-step-3 = Le 6♣ est donc une carte de sortie, mais c’est maintenant ou jamais. Entamez-le.
course-keep-an-exit-step-4 = Ouest doit prendre avec le 10♣, puis entamer. Personne d’autre n’a de trèfle à jouer : votre D♣ est inoffensive.

course-count-summary = Une carte ne vaut que par celles qui restent.
course-count-idea = Chaque couleur compte 13 cartes. Retirez celles qui sont tombées et celles de votre main : le reste est « dehors », chez les autres. Un sept ne risque rien si ces cartes sont toutes plus hautes, et il est maître si elles sont toutes plus basses. S’il en reste moins de trois, quelqu’un ne fournira pas et défaussera des points. Comptez d’abord les piques, puis aussi la couleur de vos grosses cartes.
course-count-unless = Au premier tour d’une couleur, presque tout le monde fournit : il y a peu à compter. Gardez vos efforts pour le deuxième tour et les suivants.
course-count-step-1 = Est entame le 6♦. Votre 8♦ paraît assez petit pour être joué sans crainte. Comptez d’abord : huit carreaux sont tombés avec celui-ci, et vous en avez trois. Il en reste deux.
course-count-step-2 = Ce sont le 7♦ et le 2♦ : le 8♦ est donc aussi maître qu’un as. Et une fois ces deux-là tombés, tous vos carreaux seront maîtres.
course-count-step-3 = Avec deux carreaux dehors et deux joueurs après vous, l’un d’eux pourrait bien aussi défausser un cœur. Jouez le 5♦.
course-count-step-4 = Ouest doit prendre, et ramasse le cœur de Nord. Votre 8♦ et votre 10♦ ne sont plus à craindre : il ne reste que le 2♦ à entamer.

course-stop-the-moon-summary = Prenez un point pour en éviter 26.
course-stop-the-moon-idea = Un joueur qui prend les 26 points ne marque rien, et tous les autres en marquent 26. Les signes : un joueur a tous les points jusqu’ici, et entame ses grosses cartes sans crainte. Un seul cœur pris par un autre, et c’est fini. Défaussez donc un cœur sur le pli d’un autre joueur, ou prenez-en un vous-même ; d’ici là, gardez une carte qui en soit capable.
course-stop-the-moon-unless = Dès que deux joueurs ont des points, plus de chelem : recommencez à jouer en dessous. Et un cœur pris tôt n’a rien d’alarmant, si le joueur cherche ensuite à rendre la main.
course-stop-the-moon-step-1 = Regardez les points : Ouest en a cinq, et les autres aucun. Ouest l’emporte aussi dans ce pli, où Est a défaussé un cœur.
course-stop-the-moon-step-2 = Le 5♦ resterait en dessous, comme vous l’avez appris. Mais Ouest aurait alors six points et pourrait aller jusqu’à 26, ce qui vous en coûterait 26.
course-stop-the-moon-step-3 = Prenez ce pli exprès, pour un point. Jouez le V♦.
course-stop-the-moon-step-4 = Deux joueurs ont maintenant des points : plus personne ne peut faire le chelem. Un point, ce n’est pas cher payé.

course-shoot-the-moon-summary = Si tous les points sont à votre portée, prenez-les.
course-shoot-the-moon-idea = Prenez tous les cœurs et la D♠, et les autres marquent 26 chacun. Il vous faut les plus gros cœurs, ou aucun, et une longue couleur maîtresse. Tout s’inverse alors : défaussez les petites cartes et gardez les grosses. S’il faut perdre un pli, perdez-le tôt, avant que les points ne tombent. Ensuite, ne rendez plus jamais la main.
course-shoot-the-moon-unless = Un petit cœur fait le plus souvent échouer le chelem s’il en reste de plus gros dehors, et le manquer de peu coûte jusqu’à 25 points. Dès qu’un autre joueur a un point, renoncez.
course-shoot-the-moon-step-1 = Vous avez pris les 20 points tombés jusqu’ici. Renoncer maintenant vous laisserait au moins ces 20 points. Six de plus, et vous ne marquez rien. Pouvez-vous prendre tous les cœurs ?
course-shoot-the-moon-step-2 = Seuls le 9♥ et le 7♥ sont dehors. Ils battraient votre 6♥, et la D♣ pourrait battre votre V♣. Faites d’abord tomber ces deux cœurs sous les vôtres. Entamez l’A♥.
course-shoot-the-moon-step-3 = Le 7♥ est tombé, et il reste un cœur dehors. Entamez le V♥.
course-shoot-the-moon-step-4 = Votre 6♥ et votre 5♥ sont les derniers cœurs : ils sont maîtres. Le V♣ part en dernier, quand il n’y a plus de points à perdre. Et voilà le chelem.

course-win-the-jack-summary = Une règle maison : une carte qui rapporte.
course-win-the-jack-idea = À certaines tables, le V♦ retire 10 points à qui le prend. Tout change alors à carreau : la D♦, le R♦ et l’A♦ sont à garder, pour le capturer. Si le valet est chez vous, attendez qu’il puisse faire un pli. Il vaut bien quelques cœurs.
course-win-the-jack-unless = Seulement avec cette règle maison. Et 10 points en moins ne compensent pas la D♠ dans le même pli.
course-win-the-jack-step-1 = À cette table, le V♦ retire 10 points. Il est chez vous, mais ne compte que pour qui prend le pli où il tombe.
course-win-the-jack-step-2 = L’A♦, le R♦ et la D♦ sont tombés : rien ne peut le battre. On défaussera peut-être un cœur, mais c’est peu de chose. Jouez le V♦.
course-win-the-jack-step-3 = Un cœur et le valet : neuf points en moins pour vous.

course-play-for-the-game-summary = Près de 100, tout dépend de qui prend les points.
course-play-for-the-game-idea = La partie s’arrête dès qu’un joueur atteint 100, et seul le plus petit total gagne. Vers la fin, regardez donc les totaux avant chaque carte. Si vous êtes en tête, poussez quelqu’un à la limite. Sinon, prolongez la partie, quitte à prendre des points, et réservez la D♠ au joueur qui mène.
course-play-for-the-game-unless = Tant que tout le monde est à plus de 26 points de la limite, la manche ne peut pas finir la partie. Prenez simplement le moins de points possible.
course-play-for-the-game-step-1 = Ouest a commencé la manche à 96 et a pris deux points. Ouest l’emporte aussi dans ce pli, qui contient deux autres cœurs. Cela fait 100.
course-play-for-the-game-step-2 = Si vous jouez en dessous, la partie finit avec cette manche. Vous avez 70, Nord 63, et il reste trop peu de points pour renverser cela. Vous perdriez.
course-play-for-the-game-step-3 = Prenez donc ces deux points vous-même. Jouez le 6♠.
course-play-for-the-game-step-4 = Ouest reste à 98, et il y aura peut-être une autre manche. Mieux vaut quelques points de plus et une chance de gagner qu’une honorable deuxième place.
