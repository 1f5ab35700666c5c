title-queen = Líbrate de la Q♠
title-queen-kept = Guarda la Q♠ por ahora
title-queen-suit = Vacía { $suit } y suelta la Q♠
title-queen-void = Suelta la Q♠ en { $suit }
title-catchers = Líbrate { AS($danger, "del") }
title-queen-down = No ganes esta baza
title-queen-stuck = Limita el daño
title-last-trick = Termina la mano
title-flush = Haz caer la Q♠
title-empty = Vacía tus { $suit }
title-shed = Suelta { AS($danger, "el") }
title-exit = No te quedes sin escape
title-duck = Juega por debajo
title-off-lead = Evita la salida
title-no-tricks = No ganes ninguna baza
title-spoil-bonus = Impide el premio de −5
title-shoot = Haz pleno
title-long-shot = No renuncies al pleno
title-moon-loses = Ojo con tu propio pleno
title-sun = Haz gran pleno
title-stop = Impide el pleno de { $rival }
title-stop-sun = Impide el gran pleno de { $rival }
title-jack = Gana la J♦
title-finish = Remata la partida
title-survive = Alarga la partida

plan-queen = { $guards ->
    [0] Tu peligro es la Q♠, sin otra pica que la proteja.
    [one] Tu peligro es la Q♠, con una sola pica que la proteja.
    [2] Tu peligro es la Q♠, con solo dos picas que la protejan.
   *[other] Tu peligro es la Q♠, con { WORDS($guards) } picas que la protegen.
}
plan-queen-guarded = Tienes la Q♠ y { $guards ->
    [one] otra pica: basta
   *[other] otras { WORDS($guards) } picas: bastan
} para protegerla.
plan-queen-alone = Nadie más tiene picas, así que tu Q♠ ganará si tienes que salir con ella.
plan-queen-now = Hay una pica mayor en esta baza: es tu ocasión de librarte de la Q♠.
plan-queen-pass = Pásala, o vacía un palo para descartarla.
plan-guarded-pass = Usa el pase para vaciar un palo o soltar otras cartas altas.
plan-queen-suit = Vacía tus { $suit } y descártala ahí.
plan-queen-void = Descártala cuando no puedas seguir el palo, como en { $suit }.
plan-queen-under = Suéltala bajo una pica mayor, o cuando no puedas seguir el palo.
plan-queen-wait = Descártala cuando no puedas seguir el palo.
plan-keep-guards = Guarda { AS($keep, "el") }.
plan-keep-spades = Guarda { AS($keep, "el") }: las picas bajas no cargan con la Q♠.

# Starts several of the messages below.
danger-can = { CAP(AS($danger, "tu")) } { COUNT($danger) ->
    [one] puede
   *[other] pueden
}
plan-catchers = { COUNT($danger) ->
    [one] Tu peligro es { AS($danger, "el") }, que puede cargar con la Q♠.
   *[other] Tus peligros son { AS($danger, "el") }, que pueden cargar con la Q♠.
}
plan-catchers-guarded =
    { danger-can } cargar con la Q♠, aunque por ahora te protegen las picas bajas.
plan-catchers-pass = { COUNT($danger) ->
    [one] Pásalo, o vacía un palo para descartarlo.
   *[other] Pásalos, o vacía un palo para descartarlos.
}
plan-catchers-last = { COUNT($danger) ->
    [one] Juégalo cuando cierres una baza, o descártalo.
   *[other] Juégalos cuando cierres una baza, o descártalos.
}
plan-queen-down = La Q♠ está en esta baza. Quien la gane se lleva sus 13 puntos.
plan-flush =
    No tienes picas mayores que la Q♠. Cuando te toque salir, sal de picas para hacerla caer.
plan-flush-before =
    Pueden echarte la Q♠ sobre { EITHER(AS($danger, "el")) }. Cuando te toque salir, hazla caer
    antes con una pica baja.

