"""A finished deal with its cards face up, for questions that need hindsight."""

from hearts.formats.record import Record
from hearts.rules.board import Board
from hearts.rules.cards import DECK
from hearts.rules.seats import SEATS
from hearts.rules.view import SeatView


def all_known(record: Record) -> bool:
    """Whether all four hands are known. At a physical table, 52 legal cards seen show them."""
    return len(record.board.played) == len(DECK) and not record.misplays


def views_at(record: Record, board: Board) -> tuple[SeatView, ...]:
    """What each seat knew at one of the boards of a record that is `all_known`."""
    plays = record.board.plays
    return tuple(
        record.view(seat, board)
        if record.dealt[seat]
        else SeatView(seat, board, frozenset(card for by, card in plays if by is seat))
        for seat in SEATS
    )
