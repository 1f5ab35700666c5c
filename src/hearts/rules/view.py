"""All that one seat knows."""

from dataclasses import dataclass
from functools import cached_property

from hearts.rules.board import Board
from hearts.rules.cards import ALL_CARDS, NO_CARDS, Hand
from hearts.rules.legality import legal_cards
from hearts.rules.seats import Direction, Seat


@dataclass(frozen=True)
class SeatView:
    """The board plus one seat's own cards: the only thing that bots, the coach and browsers get.

    Where the pass is unknown, `dealt` is the hand that play began with, and nothing is passed or
    received.
    """

    seat: Seat
    board: Board
    dealt: Hand
    passed: Hand = NO_CARDS
    received: Hand = NO_CARDS
    """Empty until all four seats have passed."""

    @cached_property
    def hand(self) -> Hand:
        """The cards held now. Those passed leave it as soon as they are committed."""
        return ((self.dealt - self.passed) | self.received) - self.board.played

    @property
    def must_pass(self) -> bool:
        board = self.board
        return not board.opened and board.direction is not Direction.NONE and not self.passed

    @property
    def must_play(self) -> bool:
        return self.board.turn is self.seat

    @cached_property
    def legal(self) -> Hand:
        """The cards to choose from now: the whole hand for a pass, and none out of turn."""
        if self.must_pass:
            return self.dealt
        return legal_cards(self.board, self.hand) if self.must_play else NO_CARDS

    @property
    def hidden(self) -> Hand:
        """The cards neither held nor seen played. It includes those passed and still out."""
        return ALL_CARDS - self.hand - self.board.played

    @property
    def recipient(self) -> Seat:
        return self.board.direction.recipient(self.seat)

    @property
    def giver(self) -> Seat:
        return self.board.direction.giver(self.seat)
