### What is wrong with a file or typed cards. Field names, values and typed cards stay in English.

file-within = { $place } : { $problem }
kind-json-object = un objet JSON
file-known-fields = Champs possibles : { $fields }.
file-no-field = { $what } n’a pas de champ { $field }.
file-field-twice = { $what } contient deux fois le champ "{ $name }".
file-needs-the-field = { $what } doit avoir le champ "{ $name }".
file-belongs-in-rules = Sa place est dans "rules".
file-did-you-mean = Vouliez-vous dire "{ $field }" ?
kind-object = un objet
kind-list = une liste
kind-huge = un si grand nombre
kind-other = une valeur de type { $kind }
file-wrong-kind = { $what } doit être { $wanted }, et non { $found }.
kind-number = un entier de { $low } à { $high }
kind-by-seat = un objet ayant pour clés les places N, E, S et W
what-each-key = Chaque clé de "{ $field }"
file-seat-twice = "{ $field }" contient deux fois la place { $seat }.
file-lacks-the-seat = Il manque la place { $seat } dans "{ $field }".
kind-cards = une liste de cartes
where-field = Dans "{ $field }"
what-each-card = Chaque carte
kind-card = un texte comme "QS"
file-has-twice = "{ $field }" contient deux fois { $card }.
file-must-cards-not = "{ $field }" doit contenir { $size } cartes, et non { $count }.
file-unreadable = Impossible de lire { $path } : { $code ->
    [ENOENT] ce fichier n’existe pas
    [EISDIR] c’est un dossier
    [EACCES] accès refusé
   *[other] { $cause }
}.
file-not-text-file-unicode = Ce n’est pas un fichier texte en Unicode. Ouvrez-le dans un éditeur de texte, choisissez Enregistrer sous, puis l’encodage UTF-8.
file-too-large = { $what ->
    [line] La ligne
   *[file] Le fichier
} dépasse la limite de { $limit } Kio.
file-line-there-more-after = Ligne { $line } : il y a du texte après la valeur JSON.
file-line-number-too-long = Ligne { $line } : un nombre est trop long.
file-input-empty = L’entrée est vide.
json-at = devant { $text }
json-at-end = en fin de ligne
json-invalid = JSON invalide ligne { $line }, colonne { $column }, { $found }. { $cause ->
    [trailing] Retirez la virgule après le dernier élément.
    [comment] JSON n’admet pas de commentaires.
    [fence] Retirez les lignes d’accents graves qui l’entourent.
    [quotes] Mettez le texte entre guillemets droits doubles.
    [comma] Ajoutez une virgule, ou fermez un crochet ou une accolade.
    [colon] Il manque un deux-points.
    [unclosed] Fermez chaque texte par un guillemet droit, sur la même ligne.
    [backslash] Doublez la barre oblique inverse.
   *[value] Il faut ici un nombre, un crochet, une accolade ou un texte entre guillemets droits.
}
file-line-json-nested-more = Ligne { $line } : le JSON a plus de { $max_depth } niveaux d’imbrication.
file-field-given-twice = Le champ { $text } figure deux fois.
file-too-long-list-cards = { $text } est trop long pour une liste de cartes.
file-cards-not-one = { $text } désigne { $count } cartes, et non une seule.
typed-x = Un x peut être n’importe quelle petite carte : écrivez chaque valeur.
typed-dotted = La forme à points donne les valeurs d’une main dans les quatre couleurs, comme KJ4.QJT4.T6.KJ85.
typed-no-suit = Il manque la couleur. Écrivez QS, ou une couleur et ses valeurs, comme ♠KJ4.
typed-how = Écrivez la valeur et la couleur en anglais : QS (dame de pique), 10d (10 de carreau) ou ace of hearts.
typed-not-a-card = { $text } n’est pas une carte.
what-position = Une position
file-passed-must-3-cards = "passed" doit contenir 3 cartes avant qu’il y en ait dans "{ $later }".
file-received-must-3-cards = "received" doit contenir 3 cartes dès que "passed" les a. Pour demander quoi passer, omettez les deux.
file-plays-cards-but-hand = "plays" contient { $count } cartes, mais une manche en compte 52.
file-position-needs-field-leader = Une position doit avoir le champ "leader" : qui a entamé 2C.
file-not-s-turn-whoever = Ce n’est pas à { $seat } de jouer : qui a 2C entame. Donnez "leader" et "plays".
file-leader-but-holds-2c = "leader" vaut { $leader }, mais c’est { $holder } qui a 2C et qui entame.
file-leader-who-does-not = "leader" vaut { $leader }, qui n’a pas 2C.
file-plays-all-52-cards = "plays" contient les 52 cartes : plus personne n’a à jouer.
file-after-plays-s-turn = Après "plays", c’est à { $turn } de jouer, et non à { $seat }.
what-record = Un relevé
file-looks-like-position-not = Cela ressemble à une position, pas à une manche finie : un relevé donne "dealt" par place.
file-seat-whose-hand-not = "seat" vaut { $seat }, dont la main n’est pas dans "dealt".
file-result-differs-from-play = "result" ne correspond pas aux cartes jouées : { $scores }.
file-moon-but-rules-moon = "moon" vaut { $way }, mais "rules.moon" vaut { $moon }. Pour laisser le choix à l’auteur du chelem, mettez "rules.moon" à choose.
file-dealt-gives-both = "dealt" donne { $cards } à la fois à { $one } et à { $other }.
file-belongs-only-record-one = "{ $field }" n’a sa place que dans un relevé avec une seule main dans "dealt".
file-passed-can-hold-only = "passed" ne peut contenir que les cartes données et reçues par { $seat }.
file-passed-needs-both-else = "passed" doit contenir à la fois { $seat } et { $giver }, ou aucun des deux.
file-record-one-hand-dealt = Un relevé avec une seule main dans "dealt" doit avoir le champ "leader".
file-plays-trick-s-own = Dans "plays", pli { $trick } : il manque la carte jouée par { $seat }.
file-cards-score-went-by = Des cartes qui comptent n’ont pas été vues : le relevé doit avoir "result".
kind-places = une liste de rangs dans "plays"
kind-text = un texte de { $most } caractères au plus
file-plays-must-52-cards = "plays" doit contenir 52 cartes, et non { $plays }.
file-newer-release-saved-game = Cette partie vient d’une version plus récente : celle-ci lit "version" { $version }. Faites la mise à jour.
what-saved-game = Une partie enregistrée
where-hand = Manche { $number }
where-line = Ligne { $line }
file-download-no-finished-hand = Ce téléchargement ne contient encore aucune manche finie.
file-each-hands-needs-record = Chaque élément de "hands" doit avoir un "record", un texte pour "game", un entier pour "number" et un nombre pour "finished_at".
file-file-must-from-1 = Un fichier doit contenir de 1 à { $max_records } relevés, et non { $records }.
file-pass-but-rules-passing = "pass" vaut { $direction }, mais "rules.passing" impose toujours { $passing }.
file-total-on-target = "scores" donne { $score } à { $seat }, mais "rules.exact_target" { $way ->
    [halves] divise par deux
   *[resets] remet à zéro
} un total qui tombe pile sur la limite.
file-scores-gives-so-game = "scores" donne { $score } à { $seat } : la partie en { $target } est donc finie. Pour une partie plus longue, réglez "rules.target".
file-scores-gives-but-these = "scores" donne { $score } à { $seat }, mais ces règles n’ont pas de points négatifs.
file-pass-none-so-must = "pass" vaut none : "{ $field }" doit donc être vide.
file-which-seat-was-not = "{ $field }" contient { $cards }, que cette place n’avait pas à la donne.
file-which-receiving-seat-was = "{ $field }" contient { $cards }, que la place qui reçoit avait déjà à la donne.
because-played = cette carte a déjà été jouée au pli { $trick }
because-denied = { $seat } { $denial }
because-passed = cette carte a été passée à { $seat }
because-not-held = n’a pas cette carte
because-held = cette carte est chez { $seat }
because-opening-lead = le premier pli commence par 2C
because-follow-suit = doit fournir avec { $cards }
because-first-trick = les cœurs et QS sont interdits au premier pli
because-hearts-unbroken = les cœurs ne sont pas ouverts : on ne peut pas en entamer
file-refused-play = Dans "plays", pli { $trick } : { $seat } joue { $card }, mais { $because }.
file-no-deal-passed = Aucune donne ne correspond à "plays" : personne ne peut avoir { $card }. Cette carte a été passée à { $seat }, qui { $denial }.
file-no-deal-homeless = Aucune donne ne correspond à "plays" : personne ne peut avoir { $card }. Tous les autres ont montré qu’ils ne l’ont pas.
file-no-deal-too-few = Aucune donne ne correspond à "plays" : il faut encore { $wanted } { $wanted ->
    [one] carte
   *[other] cartes
} chez { $seats }, mais les couleurs non fournies et l’échange n’en laissent { $count ->
    [0] aucune
   *[other] que { $count } ({ $cards })
}.
file-seat = { $seat }
denial-void = n’a pas fourni à { ONE($suit) } au pli { $trick }, en jouant { $card }
denial-first-trick = a joué { $card } au premier pli, ce qui n’est permis que si l’on n’a que des cartes à points
denial-early-heart = a entamé { $card } au pli { $trick } avant l’ouverture des cœurs, ce qui n’est permis que si l’on n’a que des cœurs
