"""Backups. One is always a single SQLite file, whichever database it came from or goes to."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, MetaData, insert, inspect, select
from sqlalchemy.exc import DBAPIError

from hearts.store import migrations
from hearts.store.address import Place, explaining, locate
from hearts.store.errors import DatabaseInUseError, UnusableDatabaseError
from hearts.store.sqlite import claim_file, sqlite_engine

_ROWS_AT_ONCE = 1000


def back_up(url: str | None, file: Path) -> dict[str, int]:
    """Copy the database as of one moment into the new `file`, and count the rows by table.

    Servers may keep running. The file appears only once it is complete.
    """
    source = locate(url)
    if file.exists():
        raise UnusableDatabaseError(f"{file} already exists. Name a new file for the backup.")
    with explaining(f"back up {source} to {file}"):
        if isinstance(source, Path):
            _check_file(source)
        handle, name = tempfile.mkstemp(".partial", f"{file.name}.", file.parent)
        os.close(handle)
        partial = Path(name)
        try:
            counts = _copy(source, partial)
            partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)
    return counts


def restore(file: Path, url: str | None) -> dict[str, int]:
    """Copy a backup into an empty database, all of it or none, and count the rows by table."""
    target = locate(url)
    with explaining(f"restore {file} to {target}"), ExitStack() as stack:
        _check_file(file)
        if isinstance(target, Path):
            try:
                stack.enter_context(closing(claim_file(target)))
            except DatabaseInUseError:
                raise DatabaseInUseError(
                    f"A Hearts server is already using {target}. Restore into a new database."
                ) from None
        return _copy(file, target)


def _check_file(file: Path) -> None:
    """Refuse a missing, foreign or damaged source before anything is made at the target."""
    if not file.is_file():
        raise UnusableDatabaseError(f"There is no database file at {file}.")
    try:
        with _transaction(file) as reading:
            if not inspect(reading).has_table(migrations.VERSION_TABLE):
                raise UnusableDatabaseError(f"{file} holds no Hearts data.")
            migrations.revision_of(reading)
            # Some damage would otherwise be copied without complaint, as missing rows.
            if reading.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok":
                return
    except (DBAPIError, sqlite3.Error) as error:
        code = getattr(getattr(error, "orig", error), "sqlite_errorcode", None)
        if code == sqlite3.SQLITE_NOTADB:
            raise UnusableDatabaseError(
                f"{file} is not a database. If it is compressed, unpack it first."
            ) from None
        if code != sqlite3.SQLITE_CORRUPT:
            raise
    raise UnusableDatabaseError(f"{file} is damaged or cut short, so nothing was copied.")


def _copy(source: Place, target: Place) -> dict[str, int]:
    with _transaction(source) as reading:
        revision = migrations.revision_of(reading)
        if revision is None:
            raise UnusableDatabaseError(f"{source} holds no Hearts data.")
        with _transaction(target) as writing:
            # The copy keeps the source's schema, so a backup can be taken before an upgrade.
            if migrations.revision_of(writing) not in {None, revision}:
                raise _not_empty(target)
            migrations.upgrade(writing, revision)
            schema = MetaData()
            schema.reflect(writing, only=lambda name, _: name != migrations.VERSION_TABLE)
            if any(writing.execute(select(t).limit(1)).first() for t in schema.sorted_tables):
                raise _not_empty(target)
            return _copy_rows(schema, reading, writing)


def _copy_rows(schema: MetaData, reading: Connection, writing: Connection) -> dict[str, int]:
    counts = dict.fromkeys(schema.tables, 0)
    for table in schema.sorted_tables:
        rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for batch in rows.mappings().partitions():
            writing.execute(insert(table), [dict(row) for row in batch])
            counts[table.name] += len(batch)
    return counts


@contextmanager
def _transaction(place: Place) -> Iterator[Connection]:
    """A transaction that sees one snapshot throughout."""
    engine = _engine(place)
    try:
        with engine.begin() as connection:
            if isinstance(place, Path):
                connection.exec_driver_sql("BEGIN")
            yield connection
    finally:
        engine.dispose()


def _engine(place: Place) -> Engine:
    if isinstance(place, Path):
        return sqlite_engine(place)
    from hearts.store.postgres import postgres_engine

    return postgres_engine(place).execution_options(isolation_level="REPEATABLE READ")


def _not_empty(target: Place) -> UnusableDatabaseError:
    return UnusableDatabaseError(
        f"{target} is not empty and was left as it is. Restore into a new database."
    )
