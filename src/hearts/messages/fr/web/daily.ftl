### The deals of the day and challenges.

daily-challenge-link = Lien du défi
daily-whoever-opens-plays = La personne qui l’ouvre joue vos cartes, et ne voit votre score qu’ensuite. <a>Ses résultats</a> s’affichent à côté des vôtres.
daily-withdraw-the-challenge = Retirer le défi
daily-challenge-a-friend = Défier un ami

daily-a-challenge = Un défi
daily-can-take-fewer = Prendrez-vous moins de points ?
daily-get-one-hand = Vous jouez une manche, avec les cartes qu’avait votre ami. Vous verrez ensuite tous deux vos résultats, à côté de celui de l’expert. C’est le premier essai qui compte, et il se joue sans coach.
daily-offer = { daily-pass }, contre des robots { $level ->
    [beginner] débutants
    [casual] amateurs
    [strong] forts
   *[expert] experts
}.
daily-optional = (facultatif)
daily-continue-the-hand = Continuer la manche
daily-play-the-hand = Jouer la manche
daily-challenge-did-not = Impossible d’ouvrir ce défi
daily-play-todays-deals = Jouer les donnes du jour

daily-shot-moon = chelem réussi
daily-let-moon-by = chelem subi
daily-par = par
daily-with-help = avec aide
daily-challenge = Défier
daily-results = Résultats
daily-practice-only-first = Entraînement : seul le premier essai compte.
daily-choose-line-step = Choisissez une ligne de jeu pour la revoir.
daily-try-again-coach = Réessayer avec le coach
daily-deals-of = Donnes du { $date }
daily-send-this-hand = Envoyer cette manche
daily-expert-playing-cards = L’expert joue vos cartes…

daily-your-result = Votre résultat
daily-so-far = { $standing } pour l’instant
daily-result-to-send = Résultat à envoyer
daily-copy-result = Copier le résultat
daily-line-selected-copy = La ligne est sélectionnée. Copiez-la avec le menu du navigateur.

daily-expert-takes-cards = Avec vos cartes, l’expert marque { $points }.
daily-friend-took = { $player } a marqué { $points }.
daily-was-practice-only = C’était un entraînement : seul le premier essai compte.
daily-back-deals = Retour aux donnes
daily-compare-lines = Comparer

daily-took = prend { $points }
daily-side-by-side = Côte à côte
daily-both-chose-same = Vous avez choisi les mêmes cartes du début à la fin.
daily-parted-in-trick = Vos choix divergent à partir du pli { $trick }.
daily-parted-in-pass = Vos choix divergent dès l’échange.
daily-trick = Pli
the-pass = Échange

daily-new-in-minutes = { $count ->
    [one] Nouvelles donnes dans { $count } minute.
   *[other] Nouvelles donnes dans { $count } minutes.
}
daily-new-in-hours = Nouvelles donnes dans { $count } heures.
daily-everybody-gets-same = Mêmes cartes et mêmes robots pour tout le monde. Le <b>par</b> est le score de l’expert à votre place. C’est le premier essai qui compte, et il se joue sans coach.
daily-deals = Donnes
daily-you-par = Vous : { $points } · Par : { $par }
daily-play = Jouer
daily-the-week-before = Les sept jours précédents
daily-deal-count = { $count ->
    [one] { $count } donne
   *[other] { $count } donnes
}

daily-whose = { $by ->
    [you] Vous
    [expert] Expert
    [challenger] Votre ami
   *[friend] Un ami
}

daily-pass = { $direction ->
    [left] Échange à gauche
    [right] Échange à droite
    [across] Échange en face
   *[none] Sans échange
}
daily-level-with-par = Dans le par
daily-under-par = { $points } sous le par
daily-over-par = { $points } au-dessus du par
daily-result-line = { game-name }, { $date } : { $standing } ({ $each })
