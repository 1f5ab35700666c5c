"""How a network's inputs are laid out.

A first layer is a table with a row for each combination of a few small facts, and a position sums
one row from each group. That takes some forty additions of rows, where a matrix would multiply
hundreds of inputs, and it gives the network the facts' interactions for nothing.
"""

from dataclasses import dataclass, field
from math import prod
from typing import Literal

from hearts.engine.kernels.jit import inner

Group = tuple[int, int, int, int, int]
"""A group's first row, then the sizes of its four axes."""


@dataclass(frozen=True)
class Axis:
    """One fact. Its `nature` tells the trainer which values are alike."""

    nature: Literal["count", "kind", "pattern"]
    size: int


def up_to(most: int) -> Axis:
    """A number; larger ones are read as `most`."""
    return Axis("count", most + 1)


def one_of(kinds: int) -> Axis:
    return Axis("kind", kinds)


FLAG = up_to(1)
PATTERN_CARDS = 5
PATTERN = Axis("pattern", 2 << PATTERN_CARDS)
"""Which of up to five cards are one's own, under a leading 1 bit."""


@dataclass
class Layout:
    rows: int = 0
    groups: list[tuple[int, tuple[Axis, ...]]] = field(default_factory=list)

    def add(self, copies: int, *axes: Axis) -> Group:
        """Add a group with a copy for each suit, seat or situation."""
        first = self.rows
        a, b, c, d = (*(axis.size for axis in axes), 1, 1, 1)[:4]
        self.groups.append((copies, axes))
        self.rows += copies * prod((a, b, c, d))
        return first, a, b, c, d

    def include(self, other: "Layout") -> int:
        """Add all of another layout's groups. Returns the row at which they start."""
        first = self.rows
        self.groups += other.groups
        self.rows += other.rows
        return first


@inner
def row(group: Group, copy: int, a: int, b: int, c: int, d: int) -> int:
    index = copy * group[1] + min(a, group[1] - 1)
    index = index * group[2] + min(b, group[2] - 1)
    index = index * group[3] + min(c, group[3] - 1)
    return group[0] + index * group[4] + min(d, group[4] - 1)
