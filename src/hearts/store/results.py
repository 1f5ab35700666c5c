"""Filing finished hands and games, in the transaction that appends their last event."""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, bindparam, delete, insert, select, update

from hearts.store.schema import answers, games, hands, mistakes, players, rooms
from hearts.store.values import (
    FinishedGame,
    FinishedHand,
    Results,
    StoredGame,
    StoredHand,
    game_id,
    hand_id,
)

# These run for every finished hand. Building one takes longer than running it.
_LIVING = (
    select(players.c.id)
    .where(players.c.id.in_(bindparam("ids")))
    .with_for_update(read=True, key_share=True)
)
_KIND = select(rooms.c.kind).where(rooms.c.id == bindparam("room"))
_SUMS = ("games", "wins", "hands", "taken_back", "points", "taken_back_points")
_GAIN = (
    update(players)
    .where(players.c.id == bindparam("player"))
    .values({name: players.c[name] + bindparam(f"more_{name}") for name in _SUMS})
)


def living(connection: Connection, ids: Collection[str]) -> set[str]:
    """Those of `ids` who have not deleted their data. A room's log may still name the others."""
    return set(connection.scalars(_LIVING, {"ids": list(ids)})) if ids else set()


def file_results(connection: Connection, room: str, results: Results) -> None:
    """Withdraw and file what `results` lists."""
    ledger = _Ledger(connection)
    for game, number in results.withdrawn_hands:
        these = (hands.c.game_id == game_id(room, game)) & (hands.c.number == number)
        ledger.change(hands, these, {"withdrawn_from": room})
    for game in results.withdrawn_games:
        ledger.change(games, games.c.id == game_id(room, game), None)
    owners = {hand.player for hand in results.hands} | {game.player for game in results.games}
    if owners := living(connection, owners):
        kind = connection.execute(_KIND, {"room": room}).scalar_one()
        for hand in results.hands:
            if hand.player in owners:
                _file_hand(ledger, room, kind, hand)
        for outcome in results.games:
            if outcome.player in owners:
                _file_game(ledger, room, kind, outcome)
    ledger.settle()


def hand_over(connection: Connection, giver: str, taker: str) -> None:
    """Add one player's history to another's. Of what both have, the taker's copy stays."""
    ledger = _Ledger(connection)
    for table in (hands, games):
        held = select(table.c.id).where(table.c.player == taker).correlate(None)
        ledger.change(table, (table.c.player == giver) & table.c.id.in_(held), None)
    # Mistakes refer to their hand by its owner, so they step aside while that changes.
    moved = [row | {"player": taker} for row in ledger.find(mistakes, mistakes.c.player == giver)]
    connection.execute(delete(mistakes).where(mistakes.c.player == giver))
    for table in (hands, games):
        ledger.change(table, table.c.player == giver, {"player": taker})
    if moved:
        connection.execute(insert(mistakes), moved)
    given = answers.c.player == giver
    answered = select(answers.c.id).where(answers.c.player == taker).correlate(None)
    connection.execute(delete(answers).where(given, answers.c.id.in_(answered)))
    connection.execute(update(answers).where(given).values(player=taker))
    ledger.settle()


def take_in(
    connection: Connection,
    player: str,
    given_hands: Sequence[StoredHand],
    given_games: Sequence[StoredGame],
    correcting: bool,
) -> int:
    """Add what was finished elsewhere, and count the new hands. Each is known by its place."""
    ledger, added = _Ledger(connection), 0
    for hand in given_hands:
        place = (hands.c.game_id == hand.game_id) & (hands.c.number == hand.number)
        this = (hands.c.player == player) & (place | (hands.c.id == hand.id))
        earlier = ledger.find(hands, this)
        row = {"record": hand.record, "points": hand.points, "has_cards": bool(hand.record)}
        due = min(hand.finished_at, time.time()) if hand.record else None
        ungraded = {"grades": None, "lost": None, "grade_at": due, "withdrawn_from": None}
        if not earlier:
            ledger.add(hands, asdict(hand) | row | ungraded)
            added += 1
        elif correcting and (earlier[0] | row != earlier[0] or earlier[0]["withdrawn_from"]):
            ledger.change(hands, this, {**row, **ungraded, "seat": hand.seat})
    for game in given_games:
        this = (games.c.player == player) & (games.c.id == game.id)
        if not ledger.find(games, this):
            ledger.add(games, asdict(game) | {"player": player})
        elif correcting:
            ledger.change(games, this, asdict(game))
    ledger.settle()
    return added


