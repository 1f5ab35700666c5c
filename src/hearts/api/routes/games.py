"""Starting games, and finding or leaving those in progress."""

import time
from collections.abc import Callable
from random import Random

from hearts import rooms
from hearts.api.call import Call
from hearts.api.errors import ApiError
from hearts.api.routing import Router
from hearts.messages import say
from hearts.rooms.commands import Leave
from hearts.tables import log
from hearts.tables.lobby import game_line
from hearts.tables.room_kind import ROOM
from hearts.wire.lobby import GameLine, GamesOut, NewRoom, RoomLink, StatusOut

router = Router("/api")

GAMES_PER_PLAYER = 100


@router.get("/status")
async def status(call: Call) -> StatusOut:
    return StatusOut(engine=call.search.state)


@router.post("/rooms")
async def create(call: Call, new: NewRoom) -> RoomLink:
    player = await call.player()

    def found(room_id: str, now: float, chance: Random) -> list[rooms.Event]:
        return rooms.create(
            room_id, player, new.settings, now, chance, friends=new.friends, name=new.name
        )

    return await open_room(call, found)


@router.get("/games")
async def games(call: Call) -> GamesOut:
    return GamesOut(games=await _listed(call, call.known) if call.known else [])


@router.delete("/games/{room_id}")
async def leave(call: Call, room_id: str) -> None:
    """Give up a game. The hands already finished stay in the player's history."""
    if player := call.known:
        await call.tables.act_for(player, room_id, Leave())
        await call.real_tables.new_game(player, room_id)


async def open_room(
    call: Call,
    first_events: Callable[[str, float, Random], list[rooms.Event]],
) -> RoomLink:
    """Save a new room, within the limits. `first_events` is given its id, the time and chance."""
    name = call.new_room_id()
    call.spend("rooms")
    if sum(not game.over for game in await _listed(call, call.reader)) >= GAMES_PER_PLAYER:
        message = say("refusal-games-progress-finish-leave", games_per_player=GAMES_PER_PLAYER)
        raise ApiError(429, "too-many", message)
    await log.create(call.store.rooms, ROOM, first_events(name, time.time(), log.CHANCE), name)
    return RoomLink(id=name)


async def _listed(call: Call, player: str) -> list[GameLine]:
    own = await call.store.rooms.of(player)
    return [line for room in own if (line := game_line(room, player))]
