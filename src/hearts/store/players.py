"""Anonymous players, each known by one secret per device."""

import time

from sqlalchemy import Connection, Text, bindparam, cast, delete, exists, insert, select, update

from hearts.store import tokens
from hearts.store.database import Database
from hearts.store.errors import UnavailableError
from hearts.store.results import hand_over
from hearts.store.rooms import delete_rooms
from hearts.store.schema import (
    answers,
    games,
    hands,
    log,
    members,
    players,
    rooms,
    secrets,
    transfers,
)
from hearts.store.values import Player

_TRANSFER_SECONDS = 3600
_EXPIRY_BATCH = 500
_BY_SECRET = select(players.c.id).join(secrets).where(secrets.c.digest == bindparam("key"))


class Players:
    """Identities. Secrets and transfer tokens are stored only as hashes."""

    def __init__(self, database: Database) -> None:
        """Keep players in `database`."""
        self._database = database

    async def adopt(self, secret: str) -> Player:
        """The player to whom `secret` belongs, made now if there is none."""

        def work(connection: Connection) -> Player:
            if player := _find(connection, secret):
                return player
            player = Player(tokens.new_id())
            row = {"id": player.id, "created_at": time.time()}
            connection.execute(insert(players), row)
            _add_secret(connection, player.id, secret)
            return player

        try:
            return await self._database.write(work)
        except UnavailableError:
            # Two tabs can arrive together, and the unique digest lets only one of them insert.
            if player := await self.find(secret):
                return player
            raise

    async def find(self, secret: str) -> Player | None:
        """The player to whom `secret` belongs."""
        return await self._database.read(lambda connection: _find(connection, secret))

    async def offer_transfer(self, player: str) -> str:
        """A token that admits one more device within the hour. It replaces any earlier one."""
        token = tokens.new_secret()
        row = {
            "player": player,
            "digest": tokens.digest(token),
            "expires_at": time.time() + _TRANSFER_SECONDS,
        }

        def work(connection: Connection) -> None:
            connection.execute(delete(transfers).where(transfers.c.player == player))
            connection.execute(insert(transfers), row)

        await self._database.write(work)
        return token

    async def accept_transfer(
        self, token: str, joining: str | None = None
    ) -> tuple[Player, str] | None:
        """Spend a token for a new secret; None if it is unknown, spent or too old.

        The player's other devices keep working. Those of the player `joining` become theirs too,
        with that player's history. Rooms are left to the caller.
        """
        live = (transfers.c.digest == tokens.digest(token)) & (transfers.c.expires_at > time.time())

        def work(connection: Connection) -> tuple[Player, str] | None:
            owner = select(players.c.id).join(transfers).where(live)
            row = connection.execute(owner).first()
            if row is None or not connection.execute(delete(transfers).where(live)).rowcount:
                return None
            if joining is not None and joining != row.id:
                hand_over(connection, joining, row.id)
                connection.execute(delete(transfers).where(transfers.c.player == joining))
                connection.execute(
                    update(secrets).where(secrets.c.player == joining).values(player=row.id)
                )
            secret = tokens.new_secret()
            _add_secret(connection, row.id, secret)
            return Player(*row), secret

        return await self._database.write(work)

    async def delete(self, player: str) -> None:
        """Erase a player, their history and share links, and the rooms that were theirs alone."""
        other = members.alias()
        shared = exists().where(other.c.room == rooms.c.id, other.c.player != player)
        member = select(members.c.room).where(members.c.player == player)
        # A room that its founder has left still holds their name, and its first append their id.
        first = (log.c.room == rooms.c.id) & (log.c.sequence == 1)
        founded = exists().where(first, cast(log.c.events, Text).contains(player))
        alone = select(rooms.c.id).where(~shared, rooms.c.id.in_(member) | founded)

        def work(connection: Connection) -> None:
            delete_rooms(self._database, connection, connection.scalars(alone).all())
            connection.execute(delete(players).where(players.c.id == player))

        await self._database.write(work)
        await self._database.scrub()

    async def expire(self, age_seconds: float) -> int:
        """Forget a batch of old identities with no room, hand, game or answer. Returns how many."""
        unused = [players.c.created_at < time.time() - age_seconds] + [
            ~exists().where(table.c.player == players.c.id)
            for table in (members, hands, games, answers)
        ]
        query = select(players.c.id).where(*unused).limit(_EXPIRY_BATCH)
        found = await self._database.read(lambda connection: connection.scalars(query).all())
        if not found:
            return 0
        statement = delete(players).where(players.c.id.in_(found), *unused)
        return await self._database.write(lambda connection: connection.execute(statement).rowcount)


def _add_secret(connection: Connection, player: str, secret: str) -> None:
    connection.execute(insert(secrets), {"digest": tokens.digest(secret), "player": player})


def _find(connection: Connection, secret: str) -> Player | None:
    row = connection.execute(_BY_SECRET, {"key": tokens.digest(secret)}).first()
    return Player(*row) if row else None
