"""The game's score, and when it should outweigh the deal's."""

import numpy as np

from hearts.engine.kernels import playouts
from hearts.engine.kernels.jit import Doubles, Floats
from hearts.engine.kernels.state import NOBODY
from hearts.rules.board import Board
from hearts.rules.scoring import MOON, QUEEN_POINTS

WIN_WORTH = 35.0
"""Points of payoff that a whole win is worth: in a close game, a point moves the odds by 3%."""
_LEADER_PACE = 9.5
"""Points a deal by which the highest total tends to rise."""
_DEAL_SPREAD = 6.5


def urgency(board: Board) -> float:
    """From 0, where the deal cannot end the game, to 1, where the queen alone would end it."""
    room = board.rules.target - max(board.scores)
    if room > MOON or not board.opened:
        return 0.0
    return 1.0 if room <= QUEEN_POINTS + 3 else 0.5


def moon_shift(outcomes: Floats, board: Board) -> Doubles:
    """What the house rules add to every score of play-outs, which count a moon as added."""
    subtracted = (outcomes[..., playouts.SHOOTER] != NOBODY) & (board.rules.moon == "subtract")
    return np.asarray(subtracted * -float(MOON))


def totals(outcomes: Floats, board: Board) -> Doubles:
    """The game's totals by seat after each play-out that ran to its end."""
    scores = outcomes[..., playouts.SCORES : playouts.SCORES + 4]
    return np.asarray(scores + moon_shift(outcomes, board)[..., None] + board.scores)


def win_chances(after: Doubles, target: int) -> Doubles:
    """Each seat's chance of winning from these totals: certain if the game is over."""
    room = target - after.max(axis=-1, keepdims=True)
    behind = after - after.min(axis=-1, keepdims=True)
    deals_left = 0.8 + np.maximum(room, 0) / _LEADER_PACE
    odds = np.exp(-behind / (_DEAL_SPREAD * np.sqrt(deals_left)))
    return np.asarray(np.where(room <= 0, behind == 0, odds / odds.sum(axis=-1, keepdims=True)))
