"""Taking one's data away, and erasing it."""

from fastapi import APIRouter
from starlette.responses import StreamingResponse

from hearts.history import export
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
async def erase(server: Server, player: KnownPlayer, cookie: Cookie) -> None:
    """Leave every table, and forget the player on all their devices."""
    if player is not None:
        await server.tables.leave_all(player.id)
        await server.store.players.delete(player.id)
    cookie.replace()
