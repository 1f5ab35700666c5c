### The home page.

home-computer-players-could = Les robots n’ont pas pu démarrer. Le journal du serveur dit pourquoi.

home-first-try-against = Premier essai contre le par
home-with = Avec { $players }
home-table-for-friends = Table entre amis
home-not-started = Pas commencée
home-watching-hand = Vous regardez la manche { $number }
home-hand-you-have = Manche { $number } · vous avez { $total }
home-just-now = à l’instant
home-games-in-progress = Parties en cours
home-open = Ouvrir
home-leave = Quitter : { $title }
home-show-fewer = Voir moins
home-show-all = Tout voir ({ $count })
home-leave-this-game = Quitter cette partie ?
home-score-sheet-cleared = Sa feuille de score est effacée ; les manches finies restent dans vos progrès.
home-give-up-seat = Vous cédez votre place ; les manches finies restent dans vos progrès.
home-leave-game = Quitter la partie

game-name = Dame de pique
home-dodge-hearts-queen = Évitez les cœurs et la dame.
home-coach-teaches-as = Apprenez en jouant, avec un coach.
home-rules = { $set ->
    [standard] Règles standard
    [short] Partie courte
    [omnibus] Règles Omnibus
    [comeback] Règles Remontée
   *[house] Règles maison
}
home-playing-friends-online = Pour jouer en ligne entre amis, il faut un serveur Hearts.
home-more = Plus
home-join-by-code = Entrer un code
home-level-house-rules = Niveau et règles maison

home-outgrown = Les robots { $level ->
    [beginner] débutants
    [casual] amateurs
   *[strong] forts
} ne font plus le poids.
home-try-level = Essayer le niveau { $level ->
    [casual] amateur
    [strong] fort
   *[expert] expert
}

home-your-next-step = Votre prochaine étape

home-no-such-page = Page introuvable
home-there-nothing-address = Il n’y a rien à cette adresse. Si on vous a envoyé un lien, vérifiez qu’il est complet.

home-start-a-game = Lancer une partie

home-of-4-played = { $count ->
    [one] { $count } jouée sur 4
   *[other] { $count } jouées sur 4
}
