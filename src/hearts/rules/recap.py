"""How a deal stood after each of its cards, for whoever shows them falling one by one."""

from typing import NamedTuple

from hearts.rules import scoring
from hearts.rules.board import Board
from hearts.rules.cards import Card
from hearts.rules.seats import NO_SCORES, Scores, Seat, with_seat
from hearts.rules.trick import Trick


class PlayRecap(NamedTuple):
    seat: Seat
    card: Card
    winning: Seat
    hearts_broken: bool


class TrickRecap(NamedTuple):
    plays: list[PlayRecap]
    winner: Seat | None
    """`None` for the trick in progress."""
    points: int
    taken: Scores
    """Each seat's points in the deal, counting this trick if it is complete."""


def recap(board: Board) -> list[TrickRecap]:
    """Every trick with a card on it. All of the board's cards must have been seen."""
    rules, recaps, taken, broken = board.rules, [], NO_SCORES, False
    for trick in board.all_tricks:
        plays = []
        for count, (seat, card) in enumerate(trick.plays, 1):
            broken = broken or rules.breaks_hearts(card)
            winning = Trick(trick.leader, trick.cards[:count]).winner
            plays.append(PlayRecap(seat, card, winning, broken))
        cards = frozenset(play.card for play in plays)
        points = scoring.penalty(cards) + scoring.bonus(cards, rules)
        winner = plays[-1].winning if trick.complete else None
        if winner is not None:
            taken = with_seat(taken, winner, taken[winner] + points)
        if plays:
            recaps.append(TrickRecap(plays, winner, points, taken))
    return recaps
