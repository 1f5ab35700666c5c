"""The words and base classes that every message shares.

A message's schema is built when it is first used, since a browser's first move needs few of them.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, StringConstraints

from hearts.rules.seats import Seat

SeatLetter = Literal["N", "E", "S", "W"]
LevelName = Literal["beginner", "casual", "strong", "expert"]
DirectionName = Literal["left", "right", "across", "none"]
CardCode = Annotated[str, StringConstraints(pattern=r"^[2-9TJQKA][CDHS]$")]
CommandId = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,40}$")]

_T = TypeVar("_T")

LETTERS: tuple[SeatLetter, ...] = ("N", "E", "S", "W")


def letter(seat: Seat | None) -> SeatLetter | None:
    return None if seat is None else LETTERS[seat]


def by_letter(by_seat: Sequence[_T]) -> dict[SeatLetter, _T]:
    return dict(zip(LETTERS, by_seat, strict=True))


class Incoming(BaseModel):
    """Something a browser sends. Unknown fields are refused."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Outgoing(BaseModel):
    """Something a browser is sent. Every field is always present."""

    model_config = ConfigDict(
        frozen=True, json_schema_serialization_defaults_required=True, defer_build=True
    )
