study-commentary = Comentario
study-took = { $player ->
    [you] Te llevaste
   *[other] { $player } se llevó
} la baza, { $points ->
    [0] sin puntos
   *[other] con { points }
}.
study-passes-changed-hands = Las cartas ya se han pasado.
study-nobody-passes-hand = En esta mano no hay pase.
study-hands-pass-was = El pase de esta mano no se anotó.
study-will-lead = { $player ->
    [you] Sales tú.
   *[other] Sale { $player }.
}
study-no-more-cards = No se anotaron más cartas.
study-hand-over = Fin de la mano.
study-scores = Puntos: { $scores }.

study-expected-points = Puntos esperados
study-score-were-heading = La puntuación que cabía esperar en cada baza. Cuanto más baja, mejor.
study-each-triangle-slip = Cada triángulo es un fallo.
study-expected-points-after = Puntos esperados tras cada una de tus decisiones: { $figures }
study-your-decisions = Tus decisiones
study-judged-what-knew = Se juzgan por lo que sabías entonces, no por dónde estaban las cartas.
study-together-they-lost = En total costaron { $tenths } puntos esperados.
study-those-made-help = Las que tomaste con ayuda no cuentan para tu nivel.
study-with-help = con ayuda

study-review = Análisis
study-choose-a-file = Elige un archivo
study-hand-game-was =
    Aquí puedes abrir una mano o una partida descargada de Corazones, para verla paso a paso y
    evaluarla. El servidor no guarda nada.

study-grading-more = El entrenador está evaluando { $count ->
    [one] { $count } mano más
   *[other] { $count } manos más
}.
study-key-decisions = Decisiones clave
study-what-mattered-most = Lo que más influyó
study-to-work-on = Para mejorar
study-one-thing-work = Algo que mejorar
study-practise-your-mistakes = Practicar con tus errores
study-review-a-hand = Analizar una mano

study-best = La mejor
study-fine = Buena
study-inaccuracy = Imprecisión
study-mistake = Error
study-blunder = Error grave
study-no-choice = Obligada

study-lesson = Lección
study-the-lesson = La lección

study-open-saved-hand = Abrir mano o partida guardada
study-file-did-not-open = No se pudo abrir <bdi>{ $name }</bdi>.

mark-best = elección del entrenador
mark-passed = carta pasada
study-cards-of = { $player }: cartas
study-what-if = ¿Y si…?
study-only-cards-were = Solo se muestran las cartas que se vieron.

study-what-if-2 = Alternativa
study-back-real-hand = Volver a la mano real
study-coach-plays-any =
    El entrenador sigue jugando por ti y por las demás personas, y los bots, por su cuenta. Cada uno
    ve solo sus cartas.

study-was-chosen-so = Esto no lo elegiste tú, así que no se evalúa.
study-hindsight-stops-moon = Con las cartas a la vista, <slot/> impide el pleno.
study-going-by-what = Con lo que sabías, tu carta no fue un error.
study-hand-does-not =
    Esta mano no muestra todas las cartas de los demás, así que no se puede simular la mejor opción.
study-replay-from-here = Repetir desde aquí

study-review-of-hand = Análisis: mano{ "\u00a0" }{ $number }
study-shared-unnamed = Una mano compartida. El entrenador le habla a quien la compartió.
study-shared = Una mano compartida. El entrenador le habla a { $player }.
study-seat-to-grade = Asiento que evaluar
study-friends-can-play =
    Mientras estás aquí, tus amigos pueden seguir jugando con un bot en tu asiento.
study-back-game = Volver a la partida
mark-stopper = impide el pleno
study-hands-game = Manos de esta partida
study-hands-file = Manos de este archivo
study-play-hearts = Jugar a Corazones

study-share-or-download = Compartir o descargar
study-link-hand = Enlace a esta mano
study-anyone-link-sees =
    Cualquiera con el enlace verá esta mano, los nombres de los jugadores y tus evaluaciones.
study-stop-sharing = Dejar de compartir
study-make-link-hand = Crear un enlace a esta mano
study-download-this-hand = Descargar esta mano
study-download-whole-game = Descargar toda la partida
study-open-download-from =
    Las descargas se abren desde tu página de progreso, o con <code>hearts review</code>.

study-step-through-hand = Ver la mano paso a paso
study-previous-trick = Baza anterior
study-previous-card = Carta anterior
study-next-card = Carta siguiente
study-next-trick = Baza siguiente

study-story = Crónica
study-how-it-went = Cómo fue
study-a-replay = Una repetición
study-move-taken-back = Con una jugada deshecha
study-grading-count = Evaluando tus decisiones: { $done } de { $count }
study-grading-your-decisions = Evaluando tus decisiones…
study-show-trick = Ver la baza { $trick }
study-show-the-chance = Ver la ocasión

study-passed = { $player ->
    [you] Le pasaste a { $other }
   *[other] { $other ->
        [you] { $player } te pasó
       *[other] { $player } le pasó a { $other }
    }
} <slot/>
study-played = { study-who-played } <slot/>
study-played-unseen = { study-who-played } una carta que no se vio
# Starts the two above.
study-who-played = { $player ->
    [you] { $leads ->
        [yes] Saliste con
       *[no] Jugaste
    }
   *[other] { $leads ->
        [yes] { $player } salió con
       *[no] { $player } jugó
    }
}
study-misplay-let-stand = (jugada ilegal, dada por buena)

study-totals-spoken = Totales tras cada mano. { $figures }
study-totals-after-each = Totales tras cada mano. Cuanto más bajos, mejor.

study-better-winning-game = Mejor para ganar la partida:
study-better-by-points = { $tenths } puntos mejor, en promedio:
study-learn-idea-three = Aprende esta idea en tres minutos

study-real-deal = Con el reparto real:
study-step-through-it = Ver paso a paso
study-what-if-cards = ¿Y con { AS($cards, "el") }?

study-why-pass = ¿Por qué pasó { $player } estas cartas?
study-why-play = ¿Por qué jugó { $player } esta carta?
study-why = ¿Por qué?

study-start = Inicio

study-connection-was-lost = Se perdió la conexión antes de terminar la evaluación.
