progress-against-computers = Contra bots
progress-with-friends = Con amigos
progress-hand-name = Mano { $number }: { points }{ $slipped ->
    [yes] , { $tenths } perdidos por errores
   *[no] { "" }
}{ $mark ->
    [replay] , repetición
    [taken-back] , con jugada deshecha
   *[none] { "" }
}
progress-place = { $place ->
    [1] Victoria
    [2] 2.º puesto
    [3] 3.er puesto
   *[other] 4.º puesto
} con { $total }
progress-no-cards = sin cartas
progress-replay = repetición
progress-taken-back = corregida
points-lost = coste { $tenths }
progress-no-slips = sin fallos

progress-importing = Importando…
progress-import-downloaded-data = Importar datos descargados
progress-added = { $count ->
    [one] Se añadió { $count } mano a tu historial.
   *[other] Se añadieron { $count } manos a tu historial.
}
progress-file-no-hands = Ese archivo no tiene ninguna mano que falte en tu historial.

progress-your-learning = Tu aprendizaje
progress-course = <a>El curso</a>: { $done } de { $count } capítulos terminados.
progress-puzzles = <a>Problemas</a>: { $solved } de { $tried } resueltos. { $settled ->
    [yes] Tu nivel es { $rating }.
   *[no] Tu nivel ronda { $rating }.
}
progress-chapters-puzzles-could = No se pudieron cargar tus capítulos y problemas.

progress-your-games = Tus partidas
progress-each-hand-shows =
    Cada mano muestra tu puntuación y el coste de tus errores. Elige una para analizarla.
progress-show-earlier-games = Mostrar partidas anteriores
progress-no-hands-yet = Aún no hay manos
progress-finish-hand-coach =
    Termina una mano y el entrenador evaluará tus decisiones. Esta página mostrará cómo vas
    mejorando y convertirá tus errores en ejercicios.
progress-settings-download-all = En <a>Ajustes</a> puedes descargar todos tus datos o borrarlos.

progress-level = { $level ->
    [beginner] principiante
    [casual] aficionado
    [strong] fuerte
   *[expert] experto
}
progress-about-level = en torno a { $level }
progress-level-range = entre { $from } y { $to }
progress-your-strength = Tu nivel de juego
progress-beside-computers-choices =
    En la escala de los bots, tu nivel está <strong>{ $range }</strong>.
progress-basis = Según { $choices } decisiones tomadas sin ayuda, en { $hands ->
    [one] { $hands } mano
   *[other] { $hands } manos
}. El punto es la mejor estimación, y la franja se estrecha a medida que juegas.
progress-choices-wanted = Toma { $count ->
    [one] { $count } decisión más
   *[other] { $count } decisiones más
} sin ayuda, y aquí verás dónde estás entre los cuatro niveles de los bots. Una mano tiene unas nueve.
progress-left-out-aided = { $count ->
    [one] No cuenta { $count } decisión tomada
   *[other] No cuentan { $count } decisiones tomadas
} con una pista, con un aviso o tras deshacer.
progress-left-out-hands = { $count ->
    [one] No cuenta { $count } mano
   *[other] No cuentan { $count } manos
} de una mesa real, donde el entrenador siempre aconseja, o de cuando aún no se registraba la ayuda.
progress-by-theme-weakest = Por temas, del peor al mejor

progress-games = Partidas
progress-wins = Victorias
progress-hands = Manos
progress-points-a-hand = Puntos por mano
progress-averages-leave-out = Los promedios no incluyen { $count ->
    [one] { $count } mano repetida
   *[other] { $count } manos repetidas
} o con alguna jugada deshecha.
progress-points-lost-mistakes = Puntos perdidos por errores
progress-lost-a-hand = <b>{ $tenths }</b> por mano, en las últimas { $count }.
progress-lost-in-one = <b>{ $tenths }</b> en la única mano que cuenta por ahora.
progress-over-before-was = En las { $count } anteriores fueron { $tenths }.
progress-bad-cards-do = Aquí no cuentan las malas cartas ni las decisiones tomadas con ayuda.
progress-over-hands-running = En { $count } manos, el promedio móvil pasó de { $first } a { $last }.
progress-each-dot-hand = Cada punto es una mano, y la línea es el promedio móvil.
progress-chart-starts-when = El gráfico aparecerá cuando haya dos manos que cuenten.
progress-still-grading = El entrenador aún está evaluando { $count ->
    [one] { $count } mano
   *[other] { $count } manos
}.
progress-your-commonest-mistake = Tu error más común
progress-your-earlier-mistakes = Tus errores anteriores
progress-habit = { $count ->
    [one] { $count } vez
   *[other] { $count } veces
} · { points }
progress-practise = { $count ->
    [one] Practicar { $count } posición
   *[other] Practicar { $count } posiciones
}
progress-practised-every-position = Has practicado todas las posiciones pendientes.

progress-your-data = Tus datos
progress-there-no-account = No hay cuentas de usuario.
progress-games-hands-grades = Tus partidas, manos y evaluaciones se guardan solo en este navegador.
progress-cookie-browser-ties =
    Una cookie de este navegador te vincula a tus partidas, manos y evaluaciones.
progress-download-my-data = Descargar mis datos
progress-delete-my-data = Borrar mis datos
progress-delete-all-data = ¿Borrar todos tus datos?
progress-games-progress-history =
    Perderás tus partidas en curso, historial, evaluaciones, enlaces compartidos y ajustes, y
    dejarás cualquier mesa en la que estés. No se puede deshacer.
progress-friends-keep-their =
    Tus amigos conservan su copia de las manos que jugaron contigo, con el nombre que usaste.
progress-delete-everything = Borrar todo

progress-file-over-limit = Ese archivo supera el límite de 200 MB.
progress-not-whole-file = Eso no es un archivo completo de «Descargar mis datos».
