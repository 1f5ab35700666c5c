"""One option under discussion, and what can be said of it."""

from dataclasses import dataclass

from hearts.coach.plans import Plan
from hearts.coach.situation import Cards, Situation
from hearts.coach.themes import Theme
from hearts.engine import Analysis, Option
from hearts.messages import Message, Speech
from hearts.rules.cards import Card, Suit


@dataclass(frozen=True, slots=True)
class Reason:
    theme: Theme | None
    """None where there is nothing to choose."""
    speech: Speech

    @property
    def first(self) -> "Reason":
        """Cut to its main message."""
        return Reason(self.theme, self.speech[:1])

    def then(self, message: Message | None) -> "Reason":
        return self if message is None else Reason(self.theme, (*self.speech, message))


def because(theme: Theme | None, *messages: Message) -> Reason:
    return Reason(theme, messages)


@dataclass(frozen=True, slots=True)
class Play:
    now: Situation
    plan: Plan
    analysis: Analysis
    option: Option
    card: Card
    """One of the option's equivalent cards. It means nothing for a pass."""

    @property
    def searched(self) -> bool:
        return self.analysis.samples > 0

    @property
    def others(self) -> list["Play"]:
        """The other options, best first."""
        rest = (option for option in self.analysis.options if option is not self.option)
        return [Play(self.now, self.plan, self.analysis, one, one.cards[0]) for one in rest]

    @property
    def suit(self) -> Suit:
        return self.card.suit

    @property
    def own(self) -> Cards:
        """The seat's cards in this card's suit."""
        return self.now.own[self.suit]

    @property
    def higher(self) -> Cards:
        """Those of them that are higher, and not merely equivalent."""
        return tuple(card for card in self.own if card > max(self.option.cards))

    @property
    def lower(self) -> Cards:
        return tuple(card for card in self.own if card < min(self.option.cards))

    @property
    def ducks(self) -> bool:
        return self.now.ducks(self.card)

    @property
    def wins(self) -> bool:
        """Whether it is certain to take the trick."""
        return self.now.taker(self.card) is self.now.seat

    @property
    def win_chance(self) -> float:
        """How often it wins the trick; without search, a guess from the cards out."""
        now = self.now
        if self.ducks or self.wins:
            return float(self.wins)
        if self.searched:
            return self.option.trick[now.seat]
        return (now.below(self.card) / max(1, len(now.out[self.suit]))) ** len(now.behind)

    @property
    def own_moon(self) -> float:
        return self.option.moon[self.now.seat]

    @property
    def other_moon(self) -> float:
        return sum(self.option.moon) - self.own_moon


def percent(chance: float) -> int:
    return round(100 * chance)
