### The next step on the home page.

step-chapter = Leçon : { theme-name }
step-puzzles = Problèmes : { theme-name }
step-mistakes = Corrigez vos erreurs
step-any-puzzle = Résolvez un problème

step-cost = Cela vous a coûté { $points } { $points ->
    [one] point
   *[other] points
} { $hands ->
    [one] dans votre dernière manche.
   *[other] sur vos { $hands } dernières manches.
}
step-due = { $count ->
    [one] Une position de vos parties vous attend.
   *[other] { $count } positions de vos parties vous attendent.
}
step-course = Le prochain chapitre du cours prend environ trois minutes.
step-nothing-due = Vous avez fini le cours et n’avez aucune erreur à corriger.
