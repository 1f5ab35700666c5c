### Why something was not done.

barred-follow-suit = Vous devez fournir : on a entamé { ONE($suit) }, et vous en avez.
barred-opening-lead = Le premier pli commence par le 2♣.
barred-first-trick = Les cœurs et la D♠ sont interdits au premier pli.
barred-hearts-or-queen = Pour entamer cœur, attendez qu’un cœur ait été défaussé ou que la D♠ ait été jouée.
barred-hearts = Pour entamer cœur, attendez qu’un cœur ait été défaussé sur une autre couleur.
refusal-not-hand = Vous n’avez pas { AS($card, "le") } en main.
refusal-pick-three-different-cards = Choisissez trois cartes différentes à passer.
refusal-there-no-moon-choose = Il n’y a pas de chelem à compter.
refusal-deal-needs-each-52 = Une donne doit contenir une fois chacune des 52 cartes.
refusal-there-no-pass-make = Il n’y a pas d’échange à faire maintenant.
refusal-cards-already-exchanged = Les cartes ont déjà été échangées.
refusal-not-turn-play-card = Ce n’est pas à vous de jouer une carte.
refusal-play-exactly-one-card = Jouez une carte, et une seule.
refusal-game-over = La partie est finie.
refusal-had-no-decision-make = Il n’y avait rien à décider pour { $seat } à ce moment-là.
refusal-not-room = Vous n’êtes pas dans ce salon.
refusal-already-done = C’est déjà fait.
refusal-only-host-can-do = C’est réservé à l’hôte.
refusal-table-same-everybody-cannot = Cette table est la même pour tous et ne peut pas être modifiée.
refusal-game-already-started = La partie a déjà commencé.
refusal-someone-must-take-seat = Il faut d’abord que quelqu’un prenne place.
refusal-practice-hand-cannot-opened = Une manche d’entraînement ne peut pas être ouverte aux amis.
refusal-only-standing = Vous ne faites que remplacer { $name }.
refusal-has-no-seat = { $name } n’a pas de place.
refusal-only-game-yourself-can = Vous ne pouvez fermer qu’une partie où il n’y a que vous.
refusal-choose-someone-other-than = Choisissez quelqu’un d’autre que vous.
refusal-person-no-longer-room = Cette personne n’est plus dans le salon.
refusal-table-moved-since-chose = Le jeu a avancé depuis votre choix.
refusal-no-moon-choose-score = Vous n’avez pas de chelem à compter.
refusal-coach-can-help-once = Le coach pourra vous aider une fois cet essai terminé.
refusal-host-turned-coaches-off = L’hôte a désactivé les coachs à cette table.
refusal-table-moved = Le jeu a avancé.
refusal-pass-three-cards-first = Passez d’abord trois cartes.
refusal-second-try-table-own = Un deuxième essai se joue à une autre table.
refusal-watching-take-seat-play = Vous regardez la partie. Prenez une place pour jouer.
refusal-game-not-started-yet = La partie n’a pas encore commencé.
refusal-computer-playing-just-now = Un robot joue pour vous en ce moment.
refusal-already-passed = Vous avez déjà passé vos cartes.
refusal-not-turn = Ce n’est pas votre tour.
refusal-hand-already-over = Cette manche est déjà finie.
refusal-there-still-points-play = Il reste des points en jeu.
refusal-no-move-can-taken = Aucun coup ne peut être repris dans l’essai qui compte.
refusal-moves-can-taken-back = On ne peut reprendre un coup que dans une partie en solo.
refusal-there-no-move-take = Il n’y a aucun coup à reprendre.
refusal-next-hand-already-dealt = La manche suivante est déjà distribuée.
refusal-hand-not-over-yet = Cette manche n’est pas finie.
refusal-host-removed-from-room = L’hôte vous a retiré l’accès à ce salon.
refusal-someones-solo-game = C’est la partie en solo de quelqu’un d’autre.
refusal-host-locked-room = L’hôte a verrouillé ce salon.
refusal-room-full = Ce salon est complet.
refusal-already-watching = Vous regardez déjà la partie.
refusal-first-try-cannot-given = Un premier essai ne s’abandonne pas. Il vous attend.
refusal-open-game-friends-first = Ouvrez d’abord cette partie à vos amis.
refusal-has-that-seat = { $name } occupe cette place.
refusal-seen-one-seats-cards = Vous avez vu les cartes d’une place : vous ne pourrez en changer qu’après cette manche.
refusal-there-no-such-reaction = Cette réaction n’existe pas.
refusal-one-reaction-time = Une réaction à la fois.
refusal-link-incomplete-challenge-was = Ce lien est incomplet, ou le défi a été retiré.
refusal-not-date-check-link = Ce n’est pas une date. Vérifiez que le lien est complet.
refusal-deals-come-out-day = Les donnes du { $day } paraissent ce jour-là, à minuit UTC.
refusal-there-no-deals-from = Il n’y a pas de donnes avant le { $first_day }.
refusal-coach-long-queue-try = Le coach est très demandé. Réessayez dans une minute.
refusal-hand-records-no-such = Cette manche ne contient pas ce choix pour { $name }.
refusal-link-incomplete-owner-correcting = Ce lien est incomplet, ou la manche est en cours de correction, ou elle n’est plus partagée.
refusal-hand-not-history-if = Cette manche n’est pas dans votre historique. Si elle vient d’un ami, demandez-lui d’utiliser Partager.
refusal-game-not-history = Cette partie n’est pas dans votre historique.
refusal-in-imported-hand = Manche { $hand } d’une partie : { $problem }
refusal-record-needs-seat-whose = Son relevé doit indiquer dans "seat" une place dont il contient les cartes.
refusal-only-computer-can-asked = On ne peut demander qu’à un robot pourquoi il a choisi une carte.
refusal-only-hand-whose-52 = On ne peut reprendre une manche que si ses 52 cartes sont connues.
refusal-only-hand-whose-52-cards = On ne peut rejouer une manche que si ses 52 cartes sont connues.
refusal-other-hands-not-known = Les autres mains ne sont pas connues : impossible de jouer la suite.
refusal-there-no-such-puzzle = Ce problème n’existe pas. Rechargez la page.
refusal-two-cards-already-picked = Les deux cartes déjà choisies doivent faire partie de l’échange.
refusal-disk-full = Le stockage de cet appareil est plein : cela n’a pas été enregistré. Libérez de l’espace pour continuer.
refusal-disk-refused = Ce navigateur refuse d’enregistrer les parties. Autorisez ce site à conserver des données, puis rechargez la page.
refusal-newer-version-hearts-saved = Une version plus récente du jeu a enregistré des parties ici. Connectez-vous au réseau et rechargez la page.
refusal-server-cannot-reach-saved = Le serveur n’a pas accès à ses parties pour l’instant. Réessayez dans un moment.
refusal-something-went-wrong-try = Une erreur s’est produite. Réessayez.
refusal-only-deal-day-challenge = Seuls les défis et les donnes du jour ont un par.
refusal-games-progress-finish-leave = Vous avez { $games_per_player } parties en cours. Finissez-en ou quittez-en une d’abord.
refusal-there-no-such-chapter = Ce chapitre ou ce thème n’existe pas.
refusal-table-moved-since-asked = Le jeu a avancé depuis votre question.
refusal-there-nothing-decide-position = Vous n’avez rien à décider dans cette position.
refusal-needs-hearts-server-site = Il faut pour cela un serveur Hearts, et ce site ne tourne que sur votre appareil.
refusal-request-came-from-another = Cette requête vient d’un autre site. Derrière un proxy, démarrez avec --public-url.
refusal-file-request-over-limit = Ce fichier ou cette requête dépasse la limite de { $size } Mo.
refusal-request-took-too-long = La requête a mis trop de temps à arriver.
refusal-nested-more-than-levels = Il y a plus de { $nesting } niveaux d’imbrication.
refusal-computer-players-could-not = Les robots n’ont pas pu démarrer.
refusal-too-fast = { $what ->
    [commands] Trop de commandes.
    [hints] Trop de demandes de conseil.
    [reviews] Trop d’analyses.
    [newcomers] Trop de nouveaux joueurs à cette adresse.
    [rooms] Trop de nouvelles parties.
    [tries] Trop d’essais.
    [deletions] Trop de suppressions.
   *[requests] Trop de requêtes.
} { $seconds ->
    [1] Réessayez dans une seconde.
   *[other] Réessayez dans { $seconds } secondes.
}
refusal-too-many-tables-open = Vous avez trop de tables ouvertes. Fermez un onglet ou deux.
refusal-too-many-tables-open-from = Trop de tables sont ouvertes depuis cette adresse.
refusal-only-person-computer-runs = Seule la personne devant l’ordinateur où tourne Hearts peut le partager.
refusal-computer-not-network-connect = Cet ordinateur n’est sur aucun réseau. Connectez-le au Wi-Fi et réessayez.
refusal-every-table-taken-just = Toutes les tables sont prises. Réessayez dans quelques minutes.
refusal-tunnel-missing = cloudflared est introuvable. Installez-le depuis github.com/cloudflare/cloudflared. Si vous venez de le faire, relancez Hearts dans un nouveau terminal.
refusal-tunnel-cannot-run = Impossible de lancer cloudflared : { $cause }.
refusal-tunnel-slow = cloudflared n’a donné aucune adresse en { $seconds } secondes. Vérifiez la connexion de cet ordinateur à Internet.
refusal-tunnel-silent = il n’a rien répondu
refusal-tunnel-failed = cloudflared n’a ouvert aucun tunnel : { $cause }
refusal-no-room-code-check = Aucun salon n’a ce code. Vérifiez-le et réessayez.
refusal-link-used-too-old = Ce lien a déjà servi ou a expiré. Créez-en un autre sur votre autre appareil.
refusal-earlier-game = Cette saisie concernait une partie précédente : elle a été écartée.
refusal-deleted-game = Cette saisie concernait une partie supprimée : elle a été écartée.
refusal-type-name-first = Saisissez d’abord un nom.
refusal-name-can-most-characters = Un nom compte au plus { $name_length } caractères.
refusal-there-nothing-undo = Il n’y a rien à annuler.
refusal-game-cannot-take-more = Cette partie n’accepte plus de saisies. Commencez-en une autre.
refusal-all-cards-change-remove = Les { $count } cartes sont saisies. Changez-en ou retirez-en une.
refusal-only-card-played-by = Seule une carte jouée par un autre peut être notée comme non vue.
refusal-entry-no-longer-there = Cette saisie n’existe plus.
refusal-game-most-hands-start = Une partie compte au plus { $max_deals } manches. Commencez-en une autre.
refusal-there-no-hand = Il n’y a pas de manche { $hand }.
refusal-these-house-rules-no = Ces règles maison n’ont pas de points négatifs : { $total } est impossible pour { $name }.
refusal-game-before-hand-over = La partie qui précède cette manche est finie. Commencez la suivante.
refusal-total-exactly-cut-give = Un total de { $target } pile est réduit. Indiquez le total après réduction.
refusal-game-already-over-raise = Avec { $most } pour { $name }, une partie en { $target } est déjà finie. Relevez la limite pour continuer, ou donnez ces points en pénalité.
refusal-hand-over-start-next = Cette manche est finie. Commencez d’abord la suivante.
refusal-type-one-card-hand = Saisissez la carte de votre main à remplacer par { AS($card, "le") }.
refusal-type-card-such-as = Saisissez une carte en anglais, comme QS (dame de pique) ou 10H (10 de cœur).
typed-me = moi
