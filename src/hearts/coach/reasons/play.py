"""One card under discussion, and the phrases that reasons about it share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from hearts.coach.facts import Claim, Fact, Forecast, Outcome
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.stakes import Stake, other_moon
from hearts.coach.situation import CATCHERS, GUARDS, QUEEN, Situation
from hearts.coach.wording import agreeing, counted
from hearts.engine import Option
from hearts.rules.cards import Card, Suit

_Subject = TypeVar("_Subject")

Phrase = tuple[str, list[Fact]]
"""Part of a sentence, and what it asserts."""


def forecast(now: Situation, option: Option, outcome: Outcome) -> Forecast:
    chance = {
        Outcome.WIN_TRICK: option.trick[now.seat],
        Outcome.TAKE_QUEEN: option.queen[now.seat],
        Outcome.OWN_MOON: option.moon[now.seat],
        Outcome.OTHER_MOON: other_moon(now, option),
        Outcome.TAKE_JACK: option.jack[now.seat],
        Outcome.WIN_GAME: option.game_won,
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
        """Whether it beats more of the cards still out than beat it."""
        return self.now.below(self.card) > self.now.above(self.card)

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

    def rank_out(self) -> Phrase:
        """`no higher club is still out`, `only two higher clubs are still out`."""
        above = self.now.above(self.card)
        how_many = counted(above, f"higher {self.suit.singular}")
        if not above:
            how_many = how_many.removesuffix("s")
        text = f"{'only ' * (0 < above <= 3)}{how_many} {'are' if above > 1 else 'is'} still out"
        return text, [self.now.out_above(self.card)]


def leader_card(now: Situation) -> Phrase:
    """`East's J♦`: the card that is winning the trick."""
    assert now.best is not None
    if now.blind:
        return f"the {now.best.label}", [Fact(Claim.ON_TRICK, (now.best,))]
    winner = now.trick.winner
    return f"{now.names[winner]}'s {now.best.label}", [Fact(Claim.WINNING, (now.best,), winner)]


def suit_left(now: Situation, suit: Suit) -> Phrase:
    """`only two clubs are still out`."""
    number = len(now.out[suit])
    text = f"{'only ' * (0 < number <= 4)}{counted(number, suit.singular)}"
    fact = Fact(Claim.OUT_IN_SUIT, suit=suit, number=number)
    return f"{text} {agreeing(number, 'is', 'are')} still out", [fact]


def discarder(now: Situation, suit: Suit) -> tuple[Phrase, bool] | None:
    """A later seat that is out of the suit and may throw points, and whether that is the queen."""
    void = [] if now.clean_trick else now.void_in(suit, now.behind)
    hearts = now.out[Suit.HEARTS]
    for cards, threat in (([QUEEN], "drop the Q♠"), (hearts, "throw a heart")):
        for seat in void:
            if held := [card for card in cards if seat in now.holders(card)]:
                facts = [
                    Fact(Claim.LENGTH, seat=seat, suit=suit, number=0),
                    Fact(Claim.PLAYS_LATER, seat=seat),
                    Fact(Claim.MAY_HOLD, (held[0],), seat),
                ]
                text = f"{now.names[seat]} is out of {suit.plural} and may {threat}"
                return (text, facts), held == [QUEEN]
    return None


def queen_behind(now: Situation) -> Phrase | None:
    """`West has yet to play and may hold the Q♠`, when a later seat may."""
    holders = now.holders(QUEEN)
    later = [seat for seat in now.behind if seat in holders]
    if not later:
        return None
    facts = [Fact(Claim.PLAYS_LATER, seat=later[0]), Fact(Claim.MAY_HOLD, (QUEEN,), later[0])]
    if len(later) > 1:
        return "someone still to play may hold the Q♠", facts
    if len(holders) == 1 and not now.board.unseen:
        facts.append(Fact(Claim.HOLDS, (QUEEN,), later[0]))
        return f"{now.names[later[0]]} has the Q♠ and is still to play", facts
    return f"{now.names[later[0]]} is still to play and may hold the Q♠", facts


def exposed_spade(now: Situation) -> Card | None:
    """The own spade that low spades protect: the queen, or else one that could catch her."""
    if QUEEN in now.hand:
        return QUEEN
    return min(now.hand & CATCHERS, default=None) if now.queen_out else None


def guards(now: Situation) -> tuple[int, Fact]:
    """How many own spades are below the queen."""
    return len(now.hand & GUARDS), now.own_below(QUEEN)


def worst_card(now: Situation, outside: Suit) -> Card | None:
    """The card of another suit that the seat would most like to throw away."""
    spade = exposed_spade(now)
    if spade is not None and outside is not Suit.SPADES:
        return spade
    hearts = now.own[Suit.HEARTS]
    if hearts and outside is not Suit.HEARTS and now.below(hearts[-1]) > now.above(hearts[-1]):
        return hearts[-1]
    return None


def emptying(now: Situation, card: Card) -> Phrase | None:
    """`is your last club, so next time clubs are led you can throw away your Q♠`."""
    suit = card.suit
    if len(now.own[suit]) > 1 or len(now.out[suit]) < (2 if now.trick.cards else 4):
        return None
    worst = worst_card(now, suit)
    prize = "a bad card" if worst is None else f"your {worst.label}"
    facts = [now.length(suit), now.holds(card, *([] if worst is None else [worst]))]
    text = f"is your last {suit.singular}, so when {suit.plural} are next led you can throw {prize}"
    return text, facts


def make_a_void(play: Play) -> Reason | None:
    phrase = emptying(play.now, play.card)
    return None if phrase is None else because(Topic.MAKE_VOID, f"It {phrase[0]}.", *phrase[1])


def exit_card(now: Situation, besides: Card) -> Card | None:
    """An own card that every card out in its suit beats, and that could be led next."""
    for suit in Suit:
        own = [card for card in now.own[suit] if card != besides]
        may_lead = suit is not Suit.HEARTS or now.board.hearts_broken
        if may_lead and own and own[0] != QUEEN and now.out[suit] and not now.below(own[0]):
            return own[0]
    return None
