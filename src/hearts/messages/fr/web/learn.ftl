### The frame around the course and the puzzles.

learn-carry-from-position = Reprendre à la position { $number }
learn-what-worth = Ce que cela rapporte
learn-when-does-not = Les exceptions
learn-next-position = Position suivante
learn-finish = Terminer
learn-position-of = Position { $number } sur { $count }
learn-chapter-done-take = Chapitre terminé. À retenir :
learn-next-chapter = Suite : { $title }
learn-puzzles-idea = Problèmes sur ce thème
learn-try-game = Essayer en partie

learn-example-step-of = Exemple, étape { $number } sur { $count }
learn-previous-step = Étape précédente
learn-next = Suivant
learn-now-you-try = À vous d’essayer

learn-one-idea-each = Une idée par chapitre, en trois minutes environ. Vous découvrez le jeu ? Commencez par <a>les règles</a>.
learn-continue = Continuer : { $title }
learn-start = Commencer : { $title }
learn-all-done-puzzles = Cours terminé. Place aux problèmes
learn-done = Terminé :
learn-of-solved = { $solved ->
    [one] { $solved } résolu sur { $count }
   *[other] { $solved } résolus sur { $count }
}

learn-thats-it = C’est ça.
learn-not-quite = Pas tout à fait.
learn-better-by-points = { tenths-points } de mieux :
tenths-points = { $tenths ->
    [one] { $tenths } point
   *[other] { $tenths } points
}
learn-the-idea = L’idée : <a>{ $title }</a>
learn-game-chose = En partie, vous aviez choisi <slot/>
learn-see-the-hand = Voir la manche
learn-try-another-card = Essayez une autre carte pour savoir ce qui cloche.

learn-your-mistakes = Vos erreurs
learn-next-puzzle = Problème suivant
learn-to-go = { $count ->
    [one] Encore { $count } position
   *[other] Encore { $count } positions
}
learn-rating = Cote { $rating }
learn-themes = Thèmes
learn-your-mistakes-wait = Vos erreurs attendent
learn-nothing-practise-just = Rien à revoir pour l’instant
learn-each-mistake-from = Chaque erreur de vos parties devient ici un problème. Raté, il revient dans dix minutes ; résolu, il revient une dernière fois le lendemain.
learn-solve-other-puzzles = Résoudre d’autres problèmes

learn-passed-you = { $player } vous a passé { AS($cards, "le") }.
learn-try-another-card-2 = Essayez une autre carte
learn-which-third = Deux cartes sont choisies. Quelle troisième passer à { $player } ?
learn-what-do-pass = Que passez-vous à { $player } ?
learn-what-to-play = Pli { $trick } : que jouez-vous ?
learn-what-to-lead = Pli { $trick } : quelle est votre entame ?

learn-hand-so-far = La manche jusqu’ici
learn-received-from = Cartes reçues { AS($player, "de") } :
learn-tricks = Plis
learn-each-row-trick = Chaque ligne est un pli, dans l’ordre du jeu. La carte gagnante est entourée.
learn-hearts-are-broken = Les cœurs sont ouverts.
learn-hearts-not-broken = Les cœurs ne sont pas ouverts.
learn-no-card-played = Aucune carte n’a encore été jouée.
learn-cards-still-out = Cartes encore dehors

learn-void = sans { $signs }
learn-so-far = Rappel

learn-all-themes = Tous les thèmes
learn-mistakes-count = Vos erreurs ({ $count })
learn-solved-rating-picks = Vous en avez résolu { $solved } sur { $tried }. Les problèmes sont choisis selon votre cote pour que vous en résolviez environ trois sur quatre, et seule votre première réponse compte.
learn-question-mark-goes = Le point d’interrogation disparaît quand la cote se stabilise.

learn-one-stays-picked = Celle-ci reste choisie. Trouvez la troisième.
