### Real table: why typed scores cannot be right.

scores-wrong-sum = La somme de ces scores est { $given }, mais une manche compte { $total } points{ $jack ->
    [yes] , avec −10 pour le V♦
   *[no] { "" }
}{ $bonus ->
    [yes] , moins 5 par joueur sans pli
   *[no] { "" }
}.
scores-below-zero = { $bonus ->
    [yes] Personne ne peut marquer moins de 0 dans cette manche, sauf −5 sans aucun pli.
   *[no] Personne ne peut marquer moins de 0 dans cette manche.
}
scores-one-jack = Seul le V♦ retire des points : 10, à un seul joueur.
scores-sun = Un joueur a pris tous les plis. C’est un grand chelem : donnez-lui { $points }.
scores-bonus-on-top = Le −5 pour zéro pli s’ajoute aux points de la manche.
scores-no-queen = Quelqu’un a pris la D♠ : l’un des scores doit contenir ses 13 points.
