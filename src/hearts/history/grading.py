"""Grading hands: at once for someone who is waiting, and otherwise when the server has room."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol, TypeVar

from hearts import coach
from hearts.formats.record import Decision
from hearts.history import stored_grades
from hearts.history.hand import SEED, HandInReview
from hearts.messages import say
from hearts.rules.errors import HeartsError
from hearts.store import Mistake, Store, StoredHand, UnavailableError

_T = TypeVar("_T")
_logger = logging.getLogger(__name__)

_AT_ONCE = 2
_LONGEST_QUEUE = 100
_IDLE_SECONDS = 2.0
_LEASE_SECONDS = 600


class BusyError(HeartsError):
    """Too many hands are waiting to be graded."""


class Search(Protocol):
    """Runs work off the event loop, behind anything that a live table is waiting for."""

    def __call__(self, work: Callable[[], _T], /) -> Awaitable[_T]: ...


@dataclass(slots=True)
class Job:
    """One hand on its way through the queue."""

    total: int
    done: int = 0
    task: asyncio.Task[coach.Review] = field(init=False)

    async def wait(self, patience: float) -> coach.Review | None:
        """The grades, or None if they take longer than `patience` seconds."""
        await asyncio.wait([self.task], timeout=patience)
        return self.task.result() if self.task.done() else None


class Grader:
    """Grades always get the full search, so under load they wait their turn, oldest first."""

    def __init__(
        self,
        store: Store,
        search: Search,
        has_room: Callable[[], bool],
        lease_seconds: int = _LEASE_SECONDS,
    ) -> None:
        self._store = store
        self._search = search
        self._has_room = has_room
        self._lease_seconds = lease_seconds
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self._jobs: dict[object, Job] = {}

    def start(self, reviewed: HandInReview) -> Job:
        """The job that grades `reviewed`, begun now unless it is already under way.

        A stored hand's grades are saved even if nobody waits for them. Raises `BusyError`.
        """
        stored = reviewed.stored
        key = (reviewed.record, reviewed.seat, stored and (stored.player, stored.id))
        if key not in self._jobs:
            if len(self._jobs) >= _LONGEST_QUEUE:
                raise BusyError("busy", say("refusal-coach-long-queue-try"))
            decisions = reviewed.own_decisions()
            job = self._jobs[key] = Job(len(decisions))
            job.task = asyncio.create_task(self._grade(reviewed, decisions, job))
            job.task.add_done_callback(lambda _: self._jobs.pop(key))
        return self._jobs[key]

    async def catch_up(self) -> bool:
        """Grade the newest hand that lacks grades, if there is one and nothing more pressing."""
        if self._jobs or not self._has_room():
            return False
        hand = await self._store.grades.claim(self._lease_seconds)
        if hand is not None:
            await self.start(HandInReview.of(hand)).task
        return hand is not None

    async def run(self) -> None:
        """Keep catching up until cancelled, which also ends every job."""
        try:
            while True:
                try:
                    if await self.catch_up():
                        continue
                except UnavailableError:
                    pass
                except Exception:
                    # Its lease keeps that hand from holding up the rest.
                    _logger.exception("A hand could not be graded")
                await asyncio.sleep(_IDLE_SECONDS)
        finally:
            for job in self._jobs.values():
                job.task.cancel()

    async def _grade(
        self, reviewed: HandInReview, decisions: list[Decision], job: Job
    ) -> coach.Review:
        verdicts = []
        async with self._turns:
            # One search at a time, so that a table never waits for a whole review.
            for made in decisions:
                verdicts.append(
                    await self._search(partial(coach.grade, made.view, made.cards, SEED))
                )
                job.done += 1
        grades = coach.summarise(verdicts)
        if reviewed.stored is not None:
            # Unsaved grades can still be shown, and the hand stays in the queue.
            with suppress(UnavailableError):
                await self._save(reviewed.stored, grades, reviewed.places())
        return grades

    async def _save(self, hand: StoredHand, grades: coach.Review, places: dict[int, int]) -> None:
        # Whoever replays a hand has seen all its cards, so what they do there is no habit.
        mistakes = [
            Mistake(hand.id, places[each.trick], each.mistake, round(each.lost, 2))
            for each in grades.decisions
            if each.mistake and each.grade.serious and hand.kind != "practice"
        ]
        aided = stored_grades.aided_tricks(hand.notes)
        choices = [each for each in grades.decisions if not each.forced]
        own = [each.lost for each in choices if each.trick not in aided]
        # A hand played mostly with help would chart as a flawless one.
        lost = round(sum(own), 2) if 2 * len(own) > len(choices) else None
        await self._store.grades.save(hand, stored_grades.write(grades), lost, mistakes)
