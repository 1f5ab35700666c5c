"""A match's figures. The two playings of the same cards count as one observation."""

import math
import statistics
from collections.abc import Callable, Mapping, Sequence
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


@dataclass(frozen=True, slots=True)
class Comparison:
    """How much better the first player did than another, against one opponent on the same cards."""

    player: str
    hands: int
    """Those that the first player played in the pairings which both matches have."""
    margin: Estimate
    win_share: Estimate | None


def summarise(match: Match, pairings: Sequence[Pairing]) -> Summary:
    """The figures for one or more pairings."""
    return Summary(
        seed=match.seed,
        hands=sum(pairing.hands for pairing in pairings),
        games=2 * len(pairings) if match.whole_games else 0,
        margin=margin(pairings),
        win_share=estimate(_win_shares(pairings)) if match.whole_games else None,
        sides=tuple(_side(match, pairings, side) for side in (0, 1)),
    )


def compare(
    pairings: Sequence[Pairing], other: Match, theirs: Mapping[int, Pairing]
) -> Comparison | None:
    """The paired difference from another match; `None` if they have no pairing in common."""
    ours = [pairing for pairing in pairings if pairing.index in theirs]
    if not ours:
        return None
    twins = [theirs[pairing.index] for pairing in ours]

    def difference(observe: Callable[[Sequence[Pairing]], list[float]]) -> Estimate:
        return estimate([a - b for a, b in zip(observe(ours), observe(twins), strict=True)])

    return Comparison(
        player=other.players[0],
        hands=sum(pairing.hands for pairing in ours),
        margin=difference(_margins),
        win_share=difference(_win_shares) if other.whole_games else None,
    )


def margin(pairings: Sequence[Pairing]) -> Estimate:
    return estimate(_margins(pairings))


def estimate(observations: Sequence[float]) -> Estimate:
    """The mean of independent observations."""
    count, mean = len(observations), statistics.fmean(observations)
    if count < 3:
        return Estimate(mean, None)
    error = statistics.stdev(observations) / math.sqrt(count)
    return Estimate(mean, error * sum(t / (count - 1) ** k for k, t in enumerate(_T_SERIES)))


def _margins(pairings: Sequence[Pairing]) -> list[float]:
    """One observation from each pairing, whose mean is the margin over all hands.

    Games differ in length, so this is the delta method for a ratio.
    """
    leads = [((each.sides[1].points - each.sides[0].points) / 2, each.hands) for each in pairings]
    length = statistics.fmean(hands for _, hands in leads)
    mean = statistics.fmean(lead for lead, _ in leads) / length
    return [mean + (lead - mean * hands) / length for lead, hands in leads]


def _win_shares(pairings: Sequence[Pairing]) -> list[float]:
    return [pairing.sides[0].wins / 2 for pairing in pairings]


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
