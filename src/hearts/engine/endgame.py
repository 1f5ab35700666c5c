"""When the game's score outweighs the deal's."""

from hearts.rules import scoring
from hearts.rules.board import Board
from hearts.rules.seats import Seat

HORIZON = 39
"""How near the target the highest total must be. Starting earlier wins only a little more."""


def near_the_end(board: Board) -> bool:
    return board.rules.target - max(board.scores) <= HORIZON


def moon_loses(board: Board, seat: Seat) -> bool:
    """Whether this seat's moon would end the game with another seat ahead."""
    rules, before = board.rules, board.scores
    moon = scoring.moon_scores(seat, rules, scoring.default_way(seat, rules, before))
    moon = scoring.add_scores(moon, tuple(scoring.bonus(won, rules) for won in board.taken))
    winners = scoring.winners(scoring.totals_after(before, moon, rules), rules)
    return bool(winners) and seat not in winners
