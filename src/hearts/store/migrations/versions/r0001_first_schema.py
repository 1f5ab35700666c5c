"""Players, rooms with their logs, and finished hands and games."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, ForeignKeyConstraint, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    """Create every table."""
    _create_players()
    _create_rooms()
    _create_history()


def _owned_by(table: str, name: str, *, primary_key: bool = True) -> Column[str]:
    owner = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, Text, owner, primary_key=primary_key, nullable=False)


def _create_players() -> None:
    totals = ["games", "wins", "hands", "taken_back", "points"]
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("created_at", Double, nullable=False),
        *(Column(total, Integer, nullable=False, server_default="0") for total in totals),
    )
    op.create_table(
        "secrets",
        Column("digest", Text, primary_key=True),
        _owned_by("players", "player", primary_key=False),
    )
    op.create_index("secrets_by_player", "secrets", ["player"])
    op.create_table(
        "transfers",
        _owned_by("players", "player"),
        Column("digest", Text, nullable=False),
        Column("expires_at", Double, nullable=False),
    )
    op.create_index("transfers_by_digest", "transfers", ["digest"], unique=True)


def _create_rooms() -> None:
    op.create_table(
        "rooms",
        Column("id", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("code", Text, nullable=False),
        Column("sequence", Integer, nullable=False),
        Column("checkpoint", Integer, nullable=False),
        Column("summary", Text, nullable=False),
        Column("updated_at", Double, nullable=False),
    )
    op.create_index("rooms_by_code", "rooms", ["code"], unique=True)
    op.create_table("members", _owned_by("rooms", "room"), _owned_by("players", "player"))
    op.create_index("members_by_player", "members", ["player"])
    op.create_table(
        "log",
        _owned_by("rooms", "room"),
        Column("sequence", Integer, primary_key=True),
        Column("events", Text, nullable=False),
    )


def _create_history() -> None:
    op.create_table(
        "hands",
        _owned_by("players", "player"),
        Column("id", Text, primary_key=True),
        Column("game_id", Text, nullable=False),
        Column("number", Integer, nullable=False),
        Column("kind", Text, nullable=False),
        Column("seat", Text, nullable=False),
        Column("points", Integer, nullable=False),
        Column("taken_back", Boolean, nullable=False),
        Column("finished_at", Double, nullable=False),
        Column("lost", Double),
        Column("grade_at", Double),
        Column("share_token", Text),
        Column("notes", Text, nullable=False),
        Column("record", Text, nullable=False),
        Column("grades", Text),
    )
    op.create_index("hands_by_time", "hands", ["player", "finished_at"])
    op.create_index("hands_by_game", "hands", ["game_id", "player", "number"])
    op.create_index("hands_to_grade", "hands", ["grade_at"])
    op.create_index("hands_by_share", "hands", ["share_token"], unique=True)
    op.create_table(
        "games",
        _owned_by("players", "player"),
        Column("id", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("seat", Text, nullable=False),
        Column("won", Boolean, nullable=False),
        Column("scores", Text, nullable=False),
        Column("finished_at", Double, nullable=False),
    )
    op.create_index("games_by_id", "games", ["id"])
    op.create_table(
        "mistakes",
        Column("player", Text, primary_key=True),
        Column("hand_id", Text, primary_key=True),
        Column("decision", Integer, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("lost", Double, nullable=False),
        Column("made_at", Double, nullable=False),
        Column("streak", Integer, nullable=False),
        Column("practise_at", Double),
        ForeignKeyConstraint(
            ["player", "hand_id"], ["hands.player", "hands.id"], ondelete="CASCADE"
        ),
    )
    op.create_index("mistakes_by_time", "mistakes", ["player", "made_at"])
    op.create_index("mistakes_to_practise", "mistakes", ["player", "practise_at"])
