"""What a seat knows for certain, worked out once from its view."""

from bisect import bisect
from collections.abc import Iterable
from functools import cached_property

from hearts.rules.cards import (
    HEARTS,
    JACK_OF_DIAMONDS,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    SUIT_CARDS,
    Card,
    Hand,
    Suit,
)
from hearts.rules.knowledge import may_hold
from hearts.rules.scoring import add_scores, penalty, scoring_cards
from hearts.rules.seats import SEATS, Scores, Seat
from hearts.rules.trick import Trick
from hearts.rules.view import SeatView

QUEEN = QUEEN_OF_SPADES
JACK = JACK_OF_DIAMONDS
CATCHERS = frozenset(card for card in SUIT_CARDS[Suit.SPADES] if card > QUEEN)
"""The king and ace of spades, which win a trick that the queen follows to."""
GUARDS = frozenset(card for card in SUIT_CARDS[Suit.SPADES] if card < QUEEN)

Cards = tuple[Card, ...]


def ordered(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards))


def _by_suit(cards: Hand) -> tuple[Cards, ...]:
    return tuple(ordered(cards & SUIT_CARDS[suit]) for suit in Suit)


class Situation:
    """Everything here is certain, except that a card gone by unseen still counts as out."""

    def __init__(self, view: SeatView) -> None:
        board = view.board
        self.view, self.board, self.seat, self.rules = view, board, view.seat, board.rules
        self.hand, self.hidden, self.legal = view.hand, view.hidden, view.legal
        self.own = _by_suit(self.hand)
        """By suit, lowest first; so is `out`."""
        self.out = _by_suit(self.hidden)
        self.trick = board.trick or Trick(view.seat)
        self.led, self.best = self.trick.suit, self.trick.best
        self.table = frozenset(card for card in self.trick.cards if card is not None)
        self.stake = penalty(self.table)
        """The points in hearts and the queen on this trick."""
        waiting = map(self.trick.leader.after, range(len(self.trick.cards), 4))
        self.behind = tuple(seat for seat in waiting if seat is not view.seat)
        """The other seats that have yet to play to this trick."""
        self.queen_out = QUEEN in self.hidden
        self.guards, self.catchers = ordered(self.hand & GUARDS), ordered(self.hand & CATCHERS)
        self.scorers = [seat for seat in SEATS if penalty(board.taken[seat])]

    @cached_property
    def _possible(self) -> tuple[Hand, ...]:
        return may_hold(self.view)

    @cached_property
    def totals(self) -> Scores:
        """With the points taken so far, before any moon or cut."""
        return add_scores(self.board.scores, self.board.points)

    @property
    def shown(self) -> int:
        """How many cards of the deal have been played."""
        return 4 * len(self.board.tricks) + len(self.trick.cards)

    @property
    def one_choice(self) -> bool:
        """Whether there is one card to play, or several with nothing to choose between them."""
        if not self.view.must_play:
            return False
        low, high = min(self.legal), max(self.legal)
        special = (scoring_cards(self.rules) - HEARTS) & self.legal
        between = any(low < card < high for card in self.hidden | self.table)
        return low == high or (low.suit is high.suit and not special and not between)

    @property
    def clean_trick(self) -> bool:
        """Whether this is a first trick on which points are barred."""
        return not self.board.tricks and not self.rules.points_on_first_trick

    @property
    def may_take_the_queen(self) -> bool:
        """Whether she is on this trick, and the seat is to play with a card that could win it."""
        return QUEEN in self.table and not all(map(self.ducks, self.legal))

    @property
    def discarding(self) -> bool:
        """Whether the seat is to play, and cannot follow suit."""
        return self.view.must_play and self.led is not None and not self.own[self.led]

    @property
    def lone_rival(self) -> Seat | None:
        """The other seat that has taken every point so far, if there is one."""
        alone = len(self.scorers) == 1 and self.scorers[0] is not self.seat
        return self.scorers[0] if alone else None

    @property
    def runaway(self) -> Seat | None:
        """The seat that must take every trick left: it holds all of the suit led, and no other."""
        board, led = self.board, self.led
        if led is None or not self.discarding or board.unseen or board.misplays:
            return None
        winner, out = self.trick.winner, self.out[led]
        alone = all(self.holders(card) == [winner] for card in out)
        return winner if alone and len(out) == board.cards_left(winner) > 0 else None

    @property
    def jack_live(self) -> bool:
        """Whether the jack of diamonds counts, and has yet to be taken."""
        return self.rules.jack_of_diamonds and self.took(JACK) is None

    def took(self, card: Card) -> Seat | None:
        return next((seat for seat in SEATS if card in self.board.taken[seat]), None)

    def above(self, card: Card) -> int:
        """How many cards in other hands beat this one."""
        return len(self.out[card.suit]) - self.below(card)

    def below(self, card: Card) -> int:
        return bisect(self.out[card.suit], card)

    def is_high(self, card: Card) -> bool:
        """Whether it beats more of the cards still out than beat it."""
        out = self.out[card.suit]
        return 2 * bisect(out, card) > len(out)

    def is_low(self, card: Card) -> bool:
        """Whether more of the cards still out beat it than it beats."""
        return self.above(card) > self.below(card)

    def may_throw_points(self, seat: Seat) -> bool:
        """Whether another seat may hold a heart or the queen."""
        return not self._possible[seat].isdisjoint(PENALTY_CARDS)

    def holders(self, card: Card) -> list[Seat]:
        """The other seats that may hold a card."""
        return [one for one in SEATS if card in self._possible[one] and self.board.cards_left(one)]

    def voids_behind(self, suit: Suit) -> list[Seat]:
        """The seats yet to play that have shown that they are out of a suit."""
        return [seat for seat in self.behind if suit in self.board.voids(seat)]

    def ducks(self, card: Card) -> bool:
        """Whether the card already loses to one on the trick."""
        return self.best is not None and (card.suit is not self.led or card < self.best)

    def may_beat(self, seat: Seat, top: Card) -> bool:
        """Whether a seat may hold a higher card of the suit."""
        cards = self.hand if seat is self.seat else self._possible[seat]
        return any(card > top and card.suit is top.suit for card in cards)

    def taker(self, card: Card) -> Seat | None:
        """Who is certain to take the trick if the card is played."""
        ducks = self.ducks(card)
        top = self.best if ducks and self.best is not None else card
        if None in self.trick.cards or any(self.may_beat(seat, top) for seat in self.behind):
            return None
        return self.trick.winner if ducks else self.seat

    def points_with(self, card: Card) -> int:
        """The hearts and queen on the trick once the card is played."""
        return penalty(self.table | {card})
