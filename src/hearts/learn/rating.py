"""A player's puzzle rating. It is worked out from their answers, so two histories simply add up."""

from collections.abc import Iterable
from math import log10

from glicko2.math import mu_to_rating, phi_to_rd, rating_to_mu, rd_to_phi, update_rating

from hearts.store import Answer

AIM = 0.75
"""The share of puzzles that a player should solve."""
_START = 1200
_START_DEVIATION = 250
_VOLATILITY = 0.06
_PUZZLE_DEVIATION = 60
_SETTLED = 110
_REMEMBERED = 300
"""Answers. Earlier ones would move the rating by less than a point."""


class Rating:
    """Glicko-2, with each puzzle a game against its difficulty."""

    def __init__(self, answers: Iterable[Answer]) -> None:
        """From answers, oldest first."""
        rated = [(one.difficulty, one.solved) for one in answers if one.difficulty is not None]
        state = rating_to_mu(_START), rd_to_phi(_START_DEVIATION), _VOLATILITY
        for difficulty, solved in rated[-_REMEMBERED:]:
            game = rating_to_mu(difficulty), rd_to_phi(_PUZZLE_DEVIATION), float(solved)
            state = update_rating(*state, [game])
        self.value = round(mu_to_rating(state[0]))
        self.settled = phi_to_rd(state[1]) < _SETTLED
        self.tried, self.solved = len(rated), sum(solved for _, solved in rated)

    @property
    def suited(self) -> float:
        """The difficulty at which the player solves their `AIM`."""
        return self.value - 400 * log10(AIM / (1 - AIM))
