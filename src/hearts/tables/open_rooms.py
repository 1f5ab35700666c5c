"""The rooms that one process is running."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from hearts.rooms import Ask, Refused
from hearts.rooms.commands import Action
from hearts.tables.computers import Computers
from hearts.tables.live_room import LiveRoom
from hearts.tables.log import Logs, NoSuchTableError
from hearts.tables.searcher import Searcher


class OpenRooms:
    """A room is here only while someone holds it: all that lasts is in the store."""

    def __init__(
        self, logs: Logs, search: Searcher, on_fault: Callable[[str], None], *, shared: bool
    ) -> None:
        self._logs = logs
        self._search = search
        self._on_fault = on_fault
        self._shared = shared
        self._server = secrets.token_hex(6)
        self._tables: dict[str, LiveRoom] = {}
        self._holders: Counter[str] = Counter()

    @contextmanager
    def hold(self, room_id: str) -> Iterator[LiveRoom]:
        """The room's table, which leaves memory when its last holder lets go."""
        if room_id not in self._tables:
            self._tables[room_id] = LiveRoom(
                self._logs,
                room_id,
                self._server,
                Computers(self._search),
                self._on_fault,
                shared=self._shared,
            )
        self._holders[room_id] += 1
        try:
            yield self._tables[room_id]
        finally:
            self._holders[room_id] -= 1
            if not self._holders[room_id]:
                del self._holders[room_id], self._tables[room_id]

    async def act_for(self, player: str, room_id: str, action: Action) -> None:
        """Act in a player's name outside their socket, if they are in the room."""
        await self._search.ready()
        with self.hold(room_id) as table, suppress(Refused, NoSuchTableError):
            await table.submit(Ask(player, secrets.token_hex(8), action))

    def hear(self, room_id: str, sequence: int) -> None:
        """Take in the store's news of one room."""
        if table := self._tables.get(room_id):
            table.hear(sequence)

    def hear_gap(self) -> None:
        """Have every room read again, since news may have been missed."""
        for table in self._tables.values():
            table.hear(None)
