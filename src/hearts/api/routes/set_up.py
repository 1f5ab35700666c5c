"""Setting up a position to ask the coach. It reads no table and no history, and stores nothing."""

from functools import partial

from hearts import coach
from hearts.api.call import Call
from hearts.api.routing import Router
from hearts.history.hand import SEED
from hearts.messages import Voice, say
from hearts.realtable.set_up import SetUp
from hearts.rules.errors import IllegalError
from hearts.wire.coach import AdviceOut, advice_out
from hearts.wire.set_up import AboutDraft, PastedPosition, SetUpOut, set_up_out, to_set_up

router = Router("/api/position")


@router.post("")
async def lay_out(call: Call, asked: AboutDraft) -> SetUpOut:
    return set_up_out(to_set_up(asked.draft))


@router.post("/pasted")
async def read(call: Call, pasted: PastedPosition) -> SetUpOut:
    return set_up_out(SetUp.read(pasted.text, pasted.plays))


@router.post("/advice", limit="reviews")
async def advise(call: Call, asked: AboutDraft) -> AdviceOut:
    """It waits in the queue for grading, so it takes no search from a table."""
    set_up = to_set_up(asked.draft)
    view = set_up.question
    if view is None:
        raise IllegalError("not-your-turn", say("refusal-there-nothing-decide-position"))
    advice = await call.search.queued(partial(coach.advise, view, SEED))
    return advice_out(advice, Voice(view.seat, set_up.names))
