"""The tables as they are today. Every change here needs a migration."""

import json
import re
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Dialect,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    true,
)

_NOT_IN_KEYS = re.compile(r"[^!-~]")
_COMPACT = json.JSONEncoder(separators=(",", ":"))


def to_text(value: Any) -> str | None:
    """A JSON column's text. None stays NULL."""
    return None if value is None else _COMPACT.encode(value)


class Key(TypeDecorator[str]):
    """An identifier. Look-ups come from outside, and a stray NUL must miss instead of failing."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        """Blank out the characters that no key contains."""
        return None if value is None else _NOT_IN_KEYS.sub("?", value)


class JsonText(TypeDecorator[Any]):
    """JSON as plain ASCII text, which both databases keep unchanged and can compare."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        """Write the stored text."""
        return to_text(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        """Parse the stored text."""
        return None if value is None else json.loads(value)


def _player(*, primary_key: bool) -> Column[str]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player", Key, owner, primary_key=primary_key, nullable=False)


def _room() -> Column[str]:
    return Column("room", Key, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True)


metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Key, primary_key=True),
    Column("created_at", Double, nullable=False),
    # Kept up as results are filed, so that reading them costs the same however many there are.
    *(
        Column(name, Integer, nullable=False, server_default="0")
        for name in ("games", "wins", "hands", "taken_back", "points", "taken_back_points")
    ),
)

secrets = Table(
    "secrets",
    metadata,
    Column("digest", Key, primary_key=True),
    _player(primary_key=False),
    Index("secrets_by_player", "player"),
)

transfers = Table(
    "transfers",
    metadata,
    _player(primary_key=True),
    Column("digest", Key, nullable=False),
    Column("expires_at", Double, nullable=False),
    Index("transfers_by_digest", "digest", unique=True),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", Key, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("code", Key, nullable=False),
    Column("sequence", Integer, nullable=False),
    Column("checkpoint", Integer, nullable=False),
    Column("summary", JsonText, nullable=False),
    Column("updated_at", Double, nullable=False),
    Index("rooms_by_code", "code", unique=True),
)

members = Table(
    "members",
    metadata,
    _room(),
    _player(primary_key=True),
    Index("members_by_player", "player"),
)

log = Table(
    "log",
    metadata,
    _room(),
    Column("sequence", Integer, primary_key=True),
    Column("events", JsonText, nullable=False),
)

# Hands and games outlive their room, so only a withdrawn hand refers to it.
hands = Table(
    "hands",
    metadata,
    _player(primary_key=True),
    Column("id", Key, primary_key=True),
    Column("game_id", Key, nullable=False),
    Column("number", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("seat", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("taken_back", Boolean, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("lost", Double),
    Column("grade_at", Double),
    Column("share_token", Key),
    Column("notes", JsonText, nullable=False),
    Column("record", JsonText, nullable=False),
    Column("grades", JsonText),
    Column("withdrawn_from", Key),
    Column("has_cards", Boolean, nullable=False, server_default=true()),
    Column("set_deal", Key),
    Column("par", JsonText),
    Column("challenge_token", Key),
    Column("reply_to", Key),
    Index("hands_by_set_deal", "set_deal", "player"),
    Index("hands_by_challenge", "challenge_token", unique=True),
    Index("hands_by_reply", "reply_to"),
    Index("hands_by_time", "player", "finished_at"),
    Index("hands_by_game", "game_id", "player", "number"),
    Index("hands_to_grade", "grade_at"),
    Index("hands_withdrawn", "withdrawn_from"),
    Index("hands_by_share", "share_token", unique=True),
)

games = Table(
    "games",
    metadata,
    _player(primary_key=True),
    Column("id", Key, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("seat", Text, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("scores", JsonText, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("sheet", JsonText),
    Index("games_by_id", "id"),
)

mistakes = Table(
    "mistakes",
    metadata,
    Column("player", Key, primary_key=True),
    Column("hand_id", Key, primary_key=True),
    Column("decision", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("lost", Double, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("practise_at", Double),
    ForeignKeyConstraint(["player", "hand_id"], ["hands.player", "hands.id"], ondelete="CASCADE"),
    Index("mistakes_by_time", "player", "made_at"),
    Index("mistakes_to_practise", "player", "practise_at"),
)

answers = Table(
    "answers",
    metadata,
    _player(primary_key=True),
    Column("id", Key, primary_key=True),
    Column("theme", Text, nullable=False),
    Column("solved", Boolean, nullable=False),
    Column("difficulty", Integer),
    Column("answered_at", Double, nullable=False),
)
