### Playing with friends: the lobby, invitations and who is here.

room-catch-up = Où en est la partie
room-your-seat = Votre place : { $counted ->
    [yes] { points } dans cette manche, total { $total }
   *[no] total { $total }
}
room-passed = Passées
room-got = Reçues
room-pass-yours-choose = À vous de choisir les cartes à passer.

room-seconds = { $seconds } s

room-room-locked-so = Le salon est verrouillé : plus personne ne peut entrer.
room-invite-link = Lien d’invitation
room-room-code = Code du salon
room-type-it-at = À saisir sur <span>{ $address }</span>
room-getting-the-link = Création du lien…

room-join-a-room = Rejoindre un salon
room-ask-friend-room = Demandez le code à un ami déjà dans le salon. Il figure sous « Inviter des amis ».
room-join = Rejoindre

room-computer-will-play = Un robot vous remplacera, et chacun pourra prendre votre place.
room-computer-will-take = Un robot prendra votre place.
room-game-cannot-resumed = Cette partie ne pourra pas être reprise.
room-finished-hands-stay = Vos manches finies restent dans votre historique.
room-stay = Rester
room-yes-watch = Oui, regarder
room-yes-leave = Oui, quitter
room-just-watch = Juste regarder
room-leave-the-room = Quitter le salon
room-abandon-this-game = Abandonner cette partie

room-all-four-seats = Les quatre places sont prises.
room-computers-fill-until = Des robots jouent en attendant vos amis.
room-yet-to-sit = { COUNT($players) ->
    [one] { $players } n’a pas encore pris place.
   *[other] { $players } n’ont pas encore pris place.
}
room-invite-friends = Inviter des amis
room-the-table = La table
room-pick-a-seat = Choisissez une place
room-people = Participants
room-start-game = Lancer la partie
room-waiting-start-game = { $player } va lancer la partie…
room-type-name-take = Saisissez votre nom et prenez une place.
room-every-seat-taken = Toutes les places sont prises : vous regarderez la partie.

room-another-device = Autre appareil
room-carry-games-seats = Retrouvez vos parties, vos places et vos progrès sur un autre téléphone ou ordinateur.
room-private-link = Lien privé
room-keep-yourself-whoever = <b>Gardez-le pour vous.</b> Toute personne qui l’ouvre joue en votre nom et voit vos cartes. Il ne sert qu’une fois, dans l’heure.
room-make-private-link = Créer un lien privé
room-paste-private-link = Coller un lien privé

room-not-whole-private = Ce lien privé est incomplet. Copiez-le à nouveau.
room-move-device = Transférer sur cet appareil
room-link-brings-games = Ce lien apporte ici les parties, les places et les progrès de votre autre appareil.
room-make-private-link-settings = Créez un lien privé dans les Réglages, sur l’appareil ou le navigateur qui contient vos parties. Collez-le ensuite ici.
room-go-only-if = Ne continuez que si vous avez créé ce lien vous-même.
room-keep-browsers-games = Garder aussi les parties de ce navigateur
room-games-progress-join = Ses parties et ses progrès s’ajoutent à ceux du lien.
room-games-progress-can = Ses parties et ses progrès ne seront plus accessibles ici.
room-continue-device = Continuer sur cet appareil

room-change-your-face = Changer de portrait

room-watching = Regarde
room-no-seat-yet = Pas encore de place
room-note-you = vous
room-note-host = hôte
room-note-away = pas là
room-note-covered = un robot prend le relais
room-manage-player = Gérer { $player }
room-manage = Gérer
room-remove-they-cannot = Exclure { $player } ? Cette personne ne pourra plus revenir dans ce salon.
room-yes-remove = Oui, exclure
room-free-seat = Libérer la place
room-make-host = Nommer hôte
room-remove = Exclure
room-lock-the-room = Verrouiller le salon
room-nobody-new-can = Plus personne ne peut entrer. Les participants actuels peuvent revenir.

room-link-works-computer = Ce lien ne fonctionne que sur cet ordinateur.
room-link-works-wi = Ce lien fonctionne sur votre Wi-Fi ou votre réseau local.
room-link-works-anywhere = Ce lien fonctionne partout sur Internet.
room-share-network = Partager sur ce réseau
room-anyone-wi-fi = Toute personne sur votre Wi-Fi aura alors accès à Hearts, jusqu’à ce que vous l’arrêtiez.
room-let-other-devices = Pour accepter d’autres appareils, lancez Hearts avec <code>--lan</code>. Dans un conteneur, donnez à <code>--public-url</code> une adresse qu’ils peuvent ouvrir.
room-may-take-minute = Il peut mettre une minute à fonctionner. Laissez Hearts tourner, sans mettre cet ordinateur en veille : la prochaine fois, le lien sera différent.
room-someone-another-town = Quelqu’un habite loin ?
room-install-cloudflared-computer = <a>Installez cloudflared</a> sur cet ordinateur. C’est le programme de tunnel gratuit de Cloudflare, sans compte à créer.
room-open-tunnel-game = Ouvrez le tunnel. <b>Le jeu est alors sur Internet</b> jusqu’à l’arrêt de Hearts : toute personne qui a son adresse peut jouer, et ce qu’elle envoie passe par Cloudflare.
room-opening-the-tunnel = Ouverture du tunnel…
room-open-internet = Ouvrir sur Internet
room-whoever-runs-hearts = La personne qui fait tourner Hearts peut le mettre sur Internet, avec <code>--tunnel</code>.

