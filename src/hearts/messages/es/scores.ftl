scores-wrong-sum = Esas puntuaciones suman { $given }, pero una mano tiene { $total } puntos{ $jack ->
    [yes] , contando −10 por la J♦
   *[no] { "" }
}{ $bonus ->
    [yes] , menos 5 por cada jugador sin bazas
   *[no] { "" }
}.
scores-below-zero = { $bonus ->
    [yes] Nadie puede anotar menos de 0 en esta mano, salvo −5 por no llevarse bazas.
   *[no] Nadie puede anotar menos de 0 en esta mano.
}
scores-one-jack = Solo la J♦ resta puntos: 10, a un único jugador.
scores-sun = Alguien se llevó todas las bazas. Es un gran pleno: anótale { $points }.
scores-bonus-on-top = El −5 por no llevarse bazas va aparte de los puntos de la mano.
scores-no-queen = Alguien se llevó la Q♠, así que una puntuación debe incluir sus 13 puntos.
