"""Putting a deal back to an earlier decision."""

from collections.abc import Iterable, Sequence

from hearts.rules.board import Board
from hearts.rules.cards import NO_CARDS, Card, Hand
from hearts.rules.deal import Deal
from hearts.rules.seats import SEATS, Seat, with_seat


def deck_of(deal: Deal) -> tuple[Card, ...]:
    """A deck that deals these hands."""
    return tuple(card for hand in deal.dealt for card in sorted(hand))


def rebuild(
    board: Board, deck: Sequence[Card], passed: Sequence[Hand], plays: Iterable[Card]
) -> Deal:
    """The deal after these passes and plays, on a fresh board. The plays are not checked."""
    deal = Deal.start(board, deck)
    for seat in SEATS:
        if passed[seat]:
            deal = deal.pass_cards(seat, passed[seat])
    board = deal.board
    for card in plays:
        board = board.play(card)
    return Deal(board, deal.dealt, deal.passed)


def rewind(deal: Deal, seat: Seat, plays: int | None) -> Deal:
    """The deal after that many plays; or, with `None`, before the seat chose its pass."""
    board = deal.board
    fresh = Board(board.direction, board.rules, board.scores)
    if plays is None:
        return rebuild(fresh, deck_of(deal), with_seat(deal.passed, seat, NO_CARDS), ())
    return rebuild(fresh, deck_of(deal), deal.passed, (card for _, card in board.plays[:plays]))
