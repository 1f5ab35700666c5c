"""Reviews and progress."""

import json
from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from pydantic import Field

from hearts import coach
from hearts.api.call import Call
from hearts.api.errors import ApiError, explain
from hearts.api.routes.games import open_room
from hearts.api.routing import Reply, Router
from hearts.formats.files import decode
from hearts.formats.record import write_record
from hearts.formats.saved_game import parse_records
from hearts.history import export, game_page, progress, review
from hearts.history.grading import Job
from hearts.history.hand import HandInReview, find
from hearts.rules.cards import from_codes
from hearts.rules.seats import Seat
from hearts.store import UnavailableError
from hearts.wire.lobby import RoomLink
from hearts.wire.progress import (
    GameSummaryOut,
    HistoryOut,
    ProgressOut,
)
from hearts.wire.review import (
    AboutChoice,
    AboutDecision,
    AboutHand,
    AboutSeat,
    GradingOut,
    OpenedFile,
    OwnHand,
    ReviewOut,
    WhatIfOut,
    WhyOut,
)

router = Router("/api")

_REPORT_SECONDS = 0.2
_SUMMARY_SECONDS = 5.0
_JSON_LINES = "application/x-ndjson"


@router.post("/review")
async def lay_out(call: Call, asked: AboutHand) -> ReviewOut:
    reviewed = await find(call.store, call.reader, asked.source)
    own = reviewed.stored if isinstance(asked.source, OwnHand) else None
    return review.lay_out(reviewed, await review.filing_of(call.store, own) if own else None)


@router.post("/review/grades")
async def grades(call: Call, asked: AboutHand) -> Reply:
    """Lines of `GradingOut` as grading goes on. The last holds the grades, or an error."""
    reviewed = await find(call.store, call.reader, asked.source)
    saved = reviewed.grades()
    if saved is None or _searches(reviewed):
        call.spend("reviews")
    if saved is not None:
        return Reply(await _last_report(call, reviewed, saved), _JSON_LINES)
    return Reply(_reports(call, reviewed, call.grader.start(reviewed)), _JSON_LINES)


def _searches(reviewed: HandInReview) -> bool:
    """Whether its story takes a search, for the last chance to stop a moon."""
    return reviewed.record.board.shooter not in (None, reviewed.seat)


async def _last_report(call: Call, reviewed: HandInReview, grades: coach.Review) -> str:
    work = partial(review.grades_out, reviewed, grades)
    told = await call.search.queued(work) if _searches(reviewed) else work()
    count = len(grades.decisions)
    return f"{GradingOut(done=count, total=count, grades=told).model_dump_json()}\n"


async def _reports(call: Call, reviewed: HandInReview, job: Job) -> AsyncIterator[str]:
    try:
        while (grades := await job.wait(_REPORT_SECONDS)) is None:
            yield f"{GradingOut(done=job.done, total=job.total, grades=None).model_dump_json()}\n"
        yield await _last_report(call, reviewed, grades)
    except (ApiError, UnavailableError) as error:
        yield f"{explain(error).body}\n"


@router.post("/review/why", limit="reviews")
async def why(call: Call, asked: AboutSeat) -> WhyOut:
    reviewed = await find(call.store, call.reader, asked.source)
    work = partial(review.why, reviewed, Seat[asked.seat], asked.decision)
    return WhyOut(text=await call.search.queued(work))


@router.post("/review/what-if", limit="reviews")
async def what_if(call: Call, asked: AboutChoice) -> WhatIfOut:
    reviewed = await find(call.store, call.reader, asked.source)
    work = partial(review.other_line, reviewed, asked.decision, from_codes(asked.cards))
    return await call.search.queued(work)


@router.post("/review/replay")
async def replay(call: Call, asked: AboutDecision) -> RoomLink:
    """Open a solo table at one of the reviewed seat's decisions."""
    reviewed = await find(call.store, call.reader, asked.source)
    first_events = partial(review.replay, reviewed, asked.decision, await call.player())
    return await open_room(call, first_events)


@router.post("/review/file", limit="reviews")
async def open_file(call: Call, file: bytes) -> OpenedFile:
    """Read a saved hand or game, sent as the file's own bytes."""
    text = decode(file)
    # Checking hundreds of hands would hold up every table if it ran on the event loop.
    records = await call.search.queued(lambda: list(map(write_record, parse_records(text))))
    return OpenedFile(records=records)


@router.get("/history")
async def history(call: Call, skip: Annotated[int, Field(ge=0, le=10**9)] = 0) -> HistoryOut:
    return await progress.history(call.store, call.reader, skip)


@router.get("/history/{game}")
async def download_game(call: Call, game: str) -> Reply:
    saved = await export.saved_game(call.store, call.reader, game)
    return Reply.download(f"{json.dumps(saved)}\n", "hearts-game.json")


@router.get("/history/{game}/summary")
async def summarise_game(call: Call, game: str) -> GameSummaryOut:
    """`game` is its id, or that of any of its hands."""
    return (await game_page.load(call.store, call.reader, game)).summary()


@router.post("/history/{game}/summary", limit="reviews")
async def grade_game(call: Call, game: str) -> GameSummaryOut:
    """The summary, once one more hand is graded. A whole game never joins the queue at once."""
    if ungraded := (await game_page.load(call.store, call.reader, game)).ungraded:
        await call.grader.start(ungraded[0]).wait(_SUMMARY_SECONDS)
    return await summarise_game(call, game)


@router.get("/progress")
async def show_progress(call: Call) -> ProgressOut:
    return await progress.progress(call.store, call.reader)
