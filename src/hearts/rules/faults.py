"""What makes a play impossible, as far as one seat can tell.

Files and Real table both ask here, and each puts the answer in its own words.
"""

from collections.abc import Collection
from dataclasses import replace
from enum import Enum, auto

from hearts.rules.board import Denial
from hearts.rules.cards import NO_CARDS, TWO_OF_CLUBS, Card
from hearts.rules.knowledge import overfull
from hearts.rules.legality import Bar, in_doubt, restriction
from hearts.rules.seats import SEATS
from hearts.rules.view import SeatView


class Fault(Enum):
    """Why the seat on turn cannot be holding a card."""

    PLAYED_TWICE = auto()
    PASSED_ELSEWHERE = auto()
    NOT_HELD = auto()
    """The viewing seat plays a card that it lacks, or another seat one that it has."""
    DENIED = auto()
    """An earlier play said that the seat had no such card."""


def play_fault(view: SeatView, card: Card) -> Fault | Bar | None:
    """What is wrong with the next play, by any seat: the card itself, or a rule that it breaks."""
    board, seat = view.board, view.board.turn
    if card in board.played:
        return Fault.PLAYED_TWICE
    if card in view.passed and seat is not view.recipient:
        return Fault.PASSED_ELSEWHERE
    if (card in view.hand) != view.must_play:
        return Fault.NOT_HELD
    if not board.played and not board.unseen and card != TWO_OF_CLUBS:
        return Bar.OPENING_LEAD
    if seat is not None and seat is not view.seat:
        return Fault.DENIED if card in board.ruled_out[seat] else None
    allowed, bar = restriction(board, view.hand)
    return None if card in allowed or in_doubt(bar, board) else bar


def suspects(view: SeatView) -> list[Denial]:
    """The denials to stop trusting when no deal fits; none if the pass alone is to blame.

    Where any of several may be the false one, all of them.
    """
    denials = [denial for denial in view.board.denials if denial.seat is not view.seat]

    def alike(one: Denial) -> list[Denial]:
        return [each for each in denials if (each.seat, each.lacking) == (one.seat, one.lacking)]

    def fits_without(dropped: Collection[Denial]) -> bool:
        ruled_out = [NO_CARDS for _ in SEATS]
        for denial in set(denials).difference(dropped):
            ruled_out[denial.seat] |= denial.lacking
        return not overfull(replace(view, board=replace(view.board, ruled_out=tuple(ruled_out))))

    if not fits_without(denials):
        return []
    if alone := [denial for denial in denials if fits_without(alike(denial))]:
        return [denial for denial in alone if denial.void is None] or alone
    dropped = denials
    for denial in denials:
        fewer = [each for each in dropped if each not in alike(denial)]
        if fits_without(fewer):
            dropped = fewer
    return dropped
