real-which-card-did = ¿Qué carta tocaste en lugar { AS($card, "del") }?
real-correct-unseen = { $action ->
    [insert] Toca la carta que cayó justo antes
   *[change] Toca la carta correcta en lugar
} de la no vista en la baza { $trick }.
real-correct = { $action ->
    [insert] Toca la carta que cayó justo antes
   *[change] Toca la carta correcta en lugar
} { AS($card, "del") } { $part ->
    [dealt] de tu mano
    [passed] que pasaste
    [received] que recibiste
   *[plays] en la baza { $trick }
}.
real-correction = Corrección
real-everything-entered-after = Todo lo anotado después se conserva.
real-remove-it = Quitarla
real-add-one-before = Añadir una antes

real-dealt-to-you = Tus cartas iniciales
real-passed-to = Pasadas a { $player }
real-received-from = Recibidas de { $player }
real-entry = { $name }, { $part ->
    [dealt] carta inicial
    [passed] carta pasada
    [received] carta recibida
   *[plays] baza { $trick }
}{ $wrong ->
    [yes] , no encaja
   *[no] { "" }
}
real-unseen-card = Carta no vista
real-correct-an-entry = Corregir lo anotado
real-tap-whatever-wrong = Toca lo que esté mal.
real-no-card-entered = No se ha anotado ninguna carta en esta mano.
real-took-trick = { $player ->
    [you] Te llevaste
   *[other] { $player } se llevó
} la baza { $trick }
real-taken-by = { $player ->
    [you] Ganaste tú
   *[other] Ganó { $player }
}
real-first-lead = Primera salida: { $player }
real-enter-pass-after = Anotar el pase omitido
real-change-shooters-choice = Cambiar cómo se anota el pleno
real-change-the-penalty = Cambiar la penalización
real-change-typed-scores = Cambiar los puntos escritos
real-lost-track-type = ¿Te perdiste? Escribe los puntos

real-offline-waiting = Sin conexión: { $count ->
    [one] { $count } pendiente
   *[other] { $count } pendientes
}
real-offline = Sin conexión
real-hearts-broken = ♥ abiertos
real-hearts-unbroken = ♥ sin abrir
real-status = Mano { $number }, { $state }
real-correct-button = Corregir
real-names-and-rules = Nombres y reglas

real-penalty-scores = Penalización: { $scores }
real-left-out = Se omitió
real-left-out-text = Se omitió: <b><bdi>{ $text }</bdi></b>.
real-edit-the-first = Editar lo primero
real-edit-it = Editarlo
real-discard-the-first = Borrar lo primero
real-discard-it = Borrarlo

real-question = Pregunta
real-who-took-trick = ¿Quién se llevó la baza { $trick }?
real-i-have-it = Lo tengo yo
real-go-by-cards = Según las cartas
real-contradiction = Contradicción
real-shot-how = { real-shot }. ¿Cómo se anota?
real-others = Los demás +{ $points }
real-connection = Conexión
real-what-typed-kept = Lo que escribiste se conserva y aparecerá cuando vuelva.
real-until-then-only = Hasta entonces, solo aparecen al instante las cartas escritas como qs o 10h.
real-scores-needed = Faltan los puntos
real-some-points-went =
    Hubo puntos que no se vieron, así que las cartas no bastan para calcular la puntuación.
real-type-the-scores = Escribir los puntos
real-before-the-hand = Antes de la mano
real-games-home-where = Para partidas en casa, si toda la mesa acepta que haya entrenador.
real-passing = Pase
real-names-rules-scores = Nombres, reglas y totales
real-keep-tapping-nothing = Sigue anotando: no se pierde nada.
real-score-kept-meanwhile =
    Mientras tanto se lleva la puntuación, y el entrenador se pondrá al día cuando vuelva.

real-penalty = Penalización
real-save-penalty = Guardar penalización
real-penalty-for = Se aplica a
real-penalty-points-hand = Puntos de penalización en la mano { $number }
real-they-get-line =
    Van en su propia línea del marcador y pueden cerrar la partida. En muchas mesas, no seguir el
    palo cuesta 26.
real-throw-hand = Anular la mano
real-cards-then-score = Sus cartas no puntúan, y solo cuenta la penalización.

real-card-picker = Selector de cartas
mark-yours = en tu mano
mark-played = ya se jugó
mark-advised = carta aconsejada

real-hand-no-scores = La mano { $number } aún no tiene puntos.
real-correcting = Corrigiendo
real-enter-it-anyway = Anotar igual
real-no-misplay = No: jugada ilegal
real-go-back = Volver a ella
real-give-a-penalty = Penalizar
real-no-points-left = Sin puntos: terminar
real-skip-pass = Omitir pase
real-pass-as-advised = Pasar las sugeridas
real-skip-pass-these = Omitir pase: estas ya son mis cartas

