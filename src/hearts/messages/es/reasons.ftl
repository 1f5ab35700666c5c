### The card just advised may be of either gender, so it is "esta carta" or goes unnamed.

play = Juega { AS($card, "el") }.
pass = Pasa { AS($cards, "el") }.
prefers = El entrenador prefiere { AS($better, "el") }.
usual-as-good = Lo habitual, { AS($other, "el") }, da casi el mismo resultado.
doubt-unseen = Con { $unseen ->
    [one] una carta
   *[other] { WORDS($unseen) } cartas
} sin ver, lo tengo menos claro.
doubt-misplay = Tras la jugada ilegal, lo tengo menos claro.
doubt-pass = Sin conocer tu pase, lo tengo menos claro.
blind = No se vio la carta de salida, así que elijo a ciegas la menos arriesgada.

# A clause in several of the messages below: "alguien tiene una pica mayor".
higher-out = { $above ->
    [one] alguien tiene { AS($suit, "un") } mayor
   *[other] los demás tienen { WORDS($above) } { $suit } mayores
}

forced = { $bar ->
    [opening-lead] La primera baza siempre empieza así.
    [follow-suit] Debes seguir el palo, y es tu { AS($suit, "unico") }.
    [first-trick] Tus otras cartas tienen puntos, y en la primera baza no se permiten.
    [hearts-unbroken] Tus otras cartas son corazones, y aún no están abiertos.
   *[last] Es tu última carta.
}
any-card = Sirve cualquier carta.
any-lead = Salgas con la que salgas, los puntos deberían ser los mismos.
equal-cards = { CAP(AS($cards, "el")) } son equivalentes: nadie tiene una carta intermedia.
rest-are-yours = Nadie puede superar tus cartas: las bazas que quedan son tuyas, en cualquier orden.
rest-are-theirs = { $follower } solo tiene { $suit }, y nadie más tiene, así que se lleva el resto juegues lo que juegues.

first-highest =
    En la primera baza no se permiten puntos, así que puedes soltar gratis tu trébol más alto.
first-any = En la primera baza no se permiten puntos, así que cualquier trébol es inofensivo.
first-no-lead =
    La primera baza no tiene puntos, pero quien la gana debe salir. Guarda por ahora
    { AS($higher, "el") } y evita la salida.

queen-under = Queda por debajo { AS($top, "del") }, así que otro se lleva sus 13 puntos.
catcher-under = Ahora queda por debajo { AS($top, "del") }, y ya no podrá cargar con la Q♠.
duck-queen = { $top ->
    [SQ] Quédate por debajo de la Q♠, y otro se llevará sus 13 puntos.
   *[other] La Q♠ está en esta baza. Quédate por debajo { AS($top, "del") }, y otro se llevará sus 13 puntos.
}
duck = Queda por debajo { AS($top, "del") }, así que esta baza no te cuesta nada.
duck-all =
    No puedes superar { AS($top, "el") }, así que suelta gratis tu carta más alta y guarda
    { AS($lower, "el") } para perder otra baza.
duck-top = No puedes superar { AS($top, "el") }, así que aprovecha para deshacerte de tu carta más alta de { $suit }.
duck-with-guard =
    Quédate por debajo { AS($top, "del") }: para eso están tus picas bajas. Aquí tu Q♠ podría ganar
    la baza y costarte 13 puntos.
duck-catcher = Aún pueden echar la Q♠ sobre { AS($higher, "tu") }, así que juega una pica baja.
duck-void-queen =
    { $void } no tiene { $suit } y podría echar la Q♠, así que quédate por debajo
    { AS($top, "del") }.
duck-void =
    { $void } no tiene { $suit } y podría echar un corazón, así que quédate por debajo
    { AS($top, "del") }.
duck-points = { $stake ->
    [one] Esta baza ya tiene un punto. Quédate por debajo { AS($top, "del") }, y se lo llevará otro.
   *[other] Esta baza ya tiene { $stake } puntos. Quédate por debajo { AS($top, "del") }, y se los llevará otro.
}
duck-highest = Usa la carta más alta que pierda, y guarda la más baja.
duck-low-spades =
    Así evitas la salida. { CAP(AS($higher, "tu")) } es menor que la Q♠, y no corre prisa
    soltar{ AS($higher, "lo") }.
