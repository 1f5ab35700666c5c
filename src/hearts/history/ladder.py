"""Where a run of graded choices stands among the four levels, from 0 (beginner) to 3 (expert).

A hand's worst slip of each kind weighs the root of the points that it lost, up to a ceiling, so
that no rare disaster decides a run. Such a sum varies in proportion to its size, so the root of its
mean has a known error. `ladder.json` holds that root for each level; `benchmarks.skill` writes it.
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
_CEILING = 2.0
"""Points. How often a player slips tells the levels apart better than how dear the worst was."""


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
    """The variance of a hand's weight over its mean, at the level where that is greatest."""
    choices: int
    """How many of a level's were graded to place its rung, which so has an error of its own."""

    def place(self, weight: float, choices: int) -> Range:
        """For so many choices, in hands of that total weight."""
        root = sqrt(weight / choices)
        margin = _STANDARD_ERRORS * sqrt(self.spread * (1 / choices + 1 / self.choices)) / 2
        return Range(self._height(root + margin), self._height(root), self._height(root - margin))

    def _height(self, root: float) -> float:
        climbed = ((lower - root) / (lower - upper) for lower, upper in pairwise(self.rungs))
        return sum(min(1.0, max(0.0, part)) for part in climbed)


def weight(hand: Sequence[Choice], theme: Theme | None = None) -> float:
    """Of one theme's slips, or of them all. A chance missed on several turns counts once."""
    worst = {choice.theme: choice.lost for choice in sorted(hand, key=lambda one: one.lost)}
    return sum(sqrt(min(lost, _CEILING)) for kind, lost in worst.items() if theme in (None, kind))


@cache
def ladders() -> dict[Theme | None, Ladder]:
    """None is play as a whole. A theme in which the computers seldom slip has no ladder."""
    stored = json.loads(FILE.read_text("utf-8"))
    return {None if name == "all" else Theme(name): Ladder(**one) for name, one in stored.items()}
