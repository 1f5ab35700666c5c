theme-name = { $theme ->
    [pass] El pase
    [first-trick] La primera baza
    [duck] Jugar por debajo
    [shed-high-cards] Soltar las altas
    [make-a-void] Vaciar un palo
    [guard-the-queen] Tener la reina
    [avoid-the-queen] Esquivar la reina
    [flush-the-queen] Cazar la reina
    [keep-an-exit] Ceder la salida
    [stop-the-moon] Impedir un pleno
    [shoot-the-moon] Hacer pleno
    [win-the-jack] Ganar la jota
    [play-for-the-game] Jugar con el marcador
   *[count] Contar las cartas
}

theme-habit = { $theme ->
    [pass] Antes de pasar, pregúntate qué cartas podrían hacerte cargar con puntos, y qué las protege.
    [first-trick] Si en la primera baza no se permiten puntos, aprovéchala para soltar una carta que luego podría perjudicarte.
    [duck] Cuando puedan caer puntos en una baza, busca primero una carta que la pierda.
    [shed-high-cards] Gasta las cartas que podrían obligarte a ganar bazas antes de que esas bazas traigan puntos.
    [make-a-void] Vacía pronto un palo corto: con cada salida de ese palo podrás descartar una carta mala.
    [guard-the-queen] Si tienes la Q♠, guarda las picas que la protegen y suéltala en cuanto sea seguro.
    [avoid-the-queen] Mientras la Q♠ siga en juego, pregúntate con cada carta si podría caerle encima, ahora o después.
    [flush-the-queen] Si solo tienes picas bajas, sal con ellas: quien tenga la Q♠ se quedará sin protección.
    [keep-an-exit] Antes de ganar una baza o gastar una carta baja, pregúntate cómo cederás luego la salida.
    [stop-the-moon] Si alguien tiene todos los puntos, llevarte unos pocos es mucho más barato que su pleno.
    [shoot-the-moon] Si nadie más tiene puntos y tus cartas son altas, mira si puedes llevártelos todos.
    [win-the-jack] No pierdas de vista la J♦ ni los diamantes que aún pueden ganarla.
    [play-for-the-game] Cerca del final, mira quién ganaría la partida antes de darle puntos a nadie.
   *[count] Cuenta las cartas de los demás, mayores y menores que la tuya: te dicen si gana o pierde.
}
