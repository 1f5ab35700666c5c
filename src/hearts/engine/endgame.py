"""When the game's score outweighs the deal's."""

from hearts.rules.board import Board

HORIZON = 39
"""How near the target the highest total must be. Starting earlier wins only a little more."""


def near_the_end(board: Board) -> bool:
    return board.rules.target - max(board.scores) <= HORIZON
