"""Suits and cards."""

from collections.abc import Iterable
from enum import IntEnum

RANK_LETTERS = "23456789TJQKA"
_RANK_NAMES = (*map(str, range(2, 11)), "jack", "queen", "king", "ace")


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return "CDHS"[self]

    @property
    def sign(self) -> str:
        return "♣♦♥♠"[self]

    @property
    def plural(self) -> str:
        return ("clubs", "diamonds", "hearts", "spades")[self]

    @property
    def singular(self) -> str:
        return self.plural[:-1]


class Card(int):
    """One of the 52 cards in `DECK`, numbered so that cards sort by suit and then upward.

    The 2♣ is 0 and so is falsy: test an optional card with `is None`.
    """

    suit: Suit
    rank: int
    """2 to 14; aces are high."""
    code: str
    """As stored and sent: `TD`."""
    label: str
    """As written in a sentence: `10♦`."""
    rank_name: str
    name: str
    """As spoken: `10 of diamonds`."""

    def __init__(self, number: int) -> None:
        suit, rank = divmod(number, 13)
        self.suit = Suit(suit)
        self.rank = rank + 2
        self.code = RANK_LETTERS[rank] + self.suit.letter
        self.label = RANK_LETTERS[rank].replace("T", "10") + self.suit.sign
        self.rank_name = _RANK_NAMES[rank]
        self.name = f"{self.rank_name} of {self.suit.plural}"

    def __repr__(self) -> str:
        return self.code


Hand = frozenset[Card]

DECK = tuple(Card(number) for number in range(52))
BY_CODE = {card.code: card for card in DECK}
ALL_CARDS: Hand = frozenset(DECK)
NO_CARDS: Hand = frozenset()
SUIT_CARDS = tuple(frozenset(card for card in DECK if card.suit is suit) for suit in Suit)

TWO_OF_CLUBS = BY_CODE["2C"]
JACK_OF_DIAMONDS = BY_CODE["JD"]
QUEEN_OF_SPADES = BY_CODE["QS"]
HEARTS = SUIT_CARDS[Suit.HEARTS]
PENALTY_CARDS = HEARTS | {QUEEN_OF_SPADES}


def codes(cards: Iterable[Card]) -> list[str]:
    """The cards' codes, sorted by suit and then upward."""
    return [card.code for card in sorted(cards)]


def from_codes(written: Iterable[str]) -> tuple[Card, ...]:
    """Cards from exact codes, in the order given. What people type is read by `formats`."""
    return tuple(BY_CODE[code] for code in written)
