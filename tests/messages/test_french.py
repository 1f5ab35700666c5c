"""French articles, elision, agreement and spacing."""

import re

import pytest
from fluent.syntax import FluentParser
from fluent.syntax.visitor import Visitor

from hearts.messages import Voice, say
from hearts.messages.catalogue import source
from hearts.rules.cards import BY_CODE, Suit, from_codes
from hearts.rules.seats import Seat
from tests.support.pseudo import client_source

SAID = {
    "Passez le V♣, la D♦ et l’A♥.": say("pass", cards=from_codes(["JC", "QD", "AH"])),
    "Se défaire du R♦ et de l’A♥": say("title-shed", danger=from_codes(["KD", "AH"])),
    "La D♥ est maintenant votre pire carte.": say("change-danger-moved", danger=BY_CODE["QH"]),
    "Videz vos trèfles pour la défausser.": say(
        "plan-empty", suit=Suit.CLUBS, danger=from_codes(["QH"])
    ),
    "Videz vos trèfles pour le défausser.": say(
        "plan-empty", suit=Suit.CLUBS, danger=from_codes(["KH"])
    ),
    "Votre D♥ et votre R♥ pourraient ramasser des points.": say(
        "plan-danger", danger=from_codes(["QH", "KH"])
    ),
    "Contrer le chelem de Nord": say("title-stop", rival=Seat.N),
    "Contrer le chelem d’Ouest": say("title-stop", rival=Seat.W),
    "Mettez-vous à la place d’Est.": say("explain-seat", seat=Seat.E),
    "Vous avez pris la D♠.": say("queen-taken", taker=Seat.S),
    "Est a pris la D♠.": say("queen-taken", taker=Seat.E),
    "Vous avez marqué 1 point.": say("story-unseen", score=1),
    "Vous avez marqué −9 points.": say("story-unseen", score=-9),
    # Zero is singular.
    "Cela vous a coûté 0 point dans votre dernière manche.": say("step-cost", points=0, hands=1),
}


@pytest.mark.parametrize("text", SAID)
def test_words_agree_with_their_cards_and_seats(text):
    assert Voice(Seat.S, language="fr")(SAID[text]) == text


def test_punctuation_is_french():
    texts = []

    class Texts(Visitor):
        def visit_TextElement(self, node):
            texts.append(node.value)

    Texts().visit(FluentParser(with_spans=False).parse(source("fr") + client_source("fr")))
    assert texts
    wrong = re.compile(r"[^\u00a0][:;!?%»]|«[^\u00a0]|'|\b[JQK][♣♦♥♠]")
    assert list(filter(wrong.search, texts)) == []
