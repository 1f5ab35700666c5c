objection-slip = ¿Tocaste la carta equivocada?
objection-which = ¿Qué está mal?
fix-change-the-direction = Cambiar la dirección
fix-change-who-led = Cambiar quién salió
objection-twice = { CAP(AS($card, "el")) } está dos veces { $part ->
    [dealt] en tu mano.
    [passed] entre las cartas que pasaste.
   *[received] entre las cartas que recibiste.
}
fix-change-one-them = Cambiar una de ellas
objection-passed-but-not-among =
    Pasaste { AS($card, "el") }, pero no está entre tus cartas iniciales.
fix-i-was-dealt = Me tocó { AS($card, "el") }
fix-change-my-pass = Cambiar mi pase
objection-received-but-were-dealt =
    Recibiste { AS($card, "el") }, pero ya { AS($card, "lo") } tenías desde el reparto. ¿Qué está
    mal?
fix-card-i-received = La carta que recibí
fix-card-i-was-dealt = La carta del reparto
objection-led-2-but-not = Saliste con el 2♣, pero no está en la mano que anotaste.
objection-leader-yours = { $seat } salió con el 2♣, pero lo tienes tú.
objection-leader-passed = { seat-led } el 2♣, pero se lo pasaste a { $to }.
objection-unseen-card-trick-was =
    La carta no vista de la baza { $trick } era tuya. ¿Cuál falta en tu mano?
fix-i-missed-card = Me salté una carta
objection-played-twice =
    { seat-played } { AS($card, "el") } en la baza { $trick }, pero ya había caído en la baza
    { $first }.
fix-this-one = Esta
fix-the-first = La primera
objection-passed-elsewhere =
    { seat-played } { AS($card, "el") } en la baza { $trick }, pero se { AS($card, "lo") } pasaste a
    { $to }.
objection-not-held = { seat-played } { AS($card, "el") } en la baza { $trick }, pero { $seat ->
    [you] no está en la mano que anotaste.
   *[other] { AS($card, "lo") } tienes tú.
}
objection-denied = { $shown }, pero jugó { AS($card, "el") } en la baza { $trick }.
objection-opening-lead = { seat-led } { AS($card, "el") }, pero la primera baza empieza con el 2♣.
objection-follow-suit =
    En la baza { $trick } la salida fue de { $suit }, y jugaste { AS($card, "el") } teniendo
    { AS($held, "el") }.
objection-played-first-trick-where =
    Jugaste { AS($card, "el") } en la primera baza, en la que no se permiten puntos.
objection-led-trick-before-hearts =
    Saliste con { AS($card, "el") } en la baza { $trick }, sin estar abiertos los corazones.
objection-no-room = Le pasaste { AS($cards, "el") } a { $to }, pero ya no le quedan cartas suficientes para que { COUNT($cards) ->
    [one] siga
   *[other] sigan
} en su mano.
objection-cannot-have = { $shown }. Para eso hay que tener solo { $trick ->
    [1] cartas con puntos
   *[other] corazones
}, y no puede ser su caso.
objection-but-passed = { $shown }, pero tú le pasaste { AS($card, "el") } a { $to }.
objection-homeless = { $shown }, pero { AS($card, "el") } aún no se ha jugado.
objection-too-few = { $shown }, y así no quedan cartas suficientes { AS($seats, "para") }.
objection-wrong-taker = { $seat ->
    [you] Te llevaste la baza { $trick }, pero no jugaste la carta que la gana.
   *[other] { $seat } se llevó la baza { $trick }, pero no jugó la carta que la gana.
}
fix-change-who-took = Cambiar quién la ganó
objection-unlikely = { $shown }. ¿Tiene solo { $trick ->
    [1] cartas con puntos
   *[other] corazones
}?
shown-void = { $seat } mostró no tener { $suit } en la baza { $trick }
shown-first-trick = { $seat } jugó { AS($card, "el") } en la primera baza
shown-early-heart =
    { $seat } salió con { AS($card, "el") } en la baza { $trick } sin estar abiertos los corazones
shown-voids = { $seats } { COUNT($seats) ->
    [one] mostró
   *[other] mostraron
} no tener { $suit }
objection-slip-or-misplay = ¿Tocaste la carta equivocada, o fue una jugada ilegal?
objection-slip-or-revoke = { $players ->
    [1] ¿Tocaste la carta equivocada, o no siguió el palo pudiendo hacerlo?
   *[other] ¿Tocaste la carta equivocada, o alguien no siguió el palo pudiendo hacerlo?
}
fix-who-took = ¿Quién ganó la baza { $trick }?
fix-change-unseen = Cambiar esta carta
fix-change-earlier = Cambiar { AS($card, "el") } de la baza { $trick }
fix-change-card = Cambiar { AS($card, "el") }
fix-accept-the-misplay = Aceptar la jugada ilegal
fix-ignore-my-pass = Ignorar mi pase
fix-i-had-the = Yo tenía { AS($card, "el") }
fix-i-dont = No tengo { AS($card, "el") }
fix-i-didnt-pass = No pasé { AS($card, "el") }
fix-change-the-scores = Cambiar los puntos
objection-scores-differ = Valen los puntos escritos, aunque las cartas anotadas dan otros.
objection-scores-too-low =
    Valen los puntos escritos, aunque las cartas anotadas dan al menos { $points }
    { AS($seat, "para") }.

# These start several of the messages above.
seat-led = { $seat ->
    [you] Saliste con
   *[other] { $seat } salió con
}
seat-played = { $seat ->
    [you] Jugaste
   *[other] { $seat } jugó
}
