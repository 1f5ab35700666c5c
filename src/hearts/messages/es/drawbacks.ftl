### These say "gastas", since "gasta", said of the card, would read as advice to do it.

why-not = ¿Por qué no { AS($cards, "el") }?
as-good = Da casi igual.
close = La diferencia es pequeña.
experts-choice = El experto elegiría esto aquí, pero lo que propone el entrenador es un hábito mejor.

against-own-queen = Ganaría la baza, y te llevarías tus propios 13 puntos.
against-own-queen-maybe = Podría ganar la baza, y te llevarías tus propios 13 puntos.
against-takes-queen = Así ganas la baza con la Q♠ dentro: 13 puntos.
against-takes-queen-maybe = Podrías ganar la baza con la Q♠ dentro: 13 puntos.
against-keeps-queen = Así pierdes una ocasión de librarte de la Q♠, y quizá no tengas otra.
against-catcher = Es mayor que la Q♠, así que alguien que juega después podría echártela.
against-void-queen =
    Podrías ganar la baza, y { $void }, que no tiene { $suit }, podría echarte la Q♠.
against-queen-about = Podrías ganar la baza, y alguien sin { $suit } podría echarte la Q♠.
against-keeps-catcher =
    Así pierdes una ocasión de soltar { AS($better, "el") }, que luego podría cargar con la Q♠.
against-spends-guard =
    Así gastas una pica baja que protege { AS($danger, "tu") } cuando salen de picas.
against-no-flush =
    Así pierdes una ocasión de salir de picas, y les das más tiempo para echarte la Q♠.

against-takes = Así ganas la baza, con al menos { points-said }.
against-takes-maybe = Podrías ganar la baza, con al menos { points-said }.
# $points, within a sentence.
points-said = { $points ->
    [one] un punto
   *[other] { $points } puntos
}
against-void = Podrías ganar la baza, y { $void }, que no tiene { $suit }, podría echarte puntos.
against-dead =
    Nadie más tiene { $suit }, así que ganas, todos pueden echarte puntos y te vuelve a tocar salir.
against-stuck = Podrías quedarte con la salida, sin una carta segura para cederla.
against-wins =
    Así te arriesgas más que con { AS($better, "el") } a llevarte la baza y los puntos que caigan.
against-lead =
    Podrías ganar la baza, y luego tendrías que gastar una carta baja para ceder la salida.

against-first =
    Así desperdicias la única baza sin puntos, en la que { AS($better, "el") } se iría gratis.
against-spends-low =
    Así gastas una carta baja que quizá necesites, y te quedas con { AS($better, "el") }, que puede
    hacerte cargar con puntos.
against-keeps-high =
    Así te quedas con { AS($better, "el") }, que luego puede hacerte cargar con puntos.
against-too-low = Es más baja de lo necesario: { AS($better, "el") } también pierde esta baza, y con las cartas bajas juegas por debajo.
against-covered = Esa carta puede esperar, protegida por { $cover ->
    [one] { AS($suit, "un") } menor
   *[other] { WORDS($cover) } { $suit } menores
}; { AS($better, "el") } corre más peligro.
against-no-void = { $left ->
    [0] Así pierdes una ocasión de quedarte sin { $suit }: solo te queda { AS($better, "el") }.
    [one] Ayuda menos a vaciar un palo: sin { AS($better, "el") } solo te quedaría { AS($suit, "un") }.
   *[other] Ayuda menos a vaciar un palo: sin { AS($better, "el") } solo te quedarían { WORDS($left) } { $suit }.
}
against-spends-exit = Así gastas una carta que luego necesitarás para ceder la salida.
against-bares = Así gastas { AS($suit, "un") } que evita que { AS($higher, "tu") } tenga que ganar.
against-too-soon =
    Conviene ganar antes con { AS($better, "el") }, cuando aún
    pueden echarte pocos puntos.
against-queen-odds =
    Así es más difícil esquivar la Q♠: te la llevas el { $chance } % de las veces, frente al
    { $instead } % con { AS($better, "el") }.
against-hearts-later =
    Así ganas más bazas al final, cuando caen los corazones, que si juegas { AS($better, "el") }.
against-less-urgent =
    Lo normal es que tengas otra ocasión de soltar esa carta, y { AS($better, "el") } puede hacerte
    daño antes.
against-spends-high =
    Así gastas una carta que luego podría darte la salida, cuando quieras elegir el palo. Es más
    fácil prescindir { AS($better, "del") }.
against-slightly =
    No le veo ningún peligro concreto; solo que { AS($better, "el") } te deja algo más de margen.

against-shoot-gives-point = Así otro se lleva un punto, y se acaba tu pleno.
against-shoot-beatable = Pueden superar esa carta, y perder un solo punto acabaría con tu pleno.
against-shoot-spends-winner = Así pierdes una ganadora que tu pleno necesita.
against-shoot-loses-lead =
    Así es más fácil perder la salida, y entonces otro podría llevarse un punto y acabar con tu
    pleno.
against-shoot-keeps-loser =
    Así te quedas con { AS($better, "el") }, que podría perder una baza cuando caigan corazones y
    acabar con tu pleno.
against-shoot-odds =
    No es el mejor orden para un pleno: se logra el { $chance } % de las veces, frente al
    { $instead } % con { AS($better, "el") }.
against-long-shot = Así baja una posibilidad remota de hacer pleno: el { $chance } %, frente al { $instead } % si juegas { AS($better, "el") }.
against-stop-misses =
    Así pierdes una ocasión segura de impedir el pleno de { $rival } con { AS($better, "el") }.
