"""On a device, the games that have changed since a server was last sent them."""

import sqlite3

from sqlalchemy import text

from hearts.store.database import Database

_WATCHED = (
    ("INSERT", "hands", "game_id"),
    ("UPDATE OF record, points, withdrawn_from", "hands", "game_id"),
    ("INSERT", "games", "id"),
    ("UPDATE", "games", "id"),
    # Every delivery carries all the answers, so a new one only has to cause a delivery.
    ("INSERT", "answers", "theme"),
)


def keep_track(driver: sqlite3.Connection) -> None:
    """Have each change noted in its own transaction. No migration meets a temporary trigger."""
    driver.execute(
        "CREATE TABLE IF NOT EXISTS unsent"
        " (serial INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL UNIQUE)"
    )
    for number, (change, table, game) in enumerate(_WATCHED):
        driver.execute(
            f"CREATE TEMP TRIGGER unsent_{number} AFTER {change} ON {table}"
            f" BEGIN INSERT OR REPLACE INTO unsent (game) VALUES (new.{game}); END"
        )


class Unsent:
    """A game that changes again gets a new serial number, so it outlasts an earlier receipt."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def oldest(self, limit: int) -> dict[int, str]:
        """Games by serial number."""
        query = text("SELECT serial, game FROM unsent ORDER BY serial LIMIT :limit")
        return await self._database.read(
            lambda connection: {
                r.serial: r.game for r in connection.execute(query, {"limit": limit})
            }
        )

    async def clear(self, through: int) -> None:
        statement = text("DELETE FROM unsent WHERE serial <= :through")
        await self._database.write(
            lambda connection: connection.execute(statement, {"through": through}).rowcount
        )
