### French words and forms. Each message’s English, with its notes, is under the same key in `en`.

rank-index = { $rank ->
    [jack] V
    [queen] D
    [king] R
    [ace] A
   *[other] { $rank }
}
suit = { $suit ->
    [clubs] trèfles
    [diamonds] carreaux
    [hearts] cœurs
   *[spades] piques
}
suit-one = { $suit ->
    [clubs] trèfle
    [diamonds] carreau
    [hearts] cœur
   *[spades] pique
}
you = vous
compass = { $point ->
    [N] Nord
    [E] Est
    [S] Sud
   *[W] Ouest
}
# Nouns, since they follow a preposition as a name does: « à Face de jouer ».
place = { $point ->
    [N] Face
    [E] Droite
    [S] Vous
   *[W] Gauche
}
unnamed = Joueur { $number }
reaction = { $reaction ->
    [nice] Bien joué
    [ouch] Aïe
    [oops] Oups
    [wow] Waouh
    [thanks] Merci du cadeau
   *[good_game] Belle partie
}
list = { $most } { $joint ->
    [or] ou
   *[and] et
} { $last }
# Masculine: a message that counts cards writes « une » itself.
number = { $number ->
    [0] zéro
    [1] un
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] onze
    [12] douze
    [13] treize
   *[other] { $number }
}

## A card with its article. Only a queen is feminine.

as-le = { RANK($it) ->
    [queen] la { $it }
    [ace] l’{ $it }
   *[other] le { $it }
}
as-du = { RANK($it) ->
    [queen] de la { $it }
    [ace] de l’{ $it }
   *[other] du { $it }
}
as-votre = votre { $it }

## A player: « de Nord », « d’Est ».

as-de = { VOWEL($it) ->
    [yes] d’{ $it }
   *[no] de { $it }
}
