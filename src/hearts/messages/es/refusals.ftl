barred-follow-suit = Debes seguir el palo: la salida fue de { $suit }, y tienes { AS($suit, "un") }.
barred-opening-lead = La primera baza empieza con el 2♣.
barred-first-trick = En la primera baza no se pueden jugar corazones ni la Q♠.
barred-hearts-or-queen =
    No puedes salir de corazones hasta que se descarte uno en otro palo o se juegue la Q♠.
barred-hearts = No puedes salir de corazones hasta que se descarte uno en otro palo.
refusal-not-hand = No tienes { AS($card, "el") }.
refusal-pick-three-different-cards = Elige tres cartas distintas para pasar.
refusal-there-no-moon-choose = No hay ningún pleno que anotar.
refusal-deal-needs-each-52 = Un reparto necesita las 52 cartas, sin repetir ninguna.
refusal-there-no-pass-make = Ahora no hay que pasar cartas.
refusal-cards-already-exchanged = Las cartas ya se han pasado.
refusal-not-turn-play-card = No te toca jugar una carta.
refusal-play-exactly-one-card = Juega una sola carta.
refusal-game-over = La partida ha terminado.
refusal-had-no-decision-make = { $seat ->
    [you] No tenías
   *[other] { $seat } no tenía
} nada que decidir en ese momento.
refusal-not-room = No estás en esta sala.
refusal-already-done = Eso ya está hecho.
refusal-only-host-can-do = Solo el anfitrión puede hacer eso.
refusal-table-same-everybody-cannot = Esta mesa es igual para todos y no se puede cambiar.
refusal-game-already-started = La partida ya ha empezado.
refusal-someone-must-take-seat = Antes tiene que sentarse alguien.
refusal-practice-hand-cannot-opened = No se puede invitar a amigos a una mano de práctica.
refusal-only-standing = Solo estás sustituyendo a { $name }.
refusal-has-no-seat = { $name } no tiene asiento.
refusal-only-game-yourself-can = Solo puedes cerrar una partida en la que no haya nadie más.
refusal-choose-someone-other-than = Elige a otra persona.
refusal-person-no-longer-room = Esa persona ya no está en la sala.
refusal-table-moved-since-chose = El juego ha avanzado desde que elegiste eso.
refusal-no-moon-choose-score = No tienes ningún pleno que anotar.
refusal-coach-can-help-once = El entrenador podrá ayudarte cuando acabe este intento.
refusal-host-turned-coaches-off = El anfitrión ha desactivado los entrenadores en esta mesa.
refusal-table-moved = El juego ha avanzado.
refusal-pass-three-cards-first = Primero pasa tres cartas.
refusal-second-try-table-own = Un segundo intento se juega en su propia mesa.
refusal-watching-take-seat-play = Estás mirando. Siéntate para jugar.
refusal-game-not-started-yet = La partida aún no ha empezado.
refusal-computer-playing-just-now = Ahora mismo un bot juega por ti.
refusal-already-passed = Ya has pasado tus cartas.
refusal-not-turn = No es tu turno.
refusal-hand-already-over = Esa mano ya terminó.
refusal-there-still-points-play = Aún quedan puntos en juego.
refusal-no-move-can-taken = En el intento que cuenta no se pueden deshacer jugadas.
refusal-moves-can-taken-back = Solo se pueden deshacer jugadas en una partida individual.
refusal-there-no-move-take = No hay ninguna jugada que deshacer.
refusal-next-hand-already-dealt = Ya se ha repartido la siguiente mano.
refusal-hand-not-over-yet = Esta mano aún no ha terminado.
refusal-host-removed-from-room = El anfitrión te ha expulsado de esta sala.
refusal-someones-solo-game = Esta es la partida individual de otra persona.
refusal-host-locked-room = El anfitrión ha cerrado esta sala.
refusal-room-full = Esta sala está llena.
refusal-already-watching = Ya estás mirando.
refusal-first-try-cannot-given = Un primer intento no se puede abandonar. Te estará esperando.
refusal-open-game-friends-first = Primero abre esta partida a tus amigos.
refusal-has-that-seat = Ese asiento lo ocupa { $name }.
refusal-seen-one-seats-cards =
    Ya viste las cartas de un asiento, así que no puedes cambiarte hasta que acabe esta mano.
refusal-there-no-such-reaction = Esa reacción no existe.
refusal-one-reaction-time = Las reacciones, de una en una.
refusal-link-incomplete-challenge-was = Este enlace está incompleto, o el reto se retiró.
refusal-not-date-check-link = Eso no es una fecha. Comprueba que el enlace esté completo.
refusal-deals-come-out-day = Los repartos del { $day } se publican ese día, a medianoche UTC.
refusal-there-no-deals-from = No hay repartos anteriores al { $first_day }.
refusal-coach-long-queue-try = El entrenador tiene mucho trabajo. Inténtalo de nuevo en un minuto.
refusal-hand-records-no-such = En esta mano no consta esa decisión de { $name }.
refusal-link-incomplete-owner-correcting =
    Este enlace está incompleto, o quien lo creó está corrigiendo la mano o dejó de compartirla.
refusal-hand-not-history-if =
    Esta mano no está en tu historial. Si te la envió alguien, pídele que use Compartir.
refusal-game-not-history = Esta partida no está en tu historial.
refusal-in-imported-hand = Mano { $hand } de una partida: { $problem }
refusal-record-needs-seat-whose = Su registro necesita un "seat" cuyas cartas incluya.
refusal-only-computer-can-asked = Solo a un bot se le puede preguntar por qué eligió una carta.
refusal-only-hand-whose-52 = Solo se puede repetir una mano si se conocen sus 52 cartas.
refusal-only-hand-whose-52-cards =
    Solo se puede volver a jugar una mano si se conocen sus 52 cartas.
