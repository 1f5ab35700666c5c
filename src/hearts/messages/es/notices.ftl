notice-reaction = { $name }: { reaction }
notice = { $kind ->
    [took-over] { $name } releva a { $computer }.
    [stood] { $name } pasa a mirar.
    [freed] { $name } pasa a mirar: el anfitrión liberó su asiento.
    [left] { $name } dejó la mesa.
    [removed] El anfitrión expulsó a { $name }.
    [host] { $name } queda a cargo de la sala.
    [covered] { $name } está ausente. Un bot juega en su lugar.
    [back] { $name } ha vuelto.
    [timed-out] A { $name } se le acabó el tiempo, y eligió un bot.
   *[skipped] { $name } terminó la mano: no quedaban puntos.
}
