"""What the home page adds for a returning player."""

from hearts.wire.base import LevelName, Outgoing


class NextStep(Outgoing):
    title: str
    reason: str
    path: str


class HomeOut(Outgoing):
    played_today: int
    """Of today's deals."""
    next_step: NextStep | None
    ready_for: LevelName | None
