rank-index = { $rank ->
    [jack] J
    [queen] Q
    [king] K
    [ace] A
   *[other] { $rank }
}
suit = { $suit ->
    [clubs] tréboles
    [diamonds] diamantes
    [hearts] corazones
   *[spades] picas
}
suit-one = { $suit ->
    [clubs] trébol
    [diamonds] diamante
    [hearts] corazón
   *[spades] pica
}
you = tú
compass = { $point ->
    [N] Norte
    [E] Este
    [S] Sur
   *[W] Oeste
}
place = { $point ->
    [N] Frente
    [E] Derecha
    [S] Tú
   *[W] Izquierda
}
unnamed = Jugador { $number }
reaction = { $reaction ->
    [nice] ¡Muy buena!
    [ouch] ¡Ay!
    [oops] ¡Uy!
    [wow] ¡Guau!
    [thanks] Muchas gracias
   *[good_game] Buena partida
}
# "Ana e Inés", "Norte u Oeste". An h is silent: "e Hilda", "u Homero", but "y Hierro".
list = { $most } { $joint ->
    [or] { INITIAL($last) ->
        [o] u
        [h] { INITIAL($last, 2) ->
            [ho] u
           *[other] o
        }
       *[other] o
    }
   *[and] { INITIAL($last) ->
        [i] e
        [h] { INITIAL($last, 2) ->
            [hi] { INITIAL($last, 3) ->
                [hia] y
                [hie] y
                [hio] y
               *[other] e
            }
           *[other] y
        }
       *[other] y
    }
} { $last }
# Always before a noun. A message that may count one feminine thing says "una" itself.
number = { $number ->
    [0] cero
    [1] un
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] once
    [12] doce
    [13] trece
   *[other] { $number }
}

## Forms of a card. The jota and the reina are feminine, and the rest masculine.

as-el = { RANK($it) ->
    [jack] la { $it }
    [queen] la { $it }
   *[other] el { $it }
}
as-del = { RANK($it) ->
    [jack] de la { $it }
    [queen] de la { $it }
   *[other] del { $it }
}
as-al = { RANK($it) ->
    [jack] a la { $it }
    [queen] a la { $it }
   *[other] al { $it }
}
as-tu = tu { $it }
# The pronoun: "pásala", "pásalo".
as-lo = { RANK($it) ->
    [jack] la
    [queen] la
   *[other] lo
}

## Forms of a suit. Only picas is feminine.

as-un = { $it ->
    [spades] una { ONE($it) }
   *[other] un { ONE($it) }
}
as-unico = { $it ->
    [spades] única { ONE($it) }
   *[other] único { ONE($it) }
}
as-ultimo = { $it ->
    [spades] última { ONE($it) }
   *[other] último { ONE($it) }
}
as-ningun = { $it ->
    [spades] ninguna { ONE($it) }
   *[other] ningún { ONE($it) }
}
as-los = { $it ->
    [spades] las { $it }
   *[other] los { $it }
}

## Forms of a player, who may be the reader.

# After a preposition.
as-ti = { $it ->
    [you] ti
   *[other] { $it }
}
as-para = para { AS($it, "ti") }
