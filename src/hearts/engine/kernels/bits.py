"""Sets of cards as bit masks."""

from typing import Any

import numpy as np

from hearts.engine.kernels.jit import inner

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
RANKS = (1 << 13) - 1
DECK = (1 << 52) - 1
EACH_SUIT = DECK // RANKS

TWO_OF_CLUBS, JACK, QUEEN = 0, 22, 49
HEART_CARDS = RANKS << 26
PENALTY_CARDS = HEART_CARDS | 1 << QUEEN
LOW_SPADES = 0x3FF << 39
HIGH_SPADES = 3 << 50
LOW_DIAMONDS = 0x1FF << 13
HIGH_DIAMONDS = 7 << 23


# These three compile to single instructions: see `engine.instructions`.
def size(cards: int) -> int:
    return int(cards).bit_count()


def lowest(cards: int) -> int:
    """64 for no cards."""
    return highest(cards & -cards) if cards else 64


def highest(cards: int) -> int:
    """-1 for no cards."""
    return int(cards).bit_length() - 1


@inner
def ranks(cards: int, suit: int) -> int:
    """One suit's cards, moved down to the lowest 13 bits."""
    return cards >> 13 * suit & RANKS


@inner
def suit_cards(suit: int) -> int:
    return RANKS << 13 * suit


@inner
def nth(cards: int, place: int) -> int:
    """The card that has `place` lower ones in the set."""
    for _ in range(place):
        cards &= cards - 1
    return int(lowest(cards))


def _squeeze_table() -> Any:
    among, cards = np.indices((128, 128))
    table = np.zeros((128, 128), np.int64)
    for bit in range(6, -1, -1):
        table = np.where(among >> bit & 1, table << 1 | cards >> bit & 1, table)
    return table.astype(np.uint8)


_SQUEEZE = _squeeze_table()


@inner
def squeeze(cards: int, among: int) -> int:
    """Renumber one suit's `cards` by their rank among those in `among`."""
    low, high = _SQUEEZE[among & 127, cards & 127], _SQUEEZE[among >> 7, cards >> 7]
    return int(np.int64(low) | np.int64(high) << size(among & 127))
