"""Taking one's data away, and erasing it."""

from fastapi import APIRouter, Request
from starlette.responses import StreamingResponse

from hearts.history import export
from hearts.rooms.commands import Leave
from hearts.server.limits import remote_address
from hearts.server.routes.history import LIMITED, Reader
from hearts.server.services import Cookie, KnownPlayer, Server

router = APIRouter(prefix="/api/account")


@router.get("/export", dependencies=LIMITED)
async def download(server: Server, player: Reader) -> StreamingResponse:
    return StreamingResponse(
        export.everything(server.store, player),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="hearts-data.json"'},
    )


@router.delete("", status_code=204)
async def erase(request: Request, server: Server, player: KnownPlayer, cookie: Cookie) -> None:
    """Forget the player on all their devices, and take them out of their friends' rooms."""
    if player is not None:
        server.limits.deletions.spend(remote_address(request))
        rooms = await server.store.rooms.of(player.id)
        await server.store.players.delete(player.id)
        for room in rooms:
            if room.kind == "friends":
                await server.tables.act_for(player.id, room.id, Leave())
    cookie.replace()
