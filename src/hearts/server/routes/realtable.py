"""Real table: taps in, the whole table out."""

from collections.abc import Mapping

from fastapi import APIRouter, Request

from hearts import coach
from hearts.rules.cards import from_codes
from hearts.server.errors import ApiError
from hearts.server.evenings import Sitting
from hearts.server.limits import remote_address
from hearts.server.services import CurrentPlayer, KnownPlayer, Server, Services
from hearts.wire.coach import AdviceOut, advice_out
from hearts.wire.real_taps import RealNewGame, RealQuestion, RealTaps
from hearts.wire.realtable import RealTable, real_table

router = APIRouter(prefix="/api/real")


@router.post("/open")
async def resume(server: Server, player: KnownPlayer) -> RealTable:
    """The player's game as it stands. A visitor gets a blank one, and nothing is saved."""
    return _table(server, await server.evenings.resume(player.id) if player else Sitting(), {})


@router.post("/taps")
async def enter(batch: RealTaps, server: Server, player: CurrentPlayer) -> RealTable:
    """Every tap is either saved or refused with a reason. Sending one again changes nothing."""
    for _ in batch.taps:
        server.limits.commands.spend(player.id)
    return _table(server, *await server.evenings.enter(player.id, batch.table, batch.taps))


@router.post("/new-game")
async def new_game(
    game: RealNewGame, request: Request, server: Server, player: CurrentPlayer
) -> RealTable:
    server.limits.rooms.spend(remote_address(request))
    return _table(server, await server.evenings.new_game(player.id, game.table), {})


@router.post("/advice")
async def advise(question: RealQuestion, server: Server, player: CurrentPlayer) -> AdviceOut:
    server.limits.hints.spend(player.id)
    sitting = await server.evenings.of(player.id)
    evening = sitting.journal.evening
    row = evening.row
    view = row.view
    if view is None or not row.reading.current or question.decision != sitting.decision:
        raise ApiError(409, "stale", "The table has moved on since you asked.")
    consider = from_codes(question.cards or ())
    advice = await server.search.run(
        lambda effort: coach.advise(view, evening.names, effort=effort, consider=consider), "hint"
    )
    return advice_out(advice)


def _table(server: Services, sitting: Sitting, refused: Mapping[str, str]) -> RealTable:
    return real_table(
        sitting.journal,
        sitting.room,
        decision=sitting.decision,
        refused=refused,
        # The coach's notes would compile the engine on the event loop.
        coached=server.search.state == "ready",
    )
