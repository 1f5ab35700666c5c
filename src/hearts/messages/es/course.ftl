course-worth = { $theme ->
    [play-for-the-game] En una mano que puede cerrar la partida, equivale a ahorrar unos { $points } puntos.
    [win-the-jack] Con esta regla, ahorra unos { $points } puntos por mano.
   *[other] Ahorra unos { $points } puntos por mano.
} Cada vez que se presenta, el motor calcula que la carta correcta es { $each } puntos mejor que una elegida al azar.

course-duck-summary = Deja que otro se lleve la baza.
course-duck-idea =
    Solo sumas puntos en las bazas que ganas, así que lo primero es aprender a perderlas. Jugar por
    debajo es poner una carta más baja que la que va ganando. Hazlo siempre que haya puntos en la
    baza o alguien pueda echarlos después de ti. Y usa la carta más alta que aún pierda: las bajas
    te harán falta luego.
course-duck-unless =
    Si cierras la baza y no hay puntos en ella, ganarla no cuesta nada. Y si alguien tiene todos los
    puntos, jugar por debajo puede regalarle el pleno.
course-duck-step-1 =
    Hay tres corazones en esta baza, y Este la va ganando con el 10♥. La cierras tú. Tu A♥ se
    llevaría los cuatro puntos.
course-duck-step-2 =
    Tanto el 9♥ como el 4♥ pierden contra el 10♥. Gasta el más alto, ahora que tienes dónde
    esconderlo. Juega el 9♥.
course-duck-step-3 = Este se lleva los cuatro puntos y tiene que salir en la siguiente baza.
course-duck-step-4 =
    Este sale con el 6♥. Si hubieras guardado el 9♥, ahora no tendrías nada más bajo. Guardaste el
    4♥: juégalo.
course-duck-step-5 = Otra vez por debajo. Dos bazas, ocho puntos, y ninguno para ti.

course-first-trick-summary = Hay una baza que siempre es gratis. Aprovéchala.
course-first-trick-idea =
    En la primera baza no se pueden descartar corazones ni la Q♠, así que ganarla no cuesta nada. No
    malgastes en ella un trébol bajo: juega el más alto. Si no tienes tréboles, descarta la carta
    que más te preocupe, como el A♠ o el K♠.
course-first-trick-unless =
    Quien la gana sale después, así que juega por debajo si cualquier salida te perjudica. Y hay
    mesas que permiten puntos en la primera baza: ahí es una baza como las demás.
course-first-trick-step-1 =
    Norte ya no tiene tréboles. En otra baza sería preocupante, pero en la primera no se pueden
    echar puntos.
course-first-trick-step-2 =
    Vas a gastar uno de tus dos tréboles de todos modos. ¿Con cuál prefieres quedarte? Juega el K♣.
course-first-trick-step-3 =
    Ganas la baza y no te cuesta nada. Después sales con una pica baja, para ceder la salida.
course-first-trick-step-4 =
    Este sale con el 10♣, y ahora Norte sí puede echar puntos. Con el K♣ tendrías que llevártelos.
    Juega el 8♣.
course-first-trick-step-5 = La baza es problema de otro, y además te has quedado sin tréboles.

course-pass-summary = Pasa las cartas que podrían obligarte a ganar bazas.
course-pass-idea =
    Una carta alta solo es peligrosa si tienes pocas bajas que jugar en su lugar. Así que pasa las
    desprotegidas. Mira primero las picas: con menos de tres bajas, deben irse la Q♠, el K♠ y el A♠.
    Luego mira los corazones altos, y después un palo corto que puedas vaciar. Guarda las picas
    menores que la reina: son tu refugio.
course-pass-unless =
    Con cuatro picas bajas o más, la Q♠ está más segura en tu mano que en cualquier otra. Y con una
    mano llena de ganadoras, pasa las bajas y piensa en el pleno.
