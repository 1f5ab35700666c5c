"""The events of one command, gathered before any is stored."""

from random import Random

from hearts.rooms.events import Event, Fact
from hearts.rooms.reducer import load
from hearts.rooms.state import Room


class Draft:
    """Facts are applied only when `room` is next read, which a plain move never does."""

    def __init__(self, room: Room, now: float, chance: Random) -> None:
        self.now = now
        self.chance = chance
        self.events: list[Event] = []
        self.receipt: str | None = None
        """Goes on the next event."""
        self._room = room
        self._applied = 0

    @property
    def room(self) -> Room:
        """The room as it will be after the facts so far."""
        if self._applied < len(self.events):
            self._room = load(self.events[self._applied :], self._room)
            self._applied = len(self.events)
        return self._room

    def add(self, fact: Fact) -> None:
        self.events.append(Event(self.now, fact, self.receipt))
        self.receipt = None
