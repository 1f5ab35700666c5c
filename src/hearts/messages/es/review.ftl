review-reader = tu yo real
review-prose = { $text }
review-nothing-to-grade =
    En esta mano no consta ninguna decisión tuya, así que no hay nada que evaluar.

story-queen = Anotaste { $score }: la Q♠ en la baza { $trick }{ $hearts ->
    [0] { "" }
    [one] { " " }y un corazón
   *[other] { " " }y { WORDS($hearts) } corazones
}{ $extra ->
    [jack] , menos 10 por la J♦
   *[none] { "" }
}.
story-hearts-once = Anotaste { $score }: { $hearts ->
    [one] un corazón
   *[other] { WORDS($hearts) } corazones
} en la baza { $trick }{ $extra ->
    [jack] , menos 10 por la J♦
   *[none] { "" }
}.
story-hearts = Anotaste { $score }: { WORDS($hearts) } corazones en { WORDS($tricks) } bazas{ $extra ->
    [jack] , menos 10 por la J♦
   *[none] { "" }
}.
story-clean = { $extra ->
    [jack] Anotaste −10: la J♦, y ningún punto en contra.
    [no-trick] Anotaste −5, por no llevarte ninguna baza.
   *[none] No te llevaste ningún punto.
}
story-own-moon = Hiciste { $feat ->
    [sun] gran pleno
   *[moon] pleno
}, que { $way ->
    [subtract] restó { $worth } a tu total
   *[add] sumó { $worth } a cada rival
}{ $extra ->
    [jack] ; con la J♦, anotaste { $score }
   *[none] { "" }
}.
story-moon = { $seat } hizo { $feat ->
    [sun] gran pleno
   *[moon] pleno
}{ $way ->
    [subtract] { " " }y anotó −{ $worth }
   *[add] , que te costó { $worth } puntos
}{ $extra ->
    [jack] ; con la J♦, anotaste { $score }
    [no-trick] ; por no llevarte bazas, te quedaste en { $score }
   *[none] { "" }
}.
story-unseen = Anotaste { $score }.
story-no-telling =
    Las cartas anotadas no explican la puntuación, así que no se sabe dónde se decidió la mano ni
    cuánto influyó la suerte.

story-dropped =
    La clave fue la baza { $trick }, cuando { $seat } echó la Q♠ sobre { AS($card, "tu") }.
story-overtook =
    La clave fue la baza { $trick }, cuando { $seat } jugó la Q♠ y { AS($card, "tu") } se la llevó.
story-own-queen = La clave fue la baza { $trick }, cuando jugaste la Q♠ y nadie la superó.
story-queen-forced =
    La clave fue la baza { $trick }, cuando la Q♠ era la única carta que podías jugar.
story-run =
    La clave fue la baza { $trick }: { AS($card, "tu") } ganó la primera de { WORDS($tricks) } bazas
    seguidas, con { points-said } en total.
story-won-hearts =
    La clave fue la baza { $trick }, cuando { AS($card, "tu") } se llevó { WORDS($hearts) }
    corazones de golpe.
story-won-jack = La clave fue la baza { $trick }, cuando { $card ->
    [DJ] ganaste con tu propia J♦
   *[other] { AS($card, "tu") } se llevó la J♦
}.
story-shed = La clave fue la baza { $trick }, cuando le echaste la Q♠ a { $seat }.
story-spared = El mayor peligro pasó en la baza { $trick }, cuando { $seat } se llevó la Q♠.
story-moon-made =
    Te llevaste los primeros puntos en la baza { $first } y aseguraste los últimos en la { $last }.

story-last-chance =
    Tu última ocasión fue la baza { $trick }: con { AS($card, "el") } en vez { AS($played, "del") }
    lo habrías impedido ahí mismo.
story-last-chance-later =
    Tu última ocasión fue la baza { $trick }: con { AS($card, "el") } en vez { AS($played, "del") },
    y acertando después, lo habrías impedido seguro.
story-chance-seen =
    Pudiste impedirlo en la baza { $trick }, con { AS($card, "el") } en vez { AS($played, "del") }.
story-no-chance =
    No podías impedirlo por tu cuenta: ninguna jugada tuya lo aseguraba, ni con todas las cartas a
    la vista.
story-no-late-chance =
    Desde la baza { $trick } ya no podías impedirlo por tu cuenta, ni con todas las cartas a la
    vista.
story-chance-unknown =
    No se conocen todas las cartas de los demás, así que no se sabe si pudiste impedirlo.
story-moon-play = No fue solo mala suerte: con lo que sabías, el entrenador habría elegido otra cosa { $trick ->
    [0] en el pase
   *[other] en la baza { $trick }
}.
story-moon-other-slips =
    Con lo que sabías, fue sobre todo mala suerte: tus fallos no tuvieron que ver con eso.
