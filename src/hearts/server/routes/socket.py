"""A room's socket."""

from fastapi import APIRouter, WebSocket
from starlette import status

from hearts.api.visit import Visit, refusal
from hearts.server.client_socket import ClientSocket
from hearts.server.limits import remote_address
from hearts.server.services import Server, call_of

router = APIRouter(prefix="/api")


@router.websocket("/rooms/{room_id}/socket")
async def room_socket(socket: WebSocket, room_id: str, server: Server) -> None:
    await socket.accept()
    limits, metrics = server.limits, server.metrics
    client = ClientSocket(socket, lambda code: metrics.refusals.labels(code).inc())
    try:
        with limits.address_sockets.holding(remote_address(socket)):
            call = await call_of(socket)
            person = await call.player()
            with limits.sockets.holding(person), metrics.sockets.track_inprogress():
                await server.tables.ready()
                if server.tables.draining:
                    client.ask_to_reconnect()
                else:
                    await Visit(call, client, metrics.replies.observe).run(room_id, client.receive)
            if client.gone:
                await _check_identity(socket, client, person)
    except Exception as error:
        client.send(refusal(None, error))
        client.close(status.WS_1013_TRY_AGAIN_LATER)
    finally:
        await client.finish()


async def _check_identity(socket: WebSocket, client: ClientSocket, person: str) -> None:
    """A room is also lost to someone who deleted their data, or joined it to another device's."""
    known = (await call_of(socket)).known
    if known is None:
        client.gone = "erased"
    elif known != person:
        # Closed without a reason, the page reconnects as who it is now.
        client.gone = None
