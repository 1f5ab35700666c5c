daily-challenge-link = Enlace del reto
daily-whoever-opens-plays =
    Quien lo abra jugará tus cartas, y solo después verá cómo te fue. <a>Sus resultados</a>
    aparecerán junto a los tuyos.
daily-withdraw-the-challenge = Retirar el reto
daily-challenge-a-friend = Retar a alguien

daily-a-challenge = Un reto
daily-can-take-fewer = ¿Puedes llevarte menos puntos?
daily-get-one-hand =
    Juegas una mano, con las cartas que tuvo quien te reta. Después, cada cual ve los dos resultados
    junto al del experto. Solo cuenta tu primer intento, que es sin entrenador.
daily-offer = { daily-pass }, contra bots { $level ->
    [beginner] principiantes
    [casual] aficionados
    [strong] fuertes
   *[expert] expertos
}.
daily-optional = (opcional)
daily-continue-the-hand = Continuar la mano
daily-play-the-hand = Jugar la mano
daily-challenge-did-not = No se pudo abrir este reto
daily-play-todays-deals = Jugar los repartos de hoy

daily-shot-moon = hizo pleno
daily-let-moon-by = permitió un pleno
daily-par = par
daily-with-help = con ayuda
daily-challenge = Retar
daily-results = Resultados
daily-practice-only-first = Práctica: solo cuenta el primer intento.
daily-choose-line-step = Elige un resultado para ver esa mano paso a paso.
daily-try-again-coach = Repetir con el entrenador
daily-deals-of = Repartos del { $date }
daily-send-this-hand = Enviar esta mano
daily-expert-playing-cards = El experto está jugando tus cartas…

daily-your-result = Tu resultado
daily-so-far = { $standing } por ahora
daily-result-to-send = Resultado para enviar
daily-copy-result = Copiar resultado
daily-line-selected-copy = El texto está seleccionado. Cópialo con el menú del navegador.

daily-expert-takes-cards = Con tus cartas, el experto anota { $points }.
daily-friend-took = { $player } anotó { $points }.
daily-was-practice-only = Era una práctica: solo cuenta el primer intento.
daily-back-deals = Volver a los repartos
daily-compare-lines = Comparar jugadas

daily-took = suma { $points }
daily-side-by-side = Frente a frente
daily-both-chose-same = Las dos manos coinciden carta por carta.
daily-parted-in-trick = La primera diferencia está en la baza { $trick }.
daily-parted-in-pass = La primera diferencia está en el pase.
daily-trick = Baza
the-pass = Pase

daily-new-in-minutes = { $count ->
    [one] Nuevos repartos en { $count } minuto.
   *[other] Nuevos repartos en { $count } minutos.
}
daily-new-in-hours = Nuevos repartos en { $count } horas.
daily-everybody-gets-same =
    Todos juegan con las mismas cartas y los mismos bots. El <b>par</b> es lo que anota el experto
    en tu asiento. Solo cuenta tu primer intento, que es sin entrenador.
daily-deals = Repartos
daily-you-par = Tú { $points } · par { $par }
daily-play = Jugar
daily-the-week-before = La semana anterior
daily-deal-count = { $count ->
    [one] { $count } reparto
   *[other] { $count } repartos
}

daily-whose = { $by ->
    [you] Tú
    [expert] Experto
    [challenger] Tu rival
   *[friend] Alguien
}

daily-pass = { $direction ->
    [left] Pase a la izquierda
    [right] Pase a la derecha
    [across] Pase enfrente
   *[none] Sin pase
}
daily-level-with-par = En el par
daily-under-par = { $points } bajo par
daily-over-par = { $points } sobre par
daily-result-line = { game-name }, { $date }: { $standing } ({ $each })
