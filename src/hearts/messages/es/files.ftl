file-within = { $place }: { $problem }
kind-json-object = un objeto JSON
file-known-fields = Puede tener { $fields }.
file-no-field = { $what } no admite el campo { $field }.
file-field-twice = { $what } tiene dos veces el campo "{ $name }".
file-needs-the-field = { $what } necesita el campo "{ $name }".
file-belongs-in-rules = Va dentro de "rules".
file-did-you-mean = ¿Querías decir "{ $field }"?
kind-object = un objeto
kind-list = una lista
kind-huge = un número tan grande
kind-other = un valor de tipo { $kind }
file-wrong-kind = { $what } debe ser { $wanted }, no { $found }.
kind-number = un número entero entre { $low } y { $high }
kind-by-seat = un objeto con los asientos N, E, S y W como claves
what-each-key = Cada clave de "{ $field }"
file-seat-twice = "{ $field }" tiene dos veces el asiento { $seat }.
file-lacks-the-seat = En "{ $field }" falta el asiento { $seat }.
kind-cards = una lista de cartas
where-field = En "{ $field }"
what-each-card = Cada carta
kind-card = un texto como "QS"
file-has-twice = "{ $field }" tiene { $card } dos veces.
file-must-cards-not = "{ $field }" debe tener { $size } cartas, no { $count }.
file-unreadable = No se puede leer { $path }: { $code ->
    [ENOENT] no existe
    [EISDIR] es una carpeta
    [EACCES] no tienes permiso
   *[other] { $cause }
}.
file-not-text-file-unicode =
    No es un archivo de texto en Unicode. Ábrelo en un editor de texto, elige Guardar como y
    selecciona la codificación UTF-8.
file-too-large = { $what ->
    [line] La línea
   *[file] El archivo
} supera el límite de { $limit } KiB.
file-line-there-more-after = Línea { $line }: hay algo más después del valor JSON.
file-line-number-too-long = Línea { $line }: hay un número demasiado largo.
file-input-empty = La entrada está vacía.
json-at = en { $text }
json-at-end = al final de la línea
json-invalid = JSON no válido en la línea { $line }, columna { $column }, { $found }. { $cause ->
    [trailing] Quita la coma que sigue al último elemento.
    [comment] JSON no admite comentarios.
    [fence] Quita las líneas de acentos graves que lo rodean.
    [quotes] Pon el texto entre comillas dobles rectas.
    [comma] Falta una coma, o cerrar un corchete o una llave.
    [colon] Faltan los dos puntos.
    [unclosed] Cierra cada texto con comillas dobles, en la misma línea.
    [backslash] Escribe la barra invertida dos veces.
   *[value] Se esperaba un número, un corchete, una llave o un texto entre comillas dobles.
}
file-line-json-nested-more =
    Línea { $line }: el JSON tiene más de { $max_depth } niveles de anidación.
file-field-given-twice = El campo { $text } aparece dos veces.
file-too-long-list-cards = { $text } es demasiado largo para ser una lista de cartas.
file-cards-not-one = { $text } son { $count } cartas, no una.
typed-x = Una x podría ser cualquier carta baja, así que escribe cada valor.
typed-dotted =
    La forma con puntos da los valores de una mano en cuatro palos, como en KJ4.QJT4.T6.KJ85.
typed-no-suit = Le falta el palo. Escribe QS, o un palo y sus valores, como en ♠KJ4.
typed-how =
    Escribe un valor y un palo, como en Q♠, QS o 10d (S picas, H corazones, D diamantes, C
    tréboles).
typed-not-a-card = { $text } no es una carta.
what-position = Una posición
file-passed-must-3-cards = "passed" debe tener 3 cartas para que pueda haber alguna en "{ $later }".
file-received-must-3-cards =
    "received" debe tener 3 cartas si "passed" las tiene. Para preguntar qué pasar, omite ambos.
file-plays-cards-but-hand = "plays" tiene { $count } cartas, pero en una mano se juegan 52.
file-position-needs-field-leader = Una posición necesita el campo "leader": quién salió con 2C.
file-not-s-turn-whoever = No le toca a { $seat }: sale quien tiene 2C. Indica "leader" y "plays".
file-leader-but-holds-2c = "leader" es { $leader }, pero { $holder } tiene 2C y es quien sale.
file-leader-who-does-not = "leader" es { $leader }, que no tiene 2C.
file-plays-all-52-cards = "plays" tiene las 52 cartas, así que no le toca a nadie.
file-after-plays-s-turn = Después de "plays" le toca a { $turn }, no a { $seat }.
what-record = Un registro
file-looks-like-position-not =
    Parece una posición, no una mano terminada: un registro da "dealt" por asiento.
