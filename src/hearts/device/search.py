"""Search on the worker's only thread, shrunk to suit the device."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, TypeVar

from hearts.tables.searcher import Purpose

_T = TypeVar("_T")

# For the average search. The dearest cost three times that, and three computers move in a row.
_SECONDS = {"move": 0.25, "hint": 0.6}
_LEAST_EFFORT = 0.03
_MEMORY = 0.9


class OneThread:
    """A search cannot be interrupted, so grading waits while someone waits at a table."""

    state: Literal["ready"] = "ready"

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        # Fading sums, whose ratio is the cost of a full search.
        self._spent = 0.0
        self._effort = 0.0
        self._waiting = 0
        self._quiet = asyncio.Event()
        self._quiet.set()

    async def ready(self) -> None:
        pass

    async def run(
        self, work: Callable[[float], _T], purpose: Purpose, since: float | None = None
    ) -> _T:
        fits = _SECONDS[purpose] * self._effort / self._spent if self._spent else 1.0
        effort = min(1.0, max(_LEAST_EFFORT, fits))
        began = self._clock()
        result = work(effort)
        self._spent = self._spent * _MEMORY + self._clock() - began
        self._effort = self._effort * _MEMORY + effort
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
