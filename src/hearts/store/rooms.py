"""Rooms and their event logs."""

import json
import time
from collections.abc import Collection, Sequence
from functools import partial

from sqlalchemy import Connection, Text, bindparam, cast, delete, func, insert, select, text

from hearts.store import tokens
from hearts.store.database import GONE, Database
from hearts.store.errors import ConflictError
from hearts.store.results import file_results, living
from hearts.store.schema import hands, log, members, rooms, to_text
from hearts.store.values import Change, Json, Kind, Log, Room

_EXPIRY_BATCH = 20

# These run on every move or reconnection, so they are built once.
_ROOM = select(rooms).where(rooms.c.id == bindparam("room"))
_ADVANCE = text(
    "UPDATE rooms SET sequence = :sequence, updated_at = :now,"
    " summary = coalesce(:summary, summary), kind = coalesce(:kind, kind),"
    " checkpoint = coalesce(:checkpoint, checkpoint)"
    " WHERE id = :room AND sequence = :sequence - 1"
)
_APPEND = text("INSERT INTO log (room, sequence, events) VALUES (:room, :sequence, :events)")
# The log comes back as one value. Python's SQLite driver gives up the interpreter lock for
# each row, and getting it back from a busy event loop can take milliseconds.
_ENTRY = "[" + cast(log.c.sequence, Text) + "," + cast(log.c.events, Text) + "]"
_ENTRIES = select(func.aggregate_strings(_ENTRY, ",")).where(
    log.c.room == bindparam("room"),
    log.c.sequence > bindparam("after"),
    log.c.sequence <= bindparam("last"),
)


class Rooms:
    """Append-only logs. The unique pair (room, sequence) orders writers across processes."""

    def __init__(self, database: Database) -> None:
        """Keep rooms in `database`."""
        self._database = database

    async def create(self, kind: Kind, change: Change, room: str | None = None) -> Room:
        """Make a room, with a short code, whose first append is `change`.

        Events that must name their room take an id from `tokens.new_id` and pass it as `room`.
        """
        room = room or tokens.new_id()

        def work(connection: Connection) -> Room:
            code = tokens.new_code()
            while connection.scalar(select(rooms.c.id).where(rooms.c.code == code)):
                code = tokens.new_code()
            row = {"id": room, "kind": kind, "code": code, "summary": {}, "checkpoint": 1}
            connection.execute(insert(rooms), {**row, "sequence": 0, "updated_at": 0})
            _append(self._database, connection, room, 0, change)
            return Room(*connection.execute(_ROOM, {"room": room}).one())

        return await self._database.write(work)

    async def append(self, room: str, after: int, change: Change) -> int:
        """Save `change` durably as append number `after + 1`, and return that number.

        Raises ConflictError unless the room's sequence is `after`.
        """

        def work(connection: Connection) -> None:
            _append(self._database, connection, room, after, change)
            self._database.announce(connection, room, after + 1)

        await self._database.write(work)
        return after + 1

    async def read(self, room: str, after: int = 0) -> Log | None:
        """The room with the events appended since sequence `after`; None if there is none.

        From 0, the events start with the append that was last marked as a checkpoint.
        """

        def work(connection: Connection) -> Log | None:
            row = connection.execute(_ROOM, {"room": room}).first()
            if row is None:
                return None
            if row.sequence <= after:
                return Log(Room(*row), [])
            span = {"room": room, "after": after or row.checkpoint - 1, "last": row.sequence}
            entries = connection.scalar(_ENTRIES, span)
            return None if entries is None else Log(Room(*row), _events(entries))

        return await self._database.read(work)

    async def find_code(self, typed: str) -> str | None:
        """The id of the friends' room with this code, in any letter case and spacing."""
        code = "".join(letter for letter in typed.upper() if letter.isalnum())
        query = select(rooms.c.id).where(rooms.c.code == code, rooms.c.kind == "friends")
        found: str | None = await self._database.read(lambda connection: connection.scalar(query))
        return found

    async def of(self, player: str) -> list[Room]:
        """The rooms of which `player` is a member, the most recently changed first."""
        query = select(rooms).join(members).where(members.c.player == player)
        query = query.order_by(rooms.c.updated_at.desc())
        return await self._database.read(
            lambda connection: [Room(*row) for row in connection.execute(query)]
        )

    async def delete(self, room: str) -> None:
        """Remove a room and its log. The hands and games finished in it stay."""
        await self._database.write(partial(delete_rooms, self._database, ids=[room]))

    async def expire(self, idle_seconds: float, keep: Collection[str] = ()) -> int:
        """Delete the rooms with no append for so long, but for `keep`, and return how many.

        Finished hands and games stay. The work is done in small transactions, between moves.
        """
        idle = select(rooms.c.id).where(rooms.c.updated_at < time.time() - idle_seconds)
        idle = idle.where(rooms.c.id.not_in(keep))
        found = await self._database.read(lambda connection: connection.scalars(idle).all())

        def work(connection: Connection, batch: Sequence[str]) -> int:
            still_idle = idle.where(rooms.c.id.in_(batch)).order_by(rooms.c.id).with_for_update()
            ids = connection.scalars(still_idle).all()
            delete_rooms(self._database, connection, ids)
            return len(ids)

        count = 0
        for start in range(0, len(found), _EXPIRY_BATCH):
            batch = found[start : start + _EXPIRY_BATCH]
            count += await self._database.write(partial(work, batch=batch))
        return count


def delete_rooms(database: Database, connection: Connection, ids: Collection[str]) -> None:
    """Delete rooms within a transaction, and tell whichever servers are running them."""
    connection.execute(delete(rooms).where(rooms.c.id.in_(ids)))
    connection.execute(delete(hands).where(hands.c.withdrawn_from.in_(ids)))
    for room in ids:
        database.announce(connection, room, GONE)


def _append(
    database: Database, connection: Connection, room: str, after: int, change: Change
) -> None:
    values = {
        "room": room,
        "sequence": after + 1,
        "now": time.time(),
        "summary": to_text(change.summary),
        "kind": change.kind,
        "checkpoint": after + 1 if change.checkpoint else None,
        "events": to_text(list(change.events)),
    }
    if not database.execute_plain(connection, _ADVANCE, values):
        raise ConflictError(f"The room is no longer at sequence {after}.")
    database.execute_plain(connection, _APPEND, values)
    if change.members is not None:
        _set_members(connection, room, set(change.members))
    file_results(connection, room, change)


def _set_members(connection: Connection, room: str, wanted: set[str]) -> None:
    here = members.c.room == room
    present = set(connection.scalars(select(members.c.player).where(here)))
    if left := present - wanted:
        connection.execute(delete(members).where(here, members.c.player.in_(left)))
    if joined := living(connection, wanted - present):
        connection.execute(insert(members), [{"room": room, "player": each} for each in joined])


def _events(entries: str) -> list[Json]:
    # An aggregate promises no order, so each entry carries its sequence.
    in_order = sorted(json.loads(f"[{entries}]"), key=lambda entry: entry[0])
    return [event for _, events in in_order for event in events]
