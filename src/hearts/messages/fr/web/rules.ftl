### House rules and the computers’ levels.

rule-target = La partie se joue en { $target } points.
rule-sentence = { $rule ->
    [passing-rotate] À gauche, à droite, en face, puis une manche sans échange.
    [passing-left] Les cartes se passent toujours à gauche.
    [passing-none] Il n’y a pas d’échange.
    [moon-add] Un chelem donne 26 à chacun des autres.
    [moon-subtract] Un chelem retire 26 à son auteur.
    [moon-choose] L’auteur d’un chelem choisit : +26 aux autres, ou −26 pour soi.
    [exact_target-ends] Un total pile sur la limite met fin à la partie.
    [exact_target-halves] Un total pile sur la limite est divisé par deux.
    [exact_target-resets] Un total pile sur la limite revient à 0.
    [tie-share] En cas d’égalité en tête, la victoire est partagée.
    [tie-play_on] En cas d’égalité en tête, la partie continue.
    [jack_of_diamonds] Le valet de carreau vaut −10.
    [shoot_the_sun] Un chelem avec les 13 plis compte 52.
    [no_tricks_bonus] Une manche sans aucun pli vaut −5.
    [points_on_first_trick] Les cœurs et la dame peuvent tomber au premier pli.
   *[queen_breaks_hearts] On peut entamer cœur dès que la dame est jouée.
}
rule-label = { $rule ->
    [target] Limite
    [passing] Échange
    [moon] Chelem
    [exact_target] Total pile sur la limite
    [tie] Égalité en tête
    [jack_of_diamonds] Valet de carreau
    [shoot_the_sun] Grand chelem
    [no_tricks_bonus] Bonus zéro pli
    [points_on_first_trick] Points au premier pli
   *[queen_breaks_hearts] La dame ouvre les cœurs
}
rule-choice = { $choice ->
    [passing-rotate] Tournant
    [passing-left] À gauche
    [passing-none] Aucun
    [moon-add] Autres +26
    [moon-subtract] Auteur −26
    [moon-choose] Au choix
    [exact_target-ends] Fin de partie
    [exact_target-halves] Divisé par 2
    [exact_target-resets] Retour à 0
    [tie-share] Ex æquo
   *[tie-play_on] Prolongation
}
rule-set = { $set ->
    [short] Courte
    [omnibus] Omnibus
    [comeback] Remontée
   *[standard] Standard
}
direction = { $direction ->
    [left] Gauche
    [right] Droite
    [across] En face
   *[none] Aucun
}
level = { $level ->
    [beginner] Débutant
    [casual] Amateur
    [strong] Fort
   *[expert] Expert
}
level-computers = { $level ->
    [beginner] Robots débutants
    [casual] Robots amateurs
    [strong] Robots forts
   *[expert] Robots experts
}
level-hint = { $level ->
    [beginner] Fait des erreurs de novice. Idéal pour apprendre.
    [casual] Connaît les bases, et se trompe de temps en temps.
    [strong] Fait rarement de cadeau.
   *[expert] Anticipe, et tire des indices de vos échanges et de vos coups.
}