real-trying-again = Reintentando…

real-wins = { $player ->
    [you] ¡Ganas tú!
   *[other] Gana { $player }
}
real-hand-thrown = Mano anulada
real-shot = { $player ->
    [you] Hiciste
   *[other] { $player } hizo
} { $sun ->
    [yes] gran pleno
   *[no] pleno
}
real-you-scored-points = Anotas { points }
real-hand-over = Fin de la mano
real-will-scored-when = Se puntuará cuando vuelva la conexión. Mientras tanto puedes seguir.
real-what-entered-after = Lo que anotaste después de esta mano abre la siguiente partida.
real-next-hand-pass = Siguiente mano: <b>{ $pass }</b>.
real-game-ends = La partida es a { $target }.
real-review-this-hand = Analizar esta mano
real-back-to-hand = Volver a la mano { $number }

real-row-earlier = Antes
real-row-change = Ajuste
real-row-penalty = Penaliz.

real-tap-hands-number = Toca el número de una mano para analizarla.
real-type-hands-scores = Escribir los puntos de esta mano
real-correct-another-hand = Corregir otra mano
real-hand-unfinished = Mano { $number }, sin terminar
real-clears-sheet-cannot =
    Esto borra el marcador y no se puede deshacer. Las manos terminadas siguen en tu página de
    progreso.
real-keep-this-game = Seguir con esta
real-clear-and-start = Borrar y empezar
real-new-game = Nueva partida

real-on-your-left = A tu izquierda
real-across-from-you = Enfrente de ti
real-on-your-right = A tu derecha
real-game-cannot-go = Una partida a { $target } no puede seguir con esos totales.
real-this-table = Esta mesa
real-scores-before-hand = Totales antes de esta mano
real-this-hands-pass = Pase de esta mano
real-score-hand-again = Volver a puntuar la mano { $number } con estas reglas
real-finished-so-they = Esa mano ya terminó. Sin esta opción, se aplicarán desde la siguiente.

real-type-cards = Escribir cartas
real-type-cards-then = Escribe qs 10h (s♠ h♥ d♦ c♣), o ? si no la viste, y pulsa Intro
real-enter = Anotar
real-didnt-see-it = No la vi

real-save-scores = Guardar puntos
real-points-taken-hand = Puntos de la mano { $number }
real-each-heart-1 = Cada corazón vale 1, y la reina de picas, 13.
real-jack-diamonds-10 = La jota de diamantes vale −10.
real-taking-no-trick = No llevarse bazas vale −5.
real-if-someone-shot = Si alguien hizo pleno, anótale los 26 y se aplicará la regla de la casa.
real-all-13-tricks = Si ganó las 13 bazas, anótale 52.

real-was-dealt = { CAP(AS($card, "el")) } te tocó en el reparto.
real-was-not-dealt = { CAP(AS($card, "el")) } no te tocó en el reparto.
real-first-say-who = Primero di quién salió con el 2♣.
real-first-say-who-took = Primero di quién se llevó la baza.
real-first-say-how = Primero di cómo se anota el pleno.
real-all-52-cards = Ya están las 52 cartas.
real-went-trick = { CAP(AS($card, "el")) } se jugó en la baza { $trick }.
real-play-yours = Le toca a { $player }, y tú tienes { AS($card, "el") }.
real-play-no = Te toca a ti, y no tienes { AS($card, "el") }.
real-not-hand = No tienes { AS($card, "el") }.
real-pass = { $direction ->
    [left] pase a la izq.
    [right] pase a la der.
    [across] pase enfrente
   *[none] sin pase
}
real-count = { $done }{ "\u00a0" }de{ "\u00a0" }{ $size }
real-tap-your-cards = Toca tus cartas: { $count }
real-pass-to = Pasa a { $player }: { $count }
real-tap-what-passed = ¿Qué te pasó { $player }? { $count }
real-the-first-trick = La primera baza
trick-number = Baza { $trick }
real-tap-2-as = Toca el 2♣ al salir con él
real-tap-2-as-led = Toca el 2♣ cuando se juegue
real-turn = Baza { $trick }: { $player ->
    [you] { $leads ->
        [yes] sales tú
       *[no] juegas tú
    }
   *[other] { $leads ->
        [yes] sale { $player }
       *[no] juega { $player }
    }
}

real-undoing-further-needs = Para deshacer más hace falta conexión. Corregir funciona sin ella.

real-no-connection = Sin conexión.
real-some-taps-still = Aún hay anotaciones sin guardar.
