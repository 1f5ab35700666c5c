"""A room being played on this process: who is connected, its computers and its clock."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Protocol, TypeAlias, TypeVar

from hearts import rooms
from hearts.engine import Level, baseline
from hearts.messages import speaking
from hearts.rooms import Command, ComputerMove, ComputerTurn, Event, Room
from hearts.rooms.view import RoomView
from hearts.rules.seats import SEATS
from hearts.store.errors import UnavailableError
from hearts.tables.computers import Computers
from hearts.tables.log import Batch, Logs, NoSuchTableError, TableLog
from hearts.tables.room_kind import ROOM
from hearts.wire.base import Outgoing
from hearts.wire.replies import GoneReason
from hearts.wire.room_snapshot import snapshot

T = TypeVar("T")
_Batch: TypeAlias = Batch[Room, Command, Event]

_logger = logging.getLogger(__name__)

_RETRY_SECONDS = 1.0
# A timer can ring a little before the wall clock agrees.
_TIMER_SLACK = 0.01


class Client(Protocol):
    """One person's open page. No method may wait."""

    closed: bool
    language: str
    shown: RoomView | None
    """What the last snapshot told of, without its sequence."""

    def send(self, message: Outgoing) -> None: ...
    def dismiss(self, reason: GoneReason) -> None: ...
    def ask_to_reconnect(self) -> None: ...


class LiveRoom:
    """Clients hear only of what is committed. Methods may raise `NoSuchTableError`."""

    def __init__(
        self,
        logs: Logs,
        name: str,
        server: str,
        computers: Computers,
        on_fault: Callable[[str], None],
        *,
        shared: bool,
    ) -> None:
        """`server` names this process."""
        self._log = TableLog(
            logs, ROOM, name, shared=shared, on_conflict=lambda: on_fault("conflict")
        )
        self._server = server
        self._computers = computers
        self._remembered: int | None = None
        self._on_fault = on_fault
        self._clients: dict[Client, str] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._waking: asyncio.Task[None] | None = None
        self._wanted = False
        self._used_at = time.monotonic()

    async def admit(self, client: Client, person: str) -> None:
        """Let someone in and send them the room. Raises `Refused` with a `Gone` reason."""
        async with self._log.lock:
            if self._log.shared:
                self._log.doubt()
            if (await self._log.current()).member(person) is None:
                await self._commit(rooms.Enter(person), arriving=person)
            self._clients[client] = person
            await self._attend()

    async def release(self, client: Client) -> None:
        """Note that a socket has closed."""
        async with self._log.lock:
            if self._clients.pop(client, None) is not None:
                await self._attend()

    async def submit(self, command: Command) -> None:
        """Carry out a command and the computers' answers in one commit, and tell the clients.

        Raises `Refused`, or `UnavailableError` when it may or may not have been saved.
        """
        async with self._log.lock:
            try:
                await self._commit(command)
            except UnavailableError:
                self._retry_soon()
                raise
            self._publish()

    async def consult(self, question: Callable[[Room], T]) -> T:
        """Ask something of the committed room. `question` may raise `Refused`."""
        async with self._log.lock:
            self._used_at = time.monotonic()
            return await self._log.ask(question)

    def refresh(self, client: Client) -> None:
        """Send a client the room again, after a refusal."""
        client.shown = None
        if self._log.state is not None:
            self._show(self._log.state)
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
        if idle and self._timer is None and not self._log.lock.locked():
            self._log.forget()

    @property
    def in_memory(self) -> bool:
        return self._log.state is not None

    async def drain(self) -> None:
        """Once the commands in hand are answered, ask every client to reconnect."""
        async with self._log.lock:
            for client in self._clients:
                client.ask_to_reconnect()

    async def _commit(self, *commands: Command, arriving: str | None = None) -> None:
        """Save the commands, then run the clocks and the computers until a person must act."""
        self._used_at = since = time.monotonic()
        present = frozenset(filter(None, (*self._clients.values(), arriving)))
        tick = rooms.Tick(self._server, present)

        def begin(batch: _Batch) -> None:
            for command in (*commands, tick):
                batch.do(command)

        async def finish(batch: _Batch) -> None:
            while turns := rooms.computer_turns(batch.state):
                moves = [self._let_computer_move(batch, turn, since) for turn in turns]
                # Passes are chosen side by side. A lone move is spared the cost of a task.
                await (asyncio.gather(*moves) if len(moves) > 1 else moves[0])
                batch.do(tick)

        await self._log.commit(begin, finish)

    async def _let_computer_move(self, batch: _Batch, turn: ComputerTurn, since: float) -> None:
        try:
            batch.do(ComputerMove(turn, await self._computers.choose(turn, since)))
        except Exception:
            _logger.exception("The engine failed, so the rule-based player answers.")
            self._on_fault("engine")
            batch.do(ComputerMove(turn, baseline.choose(turn.view)))

    async def _attend(self) -> None:
        """Do whatever is due with nobody asking. What fails is tried again."""
        try:
            await self._commit()
            self._publish()
        except NoSuchTableError:
            for client in self._clients:
                client.dismiss("expired")
            self._set_timer(None)
        except UnavailableError:
            if self._log.state is not None:
                self._show(self._log.state)
            self._retry_soon()
        except Exception:
            _logger.exception("A table could not be brought up to date.")
            self._on_fault("table")
            self._set_timer(10 * _RETRY_SECONDS)

    def _publish(self) -> None:
        if (room := self._log.state) is not None:
            deadline = rooms.next_deadline(room, self._server)
            self._set_timer(None if deadline is None else max(0, deadline - time.time()))
            self._show(room)
            self._let_computers_remember(room)

    def _let_computers_remember(self, room: Room) -> None:
        live, game = room.live, room.game
        if live is None or game is None or not live.scored or live.serial == self._remembered:
            return
        self._remembered = live.serial
        if game.winners:
            self._computers.forget()
        elif room.settings.level is Level.EXPERT:
            for seat in SEATS:
                self._computers.remember(live.deal.view(seat))

    def _show(self, room: Room) -> None:
        for client, person in self._clients.items():
            if reason := rooms.shut_out(room, person):
                client.dismiss(reason)
                continue
            view = rooms.view_for(room, person)
            # Some commits change nothing in sight, such as the note that a hint was taken.
            if not client.closed and (seen := view._replace(sequence=0)) != client.shown:
                client.shown = seen
                with speaking(client.language):
                    client.send(snapshot(view, time.time()))

    def _retry_soon(self) -> None:
        self._on_fault("database")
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
                async with self._log.lock:
                    self._wanted = False
                    if self._clients:
                        await self._attend()
        finally:
            self._waking = None
