"""What is asked of the engine. This file runs both here and in the browser."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from hearts import engine
from hearts.device.search import OneThread
from hearts.rules.view import SeatView

Timed = list[tuple[str, float]]
"""For each position, the answer and the seconds that it took."""


def _move(view: SeatView, seed: int, effort: float = 1.0) -> str:
    return str([int(card) for card in engine.choose(view, engine.Level.EXPERT, seed, effort)])


def _hint(view: SeatView, seed: int, effort: float = 1.0) -> str:
    options = engine.analyse(view, seed, effort).options
    return str([([int(card) for card in each.cards], round(each.loss, 3)) for each in options])


def _timed(ask: Callable[[SeatView, int], str], views: Sequence[SeatView]) -> Timed:
    answers = []
    for seed, view in enumerate(views):
        began = time.perf_counter()
        answers.append((ask(view, seed), time.perf_counter() - began))
    return answers


async def moves(views: Sequence[SeatView], effort: float = 1.0) -> Timed:
    return _timed(partial(_move, effort=effort), views)


async def hints(views: Sequence[SeatView], effort: float = 1.0) -> Timed:
    return _timed(partial(_hint, effort=effort), views)


async def paced(views: Sequence[SeatView]) -> Timed:
    """The effort that a device, just started, gives each move."""
    search, answers = OneThread(), []

    def move(view: SeatView, seed: int, effort: float) -> None:
        began = time.perf_counter()
        _move(view, seed, effort)
        answers.append((str(effort), time.perf_counter() - began))

    for seed, view in enumerate(views):
        await search.run(partial(move, view, seed), "move")
    return answers
