### Downloading the game, to play with no connection.

offline-ready-play-offline = Disponible hors ligne
offline-not-ready-offline = Indisponible hors ligne
offline-play-offline = Jouer hors ligne

offline-what = Les parties contre les robots, le coach, les analyses et la Vraie table { $ready ->
    [yes] fonctionnent
   *[no] peuvent fonctionner
} sur cet appareil sans connexion.
offline-games-stay-browser = Vos parties restent dans ce navigateur. Pour les transférer ou en garder une copie, utilisez « Télécharger mes données » dans les <a>Réglages</a>.
offline-hands-finish-join = Les manches finies rejoignent votre historique dès que le serveur est joignable. Pour jouer entre amis, il faut toujours une connexion.
offline-browser-not-promised = Ce navigateur ne garantit pas de garder vos parties s’il manque d’espace. Ajouter le jeu à votre écran d’accueil suffit en général à le convaincre.
offline-getting-ready = Préparation…
offline-offline-play-needs = Le jeu hors ligne demande une adresse https et une fenêtre qui ne soit pas en navigation privée.
offline-remove-the-download = Supprimer le téléchargement
offline-games-progress-device = Les parties en cours sur cet appareil attendront alors un nouveau téléchargement.
offline-download-size = Télécharger { $size } Mo

offline-downloading-the-game = Téléchargement du jeu… { $percent } %

offline-getting-game-ready = Préparation du jeu…

offline-game-could-not = Le jeu n’a pas pu démarrer sur cet appareil. Rechargez la page, ou essayez un navigateur plus récent.

offline-download-was-cut = Le téléchargement a été interrompu. Vérifiez votre connexion et réessayez.
offline-devices-storage-full = Le stockage de cet appareil est plein : le jeu ne sera pas disponible hors ligne.
offline-browser-will-not = Ce navigateur refuse de conserver le jeu pour jouer hors ligne.
offline-hearts-updated-reload = Le jeu a été mis à jour. Rechargez cette page.
