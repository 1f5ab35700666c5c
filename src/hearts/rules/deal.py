"""One deal, with all four hands. Only the referee of a game may hold one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from hearts.messages import say
from hearts.rules.board import Board
from hearts.rules.cards import ALL_CARDS, NO_CARDS, TWO_OF_CLUBS, Card, Hand
from hearts.rules.errors import IllegalError
from hearts.rules.legality import check_pass, check_play
from hearts.rules.seats import SEATS, Direction, Seat, with_seat
from hearts.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Deal:
    board: Board
    dealt: tuple[Hand, ...]
    passed: tuple[Hand, ...] = (NO_CARDS,) * 4

    @classmethod
    def start(cls, board: Board, deck: Sequence[Card]) -> "Deal":
        """Deal onto a fresh board: North gets the deck's first 13 cards, East the next, and on."""
        if len(deck) != 52 or set(deck) != ALL_CARDS:
            raise IllegalError("bad-deck", say("refusal-deal-needs-each-52"))
        deal = cls(board, tuple(frozenset(deck[13 * seat : 13 * seat + 13]) for seat in SEATS))
        return deal._opened() if board.direction is Direction.NONE else deal

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        """The seats that have a decision to make now."""
        if not self.board.opened:
            return tuple(seat for seat in SEATS if not self.passed[seat])
        turn = self.board.turn
        return () if turn is None else (turn,)

    def view(self, seat: Seat) -> SeatView:
        board = self.board
        received = self.passed[board.direction.giver(seat)] if board.opened else NO_CARDS
        return SeatView(seat, board, self.dealt[seat], self.passed[seat], received)

    def hand(self, seat: Seat) -> Hand:
        return self.view(seat).hand

    def pass_cards(self, seat: Seat, cards: Collection[Card]) -> "Deal":
        """Commit a seat's pass, replacing any earlier one. The fourth pass exchanges the cards."""
        if self.board.opened:
            raise IllegalError("not-passing", say("refusal-there-no-pass-make"))
        check_pass(self.dealt[seat], cards)
        deal = replace(self, passed=with_seat(self.passed, seat, frozenset(cards)))
        return deal._opened() if all(deal.passed) else deal

    def withdraw_pass(self, seat: Seat) -> "Deal":
        """Let a seat choose again, before the cards are exchanged."""
        if self.board.opened:
            raise IllegalError("not-passing", say("refusal-cards-already-exchanged"))
        return replace(self, passed=with_seat(self.passed, seat, NO_CARDS))

    def play(self, seat: Seat, card: Card) -> "Deal":
        if self.board.turn is not seat:
            raise IllegalError("not-your-turn", say("refusal-not-turn-play-card"))
        check_play(self.board, self.hand(seat), card)
        return Deal(self.board.play(card), self.dealt, self.passed)

    def act(self, seat: Seat, cards: Sequence[Card]) -> "Deal":
        """Make the seat's current decision: three cards to pass, or one to play."""
        if not self.board.opened:
            return self.pass_cards(seat, cards)
        if len(cards) != 1:
            raise IllegalError("play-size", say("refusal-play-exactly-one-card"))
        return self.play(seat, cards[0])

    def _opened(self) -> "Deal":
        holder = next(seat for seat in SEATS if TWO_OF_CLUBS in self.dealt[seat])
        if TWO_OF_CLUBS in self.passed[holder]:
            holder = self.board.direction.recipient(holder)
        return replace(self, board=self.board.open(holder))
