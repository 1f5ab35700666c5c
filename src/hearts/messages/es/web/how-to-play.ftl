how-in-one-minute = En un minuto
how-the-goal = El objetivo
how-score-as-little =
    Suma tan pocos puntos como puedas. Cada corazón que te llevas cuesta 1 punto, y la
    <card>QS</card> cuesta 13.
how-play-one-card =
    Juega una carta, del palo de salida si lo tienes. La más alta de ese palo se lleva las cuatro.
how-a-hand = Una mano
how-pass-three-cards =
    Pasa tres cartas, juega las trece y cuenta los puntos. Cuando alguien llega a 100, gana el total
    más bajo.
how-the-usual-slip = El fallo típico
how-leading-heart-too =
    Salir de corazones antes de tiempo. Hay que esperar a que alguien descarte uno en otro palo.
how-first-game = Para tu primera partida
how-pass-away-qs =
    Pasa la <card>QS</card> y tus corazones altos. Luego juega por debajo: pon la carta más alta que
    aún pierda.
how-tricks = Las bazas
how-four-people-play =
    Juegan cuatro personas, con 13 cartas cada una. Una sale con una carta y las demás añaden la
    suya, en el sentido de las agujas del reloj. Esas cuatro cartas son una <b>baza</b>. La gana la
    carta más alta del palo de salida, y quien se la lleva sale en la siguiente. El as es la más
    alta, y no hay triunfos.
how-led = salida
how-takes-it = gana
how-discard = descarte
how-diamonds-were-led =
    La salida fue de diamantes, así que gana el rey. Un as de otro palo no vale nada.
how-passing = Pasar cartas
how-before-play-everyone =
    Antes de jugar, cada cual elige tres cartas y las pasa: a la izquierda en la primera mano, a la
    derecha en la segunda y enfrente en la tercera. En la cuarta no hay pase, y luego el ciclo se
    repite. Solo ves lo que recibes después de elegir, y esas cartas aparecen resaltadas.
how-keep = guarda
how-pass = pasa
how-low-cards-keep = Las cartas bajas te protegen. Pasa las que te costarían puntos.
how-playing = El juego
how-whoever-2c-leads =
    Empieza quien tiene el <card>2C</card>, saliendo con él. Debes seguir el palo siempre que
    puedas; las cartas que no puedes jugar se ven en gris, y al tocar una sabrás por qué.
how-may-play = vale
how-club-was-led = La salida fue de tréboles y tú tienes, así que debes jugar uno.
how-none-suit-may =
    Si no tienes ese palo, puedes jugar cualquier carta. Es tu ocasión de librarte de un corazón
    alto o de la reina, porque una carta de otro palo nunca gana la baza.
how-you = tú
how-no-clubs-left = No te quedan tréboles, y el 10 se lleva tu reina: 13 puntos.
how-two-limits-apply = Hay dos restricciones, salvo que no tengas otra cosa:
how-no-heart-no = En la primera baza no se pueden jugar corazones ni la <card>QS</card>.
how-no-heart-may =
    No se puede salir de corazones hasta que estén <b>abiertos</b>, es decir, hasta que alguien
    descarte uno en otro palo. La reina no los abre, y si solo tienes corazones y la reina, debes
    salir con ella.
how-scoring = La puntuación
how-after-13-tricks =
    Tras las 13 bazas, cada cual suma los puntos de las que se llevó. En cada mano hay 26. La
    partida termina tras la mano en la que alguien llega a 100. Gana el total más bajo, y si hay
    empate, la victoria se comparte.
how-any-heart-1 = Cada corazón vale 1, la reina de picas 13, y las demás, nada.
how-shooting-the-moon = Hacer pleno
how-take-all-13 =
    Llévate los 13 corazones <em>y</em> la reina, y la puntuación se invierte: tú anotas 0 y los
    demás, 26 cada uno. Si se te escapa un solo corazón, te quedas con 25. Si alguien se está
    llevando todos los puntos, vale la pena que te lleves un corazón para impedírselo.
how-hand-too-high = Una mano demasiado alta para perder bazas quizá alcance para ganarlas todas.
how-why-rules-so = El porqué de las reglas
how-the-pass = El pase
how-lets-repair-poor =
    Te permite arreglar un mal reparto, y sabes con certeza dónde están tres cartas.
how-2c-clean-first = El <card>2C</card> y la primera baza limpia
how-nobody-handed-points = Nadie recibe puntos antes de haber podido decidir algo.
how-breaking-hearts = Abrir los corazones
how-otherwise-early-leader =
    Sin esta regla, quien tuviera la salida y corazones bajos podría repartir puntos desde el
    principio.
how-the-moon = El pleno
how-hand-full-hearts =
    Da una escapatoria a una mano llena de corazones, y hace arriesgado cargar todos los puntos a un
    mismo jugador.
how-questions = Preguntas
how-should-i-try = ¿Debo intentar ganar bazas?
how-only-ones-no =
    Solo las que no tienen puntos. Ganar una baza limpia es una buena forma de gastar una carta alta
    que luego podría perjudicarte.
how-what-is-ducking = ¿Qué es jugar por debajo?
how-playing-under-card =
    Poner una carta más baja que la que va ganando, para que la baza sea de otro. Usa la más alta
    que pierda, y guarda las bajas para después.
how-play = juega
how-too-high = muy alta
how-jack-diamonds-winning = Si va ganando la jota de diamantes, lo mejor es jugar el 9.
how-why-cant-i = ¿Por qué no puedo salir de corazones?
how-hearts-not-broken =
    Los corazones aún no están abiertos; arriba de la mesa se indica cuándo lo están. Si solo tienes
    corazones, puedes salir con uno de todos modos.
how-we-play-differently = En casa jugamos de otra manera. ¿Puedo cambiar las reglas?
how-yes-line-under =
    Sí, en la línea que hay bajo <b>Empezar partida</b>. La jota de diamantes puede valer −10, y una
    mano sin bazas, −5. Quien hace pleno puede elegir entre sumar 26 a los demás o restarse 26, y
    ganar las 13 bazas, el <i>gran pleno</i>, puede valer 52. Un total de 100 exactos puede bajar a
    la mitad o a cero, y con un empate se puede seguir jugando.
how-how-do-i = ¿Cómo juego con amigos?
how-choose-play-friends =
    Elige <b>Jugar con amigos</b> en la página de inicio y envíales el enlace. Los asientos libres
    los ocupan bots, y quien llegue tarde puede relevar a uno. Cada cual tiene un entrenador
    privado, que solo ve sus cartas.
how-can-coach-help = ¿Puede ayudarme el entrenador con cartas de verdad?
how-yes-open-real =
    Sí. Abre <b>Mesa real</b>, toca las cartas de tu mano y luego cada una que se juegue, y te
    aconsejará en tu turno. Es para partidas en casa, si toda la mesa está de acuerdo.
