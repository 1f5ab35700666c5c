"""Reading a player's finished hands and games, and sharing a hand by link."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import fields
from typing import Any

from sqlalchemy import Connection, Select, Table, select, update

from hearts.store import results, tokens
from hearts.store.database import Database, T
from hearts.store.schema import games, hands, players
from hearts.store.values import HandLine, StoredGame, StoredHand, Totals


def columns(table: Table, value: type[Any]) -> Select[Any]:
    """A query for the columns that make up the dataclass `value`, in its order."""
    return select(*(table.c[each.name] for each in fields(value)))


async def fetch(database: Database, value: Callable[..., T], query: Select[Any]) -> list[T]:
    """Each row of `query` as a `value`."""
    return await database.read(lambda connection: [value(*r) for r in connection.execute(query)])


_STANDING = hands.c.withdrawn_from.is_(None)
REVIEWABLE = _STANDING & hands.c.has_cards
WHOLE_HANDS = columns(hands, StoredHand).where(REVIEWABLE)


class Archive:
    """Finished play. Every look-up but `shared` is confined to one player's own copies."""

    def __init__(self, database: Database) -> None:
        """Read from `database`."""
        self._database = database

    async def hand(self, player: str, hand: str) -> StoredHand | None:
        """One of the player's hands."""
        query = WHOLE_HANDS.where(hands.c.player == player, hands.c.id == hand)
        return next(iter(await fetch(self._database, StoredHand, query)), None)

    async def hands_of_game(self, player: str, game: str) -> list[StoredHand]:
        """The hands that the player finished in a game, in order."""
        query = WHOLE_HANDS.where(hands.c.player == player, hands.c.game_id == game)
        return await fetch(self._database, StoredHand, query.order_by(hands.c.number))

    async def hands(self, player: str, after: str, limit: int) -> list[StoredHand]:
        """A page of all the player's hands by id, starting past the id `after`."""
        query = WHOLE_HANDS.where(hands.c.player == player, hands.c.id > after)
        return await fetch(self._database, StoredHand, query.order_by(hands.c.id).limit(limit))

    async def recent(self, player: str, limit: int, skip: int = 0) -> list[HandLine]:
        """The player's latest hands, newest first, past the first `skip`."""
        query = columns(hands, HandLine).where(hands.c.player == player, _STANDING)
        query = query.order_by(hands.c.finished_at.desc(), hands.c.number.desc())
        return await fetch(self._database, HandLine, query.limit(limit).offset(skip))

    async def games(self, player: str, ids: Collection[str] | None = None) -> list[StoredGame]:
        """The player's finished games, or those among `ids`, oldest first."""
        query = columns(games, StoredGame).where(games.c.player == player)
        if ids is not None:
            query = query.where(games.c.id.in_(ids))
        return await fetch(self._database, StoredGame, query.order_by(games.c.finished_at))

    async def totals(self, player: str) -> Totals:
        """The player's lifetime counts."""
        query = columns(players, Totals).where(players.c.id == player)
        return next(iter(await fetch(self._database, Totals, query)), Totals(0, 0, 0, 0, 0, 0))

    async def scores_only(self, player: str, ids: Collection[str] | None = None) -> list[HandLine]:
        """The player's hands that have no cards, in all their games or in those among `ids`."""
        query = columns(hands, HandLine).where(hands.c.player == player, _STANDING)
        if ids is not None:
            query = query.where(hands.c.game_id.in_(ids))
        query = query.where(~hands.c.has_cards).order_by(hands.c.finished_at.desc())
        return await fetch(self._database, HandLine, query)

    async def take_in(
        self,
        player: str,
        hands: Sequence[StoredHand],
        games: Sequence[StoredGame],
        *,
        correcting: bool,
    ) -> int:
        """Add what the player lacks, and count the new hands. `correcting` replaces the rest."""
        return await self._database.write(
            lambda connection: results.take_in(connection, player, hands, games, correcting)
        )

    async def share(self, player: str, hand: str) -> str | None:
        """The hand's share token, made on first asking; None if the player has no such hand."""
        this = (hands.c.player == player) & (hands.c.id == hand) & REVIEWABLE

        def work(connection: Connection) -> str | None:
            unshared = update(hands).where(this, hands.c.share_token.is_(None))
            connection.execute(unshared.values(share_token=tokens.new_id()))
            token: str | None = connection.scalar(select(hands.c.share_token).where(this))
            return token

        return await self._database.write(work)

    async def unshare(self, player: str, hand: str) -> None:
        """Make the hand's link stop working."""
        statement = update(hands).where(hands.c.player == player, hands.c.id == hand)
        statement = statement.values(share_token=None)
        await self._database.write(lambda connection: connection.execute(statement).rowcount)

    async def shared(self, token: str) -> StoredHand | None:
        """The hand behind a share token."""
        query = WHOLE_HANDS.where(hands.c.share_token == token)
        return next(iter(await fetch(self._database, StoredHand, query)), None)
