"""How far a choice falls short."""

from enum import StrEnum

from hearts.engine import Option

OWN_POINTS = 0.75
"""The engine counts a point taken as 4/3, since each other seat is spared a third of it."""
_NOISE = 2.5
"""Standard errors. The best option is the luckiest of several, so the usual two are too few."""


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def serious(self) -> bool:
        return self in (Grade.MISTAKE, Grade.BLUNDER)


_FLOORS = ((Grade.BLUNDER, 5.0), (Grade.MISTAKE, 2.0), (Grade.INACCURACY, 0.6))


def shortfall(option: Option) -> float:
    """The expected points by which an option trails the best one, noise included."""
    return max(0.0, option.loss * OWN_POINTS)


def judge(option: Option) -> tuple[Grade, float]:
    """The grade of an option other than the best, and the points that it is blamed for."""
    lost = shortfall(option)
    error = option.loss_error * OWN_POINTS
    if lost <= _NOISE * error or lost < _FLOORS[-1][1]:
        return Grade.FINE, 0.0
    # A grade is given only when the loss clears its floor by a standard error.
    return next((g for g, floor in _FLOORS if lost - error >= floor), Grade.INACCURACY), lost


def in_doubt(option: Option) -> bool:
    """Whether the noise leaves room for another grade than the one given."""
    lost, error = shortfall(option), option.loss_error * OWN_POINTS
    return error > 0 and lost + error > _FLOORS[-1][1] and lost - _NOISE * error < _FLOORS[0][1]
