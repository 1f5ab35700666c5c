"""Answering one tab's requests and rooms. All that goes to the page is text."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, suppress
from urllib.parse import parse_qsl, unquote

from hearts.api.call import Host
from hearts.api.errors import FORESEEN, ApiError, explain
from hearts.api.routes import every_route
from hearts.api.routing import Reply, Route
from hearts.api.visit import Visit, refusal
from hearts.device.call import SECRET, DeviceCall
from hearts.device.search import OneThread
from hearts.history.grading import Grader
from hearts.messages import say, speaking, spoken_language
from hearts.rooms.view import RoomView
from hearts.store import Store
from hearts.store.image import Disk, Image
from hearts.store.unsent import Unsent, keep_track
from hearts.tables.lobby import game_line
from hearts.tables.open_rooms import OpenRooms
from hearts.tables.real_tables import RealTables
from hearts.wire.base import Outgoing
from hearts.wire.replies import Gone, GoneReason

Send = Callable[[str], object]

_logger = logging.getLogger(__name__)


# Nothing that can wait competes with a first move.
_SETTLING_SECONDS = 10
# A game in progress is kept for ever. The log of any other only takes up room.
_FINISHED_SECONDS = 24 * 3600


class Device:
    """Make it on a running event loop."""

    def __init__(self, disk: Disk) -> None:
        image = Image(disk, keep_track)
        store = Store(image)
        self._unsent = Unsent(image)
        self._search = search = OneThread()
        tables = OpenRooms(store.rooms, search, lambda _: None, shared=True)
        store.listen(tables.hear, tables.hear_gap)
        # A tab is often closed while it grades, and the next must not wait long to take over.
        grader = Grader(store, search.queued, lambda: True, lease_seconds=10)
        self._host = Host(store, search, tables, grader, RealTables(store.rooms))
        self._chores = asyncio.ensure_future(self._do_chores())

    async def answer(self, method: str, address: str, body: bytes, send: Send) -> None:
        """Send a reply's status and headers, and then its body in pieces."""
        path, values = _parts(address)
        with speaking(values.get("language")):
            await self._answer(method, path, values, body, send)

    async def _answer(
        self, method: str, path: str, values: dict[str, str], body: bytes, send: Send
    ) -> None:
        try:
            reply = await self._reply(method, path, values, body)
        except Exception as error:
            if not isinstance(error, FORESEEN):
                _logger.exception("A request failed.")
            reply = Reply.refusing(explain(error))
        kind = {"Content-Type": reply.media_type} if reply.media_type else {}
        send(json.dumps({"status": reply.status, "headers": {**reply.headers, **kind}}))
        if isinstance(reply.body, str):
            send(reply.body)
        else:
            async for piece in reply.body:
                send(piece)

    async def visit(
        self, address: str, receive: Callable[[], Awaitable[str | None]], send: Send
    ) -> None:
        """Keep a page at a room until `receive` gives None."""
        room, values = _parts(address)
        with speaking(values.get("language")), ExitStack() as answering:
            page = _Page(send)

            async def next_request() -> str | None:
                answering.close()
                text = await receive()
                answering.enter_context(self._search.awaited())
                return text

            answering.enter_context(self._search.awaited())
            try:
                await Visit(await self._call(), page).run(room, next_request)
            except Exception as error:
                page.send(refusal(None, error))

    def hear(self) -> None:
        """Take note that another tab has saved something."""
        self._host.tables.hear_gap()

    async def _reply(self, method: str, path: str, query: dict[str, str], body: bytes) -> Reply:
        for route in _routes(path):
            if (values := route.match(method, unquote(path))) is not None:
                return await route.answer(await self._call(), query | values, body)
        raise ApiError(501, "needs-server", say("refusal-needs-hearts-server-site"))

    async def _call(self) -> DeviceCall:
        player = await self._host.store.players.find(SECRET)
        return DeviceCall(self._host, self._unsent, player.id if player else None)

    async def _do_chores(self) -> None:
        await asyncio.sleep(_SETTLING_SECONDS)
        with suppress(*FORESEEN):
            rooms, player = self._host.store.rooms, (await self._call()).reader
            own = await rooms.of(player)
            wanted = [room.id for room in own if room.kind == "real" or game_line(room, player)]
            await rooms.expire(_FINISHED_SECONDS, keep=wanted)
        await self._host.grader.run()


def _parts(address: str) -> tuple[str, dict[str, str]]:
    path, _, query = address.partition("?")
    return path, dict(parse_qsl(query))


def _routes(path: str) -> Iterator[Route]:
    if path.startswith("/api/device/"):
        from hearts.device.routes import router

        return iter(router.routes)
    return every_route()


class _Page:
    """A room's client. The page itself hangs up once it is told that the room is gone."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self.closed = False
        self.shown: RoomView | None = None
        self.language = spoken_language()

    def send(self, message: Outgoing) -> None:
        if not self.closed:
            self._send(message.model_dump_json())

    def dismiss(self, reason: GoneReason) -> None:
        self.send(Gone(reason=reason))
        self.closed = True

    def ask_to_reconnect(self) -> None:
        pass
