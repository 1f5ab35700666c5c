import pytest

from hearts.formats.spelling import parse_card, parse_cards
from hearts.rules.cards import DECK, codes
from hearts.rules.errors import MalformedError
from tests.support.cards import cases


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
        "♠Q 10♦ A♥",
        "QS10 diamonds\nAH",
        "SQ 10d ♥A",
        "Trick 3: QS / TD / AH.",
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


@pytest.mark.parametrize("case", cases("typed"), ids=lambda case: case["kind"])
def test_a_hand_as_people_write_it(case):
    text = case["text"]
    for typed in (text, text.lower(), text.upper(), f"{text}.\r\n"):
        assert codes(parse_cards(typed)) == case["cards"], typed


@pytest.mark.parametrize(
    "text",
    [
        "♠A876♥AQ1032♣9753",
        "♠ A 8 7 6  ♥ A Q 10 3 2  ♦  ♣ 9 7 5 3",
        "♠️ A-8-7-6 | ❤️ A-Q-10-3-2 | ♦️ void | ♣️ 9-7-5-3",
        "SA876 HAQT32 D- C9753",
        "clubs 9753, hearts AQT32, spades A876",
        "Spades - ace, eight, seven and six. Hearts - A Q T 3 2. Clubs - 9 7 5 3.",
        "Spades: AS 8S 7S 6S\nHearts: AH QH TH 3H 2H\nClubs: 9C 7C 5C 3C",
        "A876♠ AQT32♥ 9753♣",
        "A, 8, 7 and 6 of spades, A Q 10 3 2 of hearts, 9753 of clubs",
        "S:A876.AQT32.-.9753",
        "Hand 2 (South):\r\nA876.AQT32..9753",
        "N:A876.AQ1032..9753",
        "My hand\n♠A876\n♥AQT32\n♦\n♣9753",
    ],
)
def test_other_ways_to_write_a_hand(text):
    assert " ".join(codes(parse_cards(text))) == "3C 5C 7C 9C 2H 3H TH QH AH 6S 7S 8S AS"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("♠2" * 40_000, "too long"),
        ("KJ4 QJT4 T6 KJ85", '"KJ4" is not a card. It has no suit'),
        ("KJ4.QJT4.T6KJ85", "four suits"),
        ("KJ4.QJT4.T6.KJ85 A8.A3.AKQJ9.AQT9", "one hand"),
        ("♠KJx ♥QJT4", '"♠KJx" is not a card. An x'),
        ("♠KJ4 ♥QJ14 ♦T6", '"♥QJ14" is not'),
        ("♠KJ4 ♥", '"♥" is not'),
        ("Spades:", '"Spades:" is not'),
        ("2H-5H", '"2H-5H" is not'),
        ("QS KS: 4H", '"KS:" is not'),
        ("1X\nQS", '"1X" is not'),
        ("queen of spdes\nAH", '"queen of spdes" is not'),
    ],
    ids=lambda value: value[:16],
)
def test_what_is_unclear_is_refused_with_its_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_cards(text)