file-seat-whose-hand-not = "seat" es { $seat }, cuyas cartas no están en "dealt".
file-result-differs-from-play = "result" no coincide con lo jugado: { $scores }.
file-moon-but-rules-moon =
    "moon" es { $way }, pero "rules.moon" es { $moon }. Para que elija quien hace el pleno, pon
    choose en "rules.moon".
file-dealt-gives-both = "dealt" da { $cards } tanto a { $one } como a { $other }.
file-belongs-only-record-one =
    "{ $field }" solo se admite en un registro con una sola mano en "dealt".
file-passed-can-hold-only = "passed" solo puede tener las cartas que { $seat } dio y recibió.
file-passed-needs-both-else =
    "passed" debe incluir tanto a { $seat } como a { $giver }, o a ninguno.
file-record-one-hand-dealt = Un registro con una sola mano en "dealt" necesita el campo "leader".
file-plays-trick-s-own = En "plays", baza { $trick }: falta la carta propia de { $seat }.
file-cards-score-went-by =
    Hay cartas con puntos que no se vieron, así que el registro necesita "result".
kind-places = una lista de posiciones de "plays"
kind-text = un texto de hasta { $most } caracteres
file-plays-must-52-cards = "plays" debe tener 52 cartas, no { $plays }.
file-newer-release-saved-game =
    Esta partida se guardó con una versión más reciente: esta lee "version" { $version }. Actualiza
    Corazones.
what-saved-game = Una partida guardada
where-hand = Mano { $number }
where-line = Línea { $line }
file-download-no-finished-hand = Esta descarga aún no tiene ninguna mano terminada.
file-each-hands-needs-record =
    Cada elemento de "hands" necesita un "record", un texto en "game", un número entero en "number"
    y un número en "finished_at".
file-file-must-from-1 = Un archivo debe tener entre 1 y { $max_records } registros, no { $records }.
file-pass-but-rules-passing =
    "pass" es { $direction }, pero "rules.passing" dice que siempre es { $passing }.
file-total-on-target =
    "scores" da { $score } a { $seat }, pero "rules.exact_target" es { $way } y rebaja el total que
    cae justo en el límite.
file-scores-gives-so-game =
    "scores" da { $score } a { $seat }, así que la partida a { $target } ya terminó. Para una más
    larga, cambia "rules.target".
file-scores-gives-but-these =
    "scores" da { $score } a { $seat }, pero con estas reglas no hay puntos negativos.
file-pass-none-so-must = "pass" es none, así que "{ $field }" debe estar vacío.
file-which-seat-was-not = "{ $field }" tiene { $cards }, que ese asiento no recibió en el reparto.
file-which-receiving-seat-was =
    "{ $field }" tiene { $cards }, que el asiento que recibe ya tenía desde el reparto.
because-played = esa carta ya se jugó en la baza { $trick }
because-denied = { $seat } { $denial }
because-passed = esa carta se le pasó a { $seat }
because-not-held = no tiene esa carta
because-held = esa carta la tiene { $seat }
because-opening-lead = la primera baza empieza con 2C
because-follow-suit = debe seguir el palo con { $cards }
because-first-trick = en la primera baza no se permiten corazones ni QS
because-hearts-unbroken = los corazones no están abiertos, y no se puede salir con uno
file-refused-play = En "plays", baza { $trick }: { $seat } juega { $card }, pero { $because }.
file-no-deal-passed =
    Ningún reparto encaja con "plays": nadie puede tener { $card }, porque se le pasó a { $seat },
    que { $denial }.
file-no-deal-homeless =
    Ningún reparto encaja con "plays": nadie puede tener { $card }, porque todos los demás han
    mostrado que no tienen esa carta.
file-no-deal-too-few = Ningún reparto encaja con "plays": { $seats } aún { COUNT($seats) ->
    [one] debe
   *[other] deben
} tener { $wanted } cartas, pero los palos no seguidos y el pase solo dejan { $count ->
    [0] 0
   *[other] { $count } ({ $cards })
}.
file-seat = { $seat }
denial-void = mostró no tener { $suit } al jugar { $card } en la baza { $trick }
denial-first-trick =
    jugó { $card } en la primera baza, lo que solo se permite a quien no tiene más que cartas con
    puntos
denial-early-heart =
    salió con { $card } en la baza { $trick } sin estar abiertos los corazones, lo que solo se
    permite a quien no tiene más que corazones