against-stop-spends = Así gastas una carta alta que luego podría impedir el pleno de { $rival }.
against-stop-feeds = Así le das más puntos a { $rival }, que los tiene todos y puede hacer pleno.
against-stop-harder =
    Así { $rival }, que tiene todos los puntos, lo tiene más fácil para ganar el resto y hacer
    pleno.
against-stop-odds =
    Así ayudas a que alguien haga pleno: ocurre el { $chance } % de las veces, frente al
    { $instead } % con { AS($better, "el") }.
against-stop-costs = { $takes ->
    [queen] Quizá impidas el pleno de { $rival }, pero es probable que te lleves la Q♠: unos { $cost } puntos solo para ti. Un pleno castiga también a los otros dos.
   *[hearts] Quizá impidas el pleno de { $rival }, pero acabarías con unos { $cost } puntos. Un pleno castiga también a los otros dos.
}
against-stop-early = Podrías impedir el pleno de { $rival } con { AS($kept, "el") }, pero te llevarías puntos y seguirías teniendo la salida.

against-jack-gives = Así le regalas a otro la J♦ y su premio de 10 puntos.
against-jack-beatable = Un diamante mayor podría superarla y llevarse su premio de 10 puntos.
against-jack-misses =
    Así renuncias a los 10 puntos de premio de la J♦, que { AS($better, "el") } gana seguro.
against-jack-spends = Así gastas un diamante que podría atrapar la J♦ y su premio de 10 puntos.
against-jack-harder =
    Así es más difícil ganar la J♦ y su premio de 10 puntos que con { AS($better, "el") }.
against-no-tricks =
    Podrías ganar tu primera baza y perder el premio de 5 puntos por no ganar ninguna.
against-sun = El gran pleno depende de quién gane las últimas bazas, y así llegas peor a ellas.

against-game-loses = { $near ->
    [you] Así llegas a { $target } o más, y pierdes la partida.
   *[other] Así { $near } llega a { $target } o más, y pierdes la partida.
}
against-game-misses =
    Así pierdes una ocasión de cerrar la partida ganando: con { AS($better, "el") }, { $near } llega
    a { $target } o más.
against-game-sure-loss = Así es seguro que pierdes la partida en esta mano.
against-game-sure-win = Así dejas escapar una partida que con { AS($better, "el") } ganas seguro.
against-game-hastens =
    Así es más probable que la partida acabe en esta mano, cuando vas por detrás de { $leader }.
against-game-spares =
    Así le caen menos puntos a { $leader }, a quien debes alcanzar para ganar la partida.
against-game-odds =
    Con este marcador, así ganas el { $chance } % de las partidas, frente al { $instead } % con la
    mejor carta.

against-pass-queen = Así te quedas con la Q♠, { $guards ->
    [0] sin picas bajas que la protejan
    [one] con una sola pica baja para protegerla
    [2] con solo dos picas bajas para protegerla
    [3] con solo tres picas bajas para protegerla
   *[other] con { WORDS($guards) } picas bajas para protegerla
}.
# Starts the next two.
keeps-which-can = Así te quedas con { AS($kept, "el") }, que { COUNT($kept) ->
    [one] puede
   *[other] pueden
}
against-pass-catchers = { keeps-which-can } cargar con la Q♠.
against-pass-high = { keeps-which-can } hacerte cargar con puntos.
against-pass-no-void =
    Así te quedas con { AS($kept, "el") }, y pierdes una ocasión de vaciar { AS($suit, "los") }.
against-pass-longer = Así te quedas con { AS($kept, "el") }, y tardas más en vaciar un palo.
against-pass-guards = Entregas { AS($cards, "el") }: las picas bajas son tu escudo contra la Q♠.
against-pass-guarded-queen = Entregas una Q♠ que podías proteger, y luego pueden echártela.
against-pass-stopper = Entregas { AS($cards, "el") }, que podría impedir un pleno.
against-pass-low =
    Entregas { AS($cards, "el") }, y las cartas bajas son las que te sirven para perder bazas.
against-pass-jack = Entregas la J♦ y su premio de 10 puntos.
against-pass-moon =
    Debilitas una mano que podría hacer pleno: se logra el { $chance } % de las veces, frente al
    { $instead } % con el mejor pase.

equal-to = Equivale { AS($better, "al") }: nadie tiene una carta intermedia.
# $points, as an estimate.
points-about = { $points ->
    [one] más o menos un punto
   *[other] unos { $points } puntos
}
cost-play =
    En la baza { $trick }, jugar { AS($chosen, "el") } en vez { AS($best, "del") } costó
    { points-about }.
cost-pass = Pasar { AS($chosen, "el") } en vez de pasar { AS($best, "el") } costó { points-about }.
cost-game = { $trick ->
    [0] Pasar { AS($chosen, "el") } en vez de pasar { AS($best, "el") }
   *[other] En la baza { $trick }, jugar { AS($chosen, "el") } en vez { AS($best, "del") }
} redujo tus opciones de ganar.
praise-no-choice = En esta mano no tuviste nada que decidir.
praise-all = { $choices ->
    [one] Tu única decisión coincidió con la del entrenador.
   *[other] Tus { $choices } decisiones coincidieron con las del entrenador.
}
praise-most =
    Coincidiste con el entrenador en { $matched } de tus { $choices } decisiones, y el resto fue
    casi igual de bueno.
explain-seat = Ponte en el lugar de { NAME($seat) }.
explain-slip = Elegir { AS($cards, "el") } fue un fallo.
