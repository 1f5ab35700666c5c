"""The store as a whole: opening it, hearing from other servers, and closing it."""

import asyncio
from collections.abc import Callable
from typing import Self

from sqlalchemy import Connection, delete, insert, select

from hearts.store.answers import Answers
from hearts.store.archive import Archive
from hearts.store.database import Database, Listener
from hearts.store.errors import UnavailableError
from hearts.store.grades import Grades
from hearts.store.players import Players
from hearts.store.rooms import Rooms
from hearts.store.schema import players, rooms
from hearts.store.tokens import new_id
from hearts.store.tries import Tries


class Store:
    """Everything that outlives a process. Any coroutine here may raise UnavailableError."""

    def __init__(self, database: Database) -> None:
        """Wrap a database that is already open; `Store.open` is the usual way in."""
        self._database = database
        self.players = Players(database)
        self.rooms = Rooms(database)
        self.archive = Archive(database)
        self.grades = Grades(database)
        self.tries = Tries(database)
        self.answers = Answers(database)

    @classmethod
    def open(cls, url: str | None = None) -> Self:
        """Open the database at `url`, or the default one, creating or migrating its schema.

        Blocks. Raises UnusableDatabaseError with one line that names the cause.
        """
        # Imported late, since a browser has none of what it needs.
        from hearts.store.opening import open_database

        return cls(open_database(url))

    @property
    def shared(self) -> bool:
        """Whether other processes may be writing too."""
        return self._database.shared

    def listen(self, on_change: Callable[[str, int], None], on_gap: Callable[[], None]) -> None:
        """Have the running loop told when rooms change. Call this once.

        `on_change(room, sequence)` follows every deletion, with a sequence past any real one,
        and on a shared database every append, this process's own included. `on_gap()` means
        that news may have been missed, so every room held in memory must be re-read.
        """
        self._database.listen(Listener(asyncio.get_running_loop(), on_change, on_gap))

    async def healthy(self) -> bool:
        """Whether the database answers and, if its latest write failed, now takes one."""
        try:
            if self._database.failing:
                await self._database.write(_write_and_erase)
            await self._database.read(lambda each: each.scalar(select(rooms.c.id).limit(1)))
        except UnavailableError:
            return False
        return True

    def close(self) -> None:
        """Finish the writes already accepted and let go of the database. Blocks."""
        self._database.close()


def _write_and_erase(connection: Connection) -> None:
    nobody = new_id()
    connection.execute(insert(players), {"id": nobody, "created_at": 0})
    connection.execute(delete(players).where(players.c.id == nobody))
