"""Where a run of graded choices stands among the four levels, from 0 (beginner) to 3 (expert).

Each slip weighs the root of the points that it lost, so that one disaster does not outweigh ten
hands. Such a sum varies in proportion to its size, so the root of its mean has a known error.
`ladder.json` holds that root for each level, and is written by `benchmarks.skill`.
"""

import json
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from hearts.coach.themes import Theme

FILE = Path(__file__).with_name("ladder.json")
_STANDARD_ERRORS = 1.96


class Choice(NamedTuple):
    """A decision that was not forced."""

    lost: float
    theme: Theme | None


class Range(NamedTuple):
    low: float
    likely: float
    high: float


class Ladder(NamedTuple):
    """For one theme, or for play as a whole."""

    rungs: Sequence[float]
    """By level, the root of the mean weight of a choice. Each is below the one before."""
    spread: float
    """The variance of a hand's weight, over its mean."""

    def place(self, weight: float, choices: int) -> Range:
        root, margin = sqrt(weight / choices), _STANDARD_ERRORS * sqrt(self.spread / choices) / 2
        return Range(self._height(root + margin), self._height(root), self._height(root - margin))

    def _height(self, root: float) -> float:
        climbed = ((lower - root) / (lower - upper) for lower, upper in pairwise(self.rungs))
        return sum(min(1.0, max(0.0, part)) for part in climbed)


def weight(choices: Sequence[Choice], theme: Theme | None = None) -> float:
    """Of the slips of one theme, or of them all."""
    return sum(sqrt(choice.lost) for choice in choices if theme in (None, choice.theme))


@cache
def ladders() -> dict[Theme | None, Ladder]:
    """None is play as a whole. A theme in which the computers seldom slip has no ladder."""
    stored = json.loads(FILE.read_text("utf-8"))
    return {None if name == "all" else Theme(name): Ladder(**one) for name, one in stored.items()}
