home-computer-players-could =
    No se pudieron iniciar los bots. El registro del servidor explica por qué.

home-first-try-against = Primer intento contra el par
home-with = Con { $players }
home-table-for-friends = Mesa para amigos
home-not-started = Sin empezar
home-watching-hand = Mirando la mano { $number }
home-hand-you-have = Mano { $number } · llevas { $total }
home-just-now = ahora mismo
home-games-in-progress = Partidas en curso
home-open = Abrir
home-leave = Abandonar: { $title }
home-show-fewer = Mostrar menos
home-show-all = Mostrar las { $count }
home-leave-this-game = ¿Abandonar esta partida?
home-score-sheet-cleared = Se borra su marcador; las manos que terminaste siguen en tu progreso.
home-give-up-seat = Dejas tu asiento; las manos que terminaste siguen en tu progreso.
home-leave-game = Abandonar

game-name = Corazones
home-dodge-hearts-queen = Esquiva los corazones y la reina.
home-coach-teaches-as = Un entrenador te enseña mientras juegas.
home-rules = { $set ->
    [standard] Reglas clásicas
    [short] Partida corta
    [omnibus] Reglas Ómnibus
    [comeback] Reglas de remontada
   *[house] Reglas de la casa
}
home-playing-friends-online = Para jugar en línea con amigos hace falta un servidor de Corazones.
home-more = Más
home-join-by-code = Entrar con código
home-level-house-rules = Nivel y reglas de la casa

home-outgrown = Ya superas a los bots { $level ->
    [beginner] principiantes
    [casual] aficionados
   *[strong] fuertes
}.
home-try-level = Probar con { $level ->
    [casual] aficionados
    [strong] fuertes
   *[expert] expertos
}

home-your-next-step = Tu siguiente paso

home-no-such-page = Esta página no existe
home-there-nothing-address =
    No hay nada en esta dirección. Si te enviaron un enlace, comprueba que esté completo.

home-start-a-game = Empezar partida

home-of-4-played = { $count } de 4 jugados
