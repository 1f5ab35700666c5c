"""Where the engine runs: on threads beside the event loop, hints first.

Threads are enough, since a search spends nearly all its time in kernels that release the
interpreter's lock. Sending a view to another process would hold the lock for about as long.
"""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, field
from queue import PriorityQueue
from typing import Any, Literal, TypeVar

from hearts import engine
from hearts.api.errors import ApiError
from hearts.engine.cores import usable_cores
from hearts.messages import say
from hearts.rules.errors import HeartsError
from hearts.server.metrics import Metrics
from hearts.server.pacing import Pacer
from hearts.tables.searcher import Purpose

T = TypeVar("T")

_logger = logging.getLogger(__name__)

_LOADING_SECONDS = 1.0
"""A warm-up that takes longer is compiling, and games begin without it."""
_WAITING_REVIEWS = 500
_STOP = -1
_RANKS = {"hint": 0, "move": 1}


@dataclass(order=True, slots=True)
class _Job:
    """Within a rank, whoever has waited longest for their reply is served first."""

    rank: int
    since: float = 0.0
    work: Callable[[], Any] = field(default=lambda: None, compare=False)
    outcome: Future[Any] = field(default_factory=Future, compare=False)
    hung: bool = field(default=False, compare=False)

    def run(self) -> None:
        if self.outcome.set_running_or_notify_cancel():
            try:
                self.outcome.set_result(self.work())
            except Exception as error:
                self.outcome.set_exception(error)


class SearchPool:
    """Threads for decisions and hints, and one more for grading."""

    patience = 3.0
    """Seconds after which a search thread is given up for dead."""

    def __init__(self, threads: int | None, metrics: Metrics) -> None:
        self._threads = usable_cores() if threads is None else threads
        self._metrics = metrics
        self._pacer = Pacer(max(1, self._threads))
        self._jobs: PriorityQueue[_Job] = PriorityQueue()
        self._grader = ThreadPoolExecutor(1, "grade")
        self._grading = 0
        self._playable = asyncio.Event()
        self.warmed = asyncio.Event()
        self.state: Literal["warming", "ready", "failed"] = "warming"
        for _ in range(self._threads):
            self._add_thread()

    async def warm_up(self) -> None:
        """Load or compile the engine, on a thread that cannot keep the process from exiting."""
        job = _Job(0, work=engine.warm_up)
        threading.Thread(target=job.run, name="warm-up", daemon=True).start()
        asyncio.get_running_loop().call_later(_LOADING_SECONDS, self._playable.set)
        try:
            await asyncio.wrap_future(job.outcome)
        except Exception as error:
            _logger.error("The engine could not start: %r", error)
            self.state = "failed"
        else:
            self.state = "ready"
        self._playable.set()
        self.warmed.set()

    async def ready(self) -> None:
        """Wait until the engine can be called. Until it is `warmed`, that is with no search."""
        await self._playable.wait()
        if self.state == "failed":
            raise ApiError(503, "no-engine", say("refusal-computer-players-could-not"))

    @property
    def spare(self) -> bool:
        """Whether work that nobody is waiting for can run without taking search from a table."""
        idle = self.state == "ready" and not self._grading
        return idle and self._pacer.has_spare(time.monotonic())

    async def run(
        self, work: Callable[[float], T], purpose: Purpose, since: float | None = None
    ) -> T:
        """The result of `work(effort)`. If a search fails or hangs, the bare network answers.

        `since` is when the reply that needs it was asked for, by `time.monotonic`.
        """
        await self.ready()
        now = time.monotonic()
        since = now if since is None else since
        effort = self._pacer.grant(purpose, self._jobs.qsize(), now)
        if self._threads and self.warmed.is_set() and self._pacer.trim(effort, now - since, now):
            try:
                return await self._search(work, purpose, since, effort)
            except HeartsError:
                raise
            except Exception:
                _logger.exception("A search failed, so the bare network answers.")
                self._metrics.faults.labels("search").inc()
        self._metrics.effort.labels(purpose).observe(0)
        # The bare network takes less time than a trip to a thread and back.
        return work(0.0)

    async def queued(self, work: Callable[[], T]) -> T:
        """The result of `work()`, which waits its turn and is never cut short: for grading."""
        await self.warmed.wait()
        await self.ready()
        if self._grading >= _WAITING_REVIEWS:
            raise ApiError(503, "busy", say("refusal-coach-long-queue-try"))
        self._grading += 1
        try:
            return await asyncio.wrap_future(self._grader.submit(copy_context().run, work))
        finally:
            self._grading -= 1

    def close(self) -> None:
        """Drop the work that has not begun."""
        self._grader.shutdown(wait=False, cancel_futures=True)
        for _ in range(self._threads):
            self._jobs.put(_Job(_STOP))

    async def _search(
        self, work: Callable[[float], T], purpose: Purpose, since: float, most: float
    ) -> T:
        def timed() -> tuple[T, float, float]:
            now, cpu = time.monotonic(), time.thread_time()
            effort = self._pacer.trim(most, now - since, now)
            return work(effort), effort, time.thread_time() - cpu

        job, began = _Job(_RANKS[purpose], since, timed), time.monotonic()
        self._jobs.put(job)
        result: T
        try:
            async with asyncio.timeout(self.patience):
                result, effort, cpu = await asyncio.wrap_future(job.outcome)
        except TimeoutError:
            if job.outcome.running():
                job.hung = True
                self._add_thread()
            raise
        delay = max(0, time.monotonic() - began - cpu)
        self._pacer.learn(effort, cpu, delay)
        self._metrics.effort.labels(purpose).observe(effort)
        self._metrics.search_delay.observe(delay)
        return result

    def _add_thread(self) -> None:
        threading.Thread(target=self._serve, name="search", daemon=True).start()

    def _serve(self) -> None:
        while (job := self._jobs.get()).rank != _STOP:
            job.run()
            if job.hung:
                return