refusal-other-hands-not-known =
    No se conocen las cartas de los demás, así que no se puede simular el resto.
refusal-there-no-such-puzzle = Ese problema no existe. Vuelve a cargar la página.
refusal-two-cards-already-picked = El pase debe incluir las dos cartas ya elegidas.
refusal-disk-full = No se guardó porque este dispositivo está lleno. Libera espacio para seguir.
refusal-disk-refused =
    Este navegador no deja guardar partidas. Permite que el sitio guarde datos y recarga la página.
refusal-newer-version-hearts-saved =
    Una versión más reciente de Corazones guardó partidas aquí. Conéctate y recarga la página.
refusal-server-cannot-reach-saved =
    El servidor no puede acceder ahora a las partidas guardadas. Inténtalo de nuevo en un momento.
refusal-something-went-wrong-try = Algo salió mal. Inténtalo de nuevo.
refusal-only-deal-day-challenge = Solo los repartos del día y los retos tienen par.
refusal-games-progress-finish-leave =
    Tienes { $games_per_player } partidas en curso. Antes termina o abandona una.
refusal-there-no-such-chapter = Ese capítulo o tema no existe.
refusal-table-moved-since-asked = El juego ha avanzado desde que preguntaste.
refusal-there-nothing-decide-position = En esta posición no tienes nada que decidir.
refusal-needs-hearts-server-site =
    Para eso hace falta un servidor de Corazones, y este sitio funciona solo en tu dispositivo.
refusal-request-came-from-another =
    Esta solicitud vino de otro sitio. Detrás de un proxy, inicia Corazones con --public-url.
refusal-file-request-over-limit = El archivo o la solicitud supera el límite de { $size } MB.
refusal-request-took-too-long = La solicitud tardó demasiado en llegar.
refusal-nested-more-than-levels = Eso tiene más de { $nesting } niveles de anidación.
refusal-computer-players-could-not = No se pudieron iniciar los bots.
refusal-too-fast = { $what ->
    [commands] Demasiadas acciones.
    [hints] Demasiadas pistas.
    [reviews] Demasiados análisis.
    [newcomers] Demasiados jugadores nuevos desde esta dirección.
    [rooms] Demasiadas partidas nuevas.
    [tries] Demasiados intentos.
    [deletions] Demasiados borrados.
   *[requests] Demasiadas solicitudes.
} { $seconds ->
    [1] Inténtalo de nuevo en un segundo.
   *[other] Inténtalo de nuevo en { $seconds } segundos.
}
refusal-too-many-tables-open = Tienes demasiadas mesas abiertas. Cierra alguna pestaña.
refusal-too-many-tables-open-from = Hay demasiadas mesas abiertas desde esta dirección.
refusal-only-person-computer-runs =
    Corazones solo se puede compartir desde el equipo en el que se ejecuta.
refusal-computer-not-network-connect =
    Este equipo no está en ninguna red. Conéctalo a una red wifi e inténtalo de nuevo.
refusal-every-table-taken-just = Todas las mesas están ocupadas. Inténtalo de nuevo en unos minutos.
refusal-tunnel-missing =
    No se encontró cloudflared. Instálalo desde github.com/cloudflare/cloudflared. Si acabas de
    hacerlo, vuelve a iniciar Corazones desde una terminal nueva.
refusal-tunnel-cannot-run = No se puede ejecutar cloudflared: { $cause }.
refusal-tunnel-slow =
    cloudflared no dio ninguna dirección en { $seconds } segundos. Comprueba la conexión a internet
    de este equipo.
refusal-tunnel-silent = no dio ningún motivo
refusal-tunnel-failed = cloudflared no abrió ningún túnel: { $cause }
refusal-no-room-code-check = Ninguna sala tiene ese código. Revísalo e inténtalo de nuevo.
refusal-link-used-too-old =
    Este enlace ya se usó o ha caducado. Crea uno nuevo en tu otro dispositivo.
refusal-earlier-game = Eso se anotó para una partida anterior, así que se omitió.
refusal-deleted-game = Eso se anotó para una partida ya borrada, así que se omitió.
refusal-type-name-first = Primero escribe un nombre.
refusal-name-can-most-characters = Un nombre puede tener { $name_length } caracteres como máximo.
refusal-there-nothing-undo = No hay nada que deshacer.
refusal-game-cannot-take-more = En esta partida no caben más anotaciones. Empieza otra.
refusal-all-cards-change-remove = Ya están las { $count } cartas. Cambia o quita una.
refusal-only-card-played-by = Solo puede quedar sin ver una carta jugada por otra persona.
refusal-entry-no-longer-there = Esa anotación ya no existe.
refusal-game-most-hands-start = Una partida tiene { $max_deals } manos como máximo. Empieza otra.
refusal-there-no-hand = No existe la mano { $hand }.
refusal-these-house-rules-no =
    Con estas reglas de la casa no hay puntos negativos, así que no vale un total de { $total }
    ({ $name }).
refusal-game-before-hand-over = La partida anterior a esta mano ya terminó. Empieza la siguiente.
refusal-total-exactly-cut-give =
    Un total de { $target } exactos se rebaja. Indica el total ya rebajado.
refusal-game-already-over-raise =
    Con un total de { $most } ({ $name }), una partida a { $target } ya habría terminado. Sube el
    límite para seguir, o anota los puntos como penalización.
refusal-hand-over-start-next = Esta mano ha terminado. Primero empieza la siguiente.
refusal-type-one-card-hand = Escribe la carta de tu mano que debería ser { AS($card, "el") }.
refusal-type-card-such-as =
    Escribe una carta, como QS o 10H (S picas, H corazones, D diamantes, C tréboles).
typed-me = yo
