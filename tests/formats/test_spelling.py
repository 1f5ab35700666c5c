import pytest

from hearts.formats.spelling import parse_card, parse_cards
from hearts.rules.cards import DECK
from hearts.rules.errors import MalformedError


@pytest.mark.parametrize("card", DECK, ids=repr)
def test_every_card_in_every_spelling(card):
    rank, sign, outline = card.label[:-1], card.suit.sign, "♧♢♡♤"[card.suit]
    spellings = [
        *(card.code, card.code.lower(), rank + card.suit.letter.lower(), f" {card.code}\r\n"),
        *(card.name, card.name.upper(), f"the {card.name}", f"{rank} {card.suit.plural}"),
        *(rank + sign, sign + rank, f"{rank} {sign}", rank + outline, outline + rank.lower()),
        *(f"{rank}{sign}\ufe0f", f"{sign}\ufe0f{rank}"),
    ]
    assert [parse_card(text) for text in spellings] == [card] * len(spellings)


@pytest.mark.parametrize(
    "text",
    [
        "QS 10d AH",
        "qs,td,ah",
        "Q♠; 10♦;A❤️",
        "♠Q ♦10 ♥A",
        "♠Q♦10♥A",
        "Q♠10♦A♥",
        "Q ♠ 10 ♦ A ♥",
        "queen of spades ten of diamonds ace of hearts",
        "Queen of Spades, 10 of diamonds and the ace of hearts",
        '["QS", "TD", "AH"]',
        "\ufeffQS\tTD\u00a0AH,\r\n",
        "ＱＳ，１０Ｄ，ＡＨ",
    ],
)
def test_several_cards_keep_their_order(text):
    assert [card.code for card in parse_cards(text)] == ["QS", "TD", "AH"]


@pytest.mark.parametrize(
    "word", ["1X", "1S", "11H", "0D", "110D", "Q", "♠", "ash", "QSS", "joker", "queen of cups"]
)
def test_the_word_that_is_no_card_is_named(word):
    with pytest.raises(MalformedError, match=f'"{word}" is not a card'):
        parse_cards(f"2C, {word}, 3C")


@pytest.mark.parametrize("text", ["", " ", "2C 3C"])
def test_one_card_means_one(text):
    with pytest.raises(MalformedError):
        parse_card(text)


def test_a_refusal_is_short_and_cannot_drive_a_terminal():
    with pytest.raises(MalformedError) as refusal:
        parse_cards("\x1b\ud800" + "x" * 10_000)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 200
