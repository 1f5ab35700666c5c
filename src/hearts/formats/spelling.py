"""Cards as people type them: `QS`, `10d`, `Q♠`, `♠Q`, `queen of spades`."""

import re
import unicodedata

from hearts.rules.cards import BY_CODE, DECK, RANK_LETTERS, Card, Suit
from hearts.rules.errors import MalformedError

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_RANKS = {
    **{letter: rank for rank, letter in enumerate(RANK_LETTERS.lower())},
    **{word: rank for rank, word in enumerate(_RANK_WORDS.split())},
    "10": RANK_LETTERS.index("T"),
    "deuce": 0,
}
_SIGNS = {
    sign: suit
    for suit, signs in zip(Suit, ("♣♧", "♦♢", "♥♡❤", "♠♤"), strict=True)
    for sign in signs
}
_SUITS = {
    **{word: suit for suit in Suit for word in (suit.letter.lower(), suit.singular, suit.plural)},
    **_SIGNS,
}

_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
_SUIT = "|".join(sorted(_SUITS, key=len, reverse=True))
_SIGN = f"[{''.join(_SIGNS)}]"
_CARD = re.compile(
    rf"(?P<rank>{_RANK}) *(?:of *)?(?P<suit>{_SUIT})(?:(?<={_SIGN})|(?![^\W\d]))"
    rf"|(?P<sign>{_SIGN}) *(?P<rank_after>{_RANK})(?!\w)",
    re.IGNORECASE | re.ASCII,
)
# Brackets and quotes let a list be pasted from a position file.
_GAP = re.compile(r"""(?:[\s,;\[\]"']|\b(?:the|and)\b)*""", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;]+(?: +of +[^\s,;]+)?", re.IGNORECASE)
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060]")
_QUOTED_LENGTH = 40


def quoted(value: object) -> str:
    """A piece of input, short and safe to show in a message."""
    text = value if isinstance(value, str) else str(value)
    if len(text) > _QUOTED_LENGTH:
        text = text[:_QUOTED_LENGTH] + "…"
    return '"' + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text) + '"'


def parse_cards(text: str) -> tuple[Card, ...]:
    """Any number of cards in the order typed, with spaces, commas or semicolons between them."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    cards = []
    at = _past_gap(text, 0)
    while at < len(text):
        found = _CARD.match(text, at)
        if found is None:
            start = at
            while start and text[start - 1].isalnum():
                start -= 1
            word = _WORD.match(text, start)
            raise _not_a_card(word[0] if word else text)
        suit = _SUITS[(found["suit"] or found["sign"]).lower()]
        cards.append(DECK[13 * suit + _RANKS[(found["rank"] or found["rank_after"]).lower()]])
        at = _past_gap(text, found.end())
    return tuple(cards)


def parse_card(text: str) -> Card:
    """Exactly one card."""
    if text in BY_CODE:
        return BY_CODE[text]
    cards = parse_cards(text)
    if not cards:
        raise _not_a_card(text)
    if len(cards) > 1:
        raise MalformedError("bad-card", f"{quoted(text)} is {len(cards)} cards, not one.")
    return cards[0]


def _past_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _not_a_card(text: str) -> MalformedError:
    return MalformedError(
        "bad-card",
        f"{quoted(text)} is not a card. Write a rank and a suit, as in QS, 10d or ace of hearts.",
    )
