"""Real table: taps in, the whole table out."""

from hearts import coach
from hearts.api.call import Call
from hearts.api.errors import ApiError
from hearts.api.routing import Router
from hearts.messages import Voice, say
from hearts.tables.real_tables import SavedTable
from hearts.wire.coach import AdviceOut, advice_out
from hearts.wire.real_taps import RealNewGame, RealQuestion, RealTaps
from hearts.wire.realtable import RealTable

router = Router("/api/real")


@router.post("/open")
async def resume(call: Call) -> RealTable:
    """The player's game as it stands. A visitor gets a blank one, and nothing is saved."""
    return _shown(call, await call.real_tables.resume(call.known) if call.known else SavedTable())


@router.post("/taps")
async def enter(call: Call, batch: RealTaps) -> RealTable:
    """Every tap is either saved or refused with a reason. Sending one again changes nothing."""
    player = await call.player()
    for _ in batch.taps:
        call.spend("commands")
    return _shown(call, await call.real_tables.enter(player, batch.table, batch.taps))


@router.post("/new-game", limit="rooms")
async def new_game(call: Call, game: RealNewGame) -> RealTable:
    return _shown(call, await call.real_tables.new_game(await call.player(), game.table))


@router.post("/advice", limit="hints")
async def advise(call: Call, question: RealQuestion) -> AdviceOut:
    game = (await call.real_tables.of(await call.player())).journal.game
    view, consider = game.coached_view, question.cards or ()
    if view is None or question.decision != game.decision:
        raise ApiError(409, "stale", say("refusal-table-moved-since-asked"))
    advice = await call.search.run(
        lambda effort: coach.advise(view, effort=effort, consider=consider), "hint"
    )
    return advice_out(advice, Voice(view.seat, game.names))


def _shown(call: Call, table: SavedTable) -> RealTable:
    # The coach's notes would compile the engine on the event loop.
    return table.snapshot(coached=call.search.state == "ready")