course-pass-step-1 =
    Empieza por las picas. Tienes la Q♠ y solo dos por debajo. Tras dos salidas de picas se quedaría
    sola, y la tercera te costaría 13. Tiene que irse.
course-pass-step-2 =
    Ahora los corazones. El A♥ y el K♥ solo tienen debajo el 9♥, y ganarían bazas de cuatro puntos
    cada una. También se van.
course-pass-step-3 =
    Los tréboles y los diamantes son bajos y pueden perder. El 4♠ y el 7♠ se quedan, para proteger
    cualquier pica alta que recibas. Pasa las tres cartas marcadas.
course-pass-step-4 =
    Lo que queda puede perder casi todas las bazas. Así se juzga un pase: por lo que conservas.

course-shed-high-cards-summary = Gasta las altas mientras las bazas son baratas.
course-shed-high-cards-idea =
    Tus cartas altas ganarán bazas tarde o temprano, y tú eliges cuándo. Las primeras bazas son
    baratas, porque todos pueden seguir el palo. Las últimas vienen llenas de corazones. Así que
    juega una alta siempre que sea gratis: cuando cierras una baza limpia, cuando vas a ganar de
    todos modos o cuando no puedes seguir el palo.
course-shed-high-cards-unless =
    No lo hagas si después de ti juega alguien que no tiene el palo y podría echarte la Q♠. Tampoco
    hay prisa con una carta alta que tiene varias bajas debajo.
course-shed-high-cards-step-1 =
    Cierras la baza, y no hay puntos en ella. Podrías jugar por debajo con el 4♦, pero entonces tu
    único diamante sería el as.
course-shed-high-cards-step-2 =
    A los demás solo les quedan cuatro diamantes, así que en la próxima baza de diamantes caerán
    puntos. Ganar esta es gratis. Juega el A♦.
course-shed-high-cards-step-3 =
    Una baza sin puntos. El as ya se fue, y conservas el 4♦, que pierde contra todos los diamantes
    que quedan.
course-shed-high-cards-step-4 =
    Sales con el 4♦, y Norte tiene que ganar. Las mismas dos cartas en el orden contrario podrían
    haberte costado la Q♠.

course-make-a-void-summary = Quédate sin un palo y descarta lo que quieras.
course-make-a-void-idea =
    Si no puedes seguir el palo, no puedes ganar la baza y descartas la carta que quieras. Por eso
    un palo vacío es la mejor manera de librarse de la Q♠ o de un corazón alto. Busca tu palo más
    corto y gástalo primero. Después, cada vez que alguien salga de ese palo, te quitas una
    preocupación.
course-make-a-void-unless =
    No vacíes las picas mientras la Q♠ siga en juego: necesitas las bajas. Y un palo vacío no sirve
    de nada si ya nadie puede salir de él.
course-make-a-void-step-1 =
    Ganaste la primera baza y tienes la Q♠. Para descartarla necesitas un palo que no puedas seguir.
    ¿Cuál es el más corto?
course-make-a-void-step-2 =
    Los diamantes: solo tienes uno. Sal ya con el 6♦, sin esperar a que los juegue otro.
course-make-a-void-step-3 = Gana Oeste, y te quedas sin diamantes. Nadie más lo sabe todavía.
course-make-a-void-step-4 =
    Otra vez diamantes, y va ganando Norte. Puedes jugar la carta que quieras. Descarta la Q♠.
course-make-a-void-step-5 =
    Norte se lleva 13 puntos. Y sigues sin diamantes: la próxima salida de ese palo te librará de la
    J♥.

course-guard-the-queen-summary = Mantenla protegida y suéltala en cuanto puedas.
course-guard-the-queen-idea =
    Tu Q♠ solo te cuesta 13 puntos si es ella la que gana la baza. Los demás saldrán de picas para
    hacerla caer, y cada pica baja te permite aguantar una vuelta. Así que guarda esa protección y
    vigila sus dos escapatorias: debajo del K♠ o del A♠, o en un palo que no puedas seguir.
