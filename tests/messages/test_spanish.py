"""Spanish articles, contractions, agreement and conjunctions."""

import pytest

from hearts.formats.files import read_text
from hearts.messages import Voice, say, speaking
from hearts.rules.cards import BY_CODE, Suit, from_codes
from hearts.rules.errors import MalformedError
from hearts.rules.seats import Seat

SAID = {
    "Pasa la J♣, la Q♦ y el A♥.": say("pass", cards=from_codes(["JC", "QD", "AH"])),
    "Líbrate del K♠ y del A♠": say("title-catchers", danger=from_codes(["KS", "AS"])),
    "Queda por debajo de la J♦, así que esta baza no te cuesta nada.": say(
        "duck", top=BY_CODE["JD"]
    ),
    "Vacía tus picas y descártala ahí.": say(
        "plan-empty", suit=Suit.SPADES, danger=from_codes(["QH"])
    ),
    "Vacía tus picas y descártalo ahí.": say(
        "plan-empty", suit=Suit.SPADES, danger=from_codes(["KH"])
    ),
    "El 9♦ y la Q♦ pueden hacerte cargar con puntos.": say(
        "pass-high", cards=from_codes(["9D", "QD"])
    ),
    "Debes seguir el palo, y es tu única pica.": say("forced", bar="follow-suit", suit=Suit.SPADES),
    "Como alguien tiene un trébol mayor, puedes ceder la salida.": say(
        "lead-beatable", above=1, suit=Suit.CLUBS
    ),
    "Te llevaste la Q♠.": say("queen-taken", taker=Seat.S),
    "Inés se llevó la Q♠.": say("queen-taken", taker=Seat.E),
    "La Q♠ la tiene Norte u Oeste.": say("queen-with", holders=(Seat.N, Seat.W)),
    "Norte e Inés mostraron no tener picas": say(
        "shown-voids", seats=(Seat.N, Seat.E), suit=Suit.SPADES
    ),
}


@pytest.mark.parametrize("text", SAID)
def test_words_agree_with_their_cards_and_seats(text):
    assert Voice(Seat.S, ["North", "Inés", "South", "West"], "es")(SAID[text]) == text


@pytest.mark.parametrize(
    "ending",
    ["e Hilda", "e Híjar", "e Íñigo", "y Hierro", "y Hugo", "u Homero", "u Óscar", "o Hilda"],
)
def test_a_conjunction_goes_by_the_sound_of_the_next_name(ending):
    conjunction, name = ending.split()
    joint = "and" if conjunction in "ye" else "or"
    assert Voice(language="es")(say("list", most="Ana", last=name, joint=joint)) == f"Ana {ending}"


def test_a_missing_file_is_explained_in_spanish(tmp_path):
    with speaking("es"):
        with pytest.raises(MalformedError) as refused:
            read_text(tmp_path / "nada.json")
        assert refused.value.message.endswith("nada.json: no existe.")
