"""The players of a match, and how they are named on the command line."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from hearts import engine
from hearts.arena.program import Program
from hearts.engine import Level, baseline
from hearts.formats.spelling import quoted
from hearts.rules.cards import Card
from hearts.rules.errors import MalformedError
from hearts.rules.house import MAX_TARGET
from hearts.rules.seats import NO_SCORES
from hearts.rules.view import SeatView

MAX_EFFORT = 100


class Player(Protocol):
    def start(self) -> None:
        """Do the work that should not count as thinking time."""

    def choose(self, view: SeatView, seed: int) -> tuple[Card, ...]: ...

    def cpu_seconds(self) -> float | None:
        """A running total, where the system can tell."""

    def close(self) -> None: ...


Recruit = Callable[[str], Player]
"""From a player's name to the player."""


@dataclass(frozen=True, slots=True)
class BuiltIn:
    """One of the levels or, with none, the rule-based baseline."""

    level: Level | None
    effort: float = 1.0
    blind: bool = False
    """Whether the game score is hidden from it."""

    def start(self) -> None:
        if self.level is not None:
            engine.warm_up()

    def choose(self, view: SeatView, seed: int) -> tuple[Card, ...]:
        if self.level is None:
            return baseline.choose(view)
        if self.blind:
            endless = replace(view.board.rules, target=MAX_TARGET)
            view = replace(view, board=replace(view.board, scores=NO_SCORES, rules=endless))
        return engine.choose(view, self.level, seed, self.effort)

    def cpu_seconds(self) -> float:
        return time.process_time()

    def close(self) -> None:
        """There is nothing to release."""


def parse_player(spec: str) -> Player:
    """`baseline`, `LEVEL`, `LEVEL:effort=0.5,blind` or `cmd:PROGRAM ARGUMENTS`. Starts nothing."""
    name, _, rest = spec.partition(":")
    name = name.strip().lower()
    if name == "cmd":
        return Program(rest)
    if name == "baseline" and not rest:
        return BuiltIn(None)
    if name not in tuple(Level):
        raise MalformedError(
            "bad-player",
            f"{quoted(spec)} is not a player. Use {', '.join(Level)}, baseline or cmd:PROGRAM.",
        )
    player = BuiltIn(Level(name))
    for option in filter(None, map(str.strip, rest.split(","))):
        key, _, value = option.partition("=")
        if option == "blind":
            player = replace(player, blind=True)
        elif key == "effort" and player.level is not Level.EXPERT:
            raise MalformedError("bad-player", f"Only expert searches, so {name} has no effort.")
        elif key == "effort" and 0 <= _number(value) <= MAX_EFFORT:
            player = replace(player, effort=float(value))
        else:
            raise MalformedError(
                "bad-player",
                f"{quoted(option)} is not an option of {name}."
                f" Use blind, or effort= with a number from 0 to {MAX_EFFORT}.",
            )
    return player


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
