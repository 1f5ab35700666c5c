"""House rules. The defaults are the standard game."""

from dataclasses import dataclass
from typing import Literal

from hearts.rules.errors import MalformedError
from hearts.rules.seats import Direction

MIN_TARGET = 25
MAX_TARGET = 500


@dataclass(frozen=True, slots=True)
class HouseRules:
    jack_of_diamonds: bool = False
    points_on_first_trick: bool = False
    queen_breaks_hearts: bool = False
    moon: Literal["add", "subtract"] = "add"
    passing: Literal["rotate", "left", "none"] = "rotate"
    target: int = 100

    def __post_init__(self) -> None:
        if not MIN_TARGET <= self.target <= MAX_TARGET:
            raise MalformedError(
                "bad-rule",
                f"The target must be from {MIN_TARGET} to {MAX_TARGET}, not {self.target}.",
            )

    @property
    def minus_points(self) -> bool:
        """Whether a score can be below zero."""
        return self.jack_of_diamonds or self.moon == "subtract"

    def direction(self, deals_played: int) -> Direction:
        """The way cards pass once that many deals of the game are over."""
        if self.passing == "rotate":
            return tuple(Direction)[deals_played % 4]
        return Direction(self.passing)


STANDARD = HouseRules()
