"""Filing finished hands and games, in the transaction that appends their last event."""

import time
from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select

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
    for game, number in change.withdrawn_hands:
        place = (hands.c.game_id == game_id(room, game)) & (hands.c.number == number)
        connection.execute(delete(hands).where(place))
    for game in change.withdrawn_games:
        connection.execute(delete(games).where(games.c.id == game_id(room, game)))
    owners = {hand.player for hand in change.hands} | {game.player for game in change.games}
    if not (owners := living(connection, owners)):
        return
    kind = connection.execute(select(rooms.c.kind).where(rooms.c.id == room)).scalar_one()
    for hand in change.hands:
        if hand.player in owners:
            _file_hand(connection, room, kind, hand)
    for outcome in change.games:
        if outcome.player in owners:
            _file_game(connection, room, kind, outcome)


def _file_hand(connection: Connection, room: str, kind: str, hand: FinishedHand) -> None:
    name = hand.id or hand_id(room, hand.game, hand.number)
    content = {
        "seat": hand.seat,
        "record": hand.record,
        "notes": hand.notes,
        "points": hand.points,
        "taken_back": hand.taken_back,
    }
    this = (hands.c.player == hand.player) & (hands.c.id == name)
    earlier = connection.execute(select(hands).where(this)).mappings().first()
    if earlier:
        if all(earlier[column] == value for column, value in content.items()):
            return
        connection.execute(delete(hands).where(this))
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
    connection.execute(insert(hands), row | content)


def _file_game(connection: Connection, room: str, kind: str, game: FinishedGame) -> None:
    name = game_id(room, game.game)
    this = (games.c.player == game.player) & (games.c.id == name)
    finished_at = connection.scalar(select(games.c.finished_at).where(this))
    if finished_at is not None:
        connection.execute(delete(games).where(this))
    row = {
        "player": game.player,
        "id": name,
        "kind": kind,
        "seat": game.seat,
        "won": game.won,
        "scores": dict(game.scores),
        "finished_at": finished_at or time.time(),
    }
    connection.execute(insert(games), row)