duck-queen-about =
    Alguien que juega después podría no tener { $suit } y echar la Q♠, así que quédate por debajo
    { AS($top, "del") }.
duck-thin = { $out ->
    [0] Nadie más tiene { $suit }
    [one] Los demás solo tienen { AS($suit, "un") }
   *[other] Los demás solo tienen { WORDS($out) } { $suit }
}, así que pueden caer puntos en esta baza. Quédate por debajo { AS($top, "del") }.
duck-dead =
    Quédate por debajo { AS($top, "del") }. Nadie más puede salir de { $suit }, así que no te harán
    ganar con { AS($higher, "el") }.
duck-no-exit =
    Quédate por debajo { AS($top, "del") }. Si ganaras, tendrías que salir, y no tienes una carta
    baja para ceder la salida.
duck-covered =
    Es tu carta más alta por debajo { AS($top, "del") }, y te evita salir.
    { CAP(AS($higher, "tu")) } puede esperar: { AS($higher, "lo") } protege { AS($lower, "el") }.
duck-lead =
    Quédate por debajo { AS($top, "del") } y evita la salida. Si juegas después de otros, ves qué
    puedes soltar sin riesgo.

catcher-last =
    Cierras la baza y la Q♠ no está en ella, así que no puede caerte. Suelta ya esta pica peligrosa.
catcher-clear =
    Nadie que juegue después puede tener la Q♠, así que no puede caerte. Suelta ya esta pica
    peligrosa.
catcher-cheap = Te llevas { $stake ->
    [one] un punto
   *[other] { $stake } puntos
}, pero la Q♠ no puede caer en esta baza. Es poco precio por soltar una pica que luego podría cargar con ella.
catcher-forced =
    Todas tus picas pueden cargar con la Q♠, así que suelta una y confía en que no caiga.
catcher-gamble =
    Podría caerte la Q♠. Pero jugar bajo gasta tu protección, y con cada vuelta de picas es más
    probable que caiga.
catcher-unlikely =
    Por lo jugado, no parece que quienes juegan después tengan la Q♠. Suelta esta pica antes de que
    cargue con ella.
catcher-own-queen =
    La Q♠ la tienes tú, así que no pueden echártela. Gasta ya esta pica, y guarda las bajas para
    proteger la reina.
take-cheap = Llevarte ahora { $points ->
    [one] un punto
   *[other] { $points } puntos
} es el mal menor. Más tarde { AS($card, "el") } podría costarte más, y necesitarás { AS($lower, "el") } para jugar por debajo.
take-early = Llevarte esta baza con sus puntos es el mal menor. Más tarde { AS($card, "el") } podría costarte más, y necesitarás { AS($lower, "el") } para jugar por debajo.
take = Te llevas ahora { $points ->
    [one] un punto
   *[other] { $points } puntos
}, pero te quedan mejores cartas para las últimas bazas.
last-free =
    Cierras la baza y no tiene puntos, así que ganarla es gratis. Suelta ya { AS($card, "el") }.
last-free-lead = Cierras la baza y no tiene puntos, así que ganarla es gratis, y te da la salida.
win-the-lead = Nadie puede obligarte a ganar con esta carta. Juégala solo para tener la próxima salida.
spade-below-queen =
    En una baza de picas, una menor que la Q♠ no puede llevársela, así que gasta esta y guarda
    { AS($lower, "el") }.
high-early = Con { $out ->
    [one] { AS($suit, "un") }
   *[other] { WORDS($out) } { $suit }
} en otras manos, lo normal es que { $later ->
    [one] el último siga
   *[other] todos sigan
} el palo. Suelta ya una carta alta, antes de que caigan puntos.
high-no-queen = { $queen ->
    [own] La Q♠ la tienes tú, así que solo arriesgas corazones.
    [gone] La Q♠ ya cayó, así que solo arriesgas corazones.
    [away] La Q♠ no puede caer aquí, así que solo arriesgas corazones.
   *[unlikely] Por lo jugado, no parece que la Q♠ vaya a caer aquí.
} Gasta ya una carta alta y guarda { AS($lower, "el") } para jugar por debajo.
high-before-worse =
    Es probable que { AS($card, "el") } acabe ganando una baza, y más tarde serán más los que puedan
    echarte puntos.
