"""The log runner: a table's events on their way to and from the store.

Nobody owns a table. Any process may run it, and the store's sequence decides between them: whoever
loses a race reads what happened and tries again. So a process that dies takes nothing with it.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from random import SystemRandom
from typing import Generic, Protocol, TypeVar

from hearts.rules.errors import HeartsError
from hearts.store.errors import ConflictError
from hearts.store.values import Change, Kind, Log, Room
from hearts.tables.kind import Command, Event, State, TableKind

_T = TypeVar("_T")

CHANCE = SystemRandom()


class Logs(Protocol):
    """Where tables are kept. `hearts.store.rooms.Rooms` says what each method does."""

    async def create(self, kind: Kind, change: Change, room: str | None = None) -> Room: ...
    async def append(self, room: str, after: int, change: Change) -> int: ...
    async def read(self, room: str, after: int = 0) -> Log | None: ...
    async def of(self, player: str) -> list[Room]: ...
    async def delete(self, room: str) -> None: ...


class NoSuchTableError(Exception):
    """The table never was, or has been removed."""


class Batch(Generic[State, Command, Event]):
    """Commands tried out on a table, to be committed together or not at all."""

    def __init__(self, kind: TableKind[State, Command, Event], state: State) -> None:
        self._kind = kind
        self.states = [state]
        self.events: list[Event] = []

    @property
    def state(self) -> State:
        return self.states[-1]

    def do(self, command: Command) -> None:
        """Raises `HeartsError` if the command is refused, and is then as it was."""
        if events := self._kind.decide(self.state, command, time.time(), CHANCE):
            self.states.append(self._kind.load(events, self.state))
            self.events += events


async def create(
    logs: Logs, kind: TableKind[State, Command, Event], events: list[Event], name: str | None = None
) -> Room:
    """Save a new table that begins with these events."""
    state = kind.load(events, None)
    change = _change(kind, [state], events)
    return await logs.create(kind.listing(state).kind, change, name)


class TableLog(Generic[State, Command, Event]):
    """One table as this process last knew it to be committed.

    Hold `lock` to await its methods. They raise `NoSuchTableError` and the store's errors.
    """

    def __init__(
        self,
        logs: Logs,
        kind: TableKind[State, Command, Event],
        name: str,
        *,
        shared: bool = False,
        on_conflict: Callable[[], None] = lambda: None,
    ) -> None:
        """`shared` says that other processes may write before this one hears of it."""
        self.name = name
        self.shared = shared
        self.lock = asyncio.Lock()
        self.state: State | None = None
        """None until it is read."""
        self._logs = logs
        self._kind = kind
        self._on_conflict = on_conflict
        self._sequence = 0
        self._heard = 0
        self._doubtful = False

    def hear(self, sequence: int) -> bool:
        """Note how far the store has got. Returns whether that is news."""
        self._heard = max(self._heard, sequence)
        return sequence > self._sequence

    def doubt(self) -> None:
        """Have the next `current` ask the store."""
        self._doubtful = True

    def forget(self) -> None:
        """Free the memory. The table is read again when it is next wanted."""
        self.state, self._sequence = None, 0

    async def current(self) -> State:
        """The table, brought up to date if there is reason to think that it has moved on."""
        if self.state is not None and not self._doubtful and self._heard <= self._sequence:
            return self.state
        if not (self.name.isascii() and self.name.isalnum()):
            raise NoSuchTableError
        # Cleared first, so that a doubt raised during the read is kept.
        self._doubtful = False
        try:
            log = await self._logs.read(self.name, after=self._sequence)
            if log is None or log.room.kind not in self._kind.stored_as:
                raise NoSuchTableError
        except BaseException:
            self._doubtful = True
            raise
        if log.room.sequence < self._sequence:
            # The database has gone back, as after a restore or a failover, and it is the truth.
            self._heard = 0
            self.forget()
            return await self.current()
        self.state = self._kind.load(map(self._kind.from_json, log.events), self.state)
        self._sequence = log.room.sequence
        return self.state

    async def ask(self, question: Callable[[State], _T]) -> _T:
        """A refusal counts only if it rests on the latest state, which may be another process's."""
        state = await self.current()
        try:
            return question(state)
        except HeartsError:
            if not self.shared:
                raise
        self.doubt()
        return question(await self.current())

    async def commit(
        self,
        begin: Callable[[Batch[State, Command, Event]], None],
        finish: Callable[[Batch[State, Command, Event]], Awaitable[None]] | None = None,
    ) -> State:
        """Save what `begin`, which may refuse, and then `finish` do to the latest state.

        Both run again on a new batch if another process saves first.
        """

        def begun(state: State) -> Batch[State, Command, Event]:
            begin(batch := Batch(self._kind, state))
            return batch

        while True:
            batch = await self.ask(begun)
            if finish is not None:
                await finish(batch)
            try:
                if batch.events:
                    await self._append(batch)
            except ConflictError:
                self._on_conflict()
            else:
                return batch.state

    async def _append(self, batch: Batch[State, Command, Event]) -> None:
        change = _change(self._kind, batch.states, batch.events)
        try:
            self._sequence = await self._logs.append(self.name, self._sequence, change)
        except BaseException:
            # A commit that reports failure may still have happened.
            self._doubtful = True
            raise
        self.state = batch.state


def _change(
    kind: TableKind[State, Command, Event], states: Sequence[State], events: Sequence[Event]
) -> Change:
    """The one append that takes a table through these states. A new table has only one."""
    listing = kind.listing(states[-1])
    same_members = len(states) > 1 and kind.listing(states[0]).members == listing.members
    return Change(
        [kind.to_json(event) for event in events],
        listing.summary,
        listing.kind,
        None if same_members else listing.members,
        any(map(kind.is_checkpoint, events)),
        **vars(kind.results(states)),
    )
