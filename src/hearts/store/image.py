"""SQLite in memory, on no thread of its own, and saved whole: for a browser.

Each tab has its own copy. A commit is saved only on top of the image that it started from, so a
tab that loses a race takes the other's image and does its work again.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from typing import Protocol

from sqlalchemy import Connection, NullPool, create_engine

from hearts.store import migrations
from hearts.store.database import GONE, Database, Listener, T, Work


class Disk(Protocol):
    """Where the image lasts. Both methods raise `DiskError`."""

    async def news(self) -> bytes | None:
        """The saved image, empty if there is none; None if it is the last one given or saved.

        After a `save` that failed, there is always news.
        """

    async def save(self, image: bytes) -> bool:
        """Keep it durably, all or nothing; or return False if there is news."""


class Image(Database):
    """`prepare` is given each new connection, once its schema is up to date."""

    def __init__(self, disk: Disk, prepare: Callable[[sqlite3.Connection], object]) -> None:
        self._disk = disk
        self._prepare = prepare
        self._lock = asyncio.Lock()
        self._listener: Listener | None = None
        self._deleted: list[str] = []
        self._unopened: bytes | None = None
        self._driver = sqlite3.connect(":memory:")
        self._engine = create_engine(
            "sqlite://", creator=lambda: self._driver, poolclass=NullPool, hide_parameters=True
        )
        self._connection = self._engine.connect()

    async def scrub(self) -> None:
        async with self._lock:
            await self._catch_up()
            self._driver.execute("VACUUM")
            await self._disk.save(self._driver.serialize())

    def announce(self, connection: Connection, room: str, sequence: int) -> None:
        if sequence == GONE:
            self._deleted.append(room)

    def listen(self, listener: Listener) -> None:
        """Only this tab's deletions are passed on. Tabs tell each other of the rest."""
        self._listener = listener

    def close(self) -> None:
        self._connection.close()

    def _submit_read(self, work: Work[T]) -> asyncio.Future[T]:
        return asyncio.ensure_future(self._read(work))

    def _submit_write(self, work: Work[T]) -> asyncio.Future[T]:
        return asyncio.shield(self._write(work))

    async def _read(self, work: Work[T]) -> T:
        async with self._lock:
            await self._catch_up()
            return work(self._connection)

    async def _write(self, work: Work[T]) -> T:
        async with self._lock:
            while True:
                await self._catch_up()
                self._deleted.clear()
                result = self._transact(work)
                if await self._disk.save(self._driver.serialize()):
                    break
            if self._listener:
                for room in self._deleted:
                    self._listener.on_change(room, GONE)
            return result

    def _transact(self, work: Work[T]) -> T:
        with self._driver:
            self._driver.execute("BEGIN")
            return work(self._connection)

    async def _catch_up(self) -> None:
        if (news := await self._disk.news()) is not None:
            self._unopened = news
        # An image that is refused, as a later release's is, must stay refused.
        if self._unopened is not None:
            self._open(self._unopened)
            self._unopened = None

    def _open(self, image: bytes) -> None:
        self._connection.close()
        self._driver = sqlite3.connect(":memory:", isolation_level=None)
        if image:
            self._driver.deserialize(image)
        self._driver.execute("PRAGMA foreign_keys = ON")
        self._driver.execute("PRAGMA secure_delete = ON")
        self._connection = self._engine.connect()
        self._transact(migrations.upgrade if image else migrations.create)
        self._prepare(self._driver)
