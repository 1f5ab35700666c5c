"""The rooms that one server is running: how many it can bear, and letting them go."""

import asyncio
import time

from hearts.api.errors import ApiError
from hearts.messages import say
from hearts.server.metrics import Metrics
from hearts.server.search import SearchPool
from hearts.store import Store
from hearts.tables.open_rooms import OpenRooms

_REST_SECONDS = 600
_SWEEP_SECONDS = 60
_PULSE_SECONDS = 0.1
# New games are refused while the event loop runs this late.
_WORST_LAG = 0.05
# With fewer tables than this, lag comes from something else on the machine.
_FEW_TABLES = 100
# Until it is compiled the engine is slow, and a crowd would leave the compiler no time.
_TABLES_WHILE_WARMING = 4


class Tables(OpenRooms):
    def __init__(self, store: Store, search: SearchPool, metrics: Metrics, most: int) -> None:
        super().__init__(
            store.rooms,
            search,
            lambda fault: metrics.faults.labels(fault).inc(),
            shared=store.shared,
        )
        self._store = store
        self._warmed = search.warmed
        self._metrics = metrics
        self._most = most
        self._lag = 0.0
        self.draining = False
        metrics.tables.set_function(lambda: sum(t.in_memory for t in self._tables.values()))
        metrics.lag.set_function(lambda: self._lag)

    async def ready(self) -> None:
        """Wait until one more table can be played."""
        await self._search.ready()
        if len(self._tables) >= _TABLES_WHILE_WARMING:
            await self._warmed.wait()

    def check_capacity(self) -> None:
        """Raise a 503 if one more game would slow those being played."""
        behind = len(self._tables) >= _FEW_TABLES and self._lag > _WORST_LAG
        if behind or len(self._tables) >= self._most:
            self._metrics.refusals.labels("full").inc()
            message = say("refusal-every-table-taken-just")
            raise ApiError(503, "full", message, {"Retry-After": "60"})

    async def watch(self) -> None:
        """Follow the store's news and the event loop's lag, and let idle tables rest."""
        self._store.listen(self.hear, self.hear_gap)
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