course-guard-the-queen-unless =
    Si está bien protegida, puede esperar a quien va ganando la partida. Y no se la eches a quien
    tiene todos los puntos, si con eso completa un pleno.
course-guard-the-queen-step-1 =
    Tienes la Q♠, y la salida es de picas. En la baza no están ni el K♠ ni el A♠, así que ganaría
    ella y te costaría 13 puntos.
course-guard-the-queen-step-2 = Para esto sirven las picas bajas. Juega el 5♠.
course-guard-the-queen-step-3 =
    Ya no le queda protección, y otra salida de picas la haría caer. Pero no tienes diamantes, y le
    toca salir a Norte.
course-guard-the-queen-step-4 =
    Norte sale de diamantes. No esperes un momento mejor: descarta la Q♠.
course-guard-the-queen-step-5 =
    Se la lleva Norte. Esa pica baja te dio una baza más de margen, y con una bastó.

course-avoid-the-queen-summary = Que no te caiga a ti.
course-avoid-the-queen-idea =
    La Q♠ vale la mitad de los puntos de una mano, y tiene dos maneras de alcanzarte: cae bajo tu K♠
    o tu A♠, o te la echan en una baza que vas ganando. Mientras siga en juego, pregúntate antes de
    cada carta: ¿quién juega después de mí, y podría echármela? Si nadie puede, es el momento de
    soltar el K♠ o el A♠.
course-avoid-the-queen-unless =
    Si ya se jugó, o mientras la tengas tú, el K♠ y el A♠ son cartas altas como las demás.
course-avoid-the-queen-step-1 =
    Este sale de picas. Te encantaría librarte del A♠, pero Oeste y Norte juegan después de ti, y
    cualquiera de los dos podría tener la Q♠.
course-avoid-the-queen-step-2 =
    Si cayera bajo tu as, sería tuya. Tienes tres picas bajas, así que puedes esperar. Juega el 8♠.
course-avoid-the-queen-step-3 = Oeste gana con la J♠. No ha pasado nada.
course-avoid-the-queen-step-4 =
    Otra vez picas, pero ahora cierras tú, y la Q♠ no está en la baza. Nadie puede echártela. Juega
    el A♠.
course-avoid-the-queen-step-5 =
    La misma carta, una baza después, no se lleva ni un punto. Lo que cambió fue tu turno en la
    baza.

course-flush-the-queen-summary = Sal con picas bajas hasta que caiga.
course-flush-the-queen-idea =
    Si todas tus picas son menores que la reina, salir de picas es casi gratis: si ella cae, gana su
    propia baza. Y cada vuelta le quita una pica de protección. Insiste, y quien la tiene acabará
    llevándosela antes de poder vaciar un palo y echártela a ti.
course-flush-the-queen-unless =
    No lo hagas si tienes el K♠ o el A♠ con pocas picas bajas, o la propia Q♠: gastarías tu
    protección. Cuando ella cae, se acaba la caza.
course-flush-the-queen-step-1 =
    A los demás solo les quedan tres picas: la Q♠, el 6♠ y el 2♠. Un diamante bajo parece seguro,
    pero si gana, alguien sin diamantes puede echártela.
course-flush-the-queen-step-2 =
    Tus dos picas son menores que ella, así que si cae, gana la baza. Sal con la J♠.
course-flush-the-queen-step-3 =
    Ganas una baza sin puntos, y caen las dos picas bajas. A los demás ya no les queda más pica que
    la Q♠. Sal con el 3♠.
course-flush-the-queen-step-4 =
    Norte tiene que jugarla y se lleva los 13 puntos. Quien sale de picas decide cuándo cae.

course-keep-an-exit-summary = Ten siempre una carta para ceder la salida.
course-keep-an-exit-idea =
    La peor manera de acabar una mano es tener que salir solo con ganadoras, mientras todos te echan
    corazones. Una carta de escape es una carta baja de un palo que aún tiene alguien más: sales con
    ella, y otro tiene que ganar. Guarda una para las últimas bazas. Antes de ganar una baza, piensa
    con qué saldrás después.
