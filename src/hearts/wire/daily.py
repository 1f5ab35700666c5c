"""Deals that are played against par: those of the day, and challenges."""

from typing import Literal

from hearts.rooms.commands import TypedName
from hearts.rules.house import HouseRules
from hearts.wire.base import DirectionName, Incoming, LevelName, Outgoing
from hearts.wire.review import ReviewOut


class DayResult(Outgoing):
    """The first try at a deal."""

    hand: str
    points: int
    par: int


class DayDeal(Outgoing):
    direction: DirectionName
    begun: bool
    result: DayResult | None


class DayLine(Outgoing):
    day: str
    played: int
    over_par: int


class DayOut(Outgoing):
    """One day's deals. Days are UTC, and written as 2026-01-31."""

    day: str
    seconds_left: int | None
    """Until the next deals; None for a day gone by."""
    deals: list[DayDeal]
    earlier: list[DayLine]
    """Newest first."""


class ChallengeOut(Outgoing):
    """All that a link tells of a hand before it is played."""

    direction: DirectionName
    rules: HouseRules
    level: LevelName
    begun: bool
    hand: str | None
    """The reader's own finished try."""


class TakeUp(Incoming):
    name: TypedName | None = None


class Line(Outgoing):
    """One way in which the deal was played."""

    by: Literal["you", "expert", "challenger", "friend"]
    name: str | None
    points: int
    helped: bool
    """The coach helped, a move was taken back, or the cards had been seen."""
    review: ReviewOut


class ComparisonOut(Outgoing):
    """A finished try beside par, and beside the tries that a challenge joins it to."""

    day: str | None
    counts: bool
    challenged: bool
    """Whether a challenge link to this hand is open."""
    lines: list[Line]
    """The reader's, the expert's, then other people's."""