class _Ledger:
    """Writes hands and games, and keeps their owners' sums over them in step."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._gains: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def find(self, table: Table, which: ColumnElement[bool]) -> list[dict[str, Any]]:
        return [row._asdict() for row in self._connection.execute(select(table).where(which))]

    def add(self, table: Table, row: Mapping[str, Any]) -> None:
        row = {"finished_at": time.time(), **row}
        self._connection.execute(insert(table), row)
        self._gains[row["player"]].update(_sums(table, row))

    def change(
        self, table: Table, which: ColumnElement[bool], values: dict[str, Any] | None
    ) -> int:
        """Update rows, or with None delete them, and return how many."""
        for row in self.find(table, which):
            self._gains[row["player"]].subtract(_sums(table, row))
            if values:
                row |= values
                self._gains[row["player"]].update(_sums(table, row))
        statement = update(table).values(values) if values else delete(table)
        return self._connection.execute(statement.where(which)).rowcount

    def settle(self) -> None:
        # In a fixed order, so that two tables with the same people cannot deadlock.
        for player, gains in sorted(self._gains.items()):
            more = {f"more_{name}": gains[name] for name in _SUMS}
            self._connection.execute(_GAIN, {"player": player, **more})


def _sums(table: Table, row: Mapping[str, Any]) -> dict[str, int]:
    if table is games:
        return {"games": 1, "wins": int(row["won"])}
    if row["withdrawn_from"]:
        return {}
    flag, points = int(row["taken_back"]), row["points"]
    return {"hands": 1, "points": points, "taken_back": flag, "taken_back_points": flag * points}


def _file_hand(ledger: _Ledger, room: str, kind: str, hand: FinishedHand) -> None:
    name, has_cards = hand.id or hand_id(room, hand.game, hand.number), hand.record is not None
    graded_on = {"seat": hand.seat, "record": hand.record or {}, "notes": hand.notes}
    row: dict[str, Any] = {
        "points": hand.points,
        "taken_back": hand.taken_back,
        "withdrawn_from": None,
    }
    this = (hands.c.player == hand.player) & (hands.c.id == name)
    earlier = ledger.find(hands, this)
    if not earlier or any(earlier[0][column] != value for column, value in graded_on.items()):
        ungraded = {"grades": None, "lost": None, "grade_at": time.time() if has_cards else None}
        row |= {**graded_on, **ungraded, "has_cards": has_cards}
        # Other cards are another deal, so a correction ends the challenge made of them.
        row |= {"set_deal": hand.set_deal, "reply_to": hand.reply_to}
        row |= {"challenge_token": None, "par": None}
    if earlier:
        # In place, so that it keeps its date, its link and its mistakes' practice schedule.
        ledger.change(hands, this, row)
    else:
        place = {"id": name, "game_id": game_id(room, hand.game), "number": hand.number}
        ledger.add(hands, {**row, **place, "player": hand.player, "kind": kind})


def _file_game(ledger: _Ledger, room: str, kind: str, game: FinishedGame) -> None:
    name = game_id(room, game.game)
    row = {"seat": game.seat, "won": game.won, "scores": dict(game.scores), "sheet": game.sheet}
    if not ledger.change(games, (games.c.player == game.player) & (games.c.id == name), row):
        ledger.add(games, {**row, "player": game.player, "id": name, "kind": kind})
