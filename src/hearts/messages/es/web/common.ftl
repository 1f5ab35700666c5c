tenths = { $tenths }
worth = { $off ->
    [yes] { points } menos
   *[no] { points }
}

ui-page-did-not = Esta página no se cargó
ui-check-connection-games = Comprueba tu conexión. Tus partidas están a salvo.

ui-try-again = Reintentar
ui-coach = Entrenador
ui-got-it = OK
ui-settings = Ajustes
ui-your-name = Tu nombre
ui-how-to-play = Cómo jugar
ui-against-par = Contra el par
ui-review-hand = Analizar mano
ui-todays-deals = Repartos de hoy
ui-hand-did-not = No se pudo abrir esta mano
ui-copied = Copiado
ui-continue = Continuar
ui-real-table = Mesa real
ui-replayed-hand = Mano repetida
ui-game-over = Fin de la partida
ui-keep-it = Conservar
ui-your-progress = Tu progreso
ui-computers = Bots
ui-done = Listo
ui-go-home-page = Ir al inicio
ui-play-with-friends = Jugar con amigos
ui-learn = Aprender
ui-puzzles = Problemas
ui-your-turn = Tu turno
ui-show-me = Muéstramelo
ui-back = Volver
ui-play-a-hand = Jugar una mano
ui-pass-3-cards = Pasar 3 cartas
ui-one-moment = Un momento…
ui-your-hand = Tu mano
ui-download = Descargar
ui-home = Inicio
ui-totals = Totales
ui-play-again = Jugar otra vez
ui-next-hand = Siguiente mano
ui-game-summary = Resumen
ui-scores = Marcador
ui-who-led-2 = ¿Quién salió con el 2♣?
ui-set-up-position = Crear una posición
ui-undo = Deshacer
ui-save = Guardar
ui-your-cards = Tus cartas
ui-download-this-game = Descargar esta partida
ui-cancel = Cancelar
ui-result = Resultado
ui-share = Compartir

ui-server-could-not = El servidor no pudo hacerlo ({ $status }).
ui-server-cannot-reached =
    No se puede contactar con el servidor. Comprueba tu conexión e inténtalo de nuevo.

ui-face-down-card = Carta boca abajo

suit-name = { $suit }
card-name = { RANK($card) ->
    [jack] jota de { $suit }
    [queen] reina de { $suit }
    [king] rey de { $suit }
    [ace] as de { $suit }
   *[other] { RANK($card) } de { $suit }
}
labelled = { $label }: { $text }
play-name = { $player }: { $name }{ $winning ->
    [yes] , va ganando
   *[no] { "" }
}
unseen-card = carta no vista

ui-your-face = Tu retrato
face = { $face ->
    [heart] Un corazón sonriente
    [bun] Moño canoso y gafas
    [moustache] Bigote blanco
    [curls] Rizos grandes
    [beard] Barba pelirroja
    [bob] Melena negra corta
    [cap] Gorra
    [scarf] Pañuelo en la cabeza
    [plaits] Trenzas rubias
    [glasses] Pelo corto y gafas
    [waves] Pelo largo castaño
   *[silver] Rizos canosos
}

remark-moon = { $sun ->
    [yes] Las 13 bazas
   *[no] Todos los corazones y la reina
}: { $way ->
    [subtract] { $points } menos para quien hizo el pleno.
   *[add] { $points } para cada rival.
}
remark-no-trick = Ninguna baza: −5 { AS($players, "para") }.
remark-landed = { $target } exactos { AS($players, "para") }: el total { $way ->
    [halves] baja a la mitad, { $half }.
   *[resets] vuelve a 0.
}
remark-tied = Hay empate en cabeza entre { $players }, así que la partida sigue.
remark-sun = { $player ->
    [you] Hiciste
   *[other] { $player } hizo
} gran pleno.

mark-received = carta recibida
mark-kept = se guarda para el plan
mark-suggested = carta sugerida

ui-computer = Bot:
ui-total = Total
plate-points = { points } en esta mano.
ui-to-play = Tiene el turno.

taken-hearts = { $count ->
    [one] { $count } corazón
   *[other] { $count } corazones
}

ui-trick = Baza
trick-takes = Gana
trick-winning = Ganando

ui-house-rules = Reglas de la casa
ui-change-single-rules = Cambiar reglas una a una
ui-choose-whole-number = Elige un número entero entre { $least } y { $most }.

page-title = { $title } · { game-name }

ui-hand = Mano
ui-review-hand-2 = Analizar la mano { $number }
ui-shot-the-moon = Hizo pleno:
ui-no-hand-scored = Aún no se ha anotado ninguna mano.
ui-lowest = En cabeza:

ui-close = Cerrar
