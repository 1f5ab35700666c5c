"""A room's events on their way to and from the store."""

import time
from random import SystemRandom

from hearts import rooms
from hearts.rooms import Command, Event, FinishedDeal, Room
from hearts.server.filing import change_for
from hearts.store import Store

CHANCE = SystemRandom()


class NoSuchRoomError(Exception):
    """The room never was, or has been removed."""


class Batch:
    """Commands tried out on a room, to be committed together or not at all."""

    def __init__(self, room: Room) -> None:
        self.before = self.room = room
        self.events: list[Event] = []
        self.finished: list[FinishedDeal] = []

    def do(self, command: Command) -> None:
        """Raises `Refused`, and is then as it was."""
        if events := rooms.decide(self.room, command, time.time(), CHANCE):
            after = rooms.load(events, self.room)
            if deal := rooms.finished_deal(self.room, after):
                self.finished.append(deal)
            self.room = after
            self.events += events


class RoomLog:
    """One room as this process last knew it to be committed. Use it from one task at a time."""

    def __init__(self, store: Store, room_id: str) -> None:
        self._store = store
        self._id = room_id
        self._sequence = 0
        self._heard = 0
        self._doubtful = False
        self.room: Room | None = None
        """None until it is read."""

    def hear(self, sequence: int) -> bool:
        """Note how far the store has got. Returns whether that is news."""
        self._heard = max(self._heard, sequence)
        return sequence > self._sequence

    def doubt(self) -> None:
        """Have the next `current` ask the store."""
        self._doubtful = True

    def forget(self) -> None:
        """Free the memory. The room is read again when it is next wanted."""
        self.room, self._sequence = None, 0

    async def current(self) -> Room:
        """The room, brought up to date if there is reason to think that it has moved on."""
        if self.room is not None and not self._doubtful and self._heard <= self._sequence:
            return self.room
        if not (self._id.isascii() and self._id.isalnum()):
            raise NoSuchRoomError
        # Cleared first, so that a doubt raised during the read is kept.
        self._doubtful = False
        try:
            log = await self._store.rooms.read(self._id, after=self._sequence)
        except BaseException:
            self._doubtful = True
            raise
        if log is None or log.room.kind == "real":
            self._doubtful = True
            raise NoSuchRoomError
        if log.room.sequence < self._sequence:
            # The database has gone back, as after a restore or a failover, and it is the truth.
            self._heard = 0
            self.forget()
            return await self.current()
        self.room = rooms.load(map(rooms.from_json, log.events), self.room)
        self._sequence = log.room.sequence
        return self.room

    async def commit(self, batch: Batch) -> None:
        """Save the events, with the history that they complete. Raises the store's errors."""
        change = change_for(batch.before, batch.room, batch.events, batch.finished)
        try:
            self._sequence = await self._store.rooms.append(self._id, self._sequence, change)
        except BaseException:
            # A commit that reports failure may still have happened.
            self._doubtful = True
            raise
        self.room = batch.room
