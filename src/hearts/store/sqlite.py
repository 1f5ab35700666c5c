"""SQLite: one server, one writing thread, and one commit for all the writes that are waiting."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, TypeAlias, cast

from sqlalchemy import Connection, Engine, QueuePool, TextClause, create_engine
from sqlalchemy.dialects import sqlite

from hearts.store import migrations
from hearts.store.database import GONE, Database, Listener, T, Work
from hearts.store.errors import DatabaseInUseError

_READERS = 4
_LARGEST_GROUP = 64
_GATHER_SECONDS = 0.005
# Moves wait while the file is rewritten.
_LARGEST_REWRITE = 64 * 2**20

_logger = logging.getLogger(__name__)

_Job: TypeAlias = tuple[Work[Any], Future[Any]]


def sqlite_engine(path: Path) -> Engine:
    """An engine that leaves it to the caller to send BEGIN; until then statements stand alone."""

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
        connection.execute("PRAGMA fullfsync = ON")
        return connection

    return create_engine("sqlite://", creator=connect, poolclass=QueuePool, hide_parameters=True)


def claim_file(path: Path) -> sqlite3.Connection:
    """Reserve the database, creating it if need be, until the result is closed or we die.

    The lock is SQLite's own, on an empty file alongside, so it works wherever SQLite does and
    leaves the database itself open to backups.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    lock = sqlite3.connect(f"{path}.lock", timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise DatabaseInUseError(
            f"Another Hearts server is already using {path}. Stop it, or give this one its own"
            " --database; several servers can share only PostgreSQL."
        ) from None
    return lock


def _driver(connection: Connection) -> sqlite3.Connection:
    return cast("sqlite3.Connection", connection.connection.driver_connection)


@cache
def _by_position(statement: TextClause) -> tuple[str, Sequence[str]]:
    """The text, and its parameters in order: each name costs the driver the interpreter lock."""
    compiled = statement.compile(dialect=sqlite.dialect())
    return compiled.string, compiled.positiontup or ()


class Sqlite(Database):
    """A SQLite file that this process has to itself."""

    shared = False

    def __init__(self, path: Path) -> None:
        """Lock the file and bring its schema up to date."""
        self._path = path
        self._engine = sqlite_engine(path)
        self._waiting: SimpleQueue[_Job] = SimpleQueue()
        self._listener: Listener | None = None
        self._deleted: list[str] = []
        with ExitStack() as stack:
            stack.enter_context(closing(claim_file(path)))
            stack.callback(self._engine.dispose)
            self._writer = stack.enter_context(self._engine.connect())
            # A database that is refused must not even have its journal mode changed.
            migrations.revision_of(self._writer)
            self._writer.exec_driver_sql("PRAGMA journal_mode = WAL").close()
            self._transact([migrations.upgrade])
            self._reads = stack.enter_context(ThreadPoolExecutor(_READERS, "store-read"))
            self._writes = stack.enter_context(ThreadPoolExecutor(1, "store-write"))
            self._resources = stack.pop_all()

    def execute_plain(
        self, connection: Connection, statement: TextClause, values: Mapping[str, object]
    ) -> int:
        """Go straight to the driver: SQLAlchemy's own work would be a third of a move's commit."""
        text, names = _by_position(statement)
        return _driver(connection).execute(text, [values[name] for name in names]).rowcount

    async def scrub(self) -> None:
        """Rewrite the file, since `secure_delete` misses copies left when rows change page."""

        def work() -> None:
            if self._path.stat().st_size <= _LARGEST_REWRITE:
                _driver(self._writer).execute("VACUUM")
            _driver(self._writer).execute("PRAGMA wal_checkpoint(TRUNCATE)").close()

        try:
            await asyncio.wrap_future(self._writes.submit(work))
        except sqlite3.Error as error:
            _logger.warning("Deleted data could not be wiped from the database's file: %s", error)

    def announce(self, connection: Connection, room: str, sequence: int) -> None:
        """Pass on deletions only: the one server knows of its own appends."""
        if sequence == GONE:
            self._deleted.append(room)

    def listen(self, listener: Listener) -> None:
        """Start passing deletions to `listener`."""
        self._listener = listener

    def close(self) -> None:
        """Finish the waiting writes, then unlock the file."""
        self._listener = None
        self._resources.close()

    def _submit_read(self, work: Work[T]) -> Future[T]:
        def run() -> T:
            with self._engine.connect() as connection:
                return work(connection)

        return self._reads.submit(run)

    def _submit_write(self, work: Work[T]) -> Future[T]:
        future: Future[T] = Future()
        self._waiting.put((work, future))
        self._writes.submit(self._write_waiting)
        return future

    def _write_waiting(self) -> None:
        group: list[_Job] = []
        with suppress(Empty):
            while len(group) < _LARGEST_GROUP:
                work, future = self._waiting.get_nowait()
                if future.set_running_or_notify_cancel():
                    group.append((work, future))
        if group:
            self._commit(group)
        if 1 < len(group) < _LARGEST_GROUP:
            # The server is busy. Fewer, larger commits take less of its time, and it stays so.
            time.sleep(_GATHER_SECONDS)

    def _transact(self, works: list[Work[Any]]) -> list[Any]:
        # As a context manager, the driver commits; and rolls back if that or the block fails.
        with _driver(self._writer) as driver:
            driver.execute("BEGIN IMMEDIATE")
            return [work(self._writer) for work in works]

    def _commit(self, group: list[_Job]) -> None:
        self._deleted.clear()
        try:
            results = self._transact([work for work, _ in group])
        except Exception as error:
            if len(group) == 1:
                group[0][1].set_exception(error)
                return
            # One job's failure must not fail the others.
            for job in group:
                self._commit([job])
            return
        if (listener := self._listener) and not listener.loop.is_closed():
            for room in self._deleted:
                listener.loop.call_soon_threadsafe(listener.on_change, room, GONE)
        for (_, future), result in zip(group, results, strict=True):
            future.set_result(result)
