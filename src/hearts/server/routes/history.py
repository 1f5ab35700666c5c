"""Reviews, share links, progress and practice."""

import json
from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from starlette.responses import Response, StreamingResponse

from hearts.formats.files import decode
from hearts.formats.record import write_record
from hearts.formats.saved_game import parse_records
from hearts.history import export, practice, progress, review
from hearts.history.grading import Job, saved_grades
from hearts.history.subject import find, not_yours
from hearts.rules.seats import Seat
from hearts.server.errors import ApiError, explain
from hearts.server.limits import remote_address
from hearts.server.routes.games import open_room
from hearts.server.routes.links import link_out
from hearts.server.services import CurrentPlayer, KnownPlayer, Server
from hearts.store import UnavailableError
from hearts.wire.lobby import LinkOut, RoomLink
from hearts.wire.progress import AttemptIn, AttemptOut, HistoryOut, PracticeOut, ProgressOut
from hearts.wire.review import (
    AboutDecision,
    AboutHand,
    AboutSeat,
    GradingOut,
    OpenedFile,
    OwnHand,
    ReviewOut,
    WhyOut,
)

router = APIRouter(prefix="/api")

_REPORT_SECONDS = 0.2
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
    subject = await find(server.store, player, asked.source)
    own = subject.stored if isinstance(asked.source, OwnHand) else None
    return review.lay_out(subject, await review.filing_of(server.store, own) if own else None)


@router.post("/review/grades")
async def grades(asked: AboutHand, request: Request, server: Server, player: Reader) -> Response:
    """Lines of `GradingOut` as grading goes on. The last holds the grades, or an error."""
    subject = await find(server.store, player, asked.source)
    if saved := saved_grades(subject):
        count = len(saved.decisions)
        line = GradingOut(done=count, total=count, grades=saved).model_dump_json()
        return Response(f"{line}\n", media_type=_JSON_LINES)
    await _spend(request, server, player)
    lines = _reports(server.grader.start(subject))
    return StreamingResponse(lines, media_type=_JSON_LINES, headers={"X-Accel-Buffering": "no"})


async def _reports(job: Job) -> AsyncIterator[str]:
    try:
        while True:
            report = await job.report(_REPORT_SECONDS)
            yield f"{report.model_dump_json()}\n"
            if report.grades:
                return
    except (ApiError, UnavailableError) as error:
        yield f"{bytes(explain(error).response().body).decode()}\n"


@router.post("/review/why", dependencies=LIMITED)
async def why(asked: AboutSeat, server: Server, player: Reader) -> WhyOut:
    subject = await find(server.store, player, asked.source)
    work = partial(review.why, subject, Seat[asked.seat], asked.decision)
    return WhyOut(text=await server.search.queued(work))


@router.post("/review/replay")
async def replay(
    asked: AboutDecision, request: Request, server: Server, player: CurrentPlayer
) -> RoomLink:
    """Open a solo table at one of the reviewed seat's decisions."""
    subject = await find(server.store, player.id, asked.source)
    first_events = partial(review.replay, subject, asked.decision, player.id)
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


@router.get("/progress")
async def show_progress(server: Server, player: Reader) -> ProgressOut:
    return await progress.progress(server.store, player)


@router.get("/practice")
async def next_position(server: Server, player: Reader) -> PracticeOut:
    return await practice.next_position(server.store, player)


@router.post("/practice", dependencies=LIMITED)
async def attempt(answer: AttemptIn, server: Server, player: Reader) -> AttemptOut:
    return await practice.attempt(server.store, server.search.queued, player, answer)
