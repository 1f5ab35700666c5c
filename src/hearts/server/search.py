"""Where the engine runs: off the event loop, with an effort that shrinks as demand grows."""

import asyncio
import logging
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal, TypeVar

from hearts import engine
from hearts.engine.cores import usable_cores
from hearts.rules.errors import HeartsError
from hearts.server.errors import ApiError
from hearts.server.metrics import Metrics

T = TypeVar("T")

_logger = logging.getLogger(__name__)

# Threads are kept more than half idle, so that a search seldom waits behind another.
_UTILISATION = 0.4
_DEMAND_SECONDS = 5.0
# A handful of samples is noisier than the network alone.
_LEAST_EFFORT = 0.15
_LIKELY_COST = 0.02
"""CPU seconds that a full search takes on average, on a quick machine."""
_WAITING_PER_THREAD = 4
_WAITING_REVIEWS = 500


class SearchPool:
    """Threads for decisions and hints, and one more for grading."""

    patience = 3.0
    """Seconds after which a search thread is given up for dead."""

    def __init__(self, threads: int | None, metrics: Metrics) -> None:
        self._threads = max(1, usable_cores() - 1) if threads is None else threads
        self._metrics = metrics
        self._pool = self._new_pool()
        self._grader = ThreadPoolExecutor(1, "grade")
        self.warmed = asyncio.Event()
        self._searching = 0
        self._grading = 0
        self._full_cost = 0.05
        self._asked = 0.0
        self._asked_at = time.monotonic()
        self.suspended = False
        """Set while the event loop is falling behind, and so needs every cycle."""
        self.state: Literal["warming", "ready", "failed"] = "warming"

    async def warm_up(self) -> None:
        """Load or compile the engine, on a thread that cannot keep the process from exiting."""
        done: Future[None] = Future()
        done.set_running_or_notify_cancel()

        def work() -> None:
            try:
                engine.warm_up()
            except Exception as error:
                done.set_exception(error)
            else:
                done.set_result(None)

        threading.Thread(target=work, name="warm-up", daemon=True).start()
        try:
            await asyncio.wrap_future(done)
        except Exception as error:
            _logger.error("The engine could not start: %r", error)
            self.state = "failed"
        else:
            self.state = "ready"
        self.warmed.set()

    async def ready(self) -> None:
        """Wait until the engine can be called without compiling."""
        await self.warmed.wait()
        if self.state == "failed":
            raise ApiError(503, "no-engine", "The computer players could not start.")

    @property
    def effort(self) -> float:
        """The share of full search that the threads can give at the present demand."""
        if self.suspended or self._searching >= _WAITING_PER_THREAD * self._threads:
            return 0.0
        share = min(1.0, self._threads * _UTILISATION / max(self._demand(), 1e-9))
        return share if share >= _LEAST_EFFORT else 0.0

    @property
    def spare(self) -> bool:
        """Whether work that nobody is waiting for can run without taking search from a table."""
        quiet = self._demand() < max(1, self._threads) * _UTILISATION
        return self.state == "ready" and quiet and not (self._grading or self.suspended)

    async def run(self, work: Callable[[float], T], purpose: Literal["move", "hint"]) -> T:
        """The result of `work(effort)`. If a search fails or hangs, the bare network answers."""
        await self.ready()
        self._asked = self._recently_asked() + 1
        self._asked_at = time.monotonic()
        if effort := self.effort:
            try:
                result = await self._search(work, effort)
            except HeartsError:
                raise
            except Exception:
                _logger.exception("A search failed, so the bare network answers.")
                self._metrics.faults.labels("search").inc()
            else:
                self._metrics.effort.labels(purpose).observe(effort)
                return result
        elif self._full_cost > _LIKELY_COST:
            # Only searches correct the estimate, so a run of dear ones must not end them for good.
            self._full_cost += (_LIKELY_COST - self._full_cost) / 256
        self._metrics.effort.labels(purpose).observe(0)
        # The bare network takes less time than a trip to a thread and back.
        return work(0.0)

    async def queued(self, work: Callable[[], T]) -> T:
        """The result of `work()`, which waits its turn and is never cut short: for grading."""
        await self.ready()
        if self._grading >= _WAITING_REVIEWS:
            raise ApiError(503, "busy", "The coach has a long queue. Try again in a minute.")
        self._grading += 1
        try:
            return await asyncio.wrap_future(self._grader.submit(work))
        finally:
            self._grading -= 1

    def close(self) -> None:
        """Drop the work that has not begun."""
        for pool in (self._pool, self._grader):
            pool.shutdown(wait=False, cancel_futures=True)

    async def _search(self, work: Callable[[float], T], effort: float) -> T:
        def timed() -> tuple[T, float]:
            began = time.thread_time()
            return work(effort), time.thread_time() - began

        pool = self._pool
        self._searching += 1
        try:
            async with asyncio.timeout(self.patience):
                result, seconds = await asyncio.wrap_future(pool.submit(timed))
        except TimeoutError:
            if pool is self._pool:
                pool.shutdown(wait=False)
                self._pool = self._new_pool()
            raise
        finally:
            self._searching -= 1
        self._full_cost += (seconds / effort - self._full_cost) / 32
        return result

    def _new_pool(self) -> ThreadPoolExecutor:
        return ThreadPoolExecutor(max(1, self._threads), "search")

    def _recently_asked(self) -> float:
        return self._asked * math.exp((self._asked_at - time.monotonic()) / _DEMAND_SECONDS)

    def _demand(self) -> float:
        """The cores that full search for everyone would take."""
        return self._recently_asked() / _DEMAND_SECONDS * self._full_cost
