"""Filing finished hands and games, in the transaction that appends their last event."""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, select, update

from hearts.store.schema import games, hands, players, rooms
from hearts.store.values import Change, FinishedGame, FinishedHand, game_id, hand_id


def living(connection: Connection, ids: Collection[str]) -> set[str]:
    """Those of `ids` who have not deleted their data. A room's log may still name the others."""
    if not ids:
        return set()
    query = select(players.c.id).where(players.c.id.in_(ids))
    return set(connection.scalars(query.with_for_update(read=True, key_share=True)))


def file_results(connection: Connection, room: str, change: Change) -> None:
    """Withdraw and file what `change` lists."""
    ledger = _Ledger(connection)
    for game, number in change.withdrawn_hands:
        ledger.remove(hands, (hands.c.game_id == game_id(room, game)) & (hands.c.number == number))
    for game in change.withdrawn_games:
        ledger.remove(games, games.c.id == game_id(room, game))
    owners = {hand.player for hand in change.hands} | {game.player for game in change.games}
    if owners := living(connection, owners):
        kind = connection.execute(select(rooms.c.kind).where(rooms.c.id == room)).scalar_one()
        for hand in change.hands:
            if hand.player in owners:
                _file_hand(ledger, room, kind, hand)
        for outcome in change.games:
            if outcome.player in owners:
                _file_game(ledger, room, kind, outcome)
    ledger.settle()


class _Ledger:
    """Adds and removes hands and games, and keeps their owners' lifetime totals in step."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._gains: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def find(self, table: Table, which: ColumnElement[bool]) -> Mapping[Any, Any] | None:
        return self._connection.execute(select(table).where(which)).mappings().first()

    def add(self, table: Table, row: Mapping[str, Any]) -> None:
        self._connection.execute(insert(table), row)
        self._gains[row["player"]].update(_worth(table, row))

    def remove(self, table: Table, which: ColumnElement[bool]) -> None:
        for row in self._connection.execute(select(table).where(which)).mappings().all():
            self._gains[row["player"]].subtract(_worth(table, row))
        self._connection.execute(delete(table).where(which))

    def settle(self) -> None:
        # In a fixed order, so that two tables with the same people cannot deadlock.
        for player, gains in sorted(self._gains.items()):
            totals = {name: players.c[name] + gain for name, gain in gains.items()}
            self._connection.execute(update(players).where(players.c.id == player).values(totals))


def _worth(table: Table, row: Mapping[Any, Any]) -> dict[str, int]:
    if table is games:
        return {"games": 1, "wins": int(row["won"])}
    if row["taken_back"]:
        return {"hands": 1, "taken_back": 1}
    return {"hands": 1, "points": row["points"]}


def _file_hand(ledger: _Ledger, room: str, kind: str, hand: FinishedHand) -> None:
    name = hand.id or hand_id(room, hand.game, hand.number)
    content = {
        "seat": hand.seat,
        "record": hand.record,
        "notes": hand.notes,
        "points": hand.points,
        "taken_back": hand.taken_back,
    }
    this = (hands.c.player == hand.player) & (hands.c.id == name)
    if earlier := ledger.find(hands, this):
        if all(earlier[column] == value for column, value in content.items()):
            return
        ledger.remove(hands, this)
    now = time.time()
    row = {
        "player": hand.player,
        "id": name,
        "game_id": game_id(room, hand.game),
        "number": hand.number,
        "kind": kind,
        "grade_at": now,
        # A corrected hand keeps its place in the history, and its link.
        "finished_at": earlier["finished_at"] if earlier else now,
        "share_token": earlier["share_token"] if earlier else None,
    }
    ledger.add(hands, row | content)


def _file_game(ledger: _Ledger, room: str, kind: str, game: FinishedGame) -> None:
    name = game_id(room, game.game)
    this = (games.c.player == game.player) & (games.c.id == name)
    if earlier := ledger.find(games, this):
        ledger.remove(games, this)
    row = {
        "player": game.player,
        "id": name,
        "kind": kind,
        "seat": game.seat,
        "won": game.won,
        "scores": dict(game.scores),
        "finished_at": earlier["finished_at"] if earlier else time.time(),
    }
    ledger.add(games, row)
