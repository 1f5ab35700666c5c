"""SQLite: one server, one writing thread, and one commit for all the writes that are waiting."""

import sqlite3
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, TypeAlias

from sqlalchemy import Connection, Engine, QueuePool, create_engine, event

from hearts.store import migrations
from hearts.store.database import GONE, Database, Listener, T, Work
from hearts.store.errors import DatabaseInUseError

_READERS = 4
_LARGEST_GROUP = 64

_Job: TypeAlias = tuple[Work[Any], Future[Any]]


def sqlite_engine(path: Path, *, begin: str | None) -> Engine:
    """An engine whose transactions open with `begin`; with None, each statement stands alone."""

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        return connection

    engine = create_engine("sqlite://", creator=connect, poolclass=QueuePool, hide_parameters=True)
    if begin:
        event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine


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


class Sqlite(Database):
    """A SQLite file that this process has to itself."""

    def __init__(self, path: Path) -> None:
        """Lock the file and bring its schema up to date."""
        self._reader = sqlite_engine(path, begin=None)
        self._writer = sqlite_engine(path, begin="BEGIN IMMEDIATE")
        self._waiting: SimpleQueue[_Job] = SimpleQueue()
        self._listener: Listener | None = None
        self._deleted: list[str] = []
        with ExitStack() as stack:
            stack.enter_context(closing(claim_file(path)))
            stack.callback(self._reader.dispose)
            stack.callback(self._writer.dispose)
            with self._reader.connect() as connection:
                # A database that is refused must not even have its journal mode changed.
                migrations.revision_of(connection)
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            with self._writer.begin() as connection:
                migrations.upgrade(connection)
            self._reads = stack.enter_context(ThreadPoolExecutor(_READERS, "store-read"))
            self._writes = stack.enter_context(ThreadPoolExecutor(1, "store-write"))
            self._resources = stack.pop_all()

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
            with self._reader.connect() as connection:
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

    def _commit(self, group: list[_Job]) -> None:
        self._deleted.clear()
        try:
            with self._writer.begin() as connection:
                results = [work(connection) for work, _ in group]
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
