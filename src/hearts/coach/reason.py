"""A sentence or two from the coach, with everything that it asserts."""

from dataclasses import dataclass
from enum import StrEnum, auto

from hearts.coach.facts import Fact, Forecast


class Topic(StrEnum):
    """What a reason is about."""

    FORCED = auto()
    EQUAL = auto()
    DUCK = auto()
    """Staying out of this trick."""
    AVOID_QUEEN = auto()
    """Not catching the queen on this trick."""
    SHED_QUEEN = auto()
    """Being rid of the queen, or of the ace and king that catch her."""
    GUARD_QUEEN = auto()
    """Keeping low spades."""
    FLUSH_SPADES = auto()
    SHED_HIGH = auto()
    MAKE_VOID = auto()
    EXIT = auto()
    """Losing the lead, or keeping a low card to lose it with."""
    SHOOT_MOON = auto()
    STOP_MOON = auto()
    JACK = auto()
    GAME = auto()
    GENERIC = auto()
    """Nothing in particular could be named."""


@dataclass(frozen=True, slots=True)
class Reason:
    topic: Topic
    text: str
    facts: tuple[Fact, ...] = ()
    forecasts: tuple[Forecast, ...] = ()

    def then(self, other: "Reason | None") -> "Reason":
        """This reason followed by another, keeping this one's topic."""
        if other is None:
            return self
        return Reason(
            self.topic,
            f"{self.text} {other.text}",
            self.facts + other.facts,
            self.forecasts + other.forecasts,
        )


def because(topic: Topic, text: str, *grounds: Fact | Forecast) -> Reason:
    """A reason from its text and everything that the text asserts."""
    return Reason(
        topic,
        text,
        tuple(ground for ground in grounds if isinstance(ground, Fact)),
        tuple(ground for ground in grounds if isinstance(ground, Forecast)),
    )
