"""The computers' answers to the turns that a room owes them."""

from dataclasses import dataclass
from functools import partial
from random import getrandbits

from hearts import engine
from hearts.engine import Level
from hearts.rooms import ComputerTurn
from hearts.rules.cards import Card
from hearts.rules.seats import Seat
from hearts.rules.view import SeatView
from hearts.tables.searcher import Searcher


@dataclass(slots=True)
class _Memory:
    """What one seat has seen of the others in this game. A restart loses it, and no harm done."""

    reading: "engine.Reading | None" = None
    unread: SeatView | None = None
    """The last deal. The next search reads it, so that the event loop never does."""

    def recall(self) -> "engine.Reading | None":
        view, self.unread = self.unread, None
        if view is not None:
            self.reading = engine.read_table(view, self.reading)
        return self.reading


class Computers:
    """One room's. Each is given its own seat's views and a seed, and nothing else."""

    def __init__(self, search: Searcher) -> None:
        self._search = search
        self._memories: dict[Seat, _Memory] = {}

    async def choose(self, turn: ComputerTurn, since: float) -> tuple[Card, ...]:
        """`since` is when people began to wait for the table, by `time.monotonic`."""
        legal = turn.view.legal
        if len(legal) == 1:
            return tuple(legal)
        seed = getrandbits(31) if turn.seed is None else turn.seed
        choose = partial(engine.choose, turn.view, turn.level, seed)
        if turn.level is not Level.EXPERT:
            return choose(1)
        memory = self._memories.get(turn.seat)

        def search(effort: float) -> tuple[Card, ...]:
            return choose(effort, reading=memory.recall() if memory and effort else None)

        return await self._search.run(search, "move", since)

    def remember(self, view: SeatView) -> None:
        """Take in how a deal ended for one seat."""
        self._memories.setdefault(view.seat, _Memory()).unread = view

    def forget(self) -> None:
        self._memories.clear()