course-keep-an-exit-unless =
    Una carta baja no sirve de escape si nadie más tiene su palo: entonces gana hasta un dos. Y si
    vas por el pleno, te interesa conservar la salida.
course-keep-an-exit-step-1 =
    Te toca salir, y aún faltan por caer los corazones. Quieres que gane otro. ¿Qué carta pierde
    seguro?
course-keep-an-exit-step-2 =
    A los demás solo les queda un trébol: el 10♣. Tu Q♣ lo haría caer y ganaría, y después hasta el
    6♣ sería ganador.
course-keep-an-exit-step-3 = Así que el 6♣ sirve de escape ahora, y solo ahora. Sal con él.
course-keep-an-exit-step-4 =
    Oeste tiene que ganar con el 10♣ y salir. Nadie puede salir ya de tréboles, así que tu Q♣ es
    inofensiva.

course-count-summary = Una carta es alta o baja según las que queden.
course-count-idea =
    Cada palo tiene 13 cartas. Resta las jugadas y las tuyas, y sabrás cuáles tienen los demás. Un
    siete es seguro si todas son más altas, y gana sin remedio si todas son más bajas. Si quedan
    menos de tres, alguien no podrá seguir el palo y echará puntos. Empieza contando las picas, y
    añade luego el palo en el que tengas cartas altas.
course-count-unless =
    En la primera vuelta de un palo casi todos pueden seguirlo, y hay poco que contar. Guarda el
    esfuerzo para la segunda y las siguientes.
course-count-step-1 =
    Este sale con el 6♦. Tu 8♦ parece lo bastante bajo para arriesgarse. Antes, cuenta: con ese se
    han jugado ocho diamantes, y tú tienes tres. Quedan dos.
course-count-step-2 =
    Son el 7♦ y el 2♦, así que el 8♦ gana tan seguro como un as. Y cuando caigan esos dos, todos tus
    diamantes ganarán.
course-count-step-3 =
    Quedan dos diamantes y faltan dos jugadores, así que es fácil que uno eche además un corazón.
    Juega el 5♦.
course-count-step-4 =
    Oeste tiene que ganar, y se lleva el corazón de Norte. Tu 8♦ y tu 10♦ ya no son un peligro: a
    los demás solo les queda el 2♦.

course-stop-the-moon-summary = Llévate un punto para ahorrarte 26.
course-stop-the-moon-idea =
    Quien se lleva los 26 puntos no anota nada, y los demás anotan 26 cada uno. Las señales: alguien
    tiene todos los puntos y sale sin miedo con cartas altas. Basta con que un corazón vaya a otra
    persona para impedirlo. Así que echa un corazón en la baza de otro, o gánalo tú, y hasta
    entonces guarda una carta capaz de hacerlo.
course-stop-the-moon-unless =
    En cuanto dos jugadores tienen puntos, ya no hay pleno: vuelve a jugar por debajo. Y un corazón
    al principio no es para alarmarse, si quien se lo lleva intenta luego ceder la salida.
course-stop-the-moon-step-1 =
    Mira los puntos: Oeste tiene cinco, y los demás, ninguno. Oeste va ganando también esta baza, y
    Este ha echado en ella un corazón.
course-stop-the-moon-step-2 =
    Con el 5♦ jugarías por debajo, como has aprendido. Pero entonces Oeste tendría seis y podría
    acabar con los 26, lo que te costaría 26 a ti.
course-stop-the-moon-step-3 = Gánala a propósito, por un punto. Juega la J♦.
course-stop-the-moon-step-4 =
    Ya hay dos jugadores con puntos, así que nadie puede hacer pleno. Un punto es un seguro barato.

