"""One open socket. Sending never waits, so a client that stops reading holds up nobody."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from hearts.messages import spoken_language
from hearts.rooms.view import RoomView
from hearts.server.limits import UNREAD_MESSAGES
from hearts.wire.base import Outgoing
from hearts.wire.replies import Gone, GoneReason, Refusal

_GOODBYE_SECONDS = 2


class ClientSocket:
    """An accepted socket. Call `finish` when done with it."""

    def __init__(self, socket: WebSocket, on_refusal: Callable[[str], None]) -> None:
        self._on_refusal = on_refusal
        self._socket = socket
        self.language = spoken_language()
        self._outbox: asyncio.Queue[str | int] = asyncio.Queue()
        """Messages, and last of all the code to close with."""
        self._writer = asyncio.create_task(self._write())
        self._listening: asyncio.Timeout | None = None
        self.closed = False
        self.gone: GoneReason | None = None
        """Why the client should not come back, which `finish` tells it."""
        self._code = status.WS_1000_NORMAL_CLOSURE
        self.shown: RoomView | None = None

    async def receive(self) -> str | bytes | None:
        """The next message; None once either side has closed."""
        if self.closed:
            return None
        # `close` interrupts only this wait, and so never a command in mid-commit.
        try:
            async with asyncio.timeout(None) as self._listening:
                message = await self._socket.receive()
        except TimeoutError:
            return None
        finally:
            self._listening = None
        if message["type"] == "websocket.disconnect" or self.closed:
            return None
        return message.get("text") or message.get("bytes") or ""

    def send(self, message: Outgoing) -> None:
        """Queue a message. Too long a queue closes the socket; a reconnection gets everything."""
        if isinstance(message, Refusal):
            self._on_refusal(message.code)
        if self._outbox.qsize() >= UNREAD_MESSAGES:
            self.close(status.WS_1013_TRY_AGAIN_LATER)
        if not self.closed:
            self._outbox.put_nowait(message.model_dump_json())

    def dismiss(self, reason: GoneReason) -> None:
        self.gone = self.gone or reason
        self.close()

    def ask_to_reconnect(self) -> None:
        self.close(status.WS_1012_SERVICE_RESTART)

    def close(self, code: int = status.WS_1000_NORMAL_CLOSURE) -> None:
        """Take no more requests or messages."""
        if not self.closed:
            self.closed, self._code = True, code
            if self._listening is not None:
                self._listening.reschedule(0)

    async def finish(self) -> None:
        """Close, giving the client a moment to read what is left."""
        self.close()
        if self.gone is not None:
            self._outbox.put_nowait(Gone(reason=self.gone).model_dump_json())
        self._outbox.put_nowait(self._code)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._writer, _GOODBYE_SECONDS)

    async def _write(self) -> None:
        # Both Starlette and uvicorn raise RuntimeError on a socket that they have closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            while isinstance(item := await self._outbox.get(), str):
                await self._socket.send_text(item)
            await self._socket.close(item)
        self.close()
