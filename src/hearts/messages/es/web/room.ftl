room-catch-up = Para ponerte al día
room-your-seat = Tu asiento: { $counted ->
    [yes] { points } en esta mano, total { $total }
   *[no] total { $total }
}
room-passed = Pasadas
room-got = Recibidas
room-pass-yours-choose = El pase lo eliges tú.

room-seconds = { $seconds }{ "\u00a0" }s

room-room-locked-so = La sala está cerrada, y no puede entrar nadie nuevo.
room-invite-link = Enlace de invitación
room-room-code = Código de la sala
room-type-it-at = Escríbelo en <span>{ $address }</span>
room-getting-the-link = Obteniendo el enlace…

room-join-a-room = Entrar en una sala
room-ask-friend-room = Pide a alguien de la sala que te dicte el código. Está en «Invitar a amigos».
room-join = Entrar

room-computer-will-play = Un bot jugará en tu asiento, y cualquiera podrá ocuparlo.
room-computer-will-take = Un bot ocupará tu asiento.
room-game-cannot-resumed = Después no podrás retomar esta partida.
room-finished-hands-stay = Las manos que terminaste siguen en tu historial.
room-stay = Quedarme
room-yes-watch = Sí, mirar
room-yes-leave = Sí, salir
room-just-watch = Solo mirar
room-leave-the-room = Salir de la sala
room-abandon-this-game = Abandonar esta partida

room-all-four-seats = Los cuatro asientos están ocupados.
room-computers-fill-until = Juegan bots hasta que lleguen tus amigos.
room-yet-to-sit = { COUNT($players) ->
    [one] { $players } aún no se ha sentado.
   *[other] { $players } aún no se han sentado.
}
room-invite-friends = Invitar a amigos
room-the-table = La mesa
room-pick-a-seat = Elige un asiento
room-people = Personas
room-start-game = Empezar partida
room-waiting-start-game = Esperando a que { $player } empiece la partida…
room-type-name-take = Escribe tu nombre y siéntate.
room-every-seat-taken = No quedan asientos, así que entrarás a mirar.

room-another-device = Otro dispositivo
room-carry-games-seats = Sigue con tus partidas, asientos y progreso en otro teléfono o equipo.
room-private-link = Enlace privado
room-keep-yourself-whoever =
    <b>No lo compartas.</b> Quien lo abra jugará en tu nombre y verá tus cartas. Sirve una sola vez
    y caduca en una hora.
room-make-private-link = Crear un enlace privado
room-paste-private-link = Pegar un enlace privado

room-not-whole-private = Eso no es un enlace privado completo. Vuelve a copiarlo.
room-move-device = Pasar a este dispositivo
room-link-brings-games =
    Este enlace trae aquí tus partidas, asientos y progreso desde tu otro dispositivo.
room-make-private-link-settings =
    Crea un enlace privado en Ajustes, en el dispositivo o navegador que tiene tus partidas. Luego
    pégalo aquí.
room-go-only-if = Continúa solo si el enlace lo creaste tú.
room-keep-browsers-games = Conservar también las partidas de este navegador
room-games-progress-join = Sus partidas y su progreso se suman a los del enlace.
room-games-progress-can = Sus partidas y su progreso ya no se podrán abrir aquí.
room-continue-device = Continuar en este dispositivo

room-change-your-face = Cambiar tu retrato

room-watching = Mirando
room-no-seat-yet = Aún sin asiento
room-note-you = tú
room-note-host = anfitrión
room-note-away = ausente
room-note-covered = juega un bot
room-manage-player = Opciones para { $player }
room-manage = Opciones
room-remove-they-cannot = ¿Expulsar a { $player }? No podrá volver a esta sala.
room-yes-remove = Sí, expulsar
room-free-seat = Liberar asiento
room-make-host = Nombrar anfitrión
room-remove = Expulsar
room-lock-the-room = No admitir a nadie más
room-nobody-new-can = No puede entrar nadie nuevo. Quienes ya están pueden volver.

room-link-works-computer = Este enlace solo funciona en este equipo.
room-link-works-wi = Este enlace funciona en tu wifi o red local.
room-link-works-anywhere = Este enlace funciona desde cualquier lugar con internet.
room-share-network = Compartir en esta red
room-anyone-wi-fi = Cualquiera que use tu wifi podrá entrar en Corazones, hasta que lo cierres.
room-let-other-devices =
    Para admitir otros dispositivos, inicia Corazones con <code>--lan</code>. En un contenedor, pon
    en <code>--public-url</code> una dirección que puedan abrir.
room-may-take-minute =
    Puede tardar un minuto en funcionar. No cierres Corazones ni dejes que este equipo se suspenda:
    la próxima vez el enlace será distinto.
