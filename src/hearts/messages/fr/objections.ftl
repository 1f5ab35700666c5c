### Real table: an entry that cannot be right, and the buttons (fix-…) that mend it.

# $seat, who may be the reader, and the auxiliary.
seat-has = { $seat ->
    [you] Vous avez
   *[other] { $seat } a
}

objection-slip = Une erreur de saisie ?
objection-which = Où est l’erreur ?
fix-change-the-direction = Changer le sens
fix-change-who-led = Changer qui a entamé
objection-twice = { CAP(AS($card, "le")) } figure deux fois { $part ->
    [dealt] dans votre main.
    [passed] parmi les cartes passées.
   *[received] parmi les cartes reçues.
}
fix-change-one-them = En changer une
objection-passed-but-not-among = Vous avez passé { AS($card, "le") }, qui n’est pas dans votre donne.
fix-i-was-dealt = J’avais { AS($card, "le") } à la donne
fix-change-my-pass = Changer mon échange
objection-received-but-were-dealt = Vous avez reçu { AS($card, "le") }, qui était déjà dans votre donne. Où est l’erreur ?
fix-card-i-received = La carte reçue
fix-card-i-was-dealt = La carte de ma donne
objection-led-2-but-not = Vous avez entamé le 2♣, mais il n’est pas dans la main saisie.
objection-leader-yours = { $seat } a entamé le 2♣, mais il est dans votre main.
objection-leader-passed = { seat-has } entamé le 2♣, mais vous l’avez passé à { $to }.
objection-unseen-card-trick-was = La carte non vue du pli { $trick } était la vôtre. Laquelle a quitté votre main ?
fix-i-missed-card = J’ai sauté une carte
objection-played-twice = { seat-has } joué { AS($card, "le") } au pli { $trick }, mais cette carte était déjà tombée au pli { $first }.
fix-this-one = Celle-ci
fix-the-first = La première
objection-passed-elsewhere = { seat-has } joué { AS($card, "le") } au pli { $trick }, mais vous avez passé cette carte à { $to }.
objection-not-held = { seat-has } joué { AS($card, "le") } au pli { $trick }, mais cette carte { $seat ->
    [you] n’est pas dans la main saisie.
   *[other] est dans votre main.
}
objection-denied = { $shown }, mais a joué { AS($card, "le") } au pli { $trick }.
objection-opening-lead = { seat-has } entamé { AS($card, "le") }, mais le premier pli commence par le 2♣.
objection-follow-suit = On a entamé { ONE($suit) } au pli { $trick }, et vous avez joué { AS($card, "le") } alors que vous aviez { AS($held, "le") }.
objection-played-first-trick-where = Vous avez joué { AS($card, "le") } au premier pli, où les points sont interdits.
objection-led-trick-before-hearts = Vous avez entamé { AS($card, "le") } au pli { $trick }, avant l’ouverture des cœurs.
objection-no-room = Vous avez passé { AS($cards, "le") } à { $to }, à qui il reste trop peu de cartes pour { COUNT($cards) ->
    [one] l’avoir
   *[other] les avoir
} encore.
objection-cannot-have = { $shown }. Il faudrait n’avoir que { $trick ->
    [1] des cartes à points
   *[other] des cœurs
}, ce qui est impossible ici.
objection-but-passed = { $shown }, mais vous avez passé { AS($card, "le") } à { $to }.
objection-homeless = { $shown }, et pourtant personne n’a joué { AS($card, "le") }.
objection-too-few = { $shown } : il reste alors trop peu de cartes possibles pour { $seats }.
objection-wrong-taker = { seat-has } pris le pli { $trick }, sans avoir joué la carte qui l’emporte.
fix-change-who-took = Changer qui l’a pris
objection-unlikely = { $shown }. Sa main ne contient-elle que { $trick ->
    [1] des cartes à points
   *[other] des cœurs
} ?
shown-void = { $seat } n’a pas fourni à { ONE($suit) } au pli { $trick }
shown-first-trick = { $seat } a joué { AS($card, "le") } au premier pli
shown-early-heart = { $seat } a entamé { AS($card, "le") } au pli { $trick } avant l’ouverture des cœurs
shown-voids = { $seats } { COUNT($seats) ->
    [one] n’a
   *[other] n’ont
} pas fourni à { ONE($suit) }
objection-slip-or-misplay = Erreur de saisie, ou faute de jeu ?
objection-slip-or-revoke = { $players ->
    [1] Erreur de saisie, ou cette personne a-t-elle oublié de fournir ?
   *[other] Erreur de saisie, ou quelqu’un a-t-il oublié de fournir ?
}
fix-who-took = Qui a pris le pli { $trick } ?
fix-change-unseen = Changer cette carte
fix-change-earlier = Changer { AS($card, "le") } du pli { $trick }
fix-change-card = Changer { AS($card, "le") }
fix-accept-the-misplay = Accepter la faute de jeu
fix-ignore-my-pass = Ignorer mon échange
fix-i-had-the = J’avais { AS($card, "le") }
fix-i-dont = Je n’ai pas { AS($card, "le") }
fix-i-didnt-pass = Je n’ai pas passé { AS($card, "le") }
fix-change-the-scores = Changer les scores
objection-scores-differ = Les scores saisis sont retenus, bien que les cartes en donnent d’autres.
objection-scores-too-low = Les scores saisis sont retenus, bien que les cartes donnent au moins { $points } pour { $seat }.
