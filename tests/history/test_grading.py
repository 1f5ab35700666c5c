import asyncio
from contextlib import closing
from dataclasses import replace

import pytest

from hearts import coach
from hearts.history import grading
from hearts.history.grading import BusyError, Grader
from hearts.history.hand import HandInReview
from hearts.rules.seats import Seat
from hearts.store import Change, Store
from tests.support.history import blundered, finished_hand

pytestmark = pytest.mark.anyio


@pytest.fixture
def store(sqlite_url):
    with closing(Store.open(sqlite_url)) as opened:
        yield opened


@pytest.fixture
async def hand(store):
    player = await store.players.adopt("secret")
    finished = finished_hand(player.id, blundered()[0])
    await store.rooms.create("solo", Change([], hands=[finished]))
    return await store.archive.hand(player.id, finished.id)


async def at_once(work):
    return work()


async def test_a_review_gives_the_same_verdict_as_the_coach_in_the_terminal(store, hand):
    record, place = blundered()
    [made] = [each for each in record.decisions(Seat.S) if each.play == place]
    only_this = replace(hand, notes={"covered": [at for at in range(-1, 52) if at != place]})
    grades = await Grader(store, at_once, lambda: True).start(HandInReview.of(only_this)).task
    verdict = coach.grade(made.view, made.cards)
    assert grades.decisions == (verdict,)


async def test_hands_are_graded_unasked_only_while_there_is_room(store, hand, quick_coach):
    assert not await Grader(store, at_once, lambda: False).catch_up()
    assert quick_coach == []
    grader = Grader(store, at_once, lambda: True)
    assert await grader.catch_up()
    assert not await grader.catch_up()
    assert HandInReview.of(await store.archive.hand(hand.player, hand.id)).grades().lost == 12


async def test_askers_share_one_job_that_reports_its_progress(
    store, hand, quick_coach, monkeypatch
):
    permits, stalled = asyncio.Semaphore(3), asyncio.Event()

    async def rationed(work):
        if permits.locked():
            stalled.set()
        await permits.acquire()
        return work()

    monkeypatch.setattr(grading, "_LONGEST_QUEUE", 1)
    grader = Grader(store, rationed, lambda: True)
    job = grader.start(HandInReview.of(hand))
    assert grader.start(HandInReview.of(hand)) is job
    with pytest.raises(BusyError):
        grader.start(HandInReview(blundered()[0], Seat.N))
    await stalled.wait()
    assert (await job.wait(0), job.done, job.total) == (None, 3, 14)
    for _ in range(11):
        permits.release()
    assert (await job.wait(60)).lost == 12
    assert len(quick_coach) == 14


async def test_grades_saved_in_another_form_count_as_none(store, hand):
    await store.grades.save(hand, {"version": 3}, 1.0, [])
    assert HandInReview.of(await store.archive.hand(hand.player, hand.id)).grades() is None
