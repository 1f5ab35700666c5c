lesson-title = { $lesson ->
    [goal] El objetivo
    [passing] El pase
    [no-pass] Sin pase
    [received] Tus cartas nuevas
    [two-of-clubs] La primera carta
    [follow-suit] Seguir el palo
    [discarding] Descartar
    [first-trick] La primera baza
    [trick-winner] Ganar una baza
    [hearts-unbroken] Salir de corazones
    [hearts-broken] Corazones abiertos
    [ducking] Jugar por debajo
    [jack] La jota
    [no-tricks] Cero bazas
    [scoring] La puntuación
    [game-over] Fin de la partida
    [moon] El pleno
   *[queen] La reina
}

lesson-goal = Evita los puntos: cada corazón que te llevas cuesta 1, y la Q♠, 13.
lesson-goal-pass =
    Evita los puntos: cada corazón que te llevas cuesta 1, y la Q♠, 13. Primero, pasa tres cartas.
lesson-passing =
    Tus tres cartas van a { $recipient }, y tú recibes otras tres. Las altas son las que te cuestan
    puntos.
lesson-no-pass =
    Se pasa a la izquierda, a la derecha y enfrente. Una de cada cuatro manos, como esta, va sin
    pase.
lesson-received =
    { $giver } te pasó { AS($received, "el") }. Son las cartas resaltadas, y se juegan como las
    demás.
lesson-two-of-clubs =
    Siempre empieza el 2♣, y lo tienes tú. Luego cada cual añade una carta: eso es una baza.
lesson-follow-first =
    { $led_by } salió con el 2♣. Cada cual añade una carta, del mismo palo si puede: eso es una
    baza.
lesson-follow =
    { $led_by } salió con { AS($suit, "un") }. Debes jugar el mismo palo siempre que puedas.
lesson-discarding =
    No tienes { $suit }, así que puedes descartar cualquier carta. No ganará la baza.
lesson-discarding-first =
    No tienes { $suit }, así que descartas de otro palo. En la primera baza no se permiten puntos.
lesson-first-trick =
    Aquí no se permiten corazones ni la Q♠, para que nadie reciba puntos de entrada.
lesson-winner = { $took ->
    [you] { CAP(AS($played, "tu")) } fue la carta más alta del palo de salida, así que ganaste la baza y sales tú.
   *[other] { $took } ganó la baza anterior con { AS($played, "el") }, la carta más alta del palo de salida, y por eso salió en esta.
}
lesson-unbroken = Empiezas tú esta baza. Nadie puede salir de corazones hasta que { $breaker ->
    [queen] se juegue un corazón o la Q♠.
   *[heart] se descarte uno en otro palo.
}
lesson-broken = { $player ->
    [you] Jugaste
   *[other] { $player } jugó
} { AS($played, "el") }, y los corazones están «abiertos»: ya se puede salir con ellos.
lesson-hearts =
    Cada corazón cuesta 1 punto a quien gana la baza. Jugado el primero, ya se puede salir con
    ellos.
lesson-queen-down =
    La Q♠ está en esta baza. A quien la gane le cuesta 13 puntos, como todos los corazones juntos.
lesson-queen-taken = { $taker ->
    [you] Te llevaste
   *[other] { $taker } se llevó
} la baza con la Q♠. Son 13 puntos, como todos los corazones juntos.
lesson-queen-held =
    Tener la Q♠ no cuesta nada. Sus 13 puntos son para quien gane la baza en la que caiga.
lesson-ducking =
    Una carta menor que { AS($top, "el") } no puede ganar esta baza. Sirve para perderla a
    propósito.
lesson-jack = En esta mesa la J♦ es un premio: quien se la lleva se resta 10 puntos.
lesson-no-tricks = En esta mesa, si no ganas ninguna baza en una mano, te restas 5 puntos.
lesson-moon = Quien se lleva los 13 corazones y la Q♠ «hace pleno»: { $way ->
    [subtract] se resta 26 puntos.
    [choose] suma 26 a los demás, o se resta 26.
   *[add] anota 0, y los demás, 26.
}
lesson-moon-shot = { $shooter ->
    [you] ¡Te llevaste
   *[other] ¡{ $shooter } se llevó
} todos los puntos! { lesson-moon }
lesson-sun = { $shooter ->
    [you] ¡Ganaste
   *[other] ¡{ $shooter } ganó
} las 13 bazas! Llevarse todos los puntos es «hacer pleno», y en esta mesa, con todas las bazas vale el doble: 52.
lesson-scoring = { $queen ->
    [queen] Te llevaste la Q♠: 13 puntos.
   *[none] Esquivaste la Q♠ y sus 13 puntos.
} { $hearts ->
    [0] No te llevaste ningún corazón.
    [one] Te llevaste un corazón: 1 punto.
   *[other] Te llevaste { WORDS($hearts) } corazones, a 1 punto cada uno.
} La partida acaba cuando alguien llega a { $target }, y gana el total más bajo.
lesson-scoring-moon = { $shooter ->
    [you] Te llevaste
   *[other] { $shooter } se llevó
} todos los corazones y la Q♠. Eso es «hacer pleno», y lo pagan los demás. La partida acaba cuando alguien llega a { $target }, y gana el total más bajo.
lesson-game-over = { $near ->
    [you] Llegaste
   *[other] { $near } llegó
} a { $target }, y con eso acaba la partida. Gana el total más bajo.

queen-is-yours = Tienes la Q♠.
queen-on-trick = La Q♠ está en esta baza.
queen-taken = { $taker ->
    [you] Te llevaste
   *[other] { $taker } se llevó
} la Q♠.
queen-with = La Q♠ la tiene { EITHER($holders) }.
queen-probably = Es probable que { $likeliest } tenga la Q♠.
queen-unseen = La Q♠ no se ha visto.
queen-anywhere = La Q♠ puede tenerla cualquiera.
