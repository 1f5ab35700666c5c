"""Real table: taps in, the whole table out."""

from collections.abc import Mapping

from fastapi import APIRouter, Request

from hearts import coach
from hearts.server.errors import ApiError
from hearts.server.evenings import GAME, Sitting
from hearts.server.limits import remote_address
from hearts.server.services import CurrentPlayer, KnownPlayer, Server, Services
from hearts.store import game_id, hand_id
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
    game = (await server.evenings.of(player.id)).journal.game
    view, consider = game.coached_view, question.cards or ()
    if view is None or question.decision != game.decision:
        raise ApiError(409, "stale", "The table has moved on since you asked.")
    advice = await server.search.run(
        lambda effort: coach.advise(view, game.names, effort=effort, consider=consider), "hint"
    )
    return advice_out(advice)


def _table(server: Services, sitting: Sitting, refused: Mapping[str, str]) -> RealTable:
    room, numbers = sitting.room, range(1, len(sitting.journal.game.deals) + 1)
    return real_table(
        sitting.journal,
        table=room,
        filed_as=room and game_id(room, GAME),
        reviews={number: hand_id(room, GAME, number) for number in numbers} if room else {},
        refused=refused,
        # The coach's notes would compile the engine on the event loop.
        coached=server.search.state == "ready",
    )
