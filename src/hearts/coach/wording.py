"""Small pieces of English."""

from collections.abc import Iterable, Sequence

from hearts.rules.cards import Card
from hearts.rules.seats import SEATS

Names = Sequence[str]
"""What to call each seat, indexed by seat. The coached seat is always "you"."""

COMPASS: Names = tuple(seat.compass for seat in SEATS)

SMALL_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)


def listing(items: Iterable[str], joint: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, last = items
    return f"{', '.join(most)} {joint} {last}" if most else last


def labels(cards: Iterable[Card], joint: str = "and") -> str:
    return listing((card.label for card in sorted(cards)), joint)


def spelled(number: int) -> str:
    """A small count in words, so that it is not mistaken for a card's rank."""
    return SMALL_NUMBERS[number] if 0 <= number < len(SMALL_NUMBERS) else str(number)


def counted(number: int, noun: str) -> str:
    """`no clubs`, `one club`, `two clubs`."""
    return f"{spelled(number)} {noun}{'' if number == 1 else 's'}"


def points(number: int) -> str:
    return f"{number} point{'' if abs(number) == 1 else 's'}"


def agreeing(number: int, one: str, many: str) -> str:
    return one if number == 1 else many


def capital(text: str) -> str:
    """A phrase made to open a sentence."""
    return text[:1].upper() + text[1:]