high-now = Si ha de ganar una baza, mejor ahora, antes de que más jugadores puedan echar puntos.
over-beatable =
    Aún pueden superarte: { higher-out }. Gasta ya esta carta y guarda { AS($lower, "el") } para una
    baza que debas perder.
over-lowest =
    No puedes jugar por debajo, así que pon la más baja: { higher-out }, y quizá tengan que
    superarte.
over-not-queen =
    No puedes quedar por debajo { AS($top, "del") }, y tu Q♠ podría ganar la baza y costarte 13
    puntos. Gasta otra pica.
over-not-catcher =
    Aún pueden echar la Q♠ sobre { AS($higher, "tu") }. Con esta pica, si cae la reina, la baza no
    es tuya.
over-anyway =
    Ganas esta baza juegues lo que juegues, así que gasta tu carta más alta y guarda
    { AS($lower, "el") }.
over-highest =
    No puedes quedar por debajo { AS($top, "del") } y quizá ganes igual, así que gasta tu carta más
    alta y guarda { AS($lower, "el") }.
over-keep-higher =
    Ganas esta baza juegues lo que juegues, así que deja { AS($higher, "el") } para otra.
queen-anyway = Te llevas la Q♠ juegues lo que juegues, así que al menos gasta tu carta más alta.
queen-now =
    Es probable que la Q♠ acabe siendo tuya. Si te la llevas ya, te quedan mejores cartas para los
    corazones.
queen-gamble =
    Alguien tiene una pica mayor, y quizá tenga que llevarse la reina. Esperar es más arriesgado.

risk-shared = Podría caerte la Q♠, pero ninguna otra carta es mucho más segura.
risk-worse-later = Podría caerte la Q♠, pero te la llevas más veces si juegas { AS($other, "el") }: el { $chance } % frente al { $instead } %.
risk-void = El riesgo: { $void } no tiene { $suit } y podría echarte la Q♠.
risk-passed-up = { $void } no tiene { $suit }, pero ya pudo descartar la Q♠ y no lo hizo.
risk-hearts = El riesgo: { $void } no tiene { $suit } y podría echarte un corazón.
risk-queen = El riesgo es que alguien te eche la Q♠.
risk-points = Si ganas la baza, te llevas al menos { $points ->
    [one] un punto
   *[other] { $points } puntos
}.
risk-unlikely = { $void } no tiene { $suit }, pero, por lo jugado, es difícil que caiga la Q♠.

throw-queen = No puedes seguir el palo, y es tu ocasión: otro se lleva sus 13 puntos.
throw-catcher = No puedes seguir el palo, así que descarta la pica que podría cargar con la Q♠.
throw-dead = Nadie más tiene { $suit }, así que nunca te serviría para ceder la salida.
throw-last-winner =
    Es tu única carta que supera a alguna de las que quedan en su palo. Sin ella, nadie podrá
    hacerte ganar una baza.
throw-top =
    Nadie tiene { AS($suit, "ningun") } mayor, así que esta carta podría obligarte a ganar una baza.
    Descártala ya.
throw-keep-low = Con las cartas bajas juegas por debajo: guárdalas y descarta tu carta más alta de { $suit }.
throw-high-last =
    Es una carta alta, y tu { AS($suit, "unico") }. Sin ella, además, podrás descartar cuando salgan
    de { $suit }.
throw-heart = { $out ->
    [one] Es mayor que el único corazón de los demás
   *[other] Es mayor que { $below ->
        [one] uno
       *[other] { WORDS($below) }
    } de los { WORDS($out) } corazones de los demás
}, así que podría ganar una baza llena de puntos. Descarta esta carta.
throw-high = { $out ->
    [one] Es mayor que la única carta de { $suit } de los demás
   *[other] Es mayor que { $below ->
        [one] una
       *[other] { WORDS($below) }
    } de las { WORDS($out) } cartas de { $suit } de los demás
}, así que podría obligarte a ganar una baza.
throw-highest = Es tu carta más alta de { $suit }, y con { $below ->
    [one] una menor
   *[other] { WORDS($below) } menores
} en otras manos, aún podría obligarte a ganar una baza.
throw-flusher =
    Para cazar la Q♠ con esta pica necesitarías la salida. Sin picas, podrás descartar mientras la
    cazan otros.
