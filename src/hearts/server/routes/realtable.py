"""Real table: taps in, the whole table out."""

from fastapi import APIRouter, Request

from hearts import coach
from hearts.messages import Voice
from hearts.server.errors import ApiError
from hearts.server.limits import remote_address
from hearts.server.services import CurrentPlayer, KnownPlayer, Server, Services
from hearts.tables.real_tables import SavedTable
from hearts.wire.coach import AdviceOut, advice_out
from hearts.wire.real_taps import RealNewGame, RealQuestion, RealTaps
from hearts.wire.realtable import RealTable

router = APIRouter(prefix="/api/real")


@router.post("/open")
async def resume(server: Server, player: KnownPlayer) -> RealTable:
    """The player's game as it stands. A visitor gets a blank one, and nothing is saved."""
    return _shown(server, await server.real_tables.resume(player.id) if player else SavedTable())


@router.post("/taps")
async def enter(batch: RealTaps, server: Server, player: CurrentPlayer) -> RealTable:
    """Every tap is either saved or refused with a reason. Sending one again changes nothing."""
    for _ in batch.taps:
        server.limits.commands.spend(player.id)
    return _shown(server, await server.real_tables.enter(player.id, batch.table, batch.taps))


@router.post("/new-game")
async def new_game(
    game: RealNewGame, request: Request, server: Server, player: CurrentPlayer
) -> RealTable:
    server.limits.rooms.spend(remote_address(request))
    return _shown(server, await server.real_tables.new_game(player.id, game.table))


@router.post("/advice")
async def advise(question: RealQuestion, server: Server, player: CurrentPlayer) -> AdviceOut:
    server.limits.hints.spend(player.id)
    game = (await server.real_tables.of(player.id)).journal.game
    view, consider = game.coached_view, question.cards or ()
    if view is None or question.decision != game.decision:
        raise ApiError(409, "stale", "The table has moved on since you asked.")
    advice = await server.search.run(
        lambda effort: coach.advise(view, effort=effort, consider=consider), "hint"
    )
    return advice_out(advice, Voice(view.seat, game.names))


def _shown(server: Services, table: SavedTable) -> RealTable:
    # The coach's notes would compile the engine on the event loop.
    return table.snapshot(coached=server.search.state == "ready")