plan-danger = { danger-can } hacerte cargar con puntos.
plan-danger-covered = { COUNT($danger) ->
    [one] { danger-can } costarte puntos más adelante, aunque por ahora { AS($danger, "lo") } protegen cartas bajas.
   *[other] { danger-can } costarte puntos más adelante.
}
plan-empty = { COUNT($danger) ->
    [one] Vacía tus { $suit } y descárta{ AS($danger, "lo") } ahí.
   *[other] Vacía tus { $suit } y descarta ahí esas cartas.
}
plan-emptied = { COUNT($danger) ->
    [one] Descárta{ AS($danger, "lo") } cuando no puedas seguir el palo, como en { $suit }.
   *[other] Descarta esas cartas cuando no puedas seguir el palo, como en { $suit }.
}
plan-shed = { COUNT($danger) ->
    [one] Gásta{ AS($danger, "lo") } en una baza sin puntos, o descárta{ AS($danger, "lo") }.
   *[other] Gasta esas cartas en bazas sin puntos, o descártalas.
}
plan-shed-hearts = Busca una baza en la que no puedas seguir el palo, y descarta ahí.
plan-shed-pass = { COUNT($danger) ->
    [one] Pása{ AS($danger, "lo") }, o vacía un palo para descartar{ AS($danger, "lo") }.
   *[other] Pasa esas cartas, o vacía un palo para descartarlas.
}
plan-stuck =
    Con { AS($danger, "el") } puedes quedarte sin escape, ganando bazas mientras te echan puntos.
plan-keep-exit = Guarda { AS($keep, "el") } para ceder la salida.
plan-exit-low = Reserva una carta baja para ceder la salida, y úsala cuando haga falta.
plan-exit-none = No tienes un escape seguro, así que una baza puede traer otras.
plan-duck = Es difícil que te obliguen a ganar, así que juega por debajo siempre que puedan caer puntos.
plan-must-win = Esta baza es tuya juegues lo que juegues. Después, cede la salida y juega por debajo.
plan-home = En cada palo, tus cartas son las más bajas, así que no pueden hacerte ganar más bazas.
plan-sheltered = Con tus cartas bajas puedes jugar por debajo de cualquier { ONE($suit) } de los demás, así que no pueden hacerte ganar con { AS($high, "el") }.
plan-dead-suit =
    Nadie más tiene { $suit }, así que solo ganarás en ese palo si sales tú. Evita la salida.
plan-last-trick = Ya no tienes nada que decidir en esta mano.
plan-duck-pass = No tienes mucho que temer, así que usa el pase para acortar un palo.
plan-off-lead = Nadie puede superar tus cartas: si tomas la salida, ya no podrás cederla.

plan-shoot =
    Nadie más tiene puntos, y quizá tus cartas basten para ganarlos todos. No pierdas ninguna baza
    con puntos.
plan-long-shot = Es difícil, pero suma 26 puntos a cada rival: prepárate para seguir o para dejarlo.
plan-shoot-pass =
    Esta mano quizá dé para hacer pleno. Pasa las cartas que podrían dejar escapar un punto.
plan-moon-loses =
    Si dejas que otro gane un punto, el pleno se rompe y te quedas con los que ya llevas.
plan-keep-hearts = Guarda { AS($keep, "el") } para ganar corazones.
plan-stop = { $rival } tiene todos los puntos y puede hacer pleno.
plan-stop-heart = Guarda { AS($keep, "el") } para ganar un corazón e impedirlo.
plan-stop-winner = Guarda { AS($keep, "el") }, que puede ganar una baza con puntos.
plan-stop-anyhow = Un solo punto para cualquier otro lo impide.
plan-stop-if-cheap = Suele compensar impedirlo por unos puntos, pero aquí sale muy caro.
plan-sun = Has ganado todas las bazas. Gana el resto y tu pleno valdrá el doble.
plan-stop-sun = { $rival } ha ganado todas las bazas. Gana al menos una, o su pleno valdrá el doble.

