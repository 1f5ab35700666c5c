"""One option under discussion, and what can be said of it."""

from dataclasses import dataclass, replace
from enum import IntEnum

from hearts.coach import hazards
from hearts.coach.plans import Plan
from hearts.coach.situation import GUARDS, QUEEN, Cards, Situation
from hearts.coach.themes import Theme
from hearts.engine import Analysis, Option
from hearts.messages import Message, Speech
from hearts.rules.cards import Card, Suit
from hearts.rules.seats import Seat

RISKY = 0.08
"""The chance of taking the queen on this trick that a hint must own up to."""
_PROBABLY_WINS = 0.75
"""The chance of winning the trick from which a hint holds out no hope of being beaten."""


class Footing(IntEnum):
    """How a card stands with the habits that a teacher wants learned."""

    SOUND = 0
    EXCEPTION = 1
    """It goes against one, and its reason says why."""
    ODD = 2
    """It goes against one, and only what is wrong with the usual card can say why."""


@dataclass(frozen=True, slots=True)
class Reason:
    theme: Theme | None
    """None where there is nothing to choose."""
    speech: Speech
    footing: Footing = Footing.SOUND

    @property
    def first(self) -> "Reason":
        """Cut to its main message."""
        return replace(self, speech=self.speech[:1])

    def then(self, message: Message | None, footing: Footing = Footing.SOUND) -> "Reason":
        speech = self.speech if message is None else (*self.speech, message)
        return Reason(self.theme, speech, max(self.footing, footing))


def because(theme: Theme | None, *messages: Message) -> Reason:
    return Reason(theme, messages)


def despite(theme: Theme, *messages: Message) -> Reason:
    return Reason(theme, messages, Footing.EXCEPTION)


def oddly(theme: Theme, *messages: Message) -> Reason:
    return Reason(theme, messages, Footing.ODD)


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
    def beatable(self) -> bool:
        """Whether there is real hope that it loses. Those with a higher card often duck."""
        return self.now.above(self.card) > 0 and self.win_chance < _PROBABLY_WINS

    @property
    def dropper(self) -> Seat | None:
        """A seat yet to play that is out of the suit; one that may hold the queen, if any."""
        holders = self.now.holders(QUEEN)
        voids = self.now.voids_behind(self.suit)
        return min(voids, key=lambda seat: seat not in holders, default=None)

    @property
    def queen_may_fall(self) -> bool:
        """Whether a seat yet to play may hold the queen."""
        now = self.now
        return now.queen_out and any(seat in now.behind for seat in now.holders(QUEEN))

    @property
    def queen_risk(self) -> float:
        """How often it takes the queen on this trick; without search, a guess from the voids."""
        if self.searched:
            return self.option.queen_now
        exposed = self.queen_may_fall and self.dropper in self.now.holders(QUEEN)
        return exposed * self.win_chance / 3

    @property
    def all_follow(self) -> bool:
        """Whether those yet to play probably have the suit, by the count and in the play-outs."""
        void = len(self.now.behind) * (2 / 3) ** len(self.now.out[self.suit])
        return void < 0.25 and self.dropper is None and self.queen_risk < RISKY

    @property
    def spare(self) -> Card | None:
        """The lowest card that it leaves in its suit, if that could still duck something."""
        return next((low for low in self.lower[:1] if low != QUEEN and self.now.above(low)), None)

    @property
    def can_wait(self) -> bool:
        """Whether the seat could follow to every round of its suit and never win with it."""
        spare = sum(low != QUEEN for low in self.lower)
        return hazards.sheltered(self.now, self.suit) or spare >= hazards.rounds(
            self.now, self.suit
        )

    @property
    def needless(self) -> bool:
        """Whether it goes high with a card that could never be forced to win, and need not."""
        now = self.now
        harmless = self.card in GUARDS and now.queen_out
        choice = bool(self.lower) and now.taker(self.own[0]) is not now.seat
        return choice and not harmless and self.can_wait

    @property
    def own_moon(self) -> float:
        return self.option.moon[self.now.seat]

    @property
    def other_moon(self) -> float:
        return sum(self.option.moon) - self.own_moon


def percent(chance: float) -> int:
    return round(100 * chance)
