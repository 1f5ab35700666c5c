step-chapter = Lección: { theme-name }
step-puzzles = Problemas: { theme-name }
step-mistakes = Corrige tus errores
step-any-puzzle = Resuelve un problema

step-cost = { $hands ->
    [one] Esto te costó { $points } puntos en tu última mano.
   *[other] Esto te costó { $points } puntos en tus últimas { $hands } manos.
}
step-due = { $count ->
    [one] Te espera una posición de tus propias partidas.
   *[other] Te esperan { $count } posiciones de tus propias partidas.
}
step-course = El siguiente capítulo del curso dura unos tres minutos.
step-nothing-due = Has terminado el curso y no tienes errores que corregir.
