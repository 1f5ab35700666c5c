"""A contradiction among the entries, and the ways out of it."""

from dataclasses import dataclass
from typing import Literal

from hearts.realtable.entries import Part, Spot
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

    label: str
    action: Action
    spot: Spot | None = None
    card: Card | None = None


@dataclass(frozen=True, slots=True)
class Acceptance:
    """How to carry on with the entries as they are. It applies once `card` is accepted."""

    label: str
    card: Card
    misplays: frozenset[int] = frozenset()
    """The plays that are then taken to have broken a rule."""
    forgets_pass: bool = False


@dataclass(frozen=True, slots=True)
class Contradiction:
    text: str
    spot: Spot | None
    """The first entry that does not hold, if it is a card."""
    fixes: tuple[Fix, ...]
    acceptance: Acceptance | None = None


def play_spot(place: int) -> Spot:
    return Spot(Part.PLAYS, place)


def trick_number(place: int) -> int:
    """The trick, counted from 1, of the play at this place."""
    return place // 4 + 1


def change_play(place: int, card: Card | None, *, earlier: bool = False) -> Fix:
    what = "this card" if card is None else f"the {card.label}"
    where = f" in trick {trick_number(place)}" if earlier else ""
    return Fix(f"Change {what}{where}", "change", play_spot(place))


def misplay_acceptance(card: Card, *places: int) -> Acceptance:
    return Acceptance("Accept the misplay", card, frozenset(places))


def pass_acceptance(card: Card) -> Acceptance:
    return Acceptance("Ignore my pass", card, forgets_pass=True)