course-shoot-the-moon-summary = Si tienes todos los puntos al alcance, llévatelos.
course-shoot-the-moon-idea =
    Llévate todos los corazones y la Q♠, y los demás anotan 26 cada uno. Necesitas los corazones más
    altos, o ninguno, y un palo largo de ganadoras. Entonces todo va al revés: descarta las bajas y
    guarda las altas. Si has de perder alguna baza, piérdela pronto, antes de que caigan puntos.
    Después, no cedas nunca la salida.
course-shoot-the-moon-unless =
    Un corazón bajo suele hundir el pleno si quedan otros más altos, y fallar por poco cuesta hasta
    25. En cuanto otro tenga un punto, renuncia.
course-shoot-the-moon-step-1 =
    Te has llevado los 20 puntos jugados. Si ahora te echas atrás, te quedas al menos con esos 20.
    Seis más, y no anotas nada. ¿Puedes ganar todos los corazones?
course-shoot-the-moon-step-2 =
    Solo faltan el 9♥ y el 7♥. Tu 6♥ perdería contra ellos, y la J♣ podría perder contra la Q♣.
    Hazlos caer primero con tus corazones altos. Sal con el A♥.
course-shoot-the-moon-step-3 = Ha caído el 7♥, y solo falta un corazón. Sal con la J♥.
course-shoot-the-moon-step-4 =
    Ahora tu 6♥ y tu 5♥ son los únicos corazones, y ganan seguro. La J♣ va al final, cuando ya no
    quedan puntos que perder. Eso es un pleno.

course-win-the-jack-summary = Una regla de la casa: una carta que sí quieres.
course-win-the-jack-idea =
    En algunas mesas, la J♦ resta 10 puntos a quien se la lleva. Eso lo cambia todo en diamantes:
    conviene guardar la Q♦, el K♦ y el A♦ para atraparla. Si tienes tú la jota, resérvala hasta que
    pueda ganar una baza. Vale la pena llevarse algunos corazones a cambio.
course-win-the-jack-unless =
    Solo vale si se juega con esta regla de la casa. Y restar 10 no compensa llevarse la Q♠ en la
    misma baza.
course-win-the-jack-step-1 =
    En esta mesa la J♦ resta 10 puntos. La tienes tú, pero solo cuenta para quien gane su baza.
course-win-the-jack-step-2 =
    Ya cayeron el A♦, el K♦ y la Q♦, así que nada la supera. Puede que te echen un corazón, pero es
    un precio pequeño. Juega la J♦.
course-win-the-jack-step-3 = Un corazón y la jota: nueve puntos menos para ti.

course-play-for-the-game-summary = Cerca de 100, lo que importa es quién se lleva los puntos.
course-play-for-the-game-idea =
    La partida termina cuando alguien llega a 100, y solo gana el total más bajo. Así que, cerca del
    final, mira los totales antes de cada carta. Si vas en cabeza, haz que alguien llegue al límite.
    Si no, alarga la partida, aunque tengas que llevarte puntos, y reserva la Q♠ para quien va
    ganando.
course-play-for-the-game-unless =
    Mientras nadie esté a 26 puntos o menos del límite, esta mano no puede cerrar la partida.
    Limítate a llevarte el menor número posible de puntos.
course-play-for-the-game-step-1 =
    Oeste empezó esta mano con 96 y se ha llevado dos puntos. Va ganando también esta baza, que
    tiene otros dos corazones. Con eso llega a 100.
course-play-for-the-game-step-2 =
    Si juegas por debajo, la partida termina con esta mano. Tú tienes 70 y Norte 63, y no quedan
    puntos suficientes para cambiar eso. Perderías.
course-play-for-the-game-step-3 = Así que llévate tú los dos puntos. Juega el 6♠.
course-play-for-the-game-step-4 =
    Oeste se queda en 98, y puede que haya otra mano. Más vale sumar unos puntos y poder ganar que
    conformarse con un digno segundo puesto.