story-moon-luck = Con lo que sabías, no cometiste ningún error: fue mala suerte.

story-par = { $start ->
    [later] Desde tu primera decisión
   *[deal] Con estas cartas
}, jugando bien se anota en torno a { $par }
story-luck = { story-par }; no cometiste errores, { $fortune ->
    [bad] y la mala suerte añadió { $luck }
    [good] y la suerte hizo el resto
   *[even] y la suerte influyó poco
}.
story-slips = { story-par }; tus fallos { $fortune ->
    [bad] añadieron cerca de { $play }, y la mala suerte, { $luck } más
    [good] habrían añadido en promedio { $play }, pero la buena suerte te ahorró { $luck }
   *[even] añadieron cerca de { $play }, y la suerte influyó poco
}.
story-many-slips = { story-par }; con tus fallos arriesgaste mucho más, y pudo ser peor.
story-slips-aside = { story-par }; tus fallos ayudaron a los demás sin subir tu puntuación, { $fortune ->
    [bad] y la mala suerte añadió { $luck }
    [good] y la buena suerte te ahorró { $luck }
   *[even] y la suerte influyó poco
}.

what-if-score = { COUNT($cards) ->
    [1] Con
   *[other] Si pasas
} { AS($cards, "el") }, anotas { $score } en vez de { $was }.
what-if-same = { COUNT($cards) ->
    [1] Con
   *[other] Si pasas
} { AS($cards, "el") }, también anotas { $score }.
what-if-moon = { $seat ->
    [you] Haces pleno.
   *[other] { $seat } hace pleno.
}
what-if-moon-again = { $seat ->
    [you] Haces pleno de todos modos.
   *[other] { $seat } hace pleno de todos modos.
}
what-if-no-moon = { $seat ->
    [you] Tu pleno no sale.
   *[other] { $seat } no hace pleno.
}
what-if-others-lose = A los demás les va peor, así que igualmente les ganas terreno.
what-if-others-gain = Pero los demás también anotan menos, así que no les ganas terreno.
what-if-no-better =
    Esta vez no resulta mejor, pero un reparto prueba poco: la evaluación cuenta todas las formas en
    que podían estar las cartas.

game-won = Ganaste con { $total }, por { $margin ->
    [one] un punto
   *[other] { $margin } puntos
}.
game-shared = Compartiste la victoria con { $others }, con un total de { $total }.
game-lost = Quedaste en { $place ->
    [2] segundo
    [3] tercer
   *[4] cuarto
} lugar con { $total }; { COUNT($winners) ->
    [one] ganó
   *[other] ganaron
} { $winners } con { $best }.
game-standing = Esta partida aún no tiene resultado: vas en { $place ->
    [1] primer
    [2] segundo
    [3] tercer
   *[4] cuarto
} lugar, con { $total }.
game-cut = En la mano { $hand }, { $seat ->
    [you] caíste justo en { $target } y bajaste
   *[other] { $seat } cayó justo en { $target } y bajó
} a { $total }.
game-played-on = Tras la mano { $hand } había empate en cabeza, y se siguió jugando.
game-decision = { $trick ->
    [0] En la mano { $hand }, pasar { AS($chosen, "el") } en vez de pasar { AS($best, "el") }
   *[other] En la mano { $hand }, baza { $trick }, jugar { AS($chosen, "el") } en vez { AS($best, "del") }
} { $stake ->
    [game] redujo tus opciones de ganar
   *[points] costó { points-about }
}.
game-habit = { $times ->
    [one] Un fallo de este tipo { $stake ->
        [game] redujo tus opciones de ganar
       *[points] te costó { points-about }
    }
   *[other] { $times } fallos de este tipo { $stake ->
        [game] redujeron tus opciones de ganar
       *[points] te costaron { points-about }
    }
}.
game-flawless = { $choices ->
    [0] En esta partida no consta ninguna decisión tuya que evaluar.
    [one] El entrenador no vio ningún fallo en tu única decisión.
   *[other] El entrenador no vio fallos en ninguna de tus { $choices } decisiones.
}

set-up-game-over = Con estos totales, la partida a { $target } ya terminó.
set-up-minus = Un total no puede ser menor que cero: con estas reglas no hay puntos negativos.
set-up-hand-size = Una mano tiene 13 cartas, y escribiste { $count }.
set-up-too-many-plays = Escribiste { $count } cartas jugadas, y ya no queda ningún turno. Detente en uno tuyo.
set-up-opening-lead = Las cartas jugadas deben empezar por el 2♣, que abre la primera baza.
set-up-not-your-turn = Después de esas cartas no te toca a ti. Escribe todas las cartas jugadas, hasta tu turno.
set-up-no-leader = Di quién salió con el 2♣ antes de anotar las cartas jugadas.
