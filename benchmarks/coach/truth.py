"""What is really so at one decision, worked out from all four hands and not by the coach's code."""

from collections.abc import Iterator
from functools import cached_property

from hearts.rules import scoring
from hearts.rules.cards import PENALTY_CARDS, Card, Hand, Suit
from hearts.rules.deal import Deal
from hearts.rules.seats import SEATS, Seat
from hearts.rules.trick import Trick


class Truth:
    def __init__(self, deal: Deal, seat: Seat) -> None:
        self.deal, self.seat, self.board = deal, seat, deal.board
        self.view = deal.view(seat)
        self.hand = self.view.hand
        self.trick = deal.board.trick or Trick(seat)
        self.table: Hand = frozenset(card for _, card in self.trick.plays)
        self.later = [seat.after(steps) for steps in range(1, 4 - len(self.trick.cards))]
        self.scorers = {one for one in SEATS if self.board.taken[one] & PENALTY_CARDS}
        self.totals = scoring.add_scores(self.board.scores, self.board.points)
        self._ends: dict[Card, list[Deal]] = {}

    @cached_property
    def others(self) -> Hand:
        return self.view.hidden

    def own(self, suit: Suit) -> list[Card]:
        return sorted(card for card in self.hand if card.suit is suit)

    def out(self, suit: Suit) -> list[Card]:
        return sorted(card for card in self.others if card.suit is suit)

    def above(self, card: Card) -> int:
        return sum(other > card for other in self.out(card.suit))

    def below(self, card: Card) -> int:
        return sum(other < card for other in self.out(card.suit))

    def sheltered(self, suit: Suit) -> bool:
        """Whether the seat has a card under all those out for each of them, and one to spare."""
        return sum(not self.below(card) for card in self.own(suit)) > len(self.out(suit))

    def ends(self, card: Card) -> list[Deal]:
        """The ways that the trick can end after this card, with each seat's extremes tried."""

        def finish(deal: Deal) -> Iterator[Deal]:
            if len(deal.board.tricks) > len(self.board.tricks):
                yield deal
                return
            seat = deal.waiting_for[0]
            legal = deal.view(seat).legal
            for tried in {min(legal), max(legal)}:
                yield from finish(deal.act(seat, [tried]))

        if card not in self._ends:
            self._ends[card] = list(finish(self.deal.act(self.seat, [card])))
        return self._ends[card]

    def takers(self, card: Card) -> set[Seat]:
        return {end.board.tricks[-1].winner for end in self.ends(card)}

    def ends_moon(self, card: Card, shooter: Seat) -> bool:
        """Whether a point goes to someone else however the trick ends."""
        return bool((self.table | {card}) & PENALTY_CARDS) and shooter not in self.takers(card)

    def moon_possible(self, shooter: Seat) -> bool:
        """As far as the table can see: nobody else has a point, or must win one on this trick."""
        if self.scorers - {shooter}:
            return False
        if not self.table & PENALTY_CARDS:
            return True
        if shooter is self.seat and self.view.must_play:
            best = self.trick.best
            assert best is not None
            return any(card.suit is best.suit and card > best for card in self.hand)
        led = self.trick.suit
        if shooter in self.later:
            return led not in self.board.voids(shooter)
        return self.trick.winner is shooter
