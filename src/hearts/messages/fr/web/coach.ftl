### The frame around the coach’s words.

coach-your-coach = Votre coach
coach-why-not-mine = Et mon choix ?
coach-why-not = Et si… ?
coach-more-from-coach = Plus de détails du coach
coach-turn-on = Activer
coach-hint = Conseil

coach-next-tip = Suite
coach-thinking = Je réfléchis…
coach-ask-me-when = Demandez-moi quand ce sera votre tour.
coach-coach-off = Le coach est désactivé.
coach-i-will-advise = Je vous conseillerai à votre tour.
coach-tap-review-hand = Touchez Analyser : je vous montrerai vos bons coups et ce qui vous a coûté des points.
coach-tap-hint-turn = À votre tour, touchez Conseil : je vous dirai ce que je ferais, et pourquoi.

coach-off = Jamais
coach-coach-says-nothing = Le coach ne dit rien.
coach-on-request = Sur demande
coach-advice-when-tap = Un avis quand vous touchez Conseil.
coach-warn-me = M’avertir
coach-hints-check-before = Des conseils, et une alerte avant une grosse erreur.
coach-always = Toujours
coach-advice-every-turn = Un conseil à chaque tour.
coach-advice = Conseils
coach-lessons = Leçons
coach-each-rule-once = Chaque règle, une seule fois, quand elle se présente.
coach-memory-panel = Aide-mémoire
coach-cards-still-out = Les cartes encore dehors, et les couleurs qui manquent à chacun.
coach-learned = { $count ->
    [one] { $count } leçon apprise
   *[other] { $count } leçons apprises
}
coach-reset-lessons = Revoir les leçons

coach-still-out = Encore dehors

coach-your-options = Vos options
coach-show-the-numbers = Voir les chiffres

coach-queen-chance = { $player } { $percent } %
coach-cards-still-out-2 = Cartes encore dehors
coach-all-gone = épuisé
coach-void = { $names } : aucun
coach-you-passed = Vous avez passé { AS($cards, "le") } à { $player }.
coach-unseen = { $count ->
    [one] { $count } carte de cette liste est tombée sans être vue.
   *[other] { $count } cartes de cette liste sont tombées sans être vues.
}

coach-best = Meilleur
coach-also-fine = Bon aussi
coach-a-little-worse = Un peu moins bon
coach-a-mistake = Une erreur
coach-a-big-mistake = Une grosse erreur
coach-figure-points = score attendu : { $points } ± { $error }
coach-figure-behind = écart de { $tenths } avec le meilleur
coach-figure-queen = prendre la D♠ : { $percent } %
coach-figure-trick = prendre ce pli : { $percent } %
coach-figure-moon = faire le chelem : { $percent } %
coach-behind-also-counts = L’« écart » tient aussi compte du score des autres, car un chelem change leurs totaux. En fin de partie, il tient compte de vos chances de gagner.

coach-new-plan = Nouveau plan :
coach-plan = Plan :

coach-pass-fine-too = Votre choix est bon aussi.
coach-why-not-pass = Et vos trois cartes ?

coach-are-you-sure = Vraiment ?
coach-not-checked-yet = Pas encore vérifié
coach-warning = { COUNT($cards) ->
    [one] { CAP(AS($cards, "le")) } peut vous coûter cher.
   *[other] Passer { AS($cards, "le") } peut vous coûter cher.
}
coach-unchecked = Le coach n’a pas répondu : impossible de dire si choisir { AS($cards, "le") } est sans danger.
coach-pass-anyway = Passer quand même
coach-play-anyway = Jouer quand même
coach-think-again = Réfléchir
coach-wait = Attendre

coach-coach-could-not = Le coach est injoignable.