throw-point = Un corazón descartado es un punto para otro, y uno que ya no puede tocarte.
throw-shorter = Así te falta una carta menos para quedarte sin { $suit }.
points-barred = { CAP(AS($kept, "tu")) } debe esperar: en la primera baza no se permiten puntos.
dead-can-wait = { CAP(AS($kept, "tu")) } puede esperar: nadie más puede salir de { $suit }.
covered-can-wait = { CAP(AS($kept, "tu")) } puede esperar: { $cover ->
    [one] { AS($kept, "lo") } protege { AS($suit, "un") } menor.
   *[other] { AS($kept, "lo") } protegen { WORDS($cover) } { $suit } menores.
}
void-for = { $left ->
    [0] Es tu { AS($suit, "ultimo") }. Cuando vuelvan a salir de ese palo, podrás descartar { AS($danger, "el") }.
    [one] Así te queda { AS($suit, "un") }. Al vaciar el palo, podrás descartar ahí { AS($danger, "el") }.
   *[other] Así te quedan { WORDS($left) } { $suit }. Al vaciar el palo, podrás descartar ahí { AS($danger, "el") }.
}
void-soon = { $left ->
    [0] Es tu { AS($suit, "ultimo") }: después podrás descartar siempre que salgan de ese palo.
    [one] Así te queda { AS($suit, "un") }. Al vaciar ese palo, podrás descartar siempre que salgan de él.
   *[other] Así te quedan { WORDS($left) } { $suit }. Al vaciar ese palo, podrás descartar siempre que salgan de él.
}

lead-flush =
    Es menor que la Q♠, así que no puede llevársela. Cada salida de picas le quita protección a la
    reina, hasta que cae.
lead-flush-bare =
    Los demás no tienen más pica que la Q♠: tiene que caer ya, y quien la tiene se lleva los 13
    puntos.
lead-flush-holder =
    { $holder } tiene la Q♠. Cada vez que sales de picas le quitas protección, hasta que tenga que
    jugarla.
lead-flush-risky = { $guards ->
    [0] Es la última protección de { AS($danger, "tu") }, y eso es un riesgo. Pero no puede llevarse la Q♠, y las otras salidas te costarían más.
    [one] No puede llevarse la Q♠, y quizá haga que se la lleve otro. Compensa, aunque dejes una sola pica baja para { AS($danger, "tu") }.
   *[other] No puede llevarse la Q♠, y quizá haga que se la lleve otro. Aún tienes { WORDS($guards) } picas bajas para proteger { AS($danger, "tu") }.
}
lead-catcher = Podría cargar con la Q♠, pero quizá quien la tiene prefiera guardarla.
lead-own-spades = Así los demás gastan picas y, como la Q♠ es tuya, solo te arriesgas a llevarte corazones.
lead-queen-sure =
    Todas las picas de los demás son mayores, así que otro tiene que llevársela, con sus 13 puntos.
lead-queen-gamble =
    Alguien tiene una pica mayor, y quizá tenga que llevarse la reina. Si esperas, puedes acabar
    cargando con ella.
lead-dead =
    Nadie más tiene { $suit }, así que ganas ahora y reservas tus otras cartas para ceder luego la
    salida.
lead-sure =
    { CAP(AS($suit, "los")) } de los demás son mayores, así que esta baza la gana otro. Cedes la
    salida sin riesgo.
lead-heart-sure =
    Todos los corazones de los demás son mayores, así que otro se lleva los de esta baza, y la salida.
lead-low = { $below ->
    [one] Los demás solo tienen { AS($suit, "un") } menor, así que lo normal es que otro se lleve la baza y la salida.
   *[other] Como { higher-out }, lo normal es que otro se lleve la baza y la salida.
}
lead-middle =
    Como { higher-out }, lo normal es que cedas la salida, y reservas { AS($lower, "el") } para
    después.
