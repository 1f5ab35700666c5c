"""Checks the coach's statements against the true deal, without using the coach's own reasoning."""

import re
from collections.abc import Callable, Collection, Iterator

from hearts.coach import Advice, Notes
from hearts.coach.facts import Claim, Fact
from hearts.coach.reason import Reason
from hearts.coach.wording import SMALL_NUMBERS
from hearts.rules.cards import (
    DECK,
    JACK_OF_DIAMONDS,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    Card,
    Hand,
    Suit,
)
from hearts.rules.deal import Deal
from hearts.rules.scoring import penalty, scoring_cards
from hearts.rules.seats import SEATS, Seat
from hearts.rules.trick import Trick

_BY_LABEL = {card.label: card for card in DECK}
_LABEL = re.compile("(?:10|[2-9JQKA])[♣♦♥♠]")
_COUNT = re.compile(
    rf"\b(?!13 points|10 points off|one point)(\d+|{'|'.join(SMALL_NUMBERS)}) "
    r"(?:higher |lower |low )?(?:club|diamond|heart|spade|point)"
)
"""A count of cards or points, other than what the rules say a card is worth."""
_NAMED_BY_THE_RULES = {QUEEN_OF_SPADES, JACK_OF_DIAMONDS}


class Truth:
    """One moment of a deal with every hand face up, and the seat that is being coached."""

    def __init__(self, deal: Deal, seat: Seat) -> None:
        self.deal, self.seat, self.board = deal, seat, deal.board
        # Until the exchange, the cards that others have picked to pass are still theirs.
        self.hands = [deal.hand(one) if deal.board.opened else deal.dealt[one] for one in SEATS]
        self.own = self.hands[seat]
        self.out = frozenset().union(*self.hands) - self.own
        self.trick = deal.board.trick or Trick(seat)
        self.table = frozenset(card for _, card in self.trick.plays)

    def falsehoods(self, advice: Advice | None, notes: Notes) -> Iterator[str]:
        """Each statement that is untrue, or that names a card, seat or count without a fact."""
        for reason, discussed in statements(advice, notes):
            for fact in reason.facts:
                if not self.bears_out(fact):
                    yield f"{fact} in: {reason.text}"
            cards = {card for fact in reason.facts for card in fact.cards}
            for label in _LABEL.findall(reason.text):
                if _BY_LABEL[label] not in cards.union(discussed, _NAMED_BY_THE_RULES):
                    yield f"no fact about the {label} in: {reason.text}"
            for seat in set(SEATS) - {fact.seat for fact in reason.facts}:
                if seat.compass in reason.text:
                    yield f"no fact about {seat.compass} in: {reason.text}"
            stated = {fact.number for fact in reason.facts}
            for count in _COUNT.findall(reason.text.lower()):
                if (int(count) if count.isdigit() else SMALL_NUMBERS.index(count)) not in stated:
                    yield f"no fact with the number {count} in: {reason.text}"
        yield from self._memory_errors(notes)

    def bears_out(self, fact: Fact) -> bool:
        cards, number, board = frozenset(fact.cards), fact.number, self.board
        seat = self.seat if fact.seat is None else fact.seat
        card = fact.cards[0] if fact.cards else DECK[0]
        totals = [board.scores[one] + board.result[one] for one in SEATS]
        checks: dict[Claim, Callable[[], bool]] = {
            Claim.HOLDS: lambda: cards <= self.hands[seat],
            Claim.LACKS: lambda: cards.isdisjoint(self.hands[seat]),
            Claim.LENGTH: lambda: len(_in_suit(self.hands[seat], fact.suit)) == number,
            Claim.LEFT_IN_SUIT: lambda: len(_in_suit(self.own - cards, fact.suit)) == number,
            Claim.LOW_SPADES: lambda: _below(self.own - cards, QUEEN_OF_SPADES) == number,
            Claim.MAY_HOLD: lambda: cards <= self.out and not self._ruled_out(seat, card),
            Claim.OUT: lambda: cards <= self.out,
            Claim.OUT_IN_SUIT: lambda: len(_in_suit(self.out, fact.suit)) == number,
            Claim.OUT_ABOVE: lambda: _above(self.out, card) == number,
            Claim.OUT_BELOW: lambda: _below(self.out, card) == number,
            Claim.OWN_ABOVE: lambda: _above(self.own, card) == number,
            Claim.OWN_BELOW: lambda: _below(self.own, card) == number,
            Claim.COULD_CATCH: lambda: (
                QUEEN_OF_SPADES in self.out
                and (card.suit is not Suit.SPADES or card > QUEEN_OF_SPADES)
            ),
            Claim.TRICK_NUMBER: lambda: len(board.tricks) + 1 == number,
            Claim.WINNING: lambda: (self.trick.winner, self.trick.best) == (seat, card),
            Claim.ON_TRICK: lambda: cards <= self.table,
            Claim.TRICK_POINTS: lambda: penalty(self.table | cards) == number,
            Claim.PLAYS_LATER: lambda: len(self.trick.cards) < (seat - self.trick.leader) % 4,
            Claim.PLAYS_LAST: lambda: len(self.trick.cards) == 3,
            Claim.TAKES: lambda: self._takers(card) == {seat},
            Claim.LOSES: lambda: all(self.seat not in self._takers(one) for one in cards),
            Claim.OVERTAKES: lambda: all(map(self._overtakes, cards)),
            Claim.HIGHEST_DUCK: lambda: card == self._highest_duck(),
            Claim.LEGAL: lambda: cards == self.deal.view(self.seat).legal,
            Claim.EQUIVALENT: lambda: self._equivalent(cards),
            Claim.ALL_POINTS: lambda: self._alone_with(seat, number),
            Claim.NO_POINTS_LEFT: lambda: scoring_cards(board.rules).isdisjoint(
                self.out | self.own | self.table
            ),
            Claim.TOTAL: lambda: board.scores[seat] == number,
            Claim.FROM_TARGET: lambda: board.rules.target - totals[seat] == number,
            Claim.TRAILS: lambda: totals[self.seat] - totals[seat] == number,
            Claim.LEADS_GAME: lambda: totals[seat] == min(totals),
        }
        return checks[fact.claim]()

    def _memory_errors(self, notes: Notes) -> Iterator[str]:
        memory = notes.memory
        if self.board.opened and {card for cards in memory.out for card in cards} != self.out:
            yield "the memory panel's cards still out"
        for seat in SEATS:
            if any(_in_suit(self.hands[seat], suit) for suit in memory.voids[seat]):
                yield f"the memory panel's voids for {seat.compass}"
        named = [seat for seat in SEATS if seat.compass in memory.queen]
        if named and "probably" not in memory.queen:
            piles = self.board.taken if "took" in memory.queen else self.hands
            if not any(QUEEN_OF_SPADES in piles[seat] for seat in named):
                yield memory.queen

    def _takers(self, card: Card) -> set[Seat]:
        """Everyone who could take the trick after this card, over all legal ways to finish it."""
        number = len(self.board.tricks)

        def finish(deal: Deal, seat: Seat, played: Card) -> set[Seat]:
            deal = deal.play(seat, played)
            if len(deal.board.tricks) > number:
                return {deal.board.tricks[number].winner}
            legal = deal.view(seat.after()).legal
            # A seat's lowest and highest legal cards cover every way that the trick can go.
            return set().union(
                *(finish(deal, seat.after(), one) for one in {min(legal), max(legal)})
            )

        return finish(self.deal, self.seat, card)

    def _overtakes(self, card: Card) -> bool:
        best = self.trick.best
        return card in self.own and best is not None and card.suit is best.suit and card > best

    def _highest_duck(self) -> Card | None:
        own = _in_suit(self.own, self.trick.suit)
        return max((card for card in own if not self._overtakes(card)), default=None)

    def _ruled_out(self, seat: Seat, card: Card) -> bool:
        view = self.deal.view(self.seat)
        showed_out = any(
            trick.suit is card.suit and player is seat and played.suit is not card.suit
            for trick in self.board.all_tricks
            for player, played in trick.plays
        )
        return showed_out or (card in view.passed and seat is not view.recipient)

    def _equivalent(self, cards: Hand) -> bool:
        low, high = min(cards), max(cards)
        alike = low.suit is Suit.HEARTS or cards.isdisjoint(scoring_cards(self.board.rules))
        between = any(low < card < high for card in self.out | self.table)
        return cards <= self.own and low.suit is high.suit and alike and not between

    def _alone_with(self, seat: Seat, number: int | None) -> bool:
        taken = self.board.taken
        others = (taken[other] & PENALTY_CARDS for other in SEATS if other is not seat)
        return penalty(taken[seat]) == number and not any(others)


def statements(advice: Advice | None, notes: Notes) -> list[tuple[Reason, Collection[Card]]]:
    """Everything said about a position, each with the cards that it is known to be about."""
    said: list[tuple[Reason, Collection[Card]]] = [(alert.reason, ()) for alert in notes.alerts]
    if advice is not None:
        said += [(option.reason, option.cards + advice.choice) for option in advice.options]
        said += [] if advice.aside is None else [(advice.aside, ())]
    return said


def _in_suit(cards: Hand, suit: Suit | None) -> list[Card]:
    return [card for card in cards if card.suit is suit]


def _above(cards: Hand, card: Card) -> int:
    return sum(other > card for other in _in_suit(cards, card.suit))


def _below(cards: Hand, card: Card) -> int:
    return sum(other < card for other in _in_suit(cards, card.suit))
