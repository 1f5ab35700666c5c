"""A server's database, by its address."""

from pathlib import Path

from hearts.store.address import explaining, locate
from hearts.store.database import Database
from hearts.store.sqlite import Sqlite


def open_database(url: str | None) -> Database:
    place = locate(url)
    with explaining(f"open the database {place}"):
        if isinstance(place, Path):
            return Sqlite(place)
        from hearts.store.postgres import Postgres

        return Postgres(place)