lead-cash =
    Es probable que esta carta acabe ganando una baza. Mejor ahora, que aún tienes
    { AS($exit, "el") } para ceder luego la salida.
lead-stay = Con ella deberías conservar la salida, y guardas { AS($exit, "el") } para cederla luego.
lead-cash-ducked = Quien tenga una mayor jugará probablemente por debajo y ganarás. Mejor ahora, que aún tienes { AS($exit, "el") } para ceder luego la salida.
lead-cash-own-queen = Mientras tengas la Q♠, al ganar una baza solo te arriesgas a llevarte corazones. Es el momento de gastar una carta alta.
lead-hope =
    No tienes una salida que pierda seguro, así que elige la más fácil de superar: { higher-out }.
lead-least-bad = Quien pueda superarla jugará probablemente por debajo. Pero tus otras salidas también suelen ganar, y esta debería costar menos.
lead-spare = Aún pueden superarte con { $above ->
    [one] { AS($suit, "un") } mayor
   *[other] { $suit } mayores
}, y guardas { AS($lower, "el") } para jugar por debajo.
lead-beatable = Como { higher-out }, puedes ceder la salida.
lead-one-follower = Solo { $follower } puede tener { $suit }, y elige si gana o juega por debajo. Es un riesgo, pero quizá cedas la salida.
lead-while-beatable = Sal con esta carta mientras { $above ->
    [one] alguien tenga { AS($suit, "un") } mayor
   *[other] los demás tengan { $suit } mayores
}. Si la guardas, podría acabar siendo la más alta y ganar cuando caigan puntos.
lead-top-heart = Es probable que este corazón acabe ganando. Ahora te cuesta una baza; al final podría costarte varias.
lead-winner = No tienes forma segura de ceder la salida. Gasta esta ganadora mientras { $out ->
    [one] alguien tenga { AS($suit, "un") }
   *[other] los demás tengan { $suit }
}: quien sigue el palo no puede echarte puntos.
high-first = Lo normal es que todos sigan el palo y no caigan puntos.
high-first-own-queen = Como tienes la Q♠, al ganar solo arriesgas corazones.
saves-exit = Guarda { AS($exit, "el") } para después.

then-void = { $left ->
    [0] Cuando vuelvan a salir de { $suit }, podrás descartar { AS($danger, "el") }.
   *[other] { CAP(AS($suit, "un")) } más, y podrás descartar { AS($danger, "el") }.
}
then-flush = Luego sal de picas contra la Q♠.
then-empty = Luego sal de { $suit }, para vaciar el palo.
then-discard = Luego intenta descartar { AS($danger, "el") }.
then-exit = Luego puedes ceder la salida con { AS($exit, "el") }.
then-finish = Además, puede llevar a { $winner } al límite y cerrar la partida.
then-not-over = Eso no basta para llevar a { $winner } al límite.
moon-unlikely = El pleno de { $rival } aún parece difícil.
moon-stopper-stays = Guardas { AS($kept, "el") } para impedir el pleno de { $rival }.
moon-must-wait = Ninguna otra carta hace mucho más contra el pleno de { $rival }.

moon-in-the-way = Es arriesgado mientras no haya caído { AS($threat, "el") }.
moon-needs-queen = Guarda la Q♠: también hace falta para el pleno.
shoot-loses-game = { $outlook ->
    [shoots] Tu pleno te haría perder la partida. Pero romperlo te deja con tantos puntos que no es mejor, así que sigue ganando bazas.
    [open] Así ganas y aún puedes elegir. Completar el pleno te haría perder la partida, así que busca un punto que regalar.
   *[breaks] Así quizá otro gane un punto y se rompa un pleno que te haría perder la partida.
}
shoot-take = El pleno exige todos los puntos, y así ganas seguro los de esta baza.
shoot-lose-weak =
    Esta carta podría perder luego, cuando caigan puntos. Piérdela en esta baza, que no tiene, y
    guarda tus ganadoras para el pleno.
shoot-lose-spare =
    Esta baza no tiene puntos, así que perderla no estropea tu pleno. Gasta la carta que menos
    necesitas.
shoot-weak-follow =
    Gasta una carta débil ahora que no hay puntos, y guarda tus ganadoras para las bazas que exige
    el pleno.
