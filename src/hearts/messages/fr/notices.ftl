### What a room tells everyone in it.

notice-reaction = { $name } : { reaction }
notice = { $kind ->
    [took-over] { $name } remplace { $computer }.
    [stood] { $name } regarde la partie.
    [freed] { $name } regarde la partie : l’hôte a libéré sa place.
    [left] { $name } a quitté la table.
    [removed] L’hôte a exclu { $name }.
    [host] { $name } devient l’hôte.
    [covered] { $name } n’est plus là. Un robot prend le relais.
    [back] { $name } est de retour.
    [timed-out] Temps écoulé pour { $name } : un robot a choisi.
   *[skipped] { $name } a terminé la manche : il ne restait aucun point.
}
