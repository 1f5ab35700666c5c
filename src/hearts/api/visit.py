"""One person's time at one room. Requests are answered one at a time, and each exactly once."""

import logging
import secrets
import time
from collections.abc import Awaitable, Callable

from hearts import coach, rooms
from hearts.api.call import Call
from hearts.api.errors import FORESEEN, explain
from hearts.messages import Voice
from hearts.rooms import Refused
from hearts.rooms.commands import NoteAid
from hearts.tables.live_room import Client, LiveRoom
from hearts.tables.log import NoSuchTableError
from hearts.wire.coach import AdviceOut, advice_out
from hearts.wire.replies import Ack, Gone, HintReply, Refusal
from hearts.wire.requests import HintRequest, PingRequest, UnreadableError, parse_message

_logger = logging.getLogger(__name__)

# The review's seed too, so that asking twice, or looking back, gives the same advice.
_HINT_SEED = 0


class Visit:
    """`on_reply` is told the seconds that each command took."""

    def __init__(
        self, call: Call, client: Client, on_reply: Callable[[float], None] = lambda _: None
    ) -> None:
        self._call = call
        self._client = client
        self._on_reply = on_reply

    async def run(self, room_id: str, receive: Callable[[], Awaitable[str | bytes | None]]) -> None:
        """Answer until `receive` gives None. Tell the client of any error with `refusal`."""
        person = await self._call.player()
        await self._call.search.ready()
        with self._call.tables.hold(room_id) as table:
            try:
                await table.admit(self._client, person)
                while (text := await receive()) is not None:
                    await self._answer(table, person, text)
            except NoSuchTableError:
                self._client.dismiss("unknown")
            except Refused as refused:
                self._client.send(Gone.model_validate({"reason": refused.code}))
            finally:
                await table.release(self._client)

    async def _answer(self, table: LiveRoom, person: str, text: str | bytes) -> None:
        client = self._client
        began = time.perf_counter()
        request_id = None
        try:
            try:
                request_id, request = parse_message(text)
            except UnreadableError as error:
                request_id = error.id
                raise
            finally:
                self._call.spend("commands")
            if isinstance(request, PingRequest):
                client.send(Ack(id=request_id))
            elif isinstance(request, HintRequest):
                client.send(
                    HintReply(id=request_id, advice=await self._hint(table, person, request))
                )
            else:
                await table.submit(rooms.Ask(person, request_id, request))
                client.send(Ack(id=request_id))
                self._on_reply(time.perf_counter() - began)
        except NoSuchTableError:
            client.dismiss("expired")
        except Exception as error:
            if isinstance(error, Refused):
                table.refresh(client)
            client.send(refusal(request_id, error))

    async def _hint(self, table: LiveRoom, person: str, request: HintRequest) -> AdviceOut:
        self._call.spend("hints")
        view, names = await table.consult(
            lambda room: (rooms.coached_view(room, person, request.decision), room.names)
        )
        if not request.unseen:
            await table.submit(rooms.Ask(person, secrets.token_hex(4), NoteAid(request.decision)))
        consider = request.cards or ()
        advice = await self._call.search.run(
            lambda effort: coach.advise(view, _HINT_SEED, effort, consider), "hint"
        )
        return advice_out(advice, Voice(view.seat, names))


def refusal(request_id: str | None, error: Exception) -> Refusal:
    if not isinstance(error, FORESEEN):
        _logger.error("A request on a socket failed.", exc_info=error)
    told = explain(error)
    return Refusal(id=request_id, code=told.code, message=told.message)
