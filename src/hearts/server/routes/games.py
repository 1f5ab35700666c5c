"""Starting games, and finding or leaving those in progress."""

import time
from collections.abc import Callable
from random import Random

from fastapi import APIRouter, Request

from hearts import rooms
from hearts.rooms.commands import Leave
from hearts.server.errors import ApiError
from hearts.server.limits import GAMES_PER_PLAYER, remote_address
from hearts.server.services import CurrentPlayer, KnownPlayer, Server, Services
from hearts.store import Player
from hearts.store.tokens import new_id
from hearts.tables import log
from hearts.tables.lobby import game_line
from hearts.tables.room_kind import ROOM
from hearts.wire.lobby import GameLine, GamesOut, NewRoom, RoomLink
from hearts.wire.parsing import to_settings

router = APIRouter(prefix="/api")


@router.post("/rooms")
async def create(new: NewRoom, request: Request, server: Server, player: CurrentPlayer) -> RoomLink:
    def found(room_id: str, now: float, chance: Random) -> list[rooms.Event]:
        return rooms.create(
            room_id, player.id, to_settings(new), now, chance, friends=new.friends, name=new.name
        )

    return await open_room(request, server, player, found)


@router.get("/games")
async def games(server: Server, player: KnownPlayer) -> GamesOut:
    return GamesOut(games=await _listed(server, player) if player else [])


@router.delete("/games/{room_id}", status_code=204)
async def leave(room_id: str, server: Server, player: KnownPlayer) -> None:
    """Give up a game. The hands already finished stay in the player's history."""
    if player:
        await server.tables.act_for(player.id, room_id, Leave())
        await server.real_tables.new_game(player.id, room_id)


async def open_room(
    request: Request,
    server: Services,
    player: Player,
    first_events: Callable[[str, float, Random], list[rooms.Event]],
) -> RoomLink:
    """Save a new room, within the limits. `first_events` is given its id, the time and chance."""
    server.tables.check_capacity()
    server.limits.rooms.spend(remote_address(request))
    if sum(not game.over for game in await _listed(server, player)) >= GAMES_PER_PLAYER:
        message = f"You have {GAMES_PER_PLAYER} games in progress. Finish or leave one first."
        raise ApiError(429, "too-many", message)
    name = new_id()
    await log.create(server.store.rooms, ROOM, first_events(name, time.time(), log.CHANCE), name)
    return RoomLink(id=name)


async def _listed(server: Services, player: Player) -> list[GameLine]:
    own = await server.store.rooms.of(player.id)
    return [line for room in own if (line := game_line(room, player.id))]
