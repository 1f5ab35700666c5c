"""A contradiction among the entries, and the ways out of it."""

from dataclasses import dataclass
from typing import Literal

from hearts.messages import Message, Speech
from hearts.realtable.entries import Spot
from hearts.rules.cards import Card

Names = tuple[str, ...]
"""What to call each seat."""

Action = Literal["change", "insert", "swap", "leader", "taker", "direction", "scores"]


@dataclass(frozen=True, slots=True)
class Fix:
    """An entry worth a second look.

    `change` and `insert` act at `spot`. `swap` puts `card` in place of one of the player's own,
    yet to be picked. `taker` is about the trick that holds `spot`. The rest name what they change.
    """

    label: Message
    action: Action
    spot: Spot | None = None
    card: Card | None = None


@dataclass(frozen=True, slots=True)
class Acceptance:
    """How to carry on with the entries as they are. It applies once `card` is accepted."""

    label: Message
    card: Card
    misplays: frozenset[int] = frozenset()
    """The plays that are then taken to have broken a rule."""
    forgets_pass: bool = False


@dataclass(frozen=True, slots=True)
class Contradiction:
    speech: Speech
    spot: Spot | None
    """The first entry that does not hold, if it is a card."""
    fixes: tuple[Fix, ...]
    acceptance: Acceptance | None = None
