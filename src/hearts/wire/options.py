"""What a host chooses, in the same shape both ways."""

from typing import Annotated

from pydantic import ConfigDict, Field, StrictBool

from hearts.rules.house import STANDARD, HouseRules
from hearts.wire.base import Incoming, LevelName


class RoomOptions(Incoming):
    """A room's settings. New rules wait for the next game; the rest apply at once."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    rules: HouseRules = STANDARD
    level: LevelName = "beginner"
    coaches: StrictBool = True
    turn_seconds: Annotated[int, Field(strict=True, ge=10, le=300)] | None = None
