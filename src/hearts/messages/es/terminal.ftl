cli-give-position-file-13 =
    Indica un archivo de posición o tus 13 cartas. Consulta hearts advise --help.
cli-was-given-as-well = Se indicó { $text } además de --hand. Pon la lista de cartas entre comillas.
cli-miscount =
    Una mano tiene 13 cartas, no { $count } (picas { $spades }, corazones { $hearts }, diamantes
    { $diamonds }, tréboles { $clubs }).
kind-scores = cuatro números enteros, para N, E, S y W
cli-card = { $card }
cli-decimal-mark = { "," }
cli-grade = { $grade ->
    [best] la mejor
    [fine] buena
    [inaccuracy] imprecisión
    [mistake] error
   *[blunder] error grave
}
cli-hand = Tus cartas: { $cards }
cli-plan = Plan: { $plan }
cli-pass = Pasas { $direction ->
    [left] a la izquierda
    [right] a la derecha
   *[across] enfrente
}, a { $seat }.
cli-play = { $seat } { $card }
cli-your-lead = Baza { $trick }: sales tú
cli-trick = Baza { $trick }: { $plays }
cli-head-pass = Pase
cli-head-card = Carta
cli-head-points = Puntos
cli-head-behind = Pierde
cli-head-verdict = Valoración
cli-head-why = Por qué
cli-note-points = Puntos: los que se espera que anotes en esta mano. Q♠: probabilidad de llevártela.
cli-note-behind = Pierde: los puntos que cedes frente a los demás, plenos incluidos.
cli-note-late = Al final de la partida cuenta también tu probabilidad de ganar.
cli-percent = { $percent } %
cli-hand-file = --hand es { $hand }; el archivo tiene { $count }.
cli-seat-but-record-does =
    --seat es { $seat }, pero el registro no muestra las cartas de ese asiento.
cli-grading = Evaluando
cli-scored = Mano { $hand }. Puntos de { $name }: { $score }
cli-head-trick = Baza
cli-head-grade = Valoración
cli-head-lost = Coste
cli-head-best = Mejor
cli-head-expect = Prev.
cli-note-lost = Coste: puntos esperados que se pierden. Prev.: puntuación prevista de la mano.
cli-the-pass = pase
cli-forced = obligada
cli-head-player = Jugador
cli-head-hands = Manos
cli-head-score = Puntos
cli-head-commonest = Error más común
cli-no-mistake = ninguno
cli-game = La partida de las manos { $first } a { $last }
cli-for = Para { $name }
cli-work-on = Para mejorar: { $advice }
cli-head-chart = Gráfico
cli-head-totals = Totales tras cada mano
cli-one-line = Escribe cada posición en una sola línea.
