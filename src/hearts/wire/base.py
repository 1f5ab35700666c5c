"""The words and base classes that every message shares."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

SeatLetter = Literal["N", "E", "S", "W"]
LevelName = Literal["beginner", "casual", "strong", "expert"]
DirectionName = Literal["left", "right", "across", "none"]
CardCode = Annotated[str, StringConstraints(pattern=r"^[2-9TJQKA][CDHS]$")]
CommandId = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
Count = Annotated[int, Field(strict=True, ge=0, le=2**31)]


class Incoming(BaseModel):
    """Something a browser sends. Unknown fields are refused."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Outgoing(BaseModel):
    """Something a browser is sent. Every field is always present."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)
