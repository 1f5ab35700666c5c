"""What separates two options in the play-outs, split into things that a player can name."""

from enum import Enum, auto

from hearts.coach.reasons.play import Play
from hearts.rules.scoring import JACK_POINTS, MOON, QUEEN_POINTS

_WORTH_NAMING = 0.15
"""Points. A smaller difference is not what separates two options."""


class Stake(Enum):
    QUEEN = auto()
    HEARTS = auto()
    OWN_MOON = auto()
    OTHER_MOON = auto()
    JACK = auto()


def _costs(play: Play) -> dict[Stake, float]:
    """An option's expected cost in the seat's own points, by where it comes from."""
    now, option, own, other = play.now, play.option, play.own_moon, play.other_moon
    jack = JACK_POINTS * option.jack[now.seat] * now.rules.jack_of_diamonds
    from_moons = -MOON * own if now.rules.moon == "subtract" else MOON * other
    # Points taken on the way to one's own moon cost nothing.
    queen = QUEEN_POINTS * (option.queen[now.seat] - own)
    return {
        Stake.QUEEN: queen,
        Stake.HEARTS: option.points - from_moons - jack - queen,
        # Against the other seats, another's moon costs less, since two of them share it.
        Stake.OWN_MOON: -MOON * own,
        Stake.OTHER_MOON: MOON / 2 * other,
        Stake.JACK: jack,
    }


def savings(better: Play, worse: Play) -> dict[Stake, float]:
    """The points that one option saves against another, largest first. Empty without search."""
    if not better.searched:
        return {}
    ours, theirs = _costs(better), _costs(worse)
    saved = sorted(((theirs[one] - ours[one], one) for one in Stake), key=lambda pair: -pair[0])
    return {stake: points for points, stake in saved if points >= _WORTH_NAMING}


def main_stake(better: Play, worse: Play) -> Stake | None:
    return next(iter(savings(better, worse)), None)


def decides(play: Play, stake: Stake, least: float) -> bool:
    """Whether this is most of what sets an option above the next best, and is worth so much."""
    saved = savings(play, play.others[0])
    return next(iter(saved), None) is stake and saved[stake] >= least
