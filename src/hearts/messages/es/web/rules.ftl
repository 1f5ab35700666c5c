rule-target = La partida es a { $target }.
rule-sentence = { $rule ->
    [passing-rotate] Izquierda, derecha, enfrente y una mano sin pase.
    [passing-left] Las cartas se pasan siempre a la izquierda.
    [passing-none] No se pasan cartas.
    [moon-add] Un pleno suma 26 a los demás.
    [moon-subtract] Un pleno resta 26 a quien lo hace.
    [moon-choose] Quien hace pleno elige: +26 a los demás o −26 a su total.
    [exact_target-ends] Un total justo en el límite cierra la partida.
    [exact_target-halves] Un total justo en el límite baja a la mitad.
    [exact_target-resets] Un total justo en el límite vuelve a 0.
    [tie-share] Con empate en cabeza, la victoria se comparte.
    [tie-play_on] Con empate en cabeza, se sigue jugando hasta desempatar.
    [jack_of_diamonds] La jota de diamantes vale −10.
    [shoot_the_sun] Un pleno con las 13 bazas vale 52.
    [no_tricks_bonus] No llevarse ninguna baza en una mano vale −5.
    [points_on_first_trick] Los corazones y la reina pueden caer en la primera baza.
   *[queen_breaks_hearts] Jugada la reina, ya se puede salir de corazones.
}
rule-label = { $rule ->
    [target] Partida a
    [passing] Pase
    [moon] Pleno
    [exact_target] Caer justo en el límite
    [tie] Empate en cabeza
    [jack_of_diamonds] Jota de diamantes
    [shoot_the_sun] Gran pleno
    [no_tricks_bonus] Premio por cero bazas
    [points_on_first_trick] Puntos en la primera baza
   *[queen_breaks_hearts] La reina abre los corazones
}
rule-choice = { $choice ->
    [passing-rotate] Rotativo
    [passing-left] A la izquierda
    [passing-none] Sin pase
    [moon-add] Los demás +26
    [moon-subtract] Para sí −26
    [moon-choose] A elegir
    [exact_target-ends] Fin de partida
    [exact_target-halves] A la mitad
    [exact_target-resets] Vuelve a 0
    [tie-share] Se comparte
   *[tie-play_on] Se desempata
}
rule-set = { $set ->
    [short] Corta
    [omnibus] Ómnibus
    [comeback] Remontada
   *[standard] Clásicas
}
direction = { $direction ->
    [left] Izquierda
    [right] Derecha
    [across] Enfrente
   *[none] Ninguno
}
level = { $level ->
    [beginner] Principiante
    [casual] Aficionado
    [strong] Fuerte
   *[expert] Experto
}
level-computers = { $level ->
    [beginner] Bots principiantes
    [casual] Bots aficionados
    [strong] Bots fuertes
   *[expert] Bots expertos
}
level-hint = { $level ->
    [beginner] Cometen errores de novato. Ideal para aprender.
    [casual] Saben lo básico y fallan de vez en cuando.
    [strong] Casi nunca regalan nada.
   *[expert] Se anticipan e interpretan tus pases y tus jugadas.
}
