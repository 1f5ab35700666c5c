### Settings.

settings-language = Langue
settings-language-automatic = Auto
settings-language-failed = Cette langue n’a pas pu être téléchargée. Connectez-vous au réseau et choisissez-la à nouveau.

settings-large-print = Gros caractères
settings-bigger-text-jumbo = Texte agrandi et cartes plus lisibles.
settings-speed = Vitesse
settings-relaxed = Lente
settings-normal = Normale
settings-fast = Rapide
settings-instant = Éclair
settings-no-pauses-use = Aucune pause : « Dernier pli » montre ce qui est tombé.
settings-sound = Son

settings-play = Jeu
settings-tap-twice-play = Toucher deux fois pour jouer
settings-first-tap-raises = La première fois, la carte se soulève : une fausse manœuvre ne coûte rien.
settings-hide-running-points = Masquer les points en cours
settings-count-yourself-points = À vous de compter. Les points s’affichent en fin de manche.
settings-look = Apparence
settings-theme = Thème
settings-theme-automatic = Auto
settings-light = Clair
settings-dark = Sombre
settings-four-colour-deck = Jeu à quatre couleurs
settings-green-clubs-blue = Trèfles verts et carreaux bleus.
settings-order-of-suits = Ordre des couleurs
settings-reduce-motion = Réduire les animations
settings-cards-appear-place = Les cartes apparaissent sur place. Toujours actif si votre appareil le demande.
settings-credits = Les figures sont dessinées par Adrian Kennard (CC0). Les polices sont Fraunces et Roboto Slab. <a>Licences</a>
