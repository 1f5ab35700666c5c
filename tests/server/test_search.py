"""Who is given how much search. The clock is simulated, so nothing here is timed."""

import asyncio
import heapq
import threading
import time
from contextlib import asynccontextmanager
from random import Random
from statistics import fmean

import pytest

from hearts import engine
from hearts.server.metrics import Metrics
from hearts.server.pacing import LEAST_EFFORT, REPLY_SECONDS, Pacer
from hearts.server.search import SearchPool
from tests.support.server import PATIENCE


class Crowd:
    """Searches arriving at random at two threads. One in twelve is a hint."""

    def __init__(self):
        self.pacer, self.now = Pacer(2), 0.0
        self._random, self._free_at, self._running = Random(1), [0.0, 0.0], []

    def play(self, per_second, seconds, *, slowness=1, lag=0.0):
        """Afterwards `efforts` and `delays` hold the second half of that time."""
        self.efforts, self.delays, began = {"move": [], "hint": []}, [], self.now
        while self.now < began + seconds:
            self.now += self._random.expovariate(per_second)
            while self._running and self._running[0][0] <= self.now:
                self.pacer.learn(*heapq.heappop(self._running)[1:])
            purpose = "hint" if self._random.random() < 1 / 12 else "move"
            queue = max(0, len(self._running) - 2)
            effort, wait = self.pacer.grant(purpose, queue, self.now), 0.0
            if effort:
                wait = max(0, self._free_at[0] - self.now)
                effort = self.pacer.trim(effort, wait, self.now)
                cpu = slowness * (0.0005 + effort * self._random.expovariate(1 / 0.012))
                heapq.heapreplace(self._free_at, self.now + wait + cpu)
                heapq.heappush(self._running, (self.now + wait + cpu, effort, cpu, wait + lag))
            if self.now > began + seconds / 2:
                self.efforts[purpose].append(effort)
                self.delays.append(wait)
        return fmean(self.efforts["move"])


def test_a_few_tables_get_full_search_even_on_a_slow_and_busy_machine():
    crowd = Crowd()
    assert crowd.play(1, 300, slowness=5, lag=0.05) == 1
    assert crowd.pacer.trim(1, 10 * REPLY_SECONDS, crowd.now) == 1
    assert crowd.pacer.has_spare(crowd.now)


def test_a_crowd_that_the_threads_can_serve_loses_almost_nothing():
    crowd = Crowd()
    assert crowd.play(65, 60) > 0.95
    assert not crowd.pacer.has_spare(crowd.now)


def test_a_larger_crowd_shares_the_threads_evenly_and_hints_get_more():
    crowd = Crowd()
    assert 0.1 < crowd.play(650, 20) < 0.25
    assert fmean(0.1 < effort < 0.3 for effort in crowd.efforts["move"]) > 0.9
    assert fmean(crowd.efforts["hint"]) > 1.9 * fmean(crowd.efforts["move"])
    assert max(crowd.delays) < REPLY_SECONDS


def test_search_gives_way_to_a_lagging_event_loop_and_comes_back():
    crowd = Crowd()
    assert 0 < crowd.play(650, 20, lag=0.03) < 0.005
    assert set(crowd.efforts["move"]) == {0, LEAST_EFFORT}
    assert crowd.play(650, 30) > 0.1
    assert crowd.play(2, 60) == 1


def test_in_a_crowd_a_reply_ends_in_time_however_dear_its_searches():
    crowd, waited, efforts = Crowd(), 0.0, []
    crowd.play(65, 20)
    for _ in range(9):
        efforts.append(crowd.pacer.trim(1, waited, crowd.now))
        waited += 0.04 * efforts[-1]
    assert (efforts[0], efforts[-1]) == (1, 0)
    assert waited < REPLY_SECONDS


@pytest.fixture
async def pool(monkeypatch):
    monkeypatch.setattr(engine, "warm_up", lambda: None)
    pool = SearchPool(1, Metrics())
    pool.patience = PATIENCE
    await pool.warm_up()
    yield pool
    pool.close()


@asynccontextmanager
async def occupied(pool):
    """Keep the only thread busy while the tasks of the group that it gives are asking."""
    begun, released = threading.Event(), threading.Event()
    async with asyncio.TaskGroup() as group:
        group.create_task(pool.run(lambda _: begun.set() or released.wait(PATIENCE), "move"))
        await asyncio.to_thread(begun.wait, PATIENCE)
        yield group
        await asyncio.sleep(0)
        released.set()


@pytest.mark.anyio
async def test_hints_come_first_and_then_the_reply_that_has_waited_longest(pool):
    served, now = [], time.monotonic()
    async with occupied(pool) as group:
        for asked in [("move", now), ("move", now - 1), ("hint", now + 1)]:
            group.create_task(pool.run(lambda _, asked=asked: served.append(asked), *asked))
    assert served == [("hint", now + 1), ("move", now - 1), ("move", now)]


@pytest.mark.anyio
async def test_a_long_queue_sends_moves_to_the_bare_network_but_not_hints(pool):
    async with occupied(pool) as group:
        moves = [group.create_task(pool.run(float, "move")) for _ in range(7)]
        hint = group.create_task(pool.run(float, "hint"))
    assert [move.result() for move in moves] == [1] * 5 + [0] * 2
    assert hint.result() == 1


@pytest.mark.anyio
async def test_in_a_crowd_grades_that_were_asked_for_are_still_made(pool):
    assert pool.spare
    for _ in range(2000):
        await pool.run(float, "move", time.monotonic() - 1)
    assert not pool.spare
    assert await pool.queued(lambda: "graded") == "graded"
