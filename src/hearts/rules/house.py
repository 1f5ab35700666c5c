"""House rules. The defaults are the standard game.

A field of `HouseRules` is the one declaration of its rule. Files, storage, messages and the options
form all follow from it, in this order and with these words.
"""

from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Literal, NamedTuple

from hearts.rules.cards import QUEEN_OF_SPADES, Card, Suit
from hearts.rules.errors import MalformedError
from hearts.rules.seats import Direction

MIN_TARGET = 25
MAX_TARGET = 500

MoonWay = Literal["add", "subtract"]
"""How a moon is scored: its points go on the other three, or come off the shooter."""
MOON_WAYS: tuple[MoonWay, ...] = ("add", "subtract")


class Choice(NamedTuple):
    """One value of a rule, as a button and as a sentence."""

    label: str
    sentence: str


def _switch(label: str, sentence: str) -> Any:
    """A rule that is off in the standard game. The sentence is true when it is on."""
    return field(default=False, metadata={"label": label, "sentence": sentence, "strict": True})


def _one_of(label: str, **choices: Choice) -> Any:
    """A rule with named values, the standard one first."""
    return field(default=next(iter(choices)), metadata={"label": label, "choices": choices})


def _number(label: str, sentence: str, standard: int, least: int, most: int) -> Any:
    """A whole number, which takes the place of `{}` in the sentence."""
    words = {"label": label, "sentence": sentence}
    return field(default=standard, metadata=words | {"ge": least, "le": most, "strict": True})


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    # With this, and `strict`, `ge` and `le` above, the class can be a field of a Pydantic model.
    __pydantic_config__: ClassVar[dict[str, Any]] = {
        "extra": "forbid",
        "json_schema_serialization_defaults_required": True,
    }

    target: int = _number("Play to", "The game is to {}.", 100, MIN_TARGET, MAX_TARGET)
    passing: Literal["rotate", "left", "none"] = _one_of(
        "Passing",
        rotate=Choice("Rotate", "Left, right, across, then a hand with no pass."),
        left=Choice("Always left", "Cards always pass left."),
        none=Choice("No passing", "There is no passing."),
    )
    moon: Literal["add", "subtract", "choose"] = _one_of(
        "Shooting the moon",
        add=Choice("Others +26", "A moon gives everyone else 26."),
        subtract=Choice("Shooter −26", "A moon takes 26 off the shooter's score."),
        choose=Choice("Shooter picks", "A moon's shooter picks: others +26, or own score −26."),
    )
    exact_target: Literal["ends", "halves", "resets"] = _one_of(
        "Landing exactly on the target",
        ends=Choice("Ends the game", "A total exactly on the target ends the game."),
        halves=Choice("Halves", "A total exactly on the target is halved."),
        resets=Choice("Back to 0", "A total exactly on the target goes back to 0."),
    )
    tie: Literal["share", "play_on"] = _one_of(
        "A tie for lowest",
        share=Choice("Share the win", "A tie for lowest is a shared win."),
        play_on=Choice("Play on", "A tie for lowest is played on until one player leads."),
    )
    jack_of_diamonds: bool = _switch("Jack of diamonds", "The jack of diamonds scores −10.")
    shoot_the_sun: bool = _switch("Shooting the sun", "A moon with all 13 tricks counts 52.")
    no_tricks_bonus: bool = _switch("No-tricks bonus", "Taking no trick in a hand scores −5.")
    points_on_first_trick: bool = _switch(
        "Points on the first trick", "Hearts and the queen may fall on the first trick."
    )
    queen_breaks_hearts: bool = _switch(
        "The queen breaks hearts", "Hearts may be led once the queen is played."
    )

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