shoot-try = El pleno exige todos los puntos, así que debes intentar ganar esta baza.
shoot-get-lead = Toma la salida, para elegir los palos y encadenar tus ganadoras hacia el pleno.
shoot-draw =
    O tomas la salida o haces caer { AS($suit, "un") } mayor, en una baza aún sin puntos. Las dos
    cosas ayudan a tu pleno.
shoot-run =
    Nadie más tiene { $suit }, así que conservas la salida, y los puntos que te echen van para tu
    pleno.
shoot-top =
    No queda { AS($suit, "ningun") } mayor, así que conservas la salida, y los corazones que te
    echen van para tu pleno.
shoot-top-heart =
    No queda ningún corazón mayor, así que ganas una vuelta de corazones para tu pleno y conservas
    la salida.
shoot-queen = El pleno también exige la Q♠, y nadie tiene una pica que la supere.
shoot-gamble =
    Tu pleno peligra: { higher-out }. Inténtalo ahora, que quizá aún prefieran jugar por debajo a
    llevarse puntos.
shoot-low-first =
    Arriesga pronto una carta más débil, y guarda { AS($higher, "el") } para recuperar la salida y
    seguir con el pleno.
shoot-weak-first =
    Es un punto débil de tu pleno: { higher-out }. Arriesga ahora, y guarda tus ganadoras para los
    puntos.
stop-give =
    { $rival } no puede ganar esta baza, así que sus puntos van a otro. Eso impide el pleno sin
    costarte nada.
stop-take = Llévate estos puntos a propósito: impides el pleno de { $rival }, que te costaría más.
stop-cash = Gana esta baza y podrás salir con { AS($kept, "el") }. Es el corazón más alto, así que impide el pleno de { $rival }.
stop-no-hurry = Con { AS($other, "el") } ganarías la salida, pero no hay prisa: { AS($kept, "tu") } impide el pleno de { $rival } en cuanto salgan de corazones.
stop-over = { $rival } no puede superar esta carta, así que los puntos son para ti o para otro, y ya no hay pleno.
stop-try =
    { $rival } tiene todos los puntos. Intenta ganar esta baza: unos pocos puntos cuestan mucho
    menos que un pleno.
stop-feed =
    { $winner } va ganando esta baza, y un corazón para cualquiera que no sea { $rival } impide el
    pleno.
stop-keep-heart =
    { $rival } tiene todos los puntos. Guarda { AS($kept, "el") }: si ganas un solo corazón, impides
    el pleno.
stop-keep-equal =
    { CAP(AS($kept, "tu")) } es equivalente, y se queda para ganar un punto e impedir el pleno de
    { $rival }. Con una carta basta.
stop-spend =
    Esta carta solo impide el pleno de { $rival } si salen de { $suit }, y si no, puede costarte
    puntos. Sin ella, el pleno se logra el { $chance } % de las veces.
stop-keep = { $rival } lleva todos los puntos. Guarda { AS($kept, "el") } para ganar una baza e impedir el pleno.
stop-keep-both = Guarda { AS($kept, "el") } y también { AS($keep, "el") }: cada baza que puedas ganar es una ocasión de impedir el pleno de { $rival }.
stop-heart-too-low = Este corazón es demasiado bajo para eso.
stop-lead =
    { $rival } tiene todos los puntos. Intenta ganar esta baza: cualquier corazón que caiga impide
    el pleno.
stop-get-lead =
    Toma la salida ahora que es gratis. Si eliges el palo, podrás darle un punto a alguien que no
    sea { $rival }.
stop-hold-hearts =
    Guarda tus corazones: si echas uno en una baza que no gane { $rival }, impides el pleno.
stop-shed-queen =
    Suéltala aunque sea para { $rival }. El pleno exige también todos los corazones, y si falla,
    esos 13 puntos no son tuyos.
