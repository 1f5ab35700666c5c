"""The taps that a player can make.

Their JSON is also what waits in a browser that has no connection, so later releases must read it.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool, StringConstraints

from hearts.formats.codec import CardField, ScoresField, SeatField
from hearts.realtable.entries import Spot
from hearts.rules.house import HouseRules, MoonWay
from hearts.rules.seats import Direction

_Index = Annotated[int, Field(strict=True, ge=0)]
_Line = Annotated[str, StringConstraints(max_length=500)]


class _Tap(BaseModel, extra="forbid", defer_build=True):
    id: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,40}$")]


class CardsTap(_Tap):
    """The next cards. `null` went by unseen."""

    type: Literal["cards"]
    cards: Annotated[list[CardField | None], Field(min_length=1, max_length=3)]


class TypedTap(_Tap):
    """The next cards; or with a `spot`, cards to go in its place or `before` it.

    With `should_be`, the text names a card of the player's own that was entered by mistake.
    """

    type: Literal["typed"]
    text: _Line
    spot: Spot | None = None
    before: StrictBool = False
    should_be: CardField | None = None


class CorrectionTap(_Tap):
    """`card` replaces the entry at `spot`, or goes in before it."""

    type: Literal["change", "insert"]
    spot: Spot
    card: CardField | None


class RemovalTap(_Tap):
    type: Literal["remove"]
    spot: Spot


class LeaderTap(_Tap):
    type: Literal["leader"]
    seat: SeatField


class TakerTap(_Tap):
    """Who took a trick, counted from 0. `null` leaves it to the cards."""

    type: Literal["taker"]
    trick: _Index
    seat: SeatField | None


class AcceptTap(_Tap):
    type: Literal["accept"]
    card: CardField


class SkipPassTap(_Tap):
    type: Literal["skip-pass"]
    skipped: StrictBool


class ScoresTap(_Tap):
    """The deal's scores. `null` leaves them to the cards."""

    type: Literal["scores"]
    scores: ScoresField | None


class MoonTap(_Tap):
    """How the shooter wants their moon scored. `null` asks again."""

    type: Literal["moon"]
    way: MoonWay | None


class PenaltyTap(_Tap):
    """All the penalty points of a deal, counted from 0, and whether it scores nothing else."""

    type: Literal["penalty"]
    deal: _Index
    points: ScoresField
    thrown_in: StrictBool = False


class OpenDealTap(_Tap):
    """Turn to another deal of the game, counted from 0."""

    type: Literal["open"]
    deal: _Index


class SetupTap(_Tap):
    """Changes only what it gives, since it may have waited behind other taps.

    An empty name stands for the seat's place. `totals` are from before the open deal.
    New `rules` leave finished deals as they were scored, unless the open one is to `rescore`.
    """

    type: Literal["setup"]
    names: dict[SeatField, _Line] | None = None
    rules: HouseRules | None = None
    direction: Direction | None = None
    totals: ScoresField | None = None
    rescore: StrictBool = False


class PlainTap(_Tap):
    """`end` leaves the last tricks unplayed, and `next` starts the next deal."""

    type: Literal["undo", "end", "next"]


_CardTap = CardsTap | TypedTap | CorrectionTap | RemovalTap
_AnswerTap = LeaderTap | TakerTap | AcceptTap | SkipPassTap | ScoresTap | MoonTap
Tap = Annotated[
    _CardTap | _AnswerTap | PenaltyTap | OpenDealTap | SetupTap | PlainTap,
    Field(discriminator="type"),
]
