### The player’s history, strength and data.

progress-against-computers = Contre les robots
progress-with-friends = Entre amis
progress-hand-name = Manche { $number } : { points }{ $slipped ->
    [yes] , { tenths-points } de perte
   *[no] { "" }
}{ $mark ->
    [replay] , manche rejouée
    [taken-back] , coup repris
   *[none] { "" }
}
progress-place = { $place ->
    [1] Victoire
    [2] 2e
    [3] 3e
   *[other] 4e
} avec { $total }
progress-no-cards = sans cartes
progress-replay = rejouée
progress-taken-back = coup repris
points-lost = perte { $tenths }
progress-no-slips = sans faute

progress-importing = Importation…
progress-import-downloaded-data = Importer des données
progress-added = { $count ->
    [one] { $count } manche ajoutée à votre historique.
   *[other] { $count } manches ajoutées à votre historique.
}
progress-file-no-hands = Toutes les manches de ce fichier sont déjà dans votre historique.

progress-your-learning = Votre apprentissage
progress-course = <a>Le cours</a> : { $done ->
    [one] { $done } chapitre terminé
   *[other] { $done } chapitres terminés
} sur { $count }.
progress-puzzles = <a>Problèmes</a> : { $solved ->
    [one] { $solved } résolu
   *[other] { $solved } résolus
} sur { $tried }. { $settled ->
    [yes] Votre cote est de { $rating }.
   *[no] Votre cote est d’environ { $rating }.
}
progress-chapters-puzzles-could = Vos chapitres et vos problèmes n’ont pas pu être chargés.

progress-your-games = Vos parties
progress-each-hand-shows = Chaque manche indique votre score et la perte due aux erreurs. Choisissez-en une pour l’analyser.
progress-show-earlier-games = Voir les parties précédentes
progress-no-hands-yet = Pas encore de manche
progress-finish-hand-coach = Finissez une manche et le coach note vos choix. Cette page montre alors vos progrès, et transforme vos erreurs en exercices.
progress-settings-download-all = Les <a>Réglages</a> permettent de télécharger toutes vos données, ou de les supprimer.

progress-level = { $level ->
    [beginner] débutant
    [casual] amateur
    [strong] fort
   *[expert] expert
}
progress-about-level = à peu près { $level }
progress-level-range = entre { $from } et { $to }
progress-your-strength = Votre niveau
progress-beside-computers-choices = Comparé à celui des robots, votre niveau est <strong>{ $range }</strong>.
progress-basis = D’après { $choices } choix faits sans aide, en { play-hands }. Le point est la meilleure estimation, et la bande se resserre à mesure que vous jouez.
progress-choices-wanted = Encore { $count } choix sans aide, et vous verrez ici où vous vous situez parmi les quatre niveaux de robots. Une manche en compte environ neuf.
progress-left-out-aided = Hors calcul : { $count ->
    [one] { $count } choix fait
   *[other] { $count } choix faits
} après un conseil, une alerte ou un coup repris.
progress-left-out-hands = Hors calcul : { $count ->
    [one] { $count } manche jouée
   *[other] { $count } manches jouées
} à une vraie table, où le coach conseille toujours, ou avant que l’aide ne soit enregistrée.
progress-by-theme-weakest = Par thème, points faibles d’abord

progress-games = Parties
progress-wins = Victoires
progress-hands = Manches
progress-points-a-hand = Score moyen
progress-averages-leave-out = Les moyennes ignorent { $count ->
    [one] { $count } manche rejouée
   *[other] { $count } manches rejouées
} ou avec un coup repris.
progress-points-lost-mistakes = Points dus aux erreurs
progress-lost-a-hand = <b>{ $tenths }</b> par manche, sur les { $count } dernières.
progress-lost-in-one = <b>{ $tenths }</b> dans la seule manche comptée jusqu’ici.
progress-over-before-was = Sur les { $count } précédentes, c’était { $tenths }.
progress-bad-cards-do = Les mauvaises cartes ne comptent pas ici, ni les choix faits avec aide.
progress-over-hands-running = Sur { $count } manches, la moyenne glissante est passée de { $first } à { $last }.
progress-each-dot-hand = Chaque point est une manche, et la courbe est la moyenne glissante.
progress-chart-starts-when = Le graphique apparaît à la deuxième manche comptée.
progress-still-grading = Le coach analyse encore { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}.
progress-your-commonest-mistake = Votre erreur la plus fréquente
progress-your-earlier-mistakes = Vos erreurs passées
progress-habit = { $count } fois · { points }
progress-practise = { $count ->
    [one] Revoir { $count } position
   *[other] Revoir { $count } positions
}
progress-practised-every-position = Vous avez revu toutes les positions en attente.

progress-your-data = Vos données
progress-there-no-account = Il n’y a pas de compte.
progress-games-hands-grades = Vos parties, manches et notes ne sont conservées que dans ce navigateur.
progress-cookie-browser-ties = Un cookie de ce navigateur vous relie à vos parties, manches et notes.
progress-download-my-data = Télécharger mes données
progress-delete-my-data = Supprimer mes données
progress-delete-all-data = Supprimer toutes vos données ?
progress-games-progress-history = Vos parties en cours, votre historique, vos notes, vos liens partagés et vos réglages disparaîtront, et vous quitterez toutes vos tables. C’est irréversible.
progress-friends-keep-their = Vos amis gardent leur copie des manches jouées ensemble, avec le nom que vous portiez.
progress-delete-everything = Tout supprimer

progress-file-over-limit = Ce fichier dépasse la limite de 200 Mo.
progress-not-whole-file = Ce n’est pas un fichier complet issu de « Télécharger mes données ».
