"""A player's answers to puzzles and to the course's positions."""

from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import Connection, insert, select

from hearts.store.archive import columns, fetch
from hearts.store.database import Database
from hearts.store.schema import answers
from hearts.store.values import Answer


class Answers:
    """One is kept for each question: the first."""

    def __init__(self, database: Database) -> None:
        """Keep answers in `database`."""
        self._database = database

    async def of(self, player: str) -> list[Answer]:
        """All of a player's, oldest first."""
        query = columns(answers, Answer).where(answers.c.player == player)
        return await fetch(self._database, Answer, query.order_by(answers.c.answered_at))

    async def add(self, player: str, given: Sequence[Answer]) -> int:
        """Keep the answers to questions that the player had not answered, and count them."""
        rows = {one.id: asdict(one) | {"player": player} for one in reversed(given)}
        known = select(answers.c.id).where(answers.c.player == player, answers.c.id.in_(rows))

        def work(connection: Connection) -> int:
            had = set(connection.scalars(known))
            if fresh := [row for name, row in rows.items() if name not in had]:
                connection.execute(insert(answers), fresh)
            return len(fresh)

        return await self._database.write(work) if rows else 0
