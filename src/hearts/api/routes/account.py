"""Taking one's data away, and erasing it."""

from hearts.api.call import Call
from hearts.api.routing import Reply, Router
from hearts.history import export
from hearts.rooms.commands import Leave

router = Router("/api/account")


@router.get("/export", limit="reviews")
async def download(call: Call) -> Reply:
    return Reply.download(export.everything(call.store, call.reader), "hearts-data.json")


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
