"""Cards as people type them.

After a heading, if there is one, the text takes one of three forms:

- card by card: `QS 10d`, `Q♠/♦10`, `SQ`, `queen of spades`, `KJ4♠`;
- suit by suit: `♠KJ4 ♥QJT4`, `Spades: K, J, 4  Hearts: none`;
- dotted, spades first: `KJ4.QJT4.T6.KJ85`.

The forms overlap only where a suit has no rank after it, as in `♠Q 10 ♦`: that is card by card.
"""

import re
import unicodedata
from typing import NamedTuple

from hearts.messages import say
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

_RANK = f"(?:{'|'.join(sorted(_RANKS, key=len, reverse=True))})"
_SUIT = f"(?:{'|'.join(sorted(_SUITS, key=len, reverse=True))})"
_SIGN = f"[{''.join(_SIGNS)}]"
# Brackets and quotes let a list be pasted from a position file.
_BETWEEN = r"""[\s,;./|•·()\[\]"'“”‘’]|\b(?:the|and)\b"""
_VOID = r"[-–—−]|\b(?:none|void)\b"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.ASCII)


_ONE_RANK = _pattern(rf"\b(?:the|and|none|void)\b|({_RANK})")
_GAP = _pattern(rf"(?:{_BETWEEN}|\b{_SUIT}:)*+")
_CARD = _pattern(
    rf"(?P<ranks>{_RANK}{{1,13}}|{_RANK}(?:(?:,? +and +|, *| +){_RANK}){{1,12}}(?= +of ))"
    rf" *(?:of *)?(?P<suit>{_SUIT})(?:(?<={_SIGN})|(?![a-z_]))"
    rf"|(?P<suit_first>{_SIGN} *|\b[cdhs])(?P<rank>{_RANK})(?!\w)"
)
_HOLDING = _pattern(rf"({_SUIT}) *[:=]?((?:{_BETWEEN}|{_VOID}|{_RANK})*+)")
_DOTTED = _pattern(r"(?:[nesw] *:)?" + r"\.".join([rf" *+(-|(?:{_RANK} *)*+) *+"] * 4) + r"\.?")
_CARD_WORD = _pattern(rf"{_SIGN}|\b{_SUIT}?{_RANK}{{1,13}}{_SUIT}?\b")
_HEADING = re.compile(r"([^:\n]{1,80})([:\n])")
_WORD = re.compile(r"[^\s,;/]+(?: +of +[^\s,;/]+)?", re.IGNORECASE)
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060]")
_QUOTED_LENGTH = 40
_MAX_LENGTH = 64 * 1024


class _Reading(NamedTuple):
    """How far one form gets through a text."""

    cards: tuple[Card, ...]
    end: int


def quoted(value: object) -> str:
    """A piece of input, short and safe to show in a message."""
    text = value if isinstance(value, str) else str(value)
    if len(text) > _QUOTED_LENGTH:
        text = text[:_QUOTED_LENGTH] + "…"
    return '"' + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text) + '"'


def parse_cards(text: str) -> tuple[Card, ...]:
    """Any number of cards, in the order typed."""
    if len(text) > _MAX_LENGTH:
        raise MalformedError("too-large", say("file-too-long-list-cards", text=quoted(text)))
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).strip()
    text = _without_heading(text).strip()
    if (dotted := _DOTTED.fullmatch(text)) and any(dotted.groups()):
        holdings = zip(reversed(Suit), dotted.groups(), strict=True)
        return tuple(card for suit, ranks in holdings for card in _cards(suit, ranks))
    readings = _card_by_card(text), _suit_by_suit(text)
    for reading in readings:
        if reading.end == len(text):
            return reading.cards
    raise _not_a_card(_word_at(text, max(reading.end for reading in readings)))


def parse_card(text: str) -> Card:
    """Exactly one card."""
    if text in BY_CODE:
        return BY_CODE[text]
    cards = parse_cards(text)
    if not cards:
        raise _not_a_card(text)
    if len(cards) > 1:
        raise MalformedError(
            "bad-card", say("file-cards-not-one", text=quoted(text), count=str(len(cards)))
        )
    return cards[0]


def mentions_cards(text: str) -> bool:
    """Whether any word of the text is spelled as ranks or cards are."""
    return _CARD_WORD.search(text) is not None


def _without_heading(text: str) -> str:
    """A heading ends in a colon and starts with no card or suit, or is a line with none in it."""
    heading = _HEADING.match(text)
    if heading is None or heading[1].strip().lower() in _SUITS:
        return text
    words, rest = heading[1], text[heading.end() :]
    if _CARD.match(words, _past_gap(words, 0)) or not rest.strip():
        return text
    if heading[2] == ":":
        return text if _CARD_WORD.match(words) else rest
    return rest if " " in words.strip() and not mentions_cards(words) else text


def _card_by_card(text: str) -> _Reading:
    cards: list[Card] = []
    at = _past_gap(text, 0)
    while found := _CARD.match(text, at):
        suit = _SUITS[(found["suit"] or found["suit_first"]).strip().lower()]
        cards += _cards(suit, found["ranks"] or found["rank"])
        at = _past_gap(text, found.end())
    # A suit's name with nothing after it is no list of cards.
    return _Reading(tuple(cards), at if cards or ":" not in text[:at] else 0)


def _suit_by_suit(text: str) -> _Reading:
    cards: list[Card] = []
    suits, blanks = [], []
    at = len(text) - len(text.lstrip("([\"'“‘"))
    while found := _HOLDING.match(text, at):
        if at and text[at - 1].isalnum() and not found[2][:1].isalnum():
            break  # As in `♠Q 10♦ A♥`, this suit belongs to the rank that it touches.
        suits.append(_SUITS[found[1].lower()])
        held = _cards(suits[-1], found[2])
        if not held and not re.search(_VOID, found[2], re.IGNORECASE):
            blanks.append(at)
        cards += held
        at = found.end()
    # Only in a whole hand can a suit with nothing after it be a void, and not a slip.
    if blanks and not (cards and sorted(suits) == list(Suit)):
        at = blanks[0]
    return _Reading(tuple(cards), at)


def _cards(suit: Suit, ranks: str) -> list[Card]:
    return [DECK[13 * suit + _RANKS[rank.lower()]] for rank in _ONE_RANK.findall(ranks) if rank]


def _past_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _word_at(text: str, at: int) -> str:
    while at and (text[at - 1].isalnum() or text[at - 1] in _SIGNS):
        at -= 1
    word = _WORD.search(text, at)
    return word[0] if word else text


def _not_a_card(word: str) -> MalformedError:
    if re.fullmatch(rf"(?i){_SUIT}?(?:{_RANK}|\.)*+x+(?:{_RANK}|[x.])*+", word):
        advice = say("typed-x")
    elif word.strip(".").count(".") >= 2:
        advice = say("typed-dotted")
    elif re.fullmatch(rf"(?i){_RANK}++\.?", word):
        advice = say("typed-no-suit")
    else:
        advice = say("typed-how")
    return MalformedError("bad-card", (say("typed-not-a-card", text=quoted(word)), advice))