room-react = Réagir
room-say-something = Dites un mot

room-computer-playing = Un robot joue pour vous.
room-computer-covers = Un robot vous remplace dans
room-game-goes = La partie continue.
room-seat-kept = Votre place est gardée.
room-your-table = Votre table
room-back-table = Retour à la table

room-still-there-computer = Toujours là ? Un robot va bientôt vous remplacer.
room-im-here = Je suis là
room-join-in = Participer
room-invite-a-friend = Inviter un ami
room-they-can-take = Vos amis peuvent remplacer un robot à tout moment.
room-join-the-game = Rejoindre la partie
room-no-seat-open = Aucune place ne vous est ouverte dans cette manche.
room-seen-one-seats = Vous avez vu les cartes d’une place : c’est la seule qui vous soit ouverte jusqu’à la fin de la manche.
room-game-started-take = La partie a commencé. Remplacez un robot, ou regardez.

room-go-back-playing = Revenir au jeu en solo
room-invite-friends-game = Inviter des amis à cette partie
room-try-counts-so = Cet essai compte : il se joue sans coach. Vous pouvez y revenir à tout moment.

room-hands-finished-still = Les manches finies restent dans vos progrès.
room-room-not-here = Ce salon est introuvable
room-may-deleted-expired = Il a peut-être été supprimé, ou a expiré après une longue inactivité, ou le lien est tronqué.
room-room-expired = Ce salon a expiré
room-nobody-played-here = Personne n’y a joué depuis longtemps.
room-data-deleted = Vos données ont été supprimées
room-deleted-another-tab = Vous les avez supprimées dans un autre onglet ou sur un autre appareil, avec toutes vos parties et manches.
room-room-locked = Ce salon est verrouillé
room-host-closed-newcomers = L’hôte l’a fermé aux nouveaux venus. Demandez-lui de le déverrouiller, puis réessayez.
room-solo-game = C’est une partie en solo
room-player-can-open = La personne qui y joue peut l’ouvrir à ses amis depuis le menu de la table. Si c’est la vôtre, transférez-la ici depuis les Réglages de l’appareil où vous l’avez commencée.
room-room-full = Ce salon est complet
room-every-seat-taken-there = Toutes les places sont prises, même pour regarder.
room-no-longer-room = Vous n’êtes plus dans ce salon
room-host-removed = L’hôte vous en a retiré l’accès.
room-left-table = Vous avez quitté cette table
room-join-code = Entrer un code

room-host = Hôte
room-away = Pas là
room-ready = En place
room-seats = Places
room-computer = Robot
room-take-this-seat = Prendre place

room-copy = Copier
room-link-selected-copy = Le lien est sélectionné. Copiez-le avec le menu du navigateur.
room-qr-code-link = Code QR du lien

room-off = Aucun
room-when-time-runs = Une fois le temps écoulé, un robot joue ce seul coup.
room-play-to = partie en { $target }
room-coaches-allowed = coachs autorisés
room-no-coaches = sans coach
room-seconds-a-turn = { $seconds } secondes par tour
room-no-timer = sans chrono
room-table-settings = Réglages de la table
room-turn-timer = Chrono par tour
room-allow-coaches = Autoriser les coachs
room-each-players-coach = Chacun a son coach privé, qui ne voit que ses cartes.
room-new-house-rules = Les nouvelles règles maison s’appliqueront à la prochaine partie.

room-connection-back-try = La connexion est rétablie. Réessayez.

room-paused-until-player = En pause jusqu’au retour d’un joueur.
room-next-hand-in = Manche suivante dans
room-your-time = Votre temps
room-away-cover = { $player } n’est plus là. Un robot prend le relais dans
room-quiet-cover = { $player } ne répond plus. Un robot prend le relais dans
room-want-rematch = { COUNT($players) ->
    [one] { $players } veut une revanche.
   *[other] { $players } veulent une revanche.
}
room-time-for = Temps pour { $players }
room-covering-for = Un robot remplace { $players }.
room-are-away = { COUNT($players) ->
    [one] { $players } n’est plus là.
   *[other] { $players } ne sont plus là.
}
room-you-are-watching = Vous regardez la partie.
room-people-are-watching = { $count } personnes regardent.
room-is-watching = { $player } regarde.
