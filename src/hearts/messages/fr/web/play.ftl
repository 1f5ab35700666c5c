### A game in progress.

play-the-queen-falls = La dame tombe
play-hearts-are-broken = Les cœurs sont ouverts

play-pick-three-cards = Choisissez trois cartes à passer.
play-your-turn = À vous.
play-not-turn-yet = Ce n’est pas encore votre tour.
play-picked-three-tap = Vous en avez déjà trois. Touchez-en une pour la reposer.
play-coach-no-advice = Le coach n’a pas de conseil pour l’instant.

play-led = { CAP($player) } { avoir } entamé.
play-took = { CAP($player) } { avoir } pris le pli{ $counted ->
    [yes] , avec { worth }
   *[no] { "" }
}.
play-no-trick-taken = Aucun pli n’a encore été pris dans cette manche.

play-choose-how-scored = Choisissez comment le compter.
play-choosing-how-scored = { $player } choisit comment le compter.
play-add-others = Ajouter { $points } aux autres
play-take-off-my = Retirer { $points } de mon score
play-if-everyone-else = Si les autres marquent { $points }
play-if-takes-off = Avec { $points } en moins pour { $player }
play-scoring-the-moon = Décompte du chelem

play-pass-sign = <b>{ $choosing ->
    [yes] Passez trois cartes
   *[no] Trois cartes vont
}</b> à { $player }, { $direction ->
    [left] à votre gauche
    [right] à votre droite
   *[across] en face de vous
}
passing-direction = { $direction ->
    [left] Échange à gauche
    [right] Échange à droite
   *[across] Échange en face
}

play-setting-up-table = Préparation de votre table…
play-finding-your-table = Recherche de votre table…
play-page-keeps-trying = Cette page réessaie jusqu’à ce que le serveur réponde.
play-reconnecting-game-safe = Reconnexion… votre partie est conservée
play-play-so-far = Déroulement du jeu

play-took-trick-so = Pli remporté : entamez
play-lead-first-trick = Entamez le premier pli
play-follow-suit = Fournissez à { ONE($suit) }
play-discard = Plus de { ONE($suit) } : défaussez
play-pick-3-cards = Choisissez 3 cartes
play-pick-2-more = Encore 2
play-pick-1-more = Encore 1
play-ready = C’est prêt
play-tap-again-play = Touchez encore pour la jouer
play-no-points-left = Plus de points en jeu
play-with-worth = avec { worth }
play-takes-it = { $player ->
    [you] Vous prenez
   *[other] { $player } prend
}
play-waiting-for = On attend { $players }
play-to-play = À { $players } de jouer
play-finish-hand = Finir la manche
play-take-back = Reprendre
play-take-back-last = Reprendre votre dernier coup

play-score-sheet = Feuille de score

play-hand-is-over = Fin de la manche { $number }
play-you-take-off = { points } en moins pour vous
play-you-take = Vous prenez { points }
play-you-break-even = Opération blanche
play-a-clean-hand = Pas un seul point
play-lowest-total-wins = Le plus petit total gagne dès qu’un joueur atteint { $target }.
play-hands = { $hands ->
    [one] { $hands } manche
   *[other] { $hands } manches
}
play-gap = { $gap ->
    [one] { $gap } point
   *[other] { $gap } points
}
play-after-hands = Le plus petit total gagne, après { play-hands }.
play-clear-of = { play-gap } d’avance sur { $player }, après { play-hands }.
play-you-finish = Le plus petit total gagne. Vous finissez { $place ->
    [1] en tête
    [2] deuxième
    [3] troisième
   *[other] quatrième
}, avec { play-gap } de retard.
play-spoken-totals = Totaux : { $scores }.
play-end-game = Fin de la partie
play-end-hand = Fin de la manche
play-waiting-for-next = On attend { $players }.

play-game-ends-when = La partie finit quand un joueur atteint { $target }, et le plus petit total gagne.
play-choose-hands-number = Choisissez le numéro d’une manche pour l’analyser.

play-last-hand = Dernière manche
play-player = Joueur
play-hand = Manche
play-total = Total
play-winner = Victoire :

play-replay = Reprise
play-first-try = Premier essai
play-menu = Menu
hand-number = Manche { $number }
play-hearts = <span>Cœurs</span> { $broken ->
    [yes] ouverts
   *[no] fermés
}
play-no-pass = Sans échange
play-pass-fact = { $seated ->
    [yes] { $done ->
        [yes] Passé à { $player }
       *[no] Pour { $player }
    },
   *[no] Échange
} { $direction ->
    [left] à gauche
    [right] à droite
   *[across] en face
}
play-last-trick = Dernier pli

play-server-cannot-reached = Le serveur est injoignable. Réessayez à son retour.

play-shoots = { $player ->
    [you] Vous faites
   *[other] { $player } fait
} { $sun ->
    [yes] le grand chelem !
   *[no] le chelem !
}
play-wins = { $player ->
    [you] Vous gagnez la partie
   *[other] { $player } gagne la partie
}
share-the-win = { CAP($players) } { $players ->
    [you] partagez
   *[other] partagent
} la victoire
spoken-dealt = La manche { $number } est distribuée.
spoken-you-pass = Vous passez : { $names }.
spoken-passes-you = { $player } vous passe : { $names }.
play-cards-passed = Les cartes sont échangées.
spoken-play = { $player ->
    [you] { $leads ->
        [yes] Vous entamez
       *[no] Vous jouez
    }
   *[other] { $leads ->
        [yes] { $player } entame
       *[no] { $player } joue
    }
} : { $name }.
spoken-broken = Les cœurs sont ouverts.
spoken-takes = { $player ->
    [you] Vous prenez
   *[other] { $player } prend
} le pli{ $counted ->
    [yes] , avec { worth }
   *[no] { "" }
}.

play-standing-in = robot relais
play-away = pas là
