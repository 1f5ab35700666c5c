"""Where a database is: reading `--database`, and saying why it would not open."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Error as SqliteError

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from hearts.store.errors import UnusableDatabaseError

_FORMS = "Give the database as sqlite:///path/to/file or postgresql://user@host/name."


def _default_url() -> str:
    """The SQLite file in the user's data folder."""
    return f"sqlite:///{user_data_path('hearts', appauthor=False) / 'hearts.sqlite3'}"


def locate(url: str | None) -> Path | URL:
    """The SQLite file or the PostgreSQL address that `url` names."""
    url = url or _default_url()
    if url.startswith("sqlite:///"):
        # Taken as a plain path: a folder's name may hold "?" or "%".
        name = url.removeprefix("sqlite:///")
        if name in {"", ":memory:"}:
            raise UnusableDatabaseError(f"Games are kept in a file. {_FORMS}")
        return Path(name).expanduser().resolve()
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise UnusableDatabaseError(f"The database address cannot be read. {_FORMS}") from None
    if parsed.get_backend_name() not in {"postgresql", "postgres"}:
        raise UnusableDatabaseError(f"The database address is of an unknown kind. {_FORMS}")
    return parsed.set(drivername="postgresql+psycopg")


def describe(place: Path | URL) -> str:
    """A database's address as it may be printed: without a password."""
    if isinstance(place, Path):
        return str(place)
    return place.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def cause(error: BaseException) -> str:
    """The first line of what the driver said. Later lines can quote stored values."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    original = error.orig if isinstance(error, DBAPIError) else error
    return str(original).partition("\n")[0]


@contextmanager
def explaining(action: str) -> Iterator[None]:
    """Turn a failure of the disk or the driver into one line: "Cannot `action`: why"."""
    try:
        yield
    except (OSError, DBAPIError, SqliteError) as error:
        raise UnusableDatabaseError(f"Cannot {action}: {cause(error)}") from error
