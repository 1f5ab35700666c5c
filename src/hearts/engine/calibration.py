"""Corrections from how often play-outs bring something about to how often real play does.

Real seats surprise more than imagined ones, and stop fewer of each other's moons.
`benchmarks.odds` measures the result, and fits what is left to correct.
"""

from math import exp
from typing import NamedTuple


class Curve(NamedTuple):
    """A straight line in log-odds. What never or always happened is left so."""

    shift: float
    slope: float

    def __call__(self, chance: float) -> float:
        weight = exp(self.shift) * chance**self.slope
        return float(weight / (weight + max(1 - chance, 0) ** self.slope))


TRICK = Curve(0.26, 0.81)
OWN_MOON = Curve(-0.21, 0.93)
OTHER_MOON = Curve(0.39, 1.02)


def _shared(shares: tuple[float, ...], seat: int, own: float, rest: float) -> tuple[float, ...]:
    """`own` for the seat, and `rest` split among the others as their `shares` are."""
    others = sum(shares) - shares[seat]
    return tuple(
        own if each == seat else share and rest * share / others
        for each, share in enumerate(shares)
    )


def trick(takers: tuple[float, ...], seat: int, queen_now: float) -> tuple[float, ...]:
    own = max(TRICK(takers[seat]), queen_now)
    return _shared(takers, seat, own, 1 - own)


def moon(shooters: tuple[float, ...], seat: int, queen: float) -> tuple[float, ...]:
    """Nobody else shoots when the seat takes the `queen`."""
    own, others = OWN_MOON(shooters[seat]), OTHER_MOON(sum(shooters) - shooters[seat])
    return _shared(shooters, seat, min(own, queen), min(others, 1 - queen))