room-someone-another-town = ¿Alguien en otra ciudad?
room-install-cloudflared-computer =
    <a>Instala cloudflared</a> en este equipo. Es el programa de túneles gratuito de Cloudflare, y
    no requiere cuenta.
room-open-tunnel-game =
    Abre el túnel. <b>El juego estará en internet</b> hasta que cierres Corazones: podrá jugar
    cualquiera que tenga la dirección, y lo que envíe pasará por Cloudflare.
room-opening-the-tunnel = Abriendo el túnel…
room-open-internet = Abrir a internet
room-whoever-runs-hearts =
    Quien ejecuta Corazones puede ponerlo en internet con <code>--tunnel</code>.

room-react = Reaccionar
room-say-something = Di algo

room-computer-playing = Un bot está jugando por ti.
room-computer-covers = Un bot jugará por ti en
room-game-goes = La partida sigue.
room-seat-kept = Conservas tu asiento.
room-your-table = Tu mesa
room-back-table = Volver a la mesa

room-still-there-computer = ¿Sigues ahí? Pronto un bot jugará por ti.
room-im-here = Aquí estoy
room-join-in = Unirme
room-invite-a-friend = Invitar a alguien
room-they-can-take = Puede relevar a un bot en cualquier momento.
room-join-the-game = Unirse a la partida
room-no-seat-open = En esta mano no puedes ocupar ningún asiento.
room-seen-one-seats =
    Ya viste las cartas de un asiento, así que solo puedes ocupar ese hasta que acabe la mano.
room-game-started-take = La partida ya empezó. Releva a un bot o quédate mirando.

room-go-back-playing = Volver a jugar a solas
room-invite-friends-game = Invitar a amigos a esta partida
room-try-counts-so =
    Este intento cuenta, así que es sin entrenador. Puedes retomarlo cuando quieras.

room-hands-finished-still = Las manos que terminaste siguen en tu página de progreso.
room-room-not-here = Esta sala no existe
room-may-deleted-expired =
    Puede que se haya borrado, que haya caducado tras mucho tiempo sin uso o que el enlace esté
    incompleto.
room-room-expired = Esta sala ha caducado
room-nobody-played-here = Hacía mucho que nadie jugaba aquí.
room-data-deleted = Tus datos se han borrado
room-deleted-another-tab =
    Los borraste en otra pestaña u otro dispositivo, con todas tus partidas y manos.
room-room-locked = Esta sala está cerrada
room-host-closed-newcomers =
    El anfitrión no admite a nadie nuevo. Pídele que la abra e inténtalo otra vez.
room-solo-game = Es una partida individual
room-player-can-open =
    Quien la juega puede invitar a amigos desde el menú de la mesa. Si es tuya, pásala a este
    dispositivo desde los Ajustes de aquel en el que la empezaste.
room-room-full = Esta sala está llena
room-every-seat-taken-there = No quedan asientos ni sitio para mirar.
room-no-longer-room = Ya no estás en esta sala
room-host-removed = El anfitrión te ha expulsado.
room-left-table = Has dejado esta mesa
room-join-code = Entrar con un código

room-host = Anfitrión
room-away = Ausente
room-ready = En la mesa
room-seats = Asientos
room-computer = Bot
room-take-this-seat = Sentarme aquí

room-copy = Copiar
room-link-selected-copy = El enlace está seleccionado. Cópialo con el menú del navegador.
room-qr-code-link = Código QR del enlace

room-off = No
room-when-time-runs = Si se acaba el tiempo, un bot hace esa jugada.
room-play-to = partida a { $target }
room-coaches-allowed = con entrenadores
room-no-coaches = sin entrenadores
room-seconds-a-turn = { $seconds } segundos por turno
room-no-timer = sin reloj
room-table-settings = Ajustes de la mesa
room-turn-timer = Tiempo por turno
room-allow-coaches = Permitir entrenadores
room-each-players-coach = El entrenador de cada jugador es privado y solo ve sus cartas.
room-new-house-rules = Las nuevas reglas de la casa se aplican desde la siguiente partida.

room-connection-back-try = Ha vuelto la conexión. Inténtalo de nuevo.

room-paused-until-player = En pausa hasta que vuelva alguien.
room-next-hand-in = Siguiente mano en
room-your-time = Tu tiempo
room-away-cover = { $player } está ausente. Jugará un bot en
room-quiet-cover = { $player } no responde. Jugará un bot en
room-want-rematch = { COUNT($players) ->
    [one] { $players } quiere la revancha.
   *[other] { $players } quieren la revancha.
}
room-time-for = Tiempo de { $players }
room-covering-for = Un bot juega por { $players }.
room-are-away = { COUNT($players) ->
    [one] { $players } está ausente.
   *[other] { $players } están ausentes.
}
room-you-are-watching = Estás mirando.
room-people-are-watching = Hay { $count } personas mirando.
room-is-watching = { $player } está mirando.
