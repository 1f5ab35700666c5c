"""Hands that were played on set deals, their par, and the challenges made of them."""

from collections.abc import Collection

from sqlalchemy import Connection, func, select, update

from hearts.store import tokens
from hearts.store.archive import REVIEWABLE, WHOLE_HANDS, columns, fetch
from hearts.store.database import Database
from hearts.store.schema import hands
from hearts.store.values import Json, StoredHand, Try


class Tries:
    """Hands with the same `set_deal` had the same cards, whoever played them."""

    def __init__(self, database: Database) -> None:
        """Keep tries in `database`."""
        self._database = database

    async def first(self, player: str, deals: Collection[str]) -> dict[str, Try]:
        """The player's earliest try at each of those set deals that they have finished."""
        query = columns(hands, Try).where(hands.c.player == player, REVIEWABLE)
        query = query.where(hands.c.set_deal.in_(deals)).order_by(hands.c.finished_at.desc())
        return {one.set_deal: one for one in await fetch(self._database, Try, query)}

    async def keep_par(self, hand: StoredHand, par: Json) -> None:
        """Keep a hand's par, unless the hand was corrected or removed meanwhile."""
        this = (hands.c.player == hand.player) & (hands.c.id == hand.id)
        statement = update(hands).where(this, hands.c.record == hand.record).values(par=par)
        await self._database.write(lambda connection: connection.execute(statement).rowcount)

    async def challenge(self, hand: StoredHand, deal: str) -> str | None:
        """The hand's challenge token, made on first asking; None if the hand has gone."""
        this = (hands.c.player == hand.player) & (hands.c.id == hand.id)
        token = func.coalesce(hands.c.challenge_token, tokens.new_id())

        def work(connection: Connection) -> str | None:
            connection.execute(
                update(hands).where(this).values(challenge_token=token, set_deal=deal)
            )
            made: str | None = connection.scalar(select(hands.c.challenge_token).where(this))
            return made

        return await self._database.write(work)

    async def withdraw(self, player: str, hand: str) -> None:
        """Make the hand's challenge link stop working."""
        statement = update(hands).where(hands.c.player == player, hands.c.id == hand)
        statement = statement.values(challenge_token=None)
        await self._database.write(lambda connection: connection.execute(statement).rowcount)

    async def challenger(self, token: str) -> StoredHand | None:
        """The hand behind a challenge token."""
        query = WHOLE_HANDS.where(hands.c.challenge_token == token)
        return next(iter(await fetch(self._database, StoredHand, query)), None)

    async def replies(self, token: str, limit: int) -> list[StoredHand]:
        """The latest first tries that began at a challenge's link."""
        query = WHOLE_HANDS.where(hands.c.reply_to == token, hands.c.kind == "duplicate")
        query = query.order_by(hands.c.finished_at.desc()).limit(limit)
        return await fetch(self._database, StoredHand, query)
