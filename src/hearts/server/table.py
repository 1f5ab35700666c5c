"""A room being played on this process: its sockets, its computers and its clock.

Nobody owns a room. Each process with a client in it runs it, and the store's sequence decides
between them: whoever loses a race reads what happened and tries again. So a process that dies
takes nothing with it, and a computer's move made too late is never saved.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import TypeVar

from starlette import status

from hearts import rooms
from hearts.rooms import Command, Refused, Room
from hearts.server.client_socket import ClientSocket
from hearts.server.computers import Computers
from hearts.server.metrics import Metrics
from hearts.server.room_log import Batch, NoSuchRoomError, RoomLog
from hearts.store import ConflictError, UnavailableError
from hearts.wire.room_snapshot import snapshot

T = TypeVar("T")

_logger = logging.getLogger(__name__)

_RETRY_SECONDS = 1.0
# A timer can ring a little before the wall clock agrees.
_TIMER_SLACK = 0.01


class Table:
    """Clients hear only of what is committed. Methods may raise `NoSuchRoomError`."""

    def __init__(
        self, log: RoomLog, server: str, computers: Computers, metrics: Metrics, *, shared: bool
    ) -> None:
        self._log = log
        self._server = server
        self._computers = computers
        self._metrics = metrics
        self._shared = shared
        self._lock = asyncio.Lock()
        self._clients: dict[ClientSocket, str] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._waking: asyncio.Task[None] | None = None
        self._wanted = False
        self._used_at = time.monotonic()

    async def admit(self, client: ClientSocket, person: str) -> None:
        """Let someone in and send them the room. Raises `Refused` with a `Gone` reason."""
        async with self._lock:
            if self._shared:
                self._log.doubt()
            if (await self._log.current()).member(person) is None:
                await self._commit(rooms.Enter(person), arriving=person)
            self._clients[client] = person
            await self._attend()

    async def release(self, client: ClientSocket) -> None:
        """Note that a socket has closed."""
        async with self._lock:
            if self._clients.pop(client, None) is not None:
                await self._attend()

    async def submit(self, command: Command) -> None:
        """Carry out a command and the computers' answers in one commit, and tell the clients.

        Raises `Refused`, or `UnavailableError` when it may or may not have been saved.
        """
        async with self._lock:
            try:
                await self._commit(command)
            except UnavailableError:
                self._retry_soon()
                raise
            self._publish()

    async def consult(self, question: Callable[[Room], T]) -> T:
        """Ask something of the committed room. `question` may raise `Refused`."""
        async with self._lock:
            self._used_at = time.monotonic()
            return await self._ask_latest(question)

    def refresh(self, client: ClientSocket) -> None:
        """Send a client the room again, after a refusal."""
        client.shown = None
        if self._log.room is not None:
            self._show(self._log.room)
        # Refusing may have turned up a commit, and with it a deadline, that is new to us.
        self._wake()

    def hear(self, sequence: int | None) -> None:
        """Catch up with the store, which has reached `sequence`; None if that is unknown."""
        if sequence is None:
            self._log.doubt()
        if sequence is None or self._log.hear(sequence):
            self._wake()

    def rest_if_idle(self, seconds: float) -> None:
        """Drop the room from memory if nothing has happened for so long, and nothing is due."""
        idle = time.monotonic() - self._used_at >= seconds
        if idle and self._timer is None and not self._lock.locked():
            self._log.forget()

    @property
    def in_memory(self) -> bool:
        return self._log.room is not None

    async def drain(self) -> None:
        """Once the commands in hand are answered, ask every client to reconnect."""
        async with self._lock:
            for client in self._clients:
                client.close(status.WS_1012_SERVICE_RESTART)

    async def _commit(self, command: Command | None, arriving: str | None = None) -> None:
        def begin(room: Room) -> Batch:
            batch = Batch(room)
            if command is not None:
                batch.do(command)
            return batch

        self._used_at = time.monotonic()
        present = frozenset(filter(None, (*self._clients.values(), arriving)))
        while True:
            batch = await self._ask_latest(begin)
            await self._settle(batch, rooms.Tick(self._server, present))
            try:
                if batch.events:
                    await self._log.commit(batch)
            except ConflictError:
                self._metrics.faults.labels("conflict").inc()
            else:
                return

    async def _ask_latest(self, question: Callable[[Room], T]) -> T:
        """A refusal counts only if it rests on the latest state, which may be another process's."""
        room = await self._log.current()
        try:
            return question(room)
        except Refused:
            if not self._shared:
                raise
        self._log.doubt()
        return question(await self._log.current())

    async def _settle(self, batch: Batch, tick: rooms.Tick) -> None:
        """Run the clocks and the computers until the table waits for a person."""
        batch.do(tick)
        while turns := rooms.computer_turns(batch.room):
            for turn in turns:
                await self._computers.move(batch, turn)
            batch.do(tick)

    async def _attend(self) -> None:
        """Do whatever is due with nobody asking. What fails is tried again."""
        try:
            await self._commit(None)
            self._publish()
        except NoSuchRoomError:
            for client in self._clients:
                client.dismiss("expired")
            self._set_timer(None)
        except UnavailableError:
            if self._log.room is not None:
                self._show(self._log.room)
            self._retry_soon()
        except Exception:
            _logger.exception("A table could not be brought up to date.")
            self._metrics.faults.labels("table").inc()
            self._set_timer(10 * _RETRY_SECONDS)

    def _publish(self) -> None:
        if (room := self._log.room) is not None:
            deadline = rooms.next_deadline(room, self._server)
            self._set_timer(None if deadline is None else max(0, deadline - time.time()))
            self._show(room)

    def _show(self, room: Room) -> None:
        for client, person in self._clients.items():
            if reason := rooms.shut_out(room, person):
                client.dismiss(reason)
            elif client.shown != room.sequence and not client.closed:
                client.shown = room.sequence
                client.send(snapshot(room, person, time.time()))

    def _retry_soon(self) -> None:
        self._metrics.faults.labels("database").inc()
        self._set_timer(_RETRY_SECONDS)

    def _set_timer(self, seconds: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None
        if seconds is not None and self._clients:
            self._timer = asyncio.get_running_loop().call_later(seconds + _TIMER_SLACK, self._wake)

    def _wake(self) -> None:
        self._wanted = True
        if self._waking is None:
            self._waking = asyncio.create_task(self._attend_while_wanted())

    async def _attend_while_wanted(self) -> None:
        try:
            while self._wanted:
                async with self._lock:
                    self._wanted = False
                    if self._clients:
                        await self._attend()
        finally:
            self._waking = None
