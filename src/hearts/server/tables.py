"""The tables that one process is running."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from hearts.rooms import Ask, Refused
from hearts.rooms.commands import Action
from hearts.server.computers import Computers
from hearts.server.errors import ApiError
from hearts.server.metrics import Metrics
from hearts.server.search import SearchPool
from hearts.store import Store
from hearts.tables.live_room import LiveRoom
from hearts.tables.log import NoSuchTableError

_REST_SECONDS = 600
_SWEEP_SECONDS = 60
_PULSE_SECONDS = 0.1
# New games are refused while the event loop runs this late.
_WORST_LAG = 0.05
# With fewer tables than this, lag comes from something else on the machine.
_FEW_TABLES = 100


class Tables:
    """A table is here only while someone holds it: all that lasts is in the store."""

    def __init__(self, store: Store, search: SearchPool, metrics: Metrics, most: int) -> None:
        self._store = store
        self._search = search
        self._metrics = metrics
        self._most = most
        self._server = secrets.token_hex(6)
        self._tables: dict[str, LiveRoom] = {}
        self._holders: Counter[str] = Counter()
        self._lag = 0.0
        self.draining = False
        metrics.tables.set_function(lambda: sum(t.in_memory for t in self._tables.values()))
        metrics.lag.set_function(lambda: self._lag)

    @contextmanager
    def hold(self, room_id: str) -> Iterator[LiveRoom]:
        """The room's table, which leaves memory when its last holder lets go."""
        if room_id not in self._tables:
            self._tables[room_id] = LiveRoom(
                self._store.rooms,
                room_id,
                self._server,
                Computers(self._search),
                lambda fault: self._metrics.faults.labels(fault).inc(),
                shared=self._store.shared,
            )
        self._holders[room_id] += 1
        try:
            yield self._tables[room_id]
        finally:
            self._holders[room_id] -= 1
            if not self._holders[room_id]:
                del self._holders[room_id], self._tables[room_id]

    def check_capacity(self) -> None:
        """Raise a 503 if one more game would slow those being played."""
        behind = len(self._tables) >= _FEW_TABLES and self._lag > _WORST_LAG
        if behind or len(self._tables) >= self._most:
            self._metrics.refusals.labels("full").inc()
            message = "Every table is taken just now. Please try again in a few minutes."
            raise ApiError(503, "full", message, {"Retry-After": "60"})

    async def act_for(self, player: str, room_id: str, action: Action) -> None:
        """Act in a player's name outside their socket, if they are in the room."""
        await self._search.ready()
        with self.hold(room_id) as table, suppress(Refused, NoSuchTableError):
            await table.submit(Ask(player, secrets.token_hex(8), action))

    async def watch(self) -> None:
        """Follow the store's news and the event loop's lag, and let idle tables rest."""
        self._store.listen(self._hear, self._hear_gap)
        swept = time.monotonic()
        while True:
            began = time.monotonic()
            await asyncio.sleep(_PULSE_SECONDS)
            self.note_lag(time.monotonic() - began - _PULSE_SECONDS)
            if began - swept > _SWEEP_SECONDS:
                swept = began
                self.rest_idle(_REST_SECONDS)

    def note_lag(self, seconds: float) -> None:
        """Take in how late the event loop ran one timer."""
        # Capped, so that one long pause does not pass for overload.
        self._lag += (min(max(0, seconds), 4 * _WORST_LAG) - self._lag) / 16

    def rest_idle(self, seconds: float) -> None:
        """Drop the rooms whose sockets are open but have been silent for so long."""
        for table in self._tables.values():
            table.rest_if_idle(seconds)

    async def drain(self) -> None:
        """Answer the commands in hand, close every socket, and wait for the tables to empty."""
        self.draining = True
        await asyncio.gather(*(table.drain() for table in self._tables.values()))
        while self._tables:  # noqa: ASYNC110
            await asyncio.sleep(_PULSE_SECONDS / 5)

    def _hear(self, room_id: str, sequence: int) -> None:
        if table := self._tables.get(room_id):
            table.hear(sequence)

    def _hear_gap(self) -> None:
        for table in self._tables.values():
            table.hear(None)
