"""Reviews, share links, progress and practice."""

import json
from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from starlette.responses import Response, StreamingResponse

from hearts import coach
from hearts.formats.files import decode
from hearts.formats.record import write_record
from hearts.formats.saved_game import parse_records
from hearts.history import export, game_page, practice, progress, review
from hearts.history.grading import Job
from hearts.history.hand import HandInReview, find, not_yours
from hearts.rules.cards import from_codes
from hearts.rules.seats import Seat
from hearts.server.errors import ApiError, explain
from hearts.server.limits import remote_address
from hearts.server.routes.games import open_room
from hearts.server.routes.links import link_out
from hearts.server.services import CurrentPlayer, KnownPlayer, Server, Services
from hearts.store import UnavailableError
from hearts.wire.lobby import LinkOut, RoomLink
from hearts.wire.progress import (
    AttemptIn,
    AttemptOut,
    GameSummaryOut,
    HistoryOut,
    PracticeOut,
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

router = APIRouter(prefix="/api")

_REPORT_SECONDS = 0.2
_SUMMARY_SECONDS = 5.0
_JSON_LINES = "application/x-ndjson"
_NOBODY = ""


async def _reader(player: KnownPlayer) -> str:
    """The player's id. A visitor has an empty history, and looking at it stores nothing."""
    return player.id if player else _NOBODY


Reader = Annotated[str, Depends(_reader)]


async def _spend(request: Request, server: Server, player: Reader) -> None:
    server.limits.reviews.spend(player or remote_address(request) or "loopback")


LIMITED = [Depends(_spend)]


@router.post("/review")
async def lay_out(asked: AboutHand, server: Server, player: Reader) -> ReviewOut:
    reviewed = await find(server.store, player, asked.source)
    own = reviewed.stored if isinstance(asked.source, OwnHand) else None
    return review.lay_out(reviewed, await review.filing_of(server.store, own) if own else None)


@router.post("/review/grades")
async def grades(asked: AboutHand, request: Request, server: Server, player: Reader) -> Response:
    """Lines of `GradingOut` as grading goes on. The last holds the grades, or an error."""
    reviewed = await find(server.store, player, asked.source)
    saved = reviewed.grades()
    if saved is None or _searches(reviewed):
        await _spend(request, server, player)
    if saved is not None:
        return Response(await _last_report(server, reviewed, saved), media_type=_JSON_LINES)
    lines = _reports(server, reviewed, server.grader.start(reviewed))
    return StreamingResponse(lines, media_type=_JSON_LINES, headers={"X-Accel-Buffering": "no"})


def _searches(reviewed: HandInReview) -> bool:
    """Whether its story takes a search, for the last chance to stop a moon."""
    return reviewed.record.board.shooter not in (None, reviewed.seat)


async def _last_report(server: Services, reviewed: HandInReview, grades: coach.Review) -> str:
    work = partial(review.grades_out, reviewed, grades)
    told = await server.search.queued(work) if _searches(reviewed) else work()
    count = len(grades.decisions)
    return f"{GradingOut(done=count, total=count, grades=told).model_dump_json()}\n"


async def _reports(server: Services, reviewed: HandInReview, job: Job) -> AsyncIterator[str]:
    try:
        while (grades := await job.wait(_REPORT_SECONDS)) is None:
            yield f"{GradingOut(done=job.done, total=job.total, grades=None).model_dump_json()}\n"
        yield await _last_report(server, reviewed, grades)
    except (ApiError, UnavailableError) as error:
        yield f"{bytes(explain(error).response().body).decode()}\n"


@router.post("/review/why", dependencies=LIMITED)
async def why(asked: AboutSeat, server: Server, player: Reader) -> WhyOut:
    reviewed = await find(server.store, player, asked.source)
    work = partial(review.why, reviewed, Seat[asked.seat], asked.decision)
    return WhyOut(text=await server.search.queued(work))


@router.post("/review/what-if", dependencies=LIMITED)
async def what_if(asked: AboutChoice, server: Server, player: Reader) -> WhatIfOut:
    reviewed = await find(server.store, player, asked.source)
    work = partial(review.other_line, reviewed, asked.decision, from_codes(asked.cards))
    return await server.search.queued(work)


@router.post("/review/replay")
async def replay(
    asked: AboutDecision, request: Request, server: Server, player: CurrentPlayer
) -> RoomLink:
    """Open a solo table at one of the reviewed seat's decisions."""
    reviewed = await find(server.store, player.id, asked.source)
    first_events = partial(review.replay, reviewed, asked.decision, player.id)
    return await open_room(request, server, player, first_events)


@router.post("/review/file", dependencies=LIMITED)
async def open_file(request: Request, server: Server) -> OpenedFile:
    """Read a saved hand or game, sent as the file's own bytes."""
    text = decode(await request.body())
    # Checking hundreds of hands would hold up every table if it ran on the event loop.
    records = await server.search.queued(lambda: list(map(write_record, parse_records(text))))
    return OpenedFile(records=records)


@router.post("/hands/{hand}/share")
async def share(hand: str, request: Request, server: Server, player: Reader) -> LinkOut:
    token = await server.store.archive.share(player, hand)
    if token is None:
        raise not_yours()
    return link_out(server, request, f"/shared/{token}")


@router.delete("/hands/{hand}/share", status_code=204)
async def unshare(hand: str, server: Server, player: Reader) -> None:
    await server.store.archive.unshare(player, hand)


@router.get("/history")
async def history(
    server: Server, player: Reader, skip: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> HistoryOut:
    return await progress.history(server.store, player, skip)


@router.get("/history/{game}")
async def download_game(game: str, server: Server, player: Reader) -> Response:
    saved = await export.saved_game(server.store, player, game)
    headers = {"Content-Disposition": 'attachment; filename="hearts-game.json"'}
    return Response(f"{json.dumps(saved)}\n", headers=headers, media_type="application/json")


@router.get("/history/{game}/summary")
async def summarise_game(game: str, server: Server, player: Reader) -> GameSummaryOut:
    """`game` is its id, or that of any of its hands."""
    return (await game_page.load(server.store, player, game)).summary()


@router.post("/history/{game}/summary", dependencies=LIMITED)
async def grade_game(game: str, server: Server, player: Reader) -> GameSummaryOut:
    """The summary, once one more hand is graded. A whole game never joins the queue at once."""
    if ungraded := (await game_page.load(server.store, player, game)).ungraded:
        await server.grader.start(ungraded[0]).wait(_SUMMARY_SECONDS)
    return await summarise_game(game, server, player)


@router.get("/progress")
async def show_progress(server: Server, player: Reader) -> ProgressOut:
    return await progress.progress(server.store, player)


@router.get("/practice")
async def next_position(server: Server, player: Reader) -> PracticeOut:
    return await practice.next_position(server.store, player)


@router.post("/practice", dependencies=LIMITED)
async def attempt(answer: AttemptIn, server: Server, player: Reader) -> AttemptOut:
    return await practice.attempt(server.store, server.search.queued, player, answer)
