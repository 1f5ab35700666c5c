"""Where a database is: reading `--database`, and saying why it would not open."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Error as SqliteError
from typing import Any, TypeAlias
from urllib.parse import quote, unquote

from platformdirs import user_data_path
from sqlalchemy.exc import DBAPIError

from hearts.store.database import cause
from hearts.store.errors import UnusableDatabaseError

_FORMS = "Give the database as sqlite:///path/to/file or postgresql://user@host/name."
# No refusal quotes an address that it could not read, since any part might be the password.
_UNREADABLE = f"The database address cannot be read. {_FORMS}"
_POSTGRES = re.compile(r"postgres(?:ql)?(?:\+\w+)?://(?P<main>.*?)(?P<query>\?\w+=.*)?", re.DOTALL)


@dataclass(frozen=True, slots=True)
class PostgresAddress:
    """libpq's connection parameters. It prints without the password."""

    parameters: Mapping[str, Any] = field(repr=False)

    def __str__(self) -> str:
        named = [name for name in ("dbname", "host", "port", "user") if name in self.parameters]
        return "PostgreSQL ({})".format(" ".join(f"{n}={self.parameters[n]}" for n in named))


Place: TypeAlias = Path | PostgresAddress


def locate(url: str | None) -> Place:
    """The SQLite file or the PostgreSQL address that `url` names; by default, the user's file."""
    url = url or f"sqlite:///{user_data_path('hearts', appauthor=False) / 'hearts.sqlite3'}"
    if url.startswith("sqlite:///"):
        # Taken as a plain path: a folder's name may hold "?" or "%".
        name = url.removeprefix("sqlite:///")
        if name in {"", ":memory:"}:
            raise UnusableDatabaseError(f"Games are kept in a file. {_FORMS}")
        return Path(name).expanduser().resolve()
    if parts := _POSTGRES.fullmatch(url):
        return _postgres_address(parts["main"], parts["query"] or "")
    if "://" in url:
        raise UnusableDatabaseError(f"The database address is of an unknown kind. {_FORMS}")
    raise UnusableDatabaseError(_UNREADABLE)


def _postgres_address(main: str, query: str) -> PostgresAddress:
    """libpq reads the address, once the signs that people leave unescaped have been escaped."""
    try:
        # Most installations never need the driver, and it is slow to import.
        from psycopg import ProgrammingError, conninfo
    except ImportError:
        message = "PostgreSQL's client library, libpq, is missing. Install it and put it on PATH."
        raise UnusableDatabaseError(message) from None
    login, at, place = main.rpartition("@")
    try:
        login = ":".join(map(_escaped, login.split(":", 1)))
        query = re.sub("(?<==)[^&]+", lambda value: _escaped(value[0]), query)
        found = conninfo.conninfo_to_dict(f"postgresql://{login}{at}{place}{query}")
    except (ProgrammingError, UnicodeError):
        raise UnusableDatabaseError(_UNREADABLE) from None
    # A slip can put the password where errors would print it.
    astray = any("password=" in str(found[name]) for name in found if name != "password")
    if astray or not re.fullmatch(r"[\d,]*", str(found.get("port", ""))):
        raise UnusableDatabaseError(_UNREADABLE)
    return PostgresAddress(found)


def _escaped(text: str) -> str:
    return quote(unquote(text), safe="")


@contextmanager
def explaining(action: str) -> Iterator[None]:
    """Turn a failure of the disk or the driver into one line: "Cannot `action`: why"."""
    try:
        yield
    except (OSError, DBAPIError, SqliteError) as error:
        raise UnusableDatabaseError(f"Cannot {action}: {cause(error)}") from error
