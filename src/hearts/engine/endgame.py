"""When the game's score outweighs the deal's."""

from hearts.rules.board import Board

HORIZON = 39
"""How near the target the highest total must be. Earlier, points are as good a guide to winning."""


def near_the_end(board: Board) -> bool:
    return board.rules.target - max(board.scores) <= HORIZON
