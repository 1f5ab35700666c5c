learn-carry-from-position = Seguir desde la posición { $number }
learn-what-worth = Cuánto vale
learn-when-does-not = Cuándo no se aplica
learn-next-position = Siguiente posición
learn-finish = Terminar
learn-position-of = Posición { $number } de { $count }
learn-chapter-done-take = Capítulo terminado. Recuérdalo en la mesa:
learn-next-chapter = Siguiente: { $title }
learn-puzzles-idea = Problemas sobre esta idea
learn-try-game = Probarlo en una partida

learn-example-step-of = Ejemplo, paso { $number } de { $count }
learn-previous-step = Paso anterior
learn-next = Siguiente
learn-now-you-try = Ahora prueba tú

learn-one-idea-each =
    Una idea por capítulo, en unos tres minutos. ¿No conoces las reglas? Empieza por <a>Cómo
    jugar</a>.
learn-continue = Continuar: { $title }
learn-start = Empezar: { $title }
learn-all-done-puzzles = Curso terminado. A los problemas
learn-done = Terminado:
learn-of-solved = { $solved } de { $count } resueltos

learn-thats-it = Eso es.
learn-not-quite = No exactamente.
learn-better-by-points = { $tenths } puntos mejor:
learn-the-idea = La idea: <a>{ $title }</a>
learn-game-chose = En la partida elegiste <slot/>
learn-see-the-hand = Ver la mano
learn-try-another-card = Prueba otra carta para saber qué tiene de malo.

learn-your-mistakes = Tus errores
learn-next-puzzle = Siguiente problema
learn-to-go = { $count ->
    [one] Queda { $count } posición
   *[other] Quedan { $count } posiciones
}
learn-rating = Nivel { $rating }
learn-themes = Temas
learn-your-mistakes-wait = Tus errores te esperan
learn-nothing-practise-just = Nada que practicar por ahora
learn-each-mistake-from =
    Cada error de tus partidas llega aquí como un problema. Si lo fallas, vuelve a los diez minutos;
    si lo resuelves, vuelve una vez más al día siguiente.
learn-solve-other-puzzles = Resolver otros problemas

learn-passed-you = { $player } te pasó { AS($cards, "el") }.
learn-try-another-card-2 = Prueba otra carta
learn-which-third = Ya hay dos elegidas. ¿Qué otra carta le pasas a { $player }?
learn-what-do-pass = ¿Qué le pasas a { $player }?
learn-what-to-play = Baza { $trick }: ¿qué juegas?
learn-what-to-lead = Baza { $trick }: ¿con qué sales?

learn-hand-so-far = La mano hasta ahora
learn-received-from = Recibidas de { $player }:
learn-tricks = Bazas
learn-each-row-trick =
    Cada fila es una baza, en el orden en que se jugó. La carta ganadora está resaltada.
learn-hearts-are-broken = Los corazones están abiertos.
learn-hearts-not-broken = Los corazones no están abiertos.
learn-no-card-played = Aún no se ha jugado ninguna carta.
learn-cards-still-out = Cartas que faltan

learn-void = sin { $signs }
learn-so-far = Jugadas

learn-all-themes = Todos los temas
learn-mistakes-count = Tus errores ({ $count })
learn-solved-rating-picks =
    Has resuelto { $solved } de { $tried }. Los problemas se eligen según tu nivel, para que
    resuelvas unos tres de cada cuatro, y solo cuenta tu primera respuesta.
learn-question-mark-goes = La interrogación desaparece cuando el nivel se estabiliza.

learn-one-stays-picked = Esa ya está elegida. Elige una tercera.
