"""Search on the worker's only thread, shrunk to suit the device."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, TypeVar

from hearts.tables.searcher import Purpose

_T = TypeVar("_T")

# For the dearest search. It leaves room for the rest of a move, and for a dearer one still.
_SECONDS = {"move": 0.5, "hint": 0.7}
_LEAST_EFFORT = 0.03
# Effort grows by this with each search timed, since the first few prove little.
_STEP = 0.25
_REMEMBERED = 60
# Whatever would take less at full effort was no search, and says nothing of the device.
_TRIFLE = 0.02


class OneThread:
    """A search cannot be interrupted, so grading waits while someone waits at a table."""

    state: Literal["ready"] = "ready"

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        # What the latest searches would have taken at full effort.
        self._costs = {purpose: deque[float](maxlen=_REMEMBERED) for purpose in _SECONDS}
        self._waiting = 0
        self._quiet = asyncio.Event()
        self._quiet.set()

    async def ready(self) -> None:
        pass

    async def run(
        self, work: Callable[[float], _T], purpose: Purpose, since: float | None = None
    ) -> _T:
        costs = self._costs[purpose]
        fits = _SECONDS[purpose] / max(costs, default=_TRIFLE)
        effort = min(1.0, _STEP * (len(costs) + 1), max(_LEAST_EFFORT, fits))
        began = self._clock()
        result = work(effort)
        if (cost := (self._clock() - began) / effort) > _TRIFLE:
            costs.append(cost)
        return result

    async def queued(self, work: Callable[[], _T]) -> _T:
        # A timer, unlike `sleep(0)`, lets the page's messages in first.
        await asyncio.sleep(0.001)
        await self._quiet.wait()
        return work()

    @contextmanager
    def awaited(self) -> Iterator[None]:
        """Hold queued work back."""
        self._waiting += 1
        self._quiet.clear()
        try:
            yield
        finally:
            self._waiting -= 1
            if not self._waiting:
                self._quiet.set()
