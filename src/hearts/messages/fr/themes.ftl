### The ideas of the game, which plans and kinds of mistake are named after.

theme-name = { $theme ->
    [pass] L’échange
    [first-trick] Le premier pli
    [duck] Jouer en dessous
    [shed-high-cards] Placer ses grosses cartes
    [make-a-void] Vider une couleur
    [guard-the-queen] Protéger sa dame
    [avoid-the-queen] Éviter la dame
    [flush-the-queen] Chasser la dame
    [keep-an-exit] Rendre la main
    [stop-the-moon] Empêcher un chelem
    [shoot-the-moon] Faire le chelem
    [win-the-jack] Prendre le valet
    [play-for-the-game] Jouer selon le score
   *[count] Compter les cartes
}

theme-habit = { $theme ->
    [pass] Avant l’échange, cherchez quelles cartes pourraient ramasser des points, et ce qui les protège.
    [first-trick] Quand les points sont interdits au premier pli, profitez-en pour placer une carte dangereuse.
    [duck] Quand des points peuvent tomber dans un pli, cherchez d’abord une carte qui le perd.
    [shed-high-cards] Placez les cartes qui peuvent vous forcer à prendre, avant qu’elles ne ramassent des points à la fin.
    [make-a-void] Videz tôt une couleur courte : chaque fois qu’on l’entame, vous défaussez une mauvaise carte.
    [guard-the-queen] Avec la D♠, gardez les piques qui la protègent, et saisissez toute occasion sûre de vous en défaire.
    [avoid-the-queen] Tant que la D♠ est dehors, demandez-vous pour chaque carte si elle peut la ramasser, maintenant ou plus tard.
    [flush-the-queen] Si vous n’avez que de petits piques, entamez-les : la D♠ finira sans garde.
    [keep-an-exit] Avant de prendre un pli ou de sacrifier une petite carte, demandez-vous comment vous rendrez la main.
    [stop-the-moon] Quand un joueur a tous les points, en prendre quelques-uns coûte bien moins que son chelem.
    [shoot-the-moon] Quand personne d’autre n’a de point et que vos cartes sont fortes, voyez si vous pouvez tout prendre.
    [win-the-jack] Suivez le V♦, et les carreaux qui peuvent encore le prendre.
    [play-for-the-game] Vers la fin, regardez qui gagnerait la partie avant de donner des points à quelqu’un.
   *[count] Comptez les cartes encore dehors, plus hautes et plus basses que la vôtre : elles disent si elle prend ou non.
}