stop-hopeless = Es probable que { $rival } tenga cartas para hacer pleno, juegues lo que juegues.
stop-last-hope = Es probable que { $rival } tenga cartas para hacer pleno. Guarda { AS($kept, "el") } hasta el final: podría llevarse un punto si { $rival } se equivoca.
stop-costs = { $takes ->
    [queen] { CAP(AS($other, "el")) } podría impedir el pleno de { $rival }, pero probablemente te llevarías la Q♠: unos { $cost } puntos solo para ti. Un pleno castiga también a los otros dos.
   *[hearts] { CAP(AS($other, "el")) } podría impedir el pleno de { $rival }, pero acabarías con unos { $cost } puntos. Un pleno castiga también a los otros dos.
}
moon-may-fail = De todos modos, este falla el { $chance } % de las veces.
stop-not-yet = { CAP(AS($other, "el")) } impediría el pleno de { $rival }, pero te costaría puntos. Por lo jugado, ese pleno es poco probable: no pagues aún.

jack-win = Así ganas seguro la baza y la J♦, que te resta 10 puntos.
jack-try = Así es fácil que ganes la baza y la J♦, que te resta 10 puntos.
jack-let-go =
    Es difícil que tu J♦ llegue a ganar una baza, y te conviene más guardar las otras cartas.
jack-save = Guarda la J♦ para una baza que pueda ganar: te resta 10 puntos.
jack-draw =
    Así quizá caigan los diamantes mayores que tu J♦, y luego la jota pueda ganar su premio de 10
    puntos.
jack-fish = Si la J♦ cae en esta baza, puedes llevártela, y te resta 10 puntos.
jack-keep-catcher = Guarda { AS($kept, "el") } para atrapar la J♦, que te resta 10 puntos.
jack-only = Ya solo cuenta la J♦. Así tienes más opciones de ganar la baza en la que caiga.
no-tricks-duck =
    Aún no has ganado ninguna baza. Pierde también esta, y quizá consigas el premio de 5 puntos.
no-tricks-shed =
    Solo queda el premio por cero bazas, así que guarda las cartas que pierden con más seguridad.
no-tricks-spoil =
    Solo queda el premio por cero bazas. Así es más fácil hacerle ganar una a quien aún pueda
    conseguirlo.
sun-shoot = Para el gran pleno cuenta cada baza, y así tienes más opciones de ganarlas todas.
sun-stop = Una baza para cualquier otro impide el gran pleno, y así hay más opciones de lograrlo.

game-finish =
    Así { $near } llega a { $target } o más, y la partida acaba cuando tienes el total más bajo.
game-take =
    Llévate estos puntos a propósito. Si juegas por debajo, { $near } llega a { $target } y pierdes
    la partida.
game-withhold =
    { CAP(AS($other, "el")) } llevaría a { $near } a { $target }, y perderías la partida. Haz que
    siga.
game-spare-self = { CAP(AS($other, "el")) } te llevaría a { $target } y te haría perder la partida.
game-lost-anyway = Juegues lo que juegues, { $near ->
    [you] llegas
   *[other] { $near } llega
} a { $target } en esta baza, y la partida acaba con esta mano.
game-concede = { $near ->
    [you] Así llegas
   *[other] Así { $near } llega
} a { $target }, la partida acaba con esta mano y vas por detrás. Ninguna otra carta da mucha más esperanza.
game-sure-win = Así te aseguras ganar la partida en esta mano, hagan lo que hagan los demás.
game-sure-loss =
    Piensa en la partida, no en la mano: con { AS($other, "el") } la pierdes seguro, y con esta
    carta te queda una opción.
game-press = Quizá te cueste puntos, pero así suelen caerle más a { $near }, y la partida podría acabar contigo en cabeza.
game-prolong = { $near ->
    [you] Quizá te cueste algún punto, pero es menos probable que llegues al límite mientras vas por detrás de { $leader }.
   *[other] Quizá te cueste puntos, pero así suelen caerle menos a { $near }, que podría cerrar la partida mientras vas por detrás de { $leader }.
}
game-absorb = Intenta llevarte tú estos puntos: con ellos, { $near } podría cerrar la partida mientras vas por detrás de { $leader }.
game-save-queen =
    Reserva la Q♠ para { $leader }, que va ganando la partida. Dársela a otro te sirve de poco.
game-hold-queen = Guarda la Q♠ por ahora: con sus 13 puntos, { $near } podría cerrar la partida mientras vas por detrás de { $leader }.
game-load =
    Piensa en la partida, no en la mano: así suelen caerle más puntos a { $leader }, a quien debes
    alcanzar para ganar.
