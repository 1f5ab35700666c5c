"""The players of a match, and how they are named on the command line."""

from __future__ import annotations

import math
import os
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from hearts import engine
from hearts.arena.program import Program
from hearts.engine import Level, baseline
from hearts.formats.spelling import quoted
from hearts.rules.cards import Card
from hearts.rules.errors import MalformedError
from hearts.rules.house import MAX_TARGET
from hearts.rules.seats import NO_SCORES
from hearts.rules.view import SeatView

if TYPE_CHECKING:
    from hearts.engine import Reading, Weights

MAX_EFFORT = 100


class Player(Protocol):
    @property
    def fingerprint(self) -> str | None:
        """Of the weights that it plays with, where those are known."""

    def start(self) -> None:
        """Do the work that should not count as thinking time."""

    def choose(
        self, view: SeatView, seed: int, reading: Reading | None = None
    ) -> tuple[Card, ...]: ...

    def read_table(self, view: SeatView, before: Reading | None) -> Reading | None:
        """What a seat makes of the others at the end of a hand, for the rest of the game."""

    def cpu_seconds(self) -> float | None:
        """A running total, where the system can tell."""

    def close(self) -> None: ...


Recruit = Callable[[str], Player]
"""From a player's name to the player."""


@dataclass(frozen=True)
class BuiltIn:
    """One of the levels or, with none, the rule-based baseline."""

    level: Level | None
    effort: float = 1.0
    blind: bool = False
    """Whether the game score is hidden from it."""
    forgetful: bool = False
    """Whether it meets the others afresh in each hand."""
    weights_file: Path | None = None

    @cached_property
    def _weights(self) -> Weights:
        return engine.load_weights(self.weights_file)

    @property
    def fingerprint(self) -> str | None:
        return None if self.level is None else self._weights.fingerprint

    def start(self) -> None:
        # A bad file is reported before the wait for the compiler.
        if self.fingerprint:
            engine.warm_up()

    def choose(self, view: SeatView, seed: int, reading: Reading | None = None) -> tuple[Card, ...]:
        if self.level is None:
            return baseline.choose(view)
        if self.blind:
            endless = replace(view.board.rules, target=MAX_TARGET)
            view = replace(view, board=replace(view.board, scores=NO_SCORES, rules=endless))
        return engine.choose(
            view, self.level, seed, self.effort, weights=self._weights, reading=reading
        )

    def read_table(self, view: SeatView, before: Reading | None) -> Reading | None:
        if self.level is not Level.EXPERT or self.forgetful:
            return None
        return engine.read_table(view, before, self._weights)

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
        player = _with_option(player, option)
    return player


def _with_option(player: BuiltIn, option: str) -> BuiltIn:
    key, _, value = option.partition("=")
    if key in {"effort", "forgetful"} and player.level is not Level.EXPERT:
        raise MalformedError(
            "bad-player", f"Only expert searches, so {key} means nothing to {player.level}."
        )
    if option == "blind":
        return replace(player, blind=True)
    if option == "forgetful":
        return replace(player, forgetful=True)
    if key == "weights" and value:
        # A shell leaves "~" alone in the middle of a word.
        return replace(player, weights_file=Path(os.path.expanduser(value)))
    if key == "effort" and 0 <= _number(value) <= MAX_EFFORT:
        return replace(player, effort=float(value))
    raise MalformedError(
        "bad-player",
        f"{quoted(option)} is not an option of {player.level}. Use blind, forgetful,"
        f" weights=FILE, or effort= with a number from 0 to {MAX_EFFORT}.",
    )


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
