"""PostgreSQL: any number of servers, which wake each other with NOTIFY."""

import logging
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import psycopg
from sqlalchemy import Connection, Engine, create_engine, text
from sqlalchemy.exc import DBAPIError

from hearts.store import migrations
from hearts.store.address import PostgresAddress
from hearts.store.database import Database, Listener, T, Work, cause
from hearts.store.errors import UnusableDatabaseError

_logger = logging.getLogger(__name__)

_CONNECTIONS = 6
_POLL_SECONDS = 0.25
_HEARTBEAT_SECONDS = 5
_NOTIFY = text("SELECT pg_notify('hearts', :news)")
_IN_USE = f"SELECT to_regclass('{migrations.VERSION_TABLE}') IS NOT NULL"

# Without these, a server that vanishes holds a caller for the kernel's own quarter of an hour.
_DEFAULTS: dict[str, Any] = {
    "application_name": "hearts",
    "client_encoding": "UTF8",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}
# A process that freezes in mid-commit must not keep a room's row from the others.
# These are statements because pgbouncer refuses them as start-up options.
_TIME_OUTS = "SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '15s'"


def postgres_engine(address: PostgresAddress, *, serving: bool = False) -> Engine:
    """An engine with time-outs that the address's own parameters can override."""
    return create_engine(
        "postgresql+psycopg://",
        creator=lambda: _connect(address, serving=serving),
        pool_size=_CONNECTIONS,
        hide_parameters=True,
    )


def _connect(address: PostgresAddress, *, serving: bool = False) -> psycopg.Connection:
    connection = psycopg.connect(**{**_DEFAULTS, **address.parameters})
    if serving and "options" not in address.parameters:
        connection.execute(_TIME_OUTS)
    encoding = connection.info.parameter_status("server_encoding")
    # A database that already holds games must go on opening, whatever its encoding.
    if encoding != "UTF8" and connection.execute(_IN_USE).fetchone() != (True,):
        connection.close()
        raise UnusableDatabaseError(
            f"The database's encoding is {encoding}, which cannot hold every name. Make one with:"
            " createdb --encoding=UTF8 --template=template0 NAME"
        )
    connection.commit()
    return connection


class Postgres(Database):
    """A PostgreSQL database, shared with other processes."""

    def __init__(self, address: PostgresAddress) -> None:
        """Connect and bring the schema up to date."""
        migrator = postgres_engine(address)
        try:
            with migrator.begin() as connection:
                migrations.upgrade(connection)
        finally:
            migrator.dispose()
        self._address = address
        self._engine = postgres_engine(address, serving=True)
        self._autocommit = self._engine.execution_options(isolation_level="AUTOCOMMIT")
        self._threads = ThreadPoolExecutor(_CONNECTIONS, "store")
        self._closing = threading.Event()
        self._listening: threading.Thread | None = None

    def announce(self, connection: Connection, room: str, sequence: int) -> None:
        """Queue a NOTIFY, which every server hears when the transaction commits."""
        connection.execute(_NOTIFY, {"news": f"{room} {sequence}"})

    def listen(self, listener: Listener) -> None:
        """Listen on a connection of its own, and report a gap each time that is (re)opened."""
        self._listening = threading.Thread(
            target=self._keep_listening, args=(listener,), name="store-listen", daemon=True
        )
        self._listening.start()

    def close(self) -> None:
        """Finish the accepted work, then disconnect."""
        self._closing.set()
        self._threads.shutdown()
        if self._listening:
            self._listening.join(timeout=4 * _POLL_SECONDS)
        self._engine.dispose()

    def _submit_read(self, work: Work[T]) -> Future[T]:
        return self._threads.submit(_run, self._autocommit, work)

    def _submit_write(self, work: Work[T]) -> Future[T]:
        return self._threads.submit(_run, self._engine, work)

    def _keep_listening(self, listener: Listener) -> None:
        connected = True
        while not (self._closing.is_set() or listener.loop.is_closed()):
            try:
                with _connect(self._address) as connection:
                    connection.autocommit = True
                    connection.execute("LISTEN hearts")
                    connected = True
                    self._relay(connection, listener)
            except psycopg.Error as error:
                if connected:
                    _logger.warning("Lost the database, and reconnecting: %s", cause(error))
                connected = False
                self._closing.wait(_POLL_SECONDS)

    def _relay(self, connection: psycopg.Connection, listener: Listener) -> None:
        # Whatever was announced before LISTEN took effect is lost.
        listener.loop.call_soon_threadsafe(listener.on_gap)
        checked = time.monotonic()
        while not (self._closing.is_set() or listener.loop.is_closed()):
            for notice in connection.notifies(timeout=_POLL_SECONDS):
                room, _, sequence = notice.payload.partition(" ")
                if sequence.isdecimal() and not self._closing.is_set():
                    listener.loop.call_soon_threadsafe(listener.on_change, room, int(sequence))
            if time.monotonic() - checked > _HEARTBEAT_SECONDS:
                connection.execute("SELECT 1")
                checked = time.monotonic()


def _run(engine: Engine, work: Work[T]) -> T:
    """Run and commit `work`, trying once more if the pooled connection turns out to be dead."""
    with engine.connect() as connection:
        try:
            result = work(connection)
        except DBAPIError as error:
            if not error.connection_invalidated:
                raise
        else:
            # A commit that fails is never repeated: it may have happened.
            connection.commit()
            return result
    with engine.begin() as connection:
        return work(connection)
