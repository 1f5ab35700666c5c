coach-your-coach = Tu entrenador
coach-why-not-mine = ¿Y la mía?
coach-why-not = ¿Y si…?
coach-more-from-coach = Más del entrenador
coach-turn-on = Activar
coach-hint = Pista

coach-next-tip = Otro consejo
coach-thinking = Pensando…
coach-ask-me-when = Pregúntame cuando sea tu turno.
coach-coach-off = El entrenador está desactivado.
coach-i-will-advise = Te aconsejaré cuando sea tu turno.
coach-tap-review-hand = Toca «Analizar mano» y te mostraré qué hiciste bien y qué te costó puntos.
coach-tap-hint-turn = Toca Pista en tu turno y te diré qué haría yo y por qué.

coach-off = Nunca
coach-coach-says-nothing = El entrenador no dice nada.
coach-on-request = Si los pido
coach-advice-when-tap = Consejos cuando tocas Pista.
coach-warn-me = Avísame
coach-hints-check-before = Pistas, y un aviso antes de un error grave.
coach-always = Siempre
coach-advice-every-turn = Consejos en cada turno.
coach-advice = Consejos
coach-lessons = Lecciones
coach-each-rule-once = Cada regla, una vez, cuando aparece.
coach-memory-panel = Panel de memoria
coach-cards-still-out = Las cartas que faltan y quién se ha quedado sin un palo.
coach-learned = { $count ->
    [one] { $count } lección aprendida
   *[other] { $count } lecciones aprendidas
}
coach-reset-lessons = Reiniciar lecciones

coach-still-out = Faltan

coach-your-options = Tus opciones
coach-show-the-numbers = Mostrar las cifras

coach-queen-chance = { $player } { $percent } %
coach-cards-still-out-2 = Cartas que faltan
coach-all-gone = ninguna
coach-void = { $names }: nada
coach-you-passed = Le pasaste a { $player } { AS($cards, "el") }.
coach-unseen = { $count ->
    [one] { $count } carta de esta lista se jugó sin que la vieras.
   *[other] { $count } cartas de esta lista se jugaron sin que las vieras.
}

coach-best = La mejor
coach-also-fine = También buena
coach-a-little-worse = Algo peor
coach-a-mistake = Un error
coach-a-big-mistake = Un error grave
coach-figure-points = { $points } ± { $error } puntos esperados
coach-figure-behind = a { $tenths } de la mejor
coach-figure-queen = llevarte la Q♠ { $percent } %
coach-figure-trick = ganar esta baza { $percent } %
coach-figure-moon = hacer pleno { $percent } %
coach-behind-also-counts =
    La distancia a la mejor cuenta también lo que anotan los demás, porque un pleno cambia sus
    totales. Al final de la partida, cuenta tu probabilidad de ganar.

coach-new-plan = Nuevo plan:
coach-plan = Plan:

coach-pass-fine-too = Tu pase también es bueno.
coach-why-not-pass = ¿Por qué no tu pase?

coach-are-you-sure = ¿Seguro?
coach-not-checked-yet = Aún sin comprobar
coach-warning = { COUNT($cards) ->
    [one] Jugar
   *[other] Pasar
} { AS($cards, "el") } puede costarte caro.
coach-unchecked = El entrenador no ha respondido, así que no puede decir si es seguro { COUNT($cards) ->
    [one] jugar
   *[other] pasar
} { AS($cards, "el") }.
coach-pass-anyway = Pasar igual
coach-play-anyway = Jugar igual
coach-think-again = Pensarlo mejor
coach-wait = Esperar

coach-coach-could-not = No se pudo contactar con el entrenador.
