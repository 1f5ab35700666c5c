play-the-queen-falls = Cae la reina
play-hearts-are-broken = Corazones abiertos

play-pick-three-cards = Elige tres cartas para pasar.
play-your-turn = Tu turno.
play-not-turn-yet = Aún no es tu turno.
play-picked-three-tap = Ya elegiste tres. Toca una para devolverla.
play-coach-no-advice = El entrenador no tiene ningún consejo ahora.

play-led = { $player ->
    [you] Saliste tú.
   *[other] Salió { $player }.
}
play-took = { $player ->
    [you] Te llevaste
   *[other] { $player } se llevó
} la baza{ $counted ->
    [yes] , { play-with-worth }
   *[no] { "" }
}.
play-no-trick-taken = Aún no se ha completado ninguna baza en esta mano.

play-choose-how-scored = Elige cómo se anota.
play-choosing-how-scored = { $player } está eligiendo cómo se anota.
play-add-others = Sumar { $points } a los demás
play-take-off-my = Restarme { $points }
play-if-everyone-else = Si los demás suman { $points }
play-if-takes-off = Si { $player } se resta { $points }
play-scoring-the-moon = Anotar el pleno

play-pass-sign = <b>{ $choosing ->
    [yes] Pasa tres cartas
   *[no] Van tres cartas
}</b> a { $player }, { $direction ->
    [left] a tu izquierda
    [right] a tu derecha
   *[across] enfrente de ti
}
passing-direction = { $direction ->
    [left] Pase a la izquierda
    [right] Pase a la derecha
   *[across] Pase enfrente
}

play-setting-up-table = Preparando tu mesa…
play-finding-your-table = Buscando tu mesa…
play-page-keeps-trying = Esta página seguirá intentándolo hasta que responda el servidor.
play-reconnecting-game-safe = Reconectando… tu partida está a salvo
play-play-so-far = Lo jugado hasta ahora

play-took-trick-so = Ganaste la baza: sales tú
play-lead-first-trick = Sal en la primera baza
play-follow-suit = Sigue el palo: { $suit }
play-discard = Sin { $suit }: descarta
play-pick-3-cards = Elige 3 cartas
play-pick-2-more = Elige 2 más
play-pick-1-more = Elige 1 más
play-ready = Todo listo
play-tap-again-play = Tócala otra vez para jugarla
play-no-points-left = No quedan puntos
play-with-worth = { $points ->
    [0] sin puntos
   *[other] con { worth }
}
play-takes-it = { $player ->
    [you] Te la llevas
   *[other] Se la lleva { $player }
}
play-waiting-for = Esperando a { $players }
play-to-play = Turno de { $players }
play-finish-hand = Terminar mano
play-take-back = Deshacer
play-take-back-last = Deshacer tu última jugada

play-score-sheet = Marcador

play-hand-is-over = Fin de la mano { $number }
play-you-take-off = Te restas { points }
play-you-take = Te llevas { points }
play-you-break-even = Ni sumas ni restas
play-a-clean-hand = Una mano limpia
play-lowest-total-wins = Cuando alguien llegue a { $target }, gana el total más bajo.
play-after-hands = Gana el total más bajo, tras { $hands ->
    [one] { $hands } mano
   *[other] { $hands } manos
}.
play-clear-of = { $gap ->
    [one] { $gap } punto
   *[other] { $gap } puntos
} de ventaja sobre { $player }, tras { $hands ->
    [one] { $hands } mano
   *[other] { $hands } manos
}.
play-you-finish = Gana el total más bajo. Quedas en { $place ->
    [1] primer
    [2] segundo
    [3] tercer
   *[other] cuarto
} lugar, a { $gap ->
    [one] { $gap } punto
   *[other] { $gap } puntos
}.
play-spoken-totals = Totales: { $scores }.
play-end-game = Fin de la partida
play-end-hand = Fin de la mano
play-waiting-for-next = Esperando a { $players }.

play-game-ends-when =
    La partida termina cuando alguien llega a { $target }, y gana el total más bajo.
play-choose-hands-number = Elige el número de una mano para analizarla.

play-last-hand = Última mano
play-player = Jugador
play-hand = Mano
play-total = Total
play-winner = Gana:

play-replay = Repetición
play-first-try = Primer intento
play-menu = Menú
hand-number = Mano { $number }
play-hearts = <span>Corazones</span> { $broken ->
    [yes] abiertos
   *[no] sin abrir
}
play-no-pass = Sin pase
play-pass-fact = { $seated ->
    [yes] { $done ->
        [yes] Pase
       *[no] Pasa
    } a { $player } { $direction ->
        [left] (izq.)
        [right] (der.)
       *[across] (enfrente)
    }
   *[no] { passing-direction }
}
play-last-trick = Baza anterior

play-server-cannot-reached =
    No se puede contactar con el servidor. Inténtalo de nuevo cuando vuelva.

play-shoots = { $player ->
    [you] ¡Haces
   *[other] ¡{ $player } hace
} { $sun ->
    [yes] gran pleno!
   *[no] pleno!
}
play-wins = { $player ->
    [you] Ganas la partida
   *[other] { $player } gana la partida
}
share-the-win = Victoria compartida: { $players }
spoken-dealt = Se reparte la mano { $number }.
spoken-you-pass = Pasas { $names }.
spoken-passes-you = { $player } te pasa { $names }.
play-cards-passed = Se pasan las cartas.
spoken-play = { $player ->
    [you] { $leads ->
        [yes] Sales con
       *[no] Juegas
    }
   *[other] { $leads ->
        [yes] { $player } sale con
       *[no] { $player } juega
    }
} { $name }.
spoken-broken = Los corazones están abiertos.
spoken-takes = { $player ->
    [you] Te llevas
   *[other] { $player } se lleva
} la baza{ $counted ->
    [yes] , { play-with-worth }
   *[no] { "" }
}.

play-standing-in = juega un bot
play-away = ausente
