"""Seats, and the directions in which cards pass between them."""

from enum import IntEnum, StrEnum
from typing import TypeVar

_T = TypeVar("_T")


class Seat(IntEnum):
    """Clockwise. `name` is the seat's letter. North is 0: test an optional seat with `is None`."""

    N = 0
    E = 1
    S = 2
    W = 3

    @property
    def compass(self) -> str:
        return ("North", "East", "South", "West")[self]

    def after(self, steps: int = 1) -> "Seat":
        """The seat that many places clockwise; one step is this seat's left."""
        return SEATS[(self + steps) % 4]


SEATS = tuple(Seat)

Scores = tuple[int, ...]
"""A number for each seat, indexed by seat."""
NO_SCORES: Scores = (0, 0, 0, 0)


class Direction(StrEnum):
    """In the order of the passing cycle."""

    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    NONE = "none"

    @property
    def steps(self) -> int:
        return _STEPS[self]

    def recipient(self, seat: Seat) -> Seat:
        return seat.after(self.steps)

    def giver(self, seat: Seat) -> Seat:
        return seat.after(-self.steps)


_STEPS = {Direction.LEFT: 1, Direction.RIGHT: 3, Direction.ACROSS: 2, Direction.NONE: 0}


def with_seat(by_seat: tuple[_T, ...], seat: Seat, value: _T) -> tuple[_T, ...]:
    """A copy of a tuple indexed by seat, with one seat's value replaced."""
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
