"""Corrected and score-only hands, set deals, score sheets, plain sums, and puzzles."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, true

revision = "0002"
down_revision = "0001"

_TAKEN_BACK = "FROM hands WHERE hands.player = players.id AND hands.taken_back"


def upgrade() -> None:
    """Add the columns, and bring the points of hands with a move taken back into the sums."""
    op.add_column("hands", Column("withdrawn_from", Text))
    op.create_index("hands_withdrawn", "hands", ["withdrawn_from"])
    op.add_column("hands", Column("has_cards", Boolean, nullable=False, server_default=true()))
    for name in ("set_deal", "par", "challenge_token", "reply_to"):
        op.add_column("hands", Column(name, Text))
    op.create_index("hands_by_set_deal", "hands", ["set_deal", "player"])
    op.create_index("hands_by_challenge", "hands", ["challenge_token"], unique=True)
    op.create_index("hands_by_reply", "hands", ["reply_to"])
    op.add_column("games", Column("sheet", Text))
    op.add_column(
        "players", Column("taken_back_points", Integer, nullable=False, server_default="0")
    )
    op.execute(
        f"UPDATE players SET taken_back_points = (SELECT coalesce(sum(points), 0) {_TAKEN_BACK})"
    )
    op.execute("UPDATE players SET points = points + taken_back_points")
    op.create_table(
        "answers",
        Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("id", Text, primary_key=True),
        Column("theme", Text, nullable=False),
        Column("solved", Boolean, nullable=False),
        Column("difficulty", Integer),
        Column("answered_at", Double, nullable=False),
    )
