"""A room's socket. Requests are answered one at a time, in order, and each exactly once."""

import logging
import time

from fastapi import APIRouter, WebSocket
from starlette import status

from hearts import coach, rooms
from hearts.messages import Voice
from hearts.rooms import Refused
from hearts.rules.cards import from_codes
from hearts.rules.errors import HeartsError
from hearts.server.client_socket import ClientSocket
from hearts.server.errors import ApiError, explain
from hearts.server.limits import remote_address
from hearts.server.services import Server, Services, current_player, known_player
from hearts.store import UnavailableError
from hearts.tables.live_room import LiveRoom
from hearts.tables.log import NoSuchTableError
from hearts.wire.coach import advice_out
from hearts.wire.parsing import UnreadableError, parse_message, to_command, to_decision
from hearts.wire.replies import Ack, Gone, HintReply, Refusal
from hearts.wire.requests import HintRequest, PingRequest

router = APIRouter(prefix="/api")

_logger = logging.getLogger(__name__)

# The review's seed too, so that asking twice, or looking back, gives the same advice.
_HINT_SEED = 0


@router.websocket("/rooms/{room_id}/socket")
async def room_socket(socket: WebSocket, room_id: str, server: Server) -> None:
    await socket.accept()
    client = ClientSocket(socket)
    limits = server.limits
    try:
        with limits.address_sockets.holding(remote_address(socket)):
            person = (await current_player(socket)).id
            with limits.sockets.holding(person), server.metrics.sockets.track_inprogress():
                await server.search.ready()
                with server.tables.hold(room_id) as table:
                    await _Visit(server, table, client, person).run()
            if client.gone:
                await _check_identity(socket, client, person)
    except NoSuchTableError:
        client.dismiss("unknown")
    except Refused as refusal:
        client.send(Gone.model_validate({"reason": refusal.code}))
    except Exception as error:
        client.send(_refusal(server, None, error))
        client.close(status.WS_1013_TRY_AGAIN_LATER)
    finally:
        await client.finish()


async def _check_identity(socket: WebSocket, client: ClientSocket, person: str) -> None:
    """A room is also lost to someone who deleted their data, or joined it to another device's."""
    player = await known_player(socket)
    if player is None:
        client.gone = "erased"
    elif player.id != person:
        # Closed without a reason, the page reconnects as who it is now.
        client.gone = None


class _Visit:
    """One person's time at one table, through one socket."""

    def __init__(
        self, server: Services, table: LiveRoom, client: ClientSocket, person: str
    ) -> None:
        self._server = server
        self._table = table
        self._client = client
        self._person = person

    async def run(self) -> None:
        if self._server.tables.draining:
            self._client.ask_to_reconnect()
            return
        try:
            await self._table.admit(self._client, self._person)
            while (text := await self._client.receive()) is not None:
                await self._answer(text)
        finally:
            await self._table.release(self._client)

    async def _answer(self, text: str | bytes) -> None:
        server, client = self._server, self._client
        began = time.perf_counter()
        request_id = None
        try:
            try:
                request = parse_message(text)
                request_id = request.id
            except UnreadableError as error:
                request_id = error.id
                raise
            finally:
                server.limits.commands.spend(self._person)
            if isinstance(request, PingRequest):
                client.send(Ack(id=request.id))
            elif isinstance(request, HintRequest):
                client.send(await self._hint(request))
            else:
                await self._table.submit(to_command(request, self._person))
                client.send(Ack(id=request.id))
                server.metrics.replies.observe(time.perf_counter() - began)
        except NoSuchTableError:
            client.dismiss("expired")
        except Exception as error:
            if isinstance(error, Refused):
                self._table.refresh(client)
            client.send(_refusal(server, request_id, error))

    async def _hint(self, request: HintRequest) -> HintReply:
        self._server.limits.hints.spend(self._person)
        decision = to_decision(request.decision)
        view, names = await self._table.consult(
            lambda room: (rooms.coached_view(room, self._person, decision), room.names)
        )
        consider = from_codes(request.cards or ())
        advice = await self._server.search.run(
            lambda effort: coach.advise(view, _HINT_SEED, effort, consider), "hint"
        )
        return HintReply(id=request.id, advice=advice_out(advice, Voice(view.seat, names)))


def _refusal(server: Services, request_id: str | None, error: Exception) -> Refusal:
    if not isinstance(error, ApiError | HeartsError | UnavailableError):
        _logger.error("A request on a socket failed.", exc_info=error)
    told = explain(error)
    server.metrics.refusals.labels(told.code).inc()
    return Refusal(id=request_id, code=told.code, message=told.message)
