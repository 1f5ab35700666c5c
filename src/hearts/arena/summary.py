"""A match's figures. The two playings of the same cards count as one observation."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from hearts.arena.duplicate import Match, Pairing

_T_SERIES = (1.959964, 2.372272, 2.822499, 2.555849, 1.589534)
"""Student's t at 97.5%, in powers of 1 / degrees of freedom; within 1% from two degrees up."""


@dataclass(frozen=True, slots=True)
class Estimate:
    mean: float
    interval: float | None
    """Half the width of the 95% interval; `None` with fewer than three pairings."""


@dataclass(frozen=True, slots=True)
class Timing:
    """Milliseconds for an unforced decision."""

    mean: float
    median: float
    p95: float


@dataclass(frozen=True, slots=True)
class Side:
    player: str
    points: float
    """A seat's mean score for a hand."""
    moons: int
    decisions: int
    wall_ms: Timing | None
    cpu_ms: Timing | None


@dataclass(frozen=True, slots=True)
class Summary:
    seed: int
    hands: int
    games: int
    margin: Estimate
    """The second player's mean score for a hand, minus the first's."""
    win_share: Estimate | None
    """The share of whole games won by the first player."""
    sides: tuple[Side, ...]


def summarise(match: Match, pairings: Sequence[Pairing]) -> Summary:
    """The figures for one or more pairings."""
    wins = [pairing.sides[0].wins for pairing in pairings]
    return Summary(
        seed=match.seed,
        hands=sum(pairing.hands for pairing in pairings),
        games=2 * len(pairings) if match.whole_games else 0,
        margin=margin(pairings),
        win_share=ratio(wins, [2] * len(wins)) if match.whole_games else None,
        sides=tuple(_side(match, pairings, side) for side in (0, 1)),
    )


def margin(pairings: Sequence[Pairing]) -> Estimate:
    leads = [(pairing.sides[1].points - pairing.sides[0].points) / 2 for pairing in pairings]
    return ratio(leads, [pairing.hands for pairing in pairings])


def ratio(totals: Sequence[float], sizes: Sequence[int]) -> Estimate:
    """The mean for one unit, from independent groups of units with these totals and sizes."""
    count, mean = len(totals), math.fsum(totals) / sum(sizes)
    if count < 3:
        return Estimate(mean, None)
    residuals = [total - mean * size for total, size in zip(totals, sizes, strict=True)]
    error = statistics.stdev(residuals) * math.sqrt(count) / sum(sizes)
    return Estimate(mean, error * sum(t / (count - 1) ** k for k, t in enumerate(_T_SERIES)))


def _side(match: Match, pairings: Sequence[Pairing], side: int) -> Side:
    tallies = [pairing.sides[side] for pairing in pairings]
    wall = [spent for tally in tallies for spent in tally.wall_us]
    return Side(
        player=match.players[side],
        points=sum(tally.points for tally in tallies) / sum(2 * p.hands for p in pairings),
        moons=sum(tally.moons for tally in tallies),
        decisions=len(wall),
        wall_ms=_timing(wall),
        cpu_ms=_timing([spent for tally in tallies for spent in tally.cpu_us]),
    )


def _timing(microseconds: list[int]) -> Timing | None:
    if not microseconds:
        return None
    spent = sorted(value / 1000 for value in microseconds)
    p95 = spent[math.ceil(0.95 * len(spent)) - 1]
    return Timing(statistics.fmean(spent), statistics.median(spent), p95)
