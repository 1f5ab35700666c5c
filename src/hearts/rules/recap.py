"""How a deal stood after each of its cards, for whoever shows them falling one by one."""

from functools import lru_cache
from typing import NamedTuple

from hearts.rules import scoring
from hearts.rules.board import Board
from hearts.rules.cards import Card
from hearts.rules.house import HouseRules
from hearts.rules.seats import NO_SCORES, Scores, Seat, with_seat
from hearts.rules.trick import Trick


class PlayRecap(NamedTuple):
    seat: Seat
    card: Card
    winning: Seat
    hearts_broken: bool


class TrickRecap(NamedTuple):
    plays: tuple[PlayRecap, ...]
    winner: Seat | None
    """`None` for the trick in progress."""
    points: int
    taken: Scores
    """Each seat's points in the deal, counting this trick if it is complete."""


def recap(board: Board) -> list[TrickRecap]:
    """Every trick with a card on it. All of the board's cards must have been seen."""
    recaps, taken, broken = [], NO_SCORES, False
    for trick in board.all_tricks:
        if trick.cards:
            plays, points = _trick(trick, broken, board.rules)
            broken = plays[-1].hearts_broken
            winner = plays[-1].winning if trick.complete else None
            if winner is not None and points:
                taken = with_seat(taken, winner, taken[winner] + points)
            recaps.append(TrickRecap(plays, winner, points, taken))
    return recaps


@lru_cache(maxsize=16_384)
def _trick(trick: Trick, broken: bool, rules: HouseRules) -> tuple[tuple[PlayRecap, ...], int]:
    """Kept, since every update of a table tells all its earlier tricks again."""
    plays = []
    for count, (seat, card) in enumerate(trick.plays, 1):
        broken = broken or rules.breaks_hearts(card)
        plays.append(PlayRecap(seat, card, Trick(trick.leader, trick.cards[:count]).winner, broken))
    cards = frozenset(play.card for play in plays)
    return tuple(plays), scoring.penalty(cards) + scoring.bonus(cards, rules)
