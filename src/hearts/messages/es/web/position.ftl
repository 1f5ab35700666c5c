position-type-or-paste = Escribir o pegar
position-13-cards-text = Tus 13 cartas, o el texto de un archivo de posición
position-such-as-kj4 = Por ejemplo, ♠KJ4 ♥QJT4 ♦T6 ♣KJ85, o KS JS 4S QH… (S ♠, H ♥, D ♦, C ♣)
position-cards-played-so = Las cartas ya jugadas, si las hay
position-order-up-turn = En orden, hasta tu turno. Indica tu mano tal como quedó tras el pase.
position-set-it-up = Crear posición

position-tap-13-cards = Toca tus 13 cartas, o pégalas abajo.
position-tap-13-cards-so = Toca tus 13 cartas: llevas { $count }.
position-ask-what-pass = Pregunta qué pasar, o toca las cartas que pasaste.
position-tap-3-cards = Toca las 3 cartas que pasaste.
position-tap-3-cards-received = Toca las 3 cartas que recibiste.
position-hand-over-undo = La mano terminó. Toca Deshacer para volver a una decisión.
position-trick-ask-coach = Baza { $trick }: pregunta al entrenador o toca tu carta.
position-tap-card = Baza { $trick }: toca la carta de { $player }.
position-not-possible-now = Ahora no es posible
position-the-pass = El pase
position-leader = { $player }, { $seat ->
    [W] a tu izquierda
    [N] enfrente
   *[E] a tu derecha
}
position-ask-the-coach = Pedir consejo
position-why-not-another = ¿Por qué no otra?
position-score-and-rules = Totales y reglas
position-start-again = Reiniciar
position-enter-hand-from =
    Anota la mano desde el principio, tal como la viste. Si no recuerdas el pase, elige Ninguno y
    toca las cartas con las que empezaste a jugar. El entrenador solo sabe lo que anotes.

position-totals-before-hand = Totales antes de esta mano

position-the-trick = La baza
points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
