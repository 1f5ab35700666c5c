"""Grading hands: at once for someone who is waiting, and otherwise when the server has room."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol, TypeVar

from pydantic import ValidationError

from hearts import coach
from hearts.formats.record import Decision
from hearts.history.subject import SEED, Subject, place_of
from hearts.rules.cards import codes
from hearts.rules.errors import HeartsError
from hearts.store import Mistake, Store, StoredHand, UnavailableError
from hearts.wire.review import GradedOut, GradesOut, GradingOut

_T = TypeVar("_T")
_logger = logging.getLogger(__name__)

_AT_ONCE = 2
_LONGEST_QUEUE = 100
_IDLE_SECONDS = 2.0
_LEASE_SECONDS = 600
_NOTHING_TO_GRADE = "This hand records no choice of yours, so there is nothing to grade."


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
    task: asyncio.Task[GradesOut] = field(init=False)

    async def report(self, patience: float) -> GradingOut:
        """How far it has got, once it ends or `patience` seconds have passed."""
        await asyncio.wait([self.task], timeout=patience)
        grades = self.task.result() if self.task.done() else None
        return GradingOut(done=self.done, total=self.total, grades=grades)


class Grader:
    """Grades always get the full search, so under load they wait their turn, oldest first."""

    def __init__(self, store: Store, search: Search, has_room: Callable[[], bool]) -> None:
        self._store = store
        self._search = search
        self._has_room = has_room
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self._jobs: dict[object, Job] = {}

    def start(self, subject: Subject) -> Job:
        """The job that grades `subject`, begun now unless it is already under way.

        A stored hand's grades are saved even if nobody waits for them. Raises `BusyError`.
        """
        stored = subject.stored
        key = (subject.record, subject.seat, stored and (stored.player, stored.id))
        if key not in self._jobs:
            if len(self._jobs) >= _LONGEST_QUEUE:
                raise BusyError("busy", "The coach has a long queue. Try again in a minute.")
            decisions = subject.own_decisions()
            job = self._jobs[key] = Job(len(decisions))
            job.task = asyncio.create_task(self._grade(subject, decisions, job))
            job.task.add_done_callback(lambda _: self._jobs.pop(key))
        return self._jobs[key]

    async def catch_up(self) -> bool:
        """Grade the newest hand that lacks grades, if there is one and nothing more pressing."""
        if self._jobs or not self._has_room():
            return False
        hand = await self._store.grades.claim(_LEASE_SECONDS)
        if hand is not None:
            await self.start(Subject.of(hand)).task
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

    async def _grade(self, subject: Subject, decisions: list[Decision], job: Job) -> GradesOut:
        names, verdicts = subject.record.names, []
        async with self._turns:
            # One search at a time, so that a table never waits for a whole review.
            for made in decisions:
                verdicts.append(
                    await self._search(partial(coach.grade, made.view, made.cards, names, SEED))
                )
                job.done += 1
        review = coach.summarise(verdicts)
        places = [place_of(made) for made in decisions]
        grades = GradesOut(
            decisions=list(map(graded_out, places, verdicts)),
            lost=round(review.lost, 2),
            lesson=review.lesson if decisions else _NOTHING_TO_GRADE,
            key=None if review.key is None else places[review.key],
        )
        if subject.stored is not None:
            # Unsaved grades can still be shown, and the hand stays in the queue.
            with suppress(UnavailableError):
                await self._save(subject.stored, grades)
        return grades

    async def _save(self, hand: StoredHand, grades: GradesOut) -> None:
        # Whoever replays a hand has seen all its cards, so what they do there is no habit.
        mistakes = [
            Mistake(hand.id, each.decision, each.mistake, each.lost)
            for each in grades.decisions
            if each.mistake and coach.Grade(each.grade).serious and hand.kind != "practice"
        ]
        lost = None if all(each.forced for each in grades.decisions) else grades.lost
        await self._store.grades.save(hand, grades.model_dump(), lost, mistakes)


def saved_grades(subject: Subject) -> GradesOut | None:
    """The hand's stored grades. Those in another release's form count as none."""
    if subject.stored is None or subject.stored.grades is None:
        return None
    try:
        return GradesOut.model_validate(subject.stored.grades)
    except ValidationError:
        return None


def graded_out(decision: int, graded: coach.Graded) -> GradedOut:
    return GradedOut(
        decision=decision,
        trick=graded.trick,
        chosen=codes(graded.chosen),
        best=codes(graded.best),
        forced=graded.forced,
        grade=graded.grade.value,
        lost=round(graded.lost, 2),
        mistake=None if graded.mistake is None else graded.mistake.value,
        comment=graded.comment,
        advice=graded.advice,
        expected=round(graded.expected, 2),
        expected_best=round(graded.expected_best, 2),
    )
