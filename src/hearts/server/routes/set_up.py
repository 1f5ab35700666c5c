"""Setting up a position to ask the coach. It reads no table and no history, and stores nothing."""

from functools import partial

from fastapi import APIRouter

from hearts import coach
from hearts.history.hand import SEED
from hearts.messages import Voice
from hearts.realtable.set_up import SetUp
from hearts.rules.errors import IllegalError
from hearts.server.routes.history import LIMITED
from hearts.server.services import Server
from hearts.wire.coach import AdviceOut, advice_out
from hearts.wire.set_up import AboutDraft, PastedPosition, SetUpOut, set_up_out, to_set_up

router = APIRouter(prefix="/api/position")


@router.post("")
async def lay_out(asked: AboutDraft) -> SetUpOut:
    return set_up_out(to_set_up(asked.draft))


@router.post("/pasted")
async def read(pasted: PastedPosition) -> SetUpOut:
    return set_up_out(SetUp.read(pasted.text, pasted.plays))


@router.post("/advice", dependencies=LIMITED)
async def advise(asked: AboutDraft, server: Server) -> AdviceOut:
    """It waits in the queue for grading, so it takes no search from a table."""
    set_up = to_set_up(asked.draft)
    view = set_up.question
    if view is None:
        raise IllegalError("not-your-turn", "There is nothing for you to decide in this position.")
    advice = await server.search.queued(partial(coach.advise, view, SEED))
    return advice_out(advice, Voice(view.seat, set_up.names))
