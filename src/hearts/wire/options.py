"""What a host chooses, in the same shape both ways."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, StrictBool

from hearts.rules.house import STANDARD, HouseRules
from hearts.wire.base import Incoming, LevelName


class RuleOptions(Incoming):
    """The house rules."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    jack_of_diamonds: StrictBool = False
    points_on_first_trick: StrictBool = False
    queen_breaks_hearts: StrictBool = False
    moon: Literal["add", "subtract", "choose"] = "add"
    shoot_the_sun: StrictBool = False
    no_tricks_bonus: StrictBool = False
    exact_target: Literal["ends", "halves", "resets"] = "ends"
    tie: Literal["share", "play_on"] = "share"
    passing: Literal["rotate", "left", "none"] = "rotate"
    target: Annotated[int, Field(strict=True, ge=25, le=500)] = 100


class RoomOptions(Incoming):
    """A room's settings. New rules wait for the next game; the rest apply at once."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    rules: HouseRules = STANDARD
    level: LevelName = "beginner"
    coaches: StrictBool = True
    turn_seconds: Annotated[int, Field(strict=True, ge=10, le=300)] | None = None
