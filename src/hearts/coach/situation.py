"""The things a good player keeps in mind, worked out once from a seat's view."""

from collections.abc import Iterable
from functools import cached_property

from hearts.coach.facts import Claim, Fact
from hearts.coach.wording import Names, points
from hearts.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SUIT_CARDS, Card, Suit
from hearts.rules.knowledge import may_hold
from hearts.rules.scoring import add_scores, penalty
from hearts.rules.seats import SEATS, Scores, Seat
from hearts.rules.trick import Trick
from hearts.rules.view import SeatView

QUEEN = QUEEN_OF_SPADES
JACK = JACK_OF_DIAMONDS
CATCHERS = frozenset(card for card in SUIT_CARDS[Suit.SPADES] if card > QUEEN)
"""The king and ace of spades, which win a trick that the queen follows to."""
GUARDS = frozenset(card for card in SUIT_CARDS[Suit.SPADES] if card < QUEEN)


def _by_suit(cards: Iterable[Card]) -> tuple[list[Card], ...]:
    suits: tuple[list[Card], ...] = ([], [], [], [])
    for card in sorted(cards):
        suits[card.suit].append(card)
    return suits


class Situation:
    """Everything here is certain, except that a card gone by unseen still counts as out."""

    def __init__(self, view: SeatView, names: Names) -> None:
        board = view.board
        self.view, self.names, self.board = view, names, board
        self.seat, self.rules = view.seat, board.rules
        self.hand, self.hidden = view.hand, view.hidden
        self.own = _by_suit(self.hand)
        """By suit, lowest first; so is `out`."""
        self.out = _by_suit(self.hidden)
        self.trick = board.trick or Trick(view.seat)
        self.led, self.best = self.trick.suit, self.trick.best
        self.table = frozenset(card for card in self.trick.cards if card is not None)
        self.stake = penalty(self.table)
        self.behind = tuple(view.seat.after(n) for n in range(1, 4 - len(self.trick.cards)))
        """On the seat's turn, those who play after it."""
        self.blind = None in self.trick.cards
        self.queen_out = QUEEN in self.hidden
        self.scorers = [seat for seat in SEATS if penalty(board.taken[seat])]

    @property
    def clean_trick(self) -> bool:
        """Whether this is a first trick on which points are barred."""
        return not self.board.tricks and not self.rules.points_on_first_trick

    @property
    def lone_rival(self) -> Seat | None:
        """The other seat that has taken every point so far, if there is one."""
        alone = len(self.scorers) == 1 and self.scorers[0] is not self.seat
        return self.scorers[0] if alone else None

    @property
    def moon_open(self) -> bool:
        """Whether no other seat has taken a point."""
        return all(seat is self.seat for seat in self.scorers)

    @cached_property
    def totals(self) -> Scores:
        """The game's totals, with what has been taken in this deal."""
        return add_scores(self.board.scores, self.board.result)

    @property
    def game_leader(self) -> Seat:
        """The seat with the lowest total; this one, if it shares that."""
        return min(SEATS, key=lambda seat: (self.totals[seat], seat is not self.seat))

    @property
    def game_ender(self) -> Seat:
        """The seat nearest to the target; this one, if it shares that."""
        return max(SEATS, key=lambda seat: (self.totals[seat], seat is self.seat))

    def above(self, card: Card) -> int:
        """How many cards still out beat this one."""
        return sum(other > card for other in self.out[card.suit])

    def below(self, card: Card) -> int:
        return sum(other < card for other in self.out[card.suit])

    def is_high(self, card: Card) -> bool:
        """Whether it beats more of the cards still out than beat it."""
        return self.below(card) > self.above(card)

    def holders(self, card: Card) -> list[Seat]:
        """The other seats that may hold a card."""
        possible = may_hold(self.view)
        return [seat for seat in SEATS if card in possible[seat] and self.board.cards_left(seat)]

    def void_in(self, suit: Suit, among: Iterable[Seat]) -> list[Seat]:
        return [seat for seat in among if SUIT_CARDS[suit] <= self.board.ruled_out[seat]]

    def ducks(self, card: Card) -> bool:
        """Whether the card already loses to one on the trick."""
        return self.best is not None and (card.suit is not self.led or card < self.best)

    def unbeatable(self, top: Card) -> bool:
        """Whether nobody yet to play can beat `top` in its suit."""
        possible = may_hold(self.view)
        higher = [card for card in self.out[top.suit] if card > top]
        return not self.blind and all(possible[seat].isdisjoint(higher) for seat in self.behind)

    def taker(self, card: Card) -> Seat | None:
        """Who is certain to take the trick if the card is played."""
        if self.best is not None and self.ducks(card):
            return self.trick.winner if self.unbeatable(self.best) else None
        return self.seat if self.unbeatable(card) else None

    def length(self, suit: Suit) -> Fact:
        return Fact(Claim.LENGTH, seat=self.seat, suit=suit, number=len(self.own[suit]))

    def left(self, suit: Suit, gone: Iterable[Card]) -> tuple[int, Fact]:
        """How many own cards of a suit remain without these."""
        cards = tuple(sorted(gone))
        number = sum(card not in cards for card in self.own[suit])
        return number, Fact(Claim.LEFT_IN_SUIT, cards, suit=suit, number=number)

    def guards(self, gone: Iterable[Card] = ()) -> tuple[int, Fact]:
        """How many own spades below the queen remain without these cards."""
        cards = tuple(sorted(gone))
        number = len((self.hand & GUARDS).difference(cards))
        return number, Fact(Claim.LOW_SPADES, cards, number=number)

    def nearing(self, seat: Seat) -> tuple[str, Fact]:
        """A clause on how near a seat is to the target."""
        target = self.rules.target
        number = target - self.totals[seat]
        who = "you are" if seat is self.seat else f"{self.names[seat]} is"
        where = f"{points(number)} from" if number > 0 else "past" if number else "on"
        return f"{who} {where} {target}", Fact(Claim.FROM_TARGET, seat=seat, number=number)

    def trails(self, seat: Seat) -> tuple[int, Fact]:
        number = self.totals[self.seat] - self.totals[seat]
        return number, Fact(Claim.TRAILS, seat=seat, number=number)

    def holds(self, *cards: Card) -> Fact:
        return Fact(Claim.HOLDS, tuple(sorted(cards)), self.seat)

    def all_points(self, seat: Seat) -> Fact:
        return Fact(Claim.ALL_POINTS, seat=seat, number=penalty(self.board.taken[seat]))

    def total(self, seat: Seat) -> Fact:
        return Fact(Claim.TOTAL, seat=seat, number=self.board.scores[seat])

    def out_above(self, card: Card) -> Fact:
        return Fact(Claim.OUT_ABOVE, (card,), number=self.above(card))

    def out_below(self, card: Card) -> Fact:
        return Fact(Claim.OUT_BELOW, (card,), number=self.below(card))

    def own_above(self, card: Card) -> Fact:
        number = sum(other > card for other in self.own[card.suit])
        return Fact(Claim.OWN_ABOVE, (card,), number=number)

    def own_below(self, card: Card) -> Fact:
        number = sum(other < card for other in self.own[card.suit])
        return Fact(Claim.OWN_BELOW, (card,), number=number)
