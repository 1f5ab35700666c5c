"""Pydantic field types for the rules' values, which JSON holds as exact codes and letters."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import Field, PlainSerializer, PlainValidator, StringConstraints, TypeAdapter

from hearts.formats.fields import every_seat
from hearts.rules.cards import BY_CODE, Card
from hearts.rules.seats import Scores, Seat


def _coded(kind: type, written: Any, read: Callable[..., Any], write: Callable[..., Any]) -> Any:
    """The annotations for a `kind` of value that JSON holds as the type `written`."""
    check = TypeAdapter(written).validate_python
    return (
        PlainValidator(lambda value: value if isinstance(value, kind) else read(check(value))),
        PlainSerializer(write, written),
    )


_Code = Annotated[str, StringConstraints(pattern=r"^[2-9TJQKA][CDHS]$")]
_CARD = _coded(Card, _Code, BY_CODE.get, lambda card: card.code)
CardField = Annotated[Card, _CARD[0], _CARD[1]]
CardSet = Annotated[frozenset[CardField], PlainSerializer(sorted, list[CardField])]

_SEAT = _coded(Seat, Literal["N", "E", "S", "W"], Seat.__getitem__, lambda seat: seat.name)
SeatField = Annotated[Seat, _SEAT[0], _SEAT[1]]

_Points = Annotated[int, Field(strict=True, ge=-999, le=999)]
_SCORES = _coded(
    tuple,
    dict[SeatField, _Points],
    lambda found: every_seat(found, "scores"),
    lambda scores: dict(zip(Seat, scores, strict=True)),
)
ScoresField = Annotated[Scores, _SCORES[0], _SCORES[1]]
"""An object with a number for each seat's letter."""
