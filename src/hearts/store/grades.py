"""The queue of hands to grade, their grades, and the mistakes kept for practice."""

import time
from collections.abc import Callable, Sequence
from dataclasses import asdict

from sqlalchemy import Connection, delete, exists, func, insert, select, update

from hearts.store.archive import REVIEWABLE, WHOLE_HANDS, columns, fetch
from hearts.store.database import Database
from hearts.store.schema import hands, mistakes
from hearts.store.values import GradedHand, Json, Mistake, StoredHand

_MISTAKES = columns(mistakes, Mistake)
_MOST_COUNTED = 999
# A corrected hand keeps its mistakes, out of sight, until it has been graded again.
_STANDING = exists().where(
    hands.c.player == mistakes.c.player,
    hands.c.id == mistakes.c.hand_id,
    hands.c.grade_at.is_(None),
    REVIEWABLE,
)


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

        `lost` is None for a hand in which nothing could be graded. A mistake that is found again
        keeps its place in the practice schedule.
        """
        unchanged = update(hands).where(
            hands.c.player == hand.player,
            hands.c.id == hand.id,
            hands.c.record == hand.record,
            hands.c.notes == hand.notes,
        )
        owner = {"player": hand.player, "made_at": hand.finished_at}
        fresh = {"streak": 0, "practise_at": hand.finished_at}
        earlier = (mistakes.c.player == hand.player) & (mistakes.c.hand_id == hand.id)

        def work(connection: Connection) -> bool:
            graded = unchanged.values(grades=grades, lost=lost, grade_at=None)
            if not connection.execute(graded).rowcount:
                return False
            kept = {
                row.decision: {"streak": row.streak, "practise_at": row.practise_at}
                for row in connection.execute(select(mistakes).where(earlier))
            }
            connection.execute(delete(mistakes).where(earlier))
            if rows := [asdict(each) | owner | kept.get(each.decision, fresh) for each in found]:
                connection.execute(insert(mistakes), rows)
            return True

        return await self._database.write(work)

    async def latest(self, player: str, limit: int) -> list[GradedHand]:
        """The player's newest graded hands, but for replays."""
        query = columns(hands, GradedHand).where(hands.c.player == player, REVIEWABLE)
        query = query.where(hands.c.grade_at.is_(None), hands.c.kind != "practice")
        query = query.order_by(hands.c.finished_at.desc()).limit(limit)
        return await fetch(self._database, GradedHand, query)

    async def mistakes(self, player: str, since: float) -> list[Mistake]:
        """The player's mistakes in hands finished from `since` on, newest first."""
        query = _MISTAKES.where(mistakes.c.player == player, mistakes.c.made_at >= since, _STANDING)
        return await fetch(self._database, Mistake, query.order_by(mistakes.c.made_at.desc()))

    async def to_practise(self, player: str) -> tuple[Mistake | None, int]:
        """The mistake that has been due for practice longest, and how many are due, up to 999."""
        due = (mistakes.c.player == player) & (mistakes.c.practise_at <= time.time()) & _STANDING
        first = _MISTAKES.where(due).order_by(mistakes.c.practise_at, mistakes.c.lost.desc())
        counted = select(mistakes.c.player).where(due).limit(_MOST_COUNTED).subquery()

        def work(connection: Connection) -> tuple[Mistake | None, int]:
            row = connection.execute(first.limit(1)).mappings().first()
            count = connection.execute(select(func.count()).select_from(counted)).scalar_one()
            return (Mistake(**row) if row else None), count

        return await self._database.read(work)

    async def reschedule(
        self,
        player: str,
        hand: str,
        decision: int,
        schedule: Callable[[int], tuple[int, float | None]],
    ) -> None:
        """Move a mistake that is due.

        `schedule` takes its streak, and gives the next and the seconds to wait; None is for ever.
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
                streak, wait = schedule(before)
                due = None if wait is None else now + wait
                connection.execute(
                    update(mistakes).where(this).values(streak=streak, practise_at=due)
                )

        await self._database.write(work)
