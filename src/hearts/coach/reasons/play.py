"""One card under discussion, and the choice among the things that could be said of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from hearts.coach.facts import Claim, Fact, Forecast, Outcome
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.stakes import Stake, other_moon
from hearts.coach.situation import Situation
from hearts.engine import Option
from hearts.rules.cards import Card, Suit

_Subject = TypeVar("_Subject")


def forecast(now: Situation, option: Option, outcome: Outcome) -> Forecast:
    chance = {
        Outcome.WIN_TRICK: option.trick[now.seat],
        Outcome.TAKE_QUEEN: option.queen[now.seat],
        Outcome.OWN_MOON: option.moon[now.seat],
        Outcome.OTHER_MOON: other_moon(now, option),
        Outcome.TAKE_JACK: option.jack[now.seat],
        Outcome.END_GAME: option.game_over,
        Outcome.WIN_GAME: option.game_won,
        Outcome.WIN_AT_LAST: option.win,
    }[outcome]
    return Forecast(outcome, option.cards if now.view.must_pass else option.cards[:1], chance)


def first_apt(
    motives: Sequence[tuple[Callable[[_Subject], Reason | None], Stake]],
    subject: _Subject,
    stakes: Iterable[Stake],
) -> Reason | None:
    """The first motive that applies and accounts for the largest stake that any does."""
    apt = [(reason, covers) for motive, covers in motives if (reason := motive(subject))]
    for stake in stakes:
        for reason, covers in apt:
            if stake in covers:
                return reason
    return apt[0][0] if apt else None


@dataclass(frozen=True, slots=True)
class Play:
    now: Situation
    card: Card
    option: Option
    searched: bool
    worry: Stake | None = None
    """The largest stake between it and the options that it is being compared with."""

    @property
    def suit(self) -> Suit:
        return self.card.suit

    @property
    def own(self) -> list[Card]:
        """The seat's cards in this card's suit."""
        return self.now.own[self.suit]

    @property
    def top(self) -> bool:
        """Whether it is the seat's highest in its suit, or as good as."""
        return self.own[-1] in self.option.cards

    @property
    def bottom(self) -> bool:
        return self.own[0] in self.option.cards

    @property
    def ducks(self) -> bool:
        return self.now.ducks(self.card)

    @property
    def wins(self) -> bool:
        """Whether it is certain to take the trick."""
        return self.now.taker(self.card) is self.now.seat

    @property
    def high(self) -> bool:
        return self.now.is_high(self.card)

    @property
    def loses(self) -> Fact:
        return Fact(Claim.LOSES, (self.card,))

    @property
    def overtakes(self) -> Fact:
        return Fact(Claim.OVERTAKES, (self.card,))

    @property
    def takes(self) -> Fact:
        return Fact(Claim.TAKES, (self.card,), self.now.seat)

    def expect(self, outcome: Outcome) -> list[Forecast]:
        return [forecast(self.now, self.option, outcome)] if self.searched else []

    def win_chance(self) -> float:
        """How often it wins the trick; without search, a guess from the cards out."""
        if self.searched:
            return self.option.trick[self.now.seat]
        out = len(self.now.out[self.suit])
        return (self.now.below(self.card) / out) ** len(self.now.behind) if out else 1.0


@dataclass(frozen=True, slots=True)
class Contrast:
    """A card that is asked about, beside the recommended one."""

    worse: Play
    better: Play

    def more_often(self, outcome: Outcome, margin: float = 0.03) -> bool:
        """Whether the outcome followed the worse card clearly more often in the play-outs."""
        pairs = zip(self.worse.expect(outcome), self.better.expect(outcome), strict=True)
        return any(worse.chance - better.chance >= margin for worse, better in pairs)

    def backed(self, topic: Topic, text: str, outcome: Outcome, *facts: Fact) -> Reason:
        return because(
            topic, text, *facts, *self.worse.expect(outcome), *self.better.expect(outcome)
        )

    @property
    def reversed(self) -> "Contrast":
        return Contrast(self.better, self.worse)
