"""Taking one's data away, bringing it back, and erasing it."""

import json

from hearts.api.call import Call
from hearts.api.routing import Reply, Router
from hearts.history import export, importing
from hearts.rooms.commands import Leave
from hearts.wire.account import Export, ImportedOut, RealLog

router = Router("/api/account")


@router.get("/export", limit="reviews")
async def download(call: Call) -> Reply:
    return Reply.download(export.everything(call.store, call.reader), "hearts-data.json")


@router.post("/import", limit="reviews")
async def add(call: Call, given: Export, correcting: bool = False) -> ImportedOut:
    player, search = await call.player(), call.search.queued
    added = await importing.add(call.store, search, player, given, correcting=correcting)
    return ImportedOut(hands=added)


@router.get("/answers", limit="reviews")
async def answers(call: Call) -> Reply:
    """An export with no games, from which a device learns how far the player is in the course."""
    return Reply(json.dumps(await export.of_games(call.store, call.reader, [])))


@router.get("/real")
async def real_table(call: Call) -> RealLog:
    table = (await call.real_tables.of(call.reader)).id
    log = await call.store.rooms.read(table) if table else None
    return RealLog(table=table, events=[dict(event) for event in log.events] if log else [])


@router.delete("")
async def erase(call: Call) -> None:
    """Forget the player on all their devices, and take them out of their friends' rooms."""
    if player := call.known:
        call.spend("deletions")
        rooms = await call.store.rooms.of(player)
        await call.store.players.delete(player)
        for room in rooms:
            if room.kind == "friends":
                await call.tables.act_for(player, room.id, Leave())
    call.forget_player()
