"""What separates one option from others in the play-outs, split into things a player can name."""

import math
from collections.abc import Sequence
from enum import Flag, auto

from hearts.coach.situation import Situation
from hearts.engine import Option
from hearts.rules.scoring import JACK_POINTS, MOON, QUEEN_POINTS

_WORTH_NAMING = 0.12
"""Points. A smaller difference is not what separates two options."""
_TEMPTING = 3.0
"""An option that trails by this much counts about a third as much as a close one."""


class Stake(Flag):
    QUEEN_NOW = auto()
    """Taking the queen on this trick."""
    QUEEN_LATER = auto()
    HEARTS_NOW = auto()
    HEARTS_LATER = auto()
    OWN_MOON = auto()
    OTHER_MOON = auto()
    JACK = auto()

    NOW = QUEEN_NOW | HEARTS_NOW
    LATER = QUEEN_LATER | HEARTS_LATER
    QUEEN = QUEEN_NOW | QUEEN_LATER


def other_moon(now: Situation, option: Option) -> float:
    return sum(option.moon) - option.moon[now.seat]


def _costs(now: Situation, option: Option) -> dict[Stake, float]:
    """An option's expected cost in the seat's own points, by where it comes from."""
    own, other = option.moon[now.seat], other_moon(now, option)
    jack = JACK_POINTS * option.jack[now.seat] * now.rules.jack_of_diamonds
    from_moons = MOON * other if now.rules.moon == "add" else -MOON * own
    # Points taken on the way to one's own moon cost nothing.
    queen = QUEEN_POINTS * (option.queen[now.seat] - own)
    queen_now = QUEEN_POINTS * option.queen_now * (1 - own)
    hearts = option.points - from_moons - jack - queen
    hearts_now = (option.trick_points - QUEEN_POINTS * option.queen_now) * (1 - own)
    return {
        Stake.QUEEN_NOW: queen_now,
        Stake.QUEEN_LATER: queen - queen_now,
        Stake.HEARTS_NOW: hearts_now,
        Stake.HEARTS_LATER: hearts - hearts_now,
        # Against the other seats, a moon is worth half of 26 either way.
        Stake.OWN_MOON: -MOON / 2 * own,
        Stake.OTHER_MOON: MOON / 2 * other,
        Stake.JACK: jack,
    }


def advantages(now: Situation, option: Option, rivals: Sequence[Option]) -> dict[Stake, float]:
    """The points that an option saves against the tempting ones among `rivals`, largest first."""
    nearest = min((rival.loss for rival in rivals), default=0.0)
    weights = [math.exp((nearest - rival.loss) / _TEMPTING) for rival in rivals]
    saved = {stake: -cost for stake, cost in _costs(now, option).items()}
    for rival, weight in zip(rivals, weights, strict=True):
        for stake, cost in _costs(now, rival).items():
            saved[stake] += cost * weight / sum(weights)
    # A risk that is only put off until a later trick has not been avoided.
    for early, late in (
        (Stake.QUEEN_NOW, Stake.QUEEN_LATER),
        (Stake.HEARTS_NOW, Stake.HEARTS_LATER),
    ):
        net = saved[early] + saved[late]
        saved[early], saved[late] = min(saved[early], net), min(saved[late], net)
    ranked = sorted(saved, key=saved.__getitem__, reverse=True)
    return {stake: saved[stake] for stake in ranked if rivals and saved[stake] >= _WORTH_NAMING}