plan-jack-held = Tu J♦ resta 10 puntos a quien se la lleve. Juégala cuando pueda ganar.
plan-jack-catch = La J♦ resta 10 puntos a quien se la lleve, y { AS($card, "tu") } puede atraparla.
plan-jack-hope = Ya solo cuenta la J♦. Tu opción es ir ganando la baza en la que caiga.
plan-jack-down = La J♦ está en esta baza, y resta 10 puntos a quien se la lleve.
plan-no-tricks = Aún no has ganado ninguna baza. Si acabas así, te restas 5 puntos.
plan-spoil-bonus =
    Solo queda el premio por cero bazas. Haz que gane una quien aún pueda conseguirlo.

plan-game = { $near } está a { $needed ->
    [one] 1 punto
   *[other] { $needed } puntos
} de { $target }, así que la partida puede acabar en esta mano.
plan-game-ahead = Nadie va por delante de ti, así que evita los puntos y cárgaselos a { $near }.
plan-game-behind = Vas por detrás de { $leader }, así que no lleves aún a { $near } al límite.
alert-game-may-end = Esta mano puede cerrar la partida: { $near ->
    [you] estás
   *[other] { $near } está
} a { $needed ->
    [one] 1 punto
   *[other] { $needed } puntos
} de { $target }.
alert-moon-loses = Cuidado: tu pleno cerraría la partida, y la perderías.

change-received = Te pasaron { AS($received, "el") }.
change-passed = Pasaste { AS($passed, "el") }.
change-queen = { $taker ->
    [you] Te llevaste la Q♠.
   *[other] { $taker } se llevó la Q♠.
}
change-queen-played = Ya se jugó la Q♠.
change-catchers-gone = Ya no tienes picas altas.
change-no-spades = No te quedan picas con las que salir.
change-suit-thin = Quedan pocas salidas de { $suit }.
change-suit-needed = Ahora el peligro son tus { $suit }.
change-jack-in-reach = La J♦ está a tu alcance.
change-dangers-gone = Tus peores cartas ya no son un problema.
change-exposed = Se acaban las cartas mayores que { AS($danger, "tu") }.
change-danger-moved = Ahora tu peor carta es { AS($danger, "el") }.
change-spend = Ya no hace falta guardar { AS($cards, "el") }.
change-moon-chance = Ahora tienes un pleno al alcance.
change-moon-threat = Hay amenaza de pleno.
change-moon-spoiled = { $scorer ->
    [you] Te llevaste
   *[other] { $scorer } se llevó
} { $what ->
    [queen] la Q♠
   *[heart] un corazón
}, así que ya no hay pleno.
change-moon-lost-trick = { $shooter ->
    [you] No puedes
   *[other] { $shooter } no puede
} ganar los puntos de esta baza, así que ya no hay pleno.
change-moon-unlikely = Tienes demasiadas cartas que pueden perder, así que renuncia al pleno.
change-moon-shot = { $shooter ->
    [you] Has hecho pleno.
   *[other] { $shooter } ha hecho pleno.
}
change-points-gone = Ya cayeron todos los corazones y la Q♠.
change-jack-played = Ya se jugó la J♦.
change-jack-out-of-reach = No te quedan diamantes mayores que la J♦.
change-game-at-stake = Ahora está en juego la partida.
change-game-reached = { $near ->
    [you] Has llegado al límite.
   *[other] { $near } ha llegado al límite.
}
change-game-yours = Ahora eres tú quien está más cerca del límite.
change-game-eased = Ya no puedes llevar a { $near } al límite de un golpe.

detour-shoot = { $moment ->
    [pass] Pasa pensando en el pleno, que se logra el { $chance } % de las veces, y decide al ver tus cartas nuevas.
   *[trick] En esta baza, no renuncies al pleno: se logra el { $chance } % de las veces.
}
detour-safe = { $moment ->
    [pass] El pleno es difícil, así que pasa como siempre y mira qué te llega.
   *[trick] Tu pleno es difícil, así que olvídalo en esta baza.
}
detour-stop = En esta baza, protégete de un pleno.
detour-weigh = En esta baza, compara lo que cuesta un pleno con lo que cuesta impedirlo.
plan-exception = Esta baza es una excepción.