game-odds =
    Piensa en la partida, no en la mano: quizá te cueste puntos, pero ganas el { $chance } % de las
    partidas, frente al { $instead } % con { AS($other, "el") }.
game-risk-moon = { CAP(AS($other, "el")) } podría impedir el pleno de { $rival }. Pero con este marcador, correr ese riesgo gana más partidas: el { $chance } %, frente al { $instead } %.

# Starts several of the messages below.
cards-can = { CAP(AS($cards, "el")) } { COUNT($cards) ->
    [one] puede
   *[other] pueden
}
pass-moon = Un pleno exige todos los puntos, y con estas cartas se te podría escapar alguno.
pass-moon-spare =
    Un pleno necesita palos largos con sus cartas más altas. Estas son las tres que menos falta
    hacen.
pass-queen = { $guards ->
    [0] Sin picas bajas, la Q♠ cae enseguida.
    [one] Una pica baja no basta para proteger la Q♠.
    [2] Dos picas bajas no bastan para proteger la Q♠.
   *[other] Si pasas la Q♠, podrás salir de picas contra ella.
}
pass-queen-and-catchers = La Q♠ cuesta 13, y podría caerte sobre { EITHER(AS($cards, "el")) }.
pass-queen-not-catchers = La Q♠ siempre cuesta 13; con { AS($kept, "el") } quizá la esquives.
pass-catchers = { cards-can } cargar con la Q♠.
pass-one-catcher =
    { cards-can } cargar con la Q♠; ya es bastante riesgo guardar { AS($higher, "el") }.
pass-catchers-own-queen =
    Con { AS($cards, "el") } ganarías bazas; las picas bajas protegen mejor tu Q♠.
pass-keep-queen = Guarda la Q♠: la protegen { WORDS($guards) } picas.
pass-risk-queen = La Q♠ se queda, para descartarla en un palo corto.
pass-hearts = { COUNT($cards) ->
    [3] Los corazones altos ganan las bazas llenas de corazones, así que conviene soltarlos.
   *[other] { cards-can } ganar bazas llenas de corazones.
}
pass-hearts-void = { cards-can } ganar bazas llenas de corazones, y sin ese palo podrás descartar.
pass-hearts-keep-stopper = Sin { AS($cards, "el") } acortas los corazones; guarda { AS($higher, "el") } para impedir un pleno.
pass-void = Al quedarte sin { $suit }, podrás descartar cuando salgan de ese palo.
pass-two-voids = Al quedarte sin { $suit } ni { $second }, tienes dos palos en los que descartar.
pass-one-club = Solo guardas { AS($kept, "el") }, y tras la primera baza no tendrás tréboles.
pass-keep-top-club =
    Sin { AS($cards, "el") } acortas los tréboles; { AS($higher, "el") } se va gratis en la primera
    baza.
pass-the-two = Sin el 2♣, { AS($higher, "tu") } se va gratis en la primera baza.
pass-high = { cards-can } hacerte cargar con puntos.
pass-high-leaves-one =
    Sin { AS($cards, "el") } solo te queda { AS($suit, "un") }, y pronto podrás descartar.
pass-shorter = Sin { AS($cards, "el") }, vacías antes { AS($suit, "los") }.
pass-shorter-suits = Sin { AS($cards, "el") }, vacías antes esos palos y podrás descartar.
pass-high-and-shorter = { cards-can } costarte puntos, y con menos { $suit } descartarás antes.
pass-one-of-the-high =
    { cards-can } costarte puntos; { AS($higher, "al") } { AS($higher, "lo") } protegen { $suit }
    menores.
pass-then-throw = Podrás descartar { AS($danger, "el") } en { $suit }.
pass-keep-stopper = Guarda { AS($kept, "el") } por si hay que impedir un pleno.
pass-club-goes-free = { CAP(AS($kept, "tu")) } se va gratis en la primera baza.
pass-jack = Es difícil que ganes tú una baza con la J♦.
pass-keep-for-jack =
    { cards-can } irse; { AS($higher, "el") } se queda para ganar el premio de la jota.
