"""House rules. The defaults are the standard game.

A field of `HouseRules` is the one declaration of its rule. Files, storage, messages and the options
form all follow from it, in this order. The form's words are in `messages/en/web/rules.ftl`.
"""

from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Literal

from hearts.rules.cards import QUEEN_OF_SPADES, Card, Suit
from hearts.rules.errors import MalformedError
from hearts.rules.seats import Direction

MIN_TARGET = 25
MAX_TARGET = 500

MoonWay = Literal["add", "subtract"]
"""How a moon is scored: its points go on the other three, or come off the shooter."""
MOON_WAYS: tuple[MoonWay, ...] = ("add", "subtract")


def _switch() -> Any:
    """A rule that is off in the standard game."""
    return field(default=False, metadata={"strict": True})


def _one_of(*choices: str) -> Any:
    """A rule with named values, the standard one first."""
    return field(default=choices[0], metadata={"choices": choices})


def _number(standard: int, least: int, most: int) -> Any:
    return field(default=standard, metadata={"ge": least, "le": most, "strict": True})


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    # With this, and `strict`, `ge` and `le` above, the class can be a field of a Pydantic model.
    __pydantic_config__: ClassVar[dict[str, Any]] = {
        "extra": "forbid",
        "json_schema_serialization_defaults_required": True,
    }

    target: int = _number(100, MIN_TARGET, MAX_TARGET)
    passing: Literal["rotate", "left", "none"] = _one_of("rotate", "left", "none")
    moon: Literal["add", "subtract", "choose"] = _one_of("add", "subtract", "choose")
    exact_target: Literal["ends", "halves", "resets"] = _one_of("ends", "halves", "resets")
    tie: Literal["share", "play_on"] = _one_of("share", "play_on")
    jack_of_diamonds: bool = _switch()
    shoot_the_sun: bool = _switch()
    no_tricks_bonus: bool = _switch()
    points_on_first_trick: bool = _switch()
    queen_breaks_hearts: bool = _switch()

    def __post_init__(self) -> None:
        if not MIN_TARGET <= self.target <= MAX_TARGET:
            raise MalformedError(
                "bad-rule",
                f"The target must be from {MIN_TARGET} to {MAX_TARGET}, not {self.target}.",
            )

    @property
    def minus_points(self) -> bool:
        """Whether a score can be below zero."""
        return self.jack_of_diamonds or self.no_tricks_bonus or self.moon != "add"

    def breaks_hearts(self, card: Card) -> bool:
        return card.suit is Suit.HEARTS or (self.queen_breaks_hearts and card == QUEEN_OF_SPADES)

    def direction(self, deals_played: int) -> Direction:
        """The way cards pass once that many deals of the game are over."""
        if self.passing == "rotate":
            return tuple(Direction)[deals_played % 4]
        return Direction(self.passing)


STANDARD = HouseRules()
RULES = {rule.name: rule for rule in fields(HouseRules)}
"""Each rule's declaration, by its key."""
