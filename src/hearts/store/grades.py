"""The queue of hands to grade, their grades, and the mistakes kept for practice."""

import time
from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import Connection, delete, func, insert, select, update

from hearts.store.archive import WHOLE_HANDS, columns, fetch
from hearts.store.database import Database
from hearts.store.schema import hands, mistakes
from hearts.store.values import Json, Mistake, StoredHand

_MISTAKES = columns(mistakes, Mistake)
_MOST_COUNTED = 999


class Grades:
    """A hand joins the queue when it is filed or corrected, and leaves it when it is graded."""

    def __init__(self, database: Database) -> None:
        """Keep grades in `database`."""
        self._database = database

    async def claim(self, lease: float) -> StoredHand | None:
        """The newest ungraded hand, which nobody else is offered for `lease` seconds."""
        now = time.time()
        waiting = hands.c.grade_at <= now
        query = WHOLE_HANDS.where(waiting).order_by(hands.c.grade_at.desc()).limit(1)
        hand = next(iter(await fetch(self._database, StoredHand, query)), None)
        if hand is None:
            return None
        this = update(hands).where(hands.c.player == hand.player, hands.c.id == hand.id)
        claim = this.where(waiting).values(grade_at=now + lease)
        won = await self._database.write(lambda connection: connection.execute(claim).rowcount)
        return hand if won else None

    async def save(
        self, hand: StoredHand, grades: Json, lost: float | None, found: Sequence[Mistake]
    ) -> bool:
        """Keep a hand's grades, unless it was corrected or removed meanwhile; True if kept.

        `lost` is None for a hand in which nothing could be graded.
        """
        unchanged = update(hands).where(
            hands.c.player == hand.player,
            hands.c.id == hand.id,
            hands.c.record == hand.record,
            hands.c.notes == hand.notes,
        )
        fresh = {"player": hand.player, "made_at": hand.finished_at, "streak": 0}
        rows = [asdict(each) | fresh | {"practise_at": hand.finished_at} for each in found]
        earlier = (mistakes.c.player == hand.player) & (mistakes.c.hand_id == hand.id)

        def work(connection: Connection) -> bool:
            graded = unchanged.values(grades=grades, lost=lost, grade_at=None)
            if not connection.execute(graded).rowcount:
                return False
            connection.execute(delete(mistakes).where(earlier))
            if rows:
                connection.execute(insert(mistakes), rows)
            return True

        return await self._database.write(work)

    async def mistakes(self, player: str, since: float) -> list[Mistake]:
        """The player's mistakes in hands finished from `since` on, newest first."""
        query = _MISTAKES.where(mistakes.c.player == player, mistakes.c.made_at >= since)
        return await fetch(self._database, Mistake, query.order_by(mistakes.c.made_at.desc()))

    async def to_practise(self, player: str) -> tuple[Mistake | None, int]:
        """The mistake that has been due for practice longest, and how many are due, up to 999."""
        due = (mistakes.c.player == player) & (mistakes.c.practise_at <= time.time())
        first = _MISTAKES.where(due).order_by(mistakes.c.practise_at, mistakes.c.lost.desc())
        counted = select(mistakes.c.player).where(due).limit(_MOST_COUNTED).subquery()

        def work(connection: Connection) -> tuple[Mistake | None, int]:
            row = connection.execute(first.limit(1)).mappings().first()
            count = connection.execute(select(func.count()).select_from(counted)).scalar_one()
            return (Mistake(**row) if row else None), count

        return await self._database.read(work)

    async def practised(
        self, player: str, hand: str, decision: int, *, solved: bool, waits: Sequence[float]
    ) -> None:
        """Note an attempt at a mistake that is due.

        After n right answers in a row it is next due in `waits[n]` seconds, or never again once
        `waits` runs out.
        """
        now = time.time()
        this = (
            (mistakes.c.player == player)
            & (mistakes.c.hand_id == hand)
            & (mistakes.c.decision == decision)
            & (mistakes.c.practise_at <= now)
        )

        def work(connection: Connection) -> None:
            before = connection.scalar(select(mistakes.c.streak).where(this))
            if before is not None:
                streak = before + 1 if solved else 0
                due = now + waits[streak] if streak < len(waits) else None
                connection.execute(
                    update(mistakes).where(this).values(streak=streak, practise_at=due)
                )

        await self._database.write(work)
