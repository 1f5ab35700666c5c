"""How far a choice falls short, and what kind of mistake it is."""

from enum import StrEnum

from hearts.coach.reason import Topic
from hearts.engine import Option

_OWN_POINTS = 0.75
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
    return max(0.0, option.loss * _OWN_POINTS)


def judge(option: Option) -> tuple[Grade, float]:
    """The grade of an option other than the best, and the points that it is blamed for."""
    lost = shortfall(option)
    error = option.loss_error * _OWN_POINTS
    if lost <= _NOISE * error or lost < _FLOORS[-1][1]:
        return Grade.FINE, 0.0
    # A grade is given only when the loss clears its floor by a standard error.
    return next((g for g, floor in _FLOORS if lost - error >= floor), Grade.INACCURACY), lost


def in_doubt(option: Option) -> bool:
    """Whether the noise leaves room for another grade than the one given."""
    lost, error = shortfall(option), option.loss_error * _OWN_POINTS
    return error > 0 and lost + error > _FLOORS[-1][1] and lost - _NOISE * error < _FLOORS[0][1]


class Mistake(StrEnum):
    """A kind of mistake. The values are stored with reviews, so they never change."""

    PASS = "pass"
    CAUGHT_QUEEN = "caught-queen"
    KEPT_QUEEN = "kept-queen"
    SPADES = "spades"
    TOOK_POINTS = "took-points"
    KEPT_HIGH = "kept-high"
    MISSED_VOID = "missed-void"
    LOST_EXIT = "lost-exit"
    MISSED_MOON = "missed-moon"
    ALLOWED_MOON = "allowed-moon"
    JACK = "jack"
    GAME = "game"
    OTHER = "other"

    @property
    def label(self) -> str:
        return _TEACHING[self][0]

    @property
    def tip(self) -> str:
        """The habit that prevents it."""
        return _TEACHING[self][1]


_TEACHING = {
    Mistake.PASS: (
        "Passing the wrong cards",
        "Pass what could hurt you: top spades with few low ones, high hearts, a short suit.",
    ),
    Mistake.CAUGHT_QUEEN: (
        "Risking the queen",
        "Before you play high, check whether the Q♠ is on the trick or could still fall on it.",
    ),
    Mistake.KEPT_QUEEN: (
        "Holding top spades too long",
        "Take the first safe chance to be rid of the Q♠, and of the K♠ and A♠ while she is out.",
    ),
    Mistake.SPADES: (
        "Misusing low spades",
        "Keep low spades when you hold a top one. Lead them when you don't.",
    ),
    Mistake.TOOK_POINTS: (
        "Winning a trick you could lose",
        "When points may fall, play your highest card that still loses.",
    ),
    Mistake.KEPT_HIGH: (
        "Keeping high cards",
        "Use up high cards while it is safe, before they win points at the end.",
    ),
    Mistake.MISSED_VOID: (
        "Not emptying a suit",
        "Run out of a short suit early: each lead of it then lets you throw away a bad card.",
    ),
    Mistake.LOST_EXIT: (
        "Getting stuck with the lead",
        "Keep a low card that is sure to lose, so that you can give up the lead.",
    ),
    Mistake.MISSED_MOON: (
        "Missing a moon",
        "When nobody else has a point and your cards are high, see if you can take them all.",
    ),
    Mistake.ALLOWED_MOON: (
        "Allowing a moon",
        "When one player has every point, taking a few yourself is far cheaper than their moon.",
    ),
    Mistake.JACK: (
        "Missing the jack",
        "Keep a high diamond for the J♦, and play the jack when it can win.",
    ),
    Mistake.GAME: (
        "Forgetting the score",
        "Near the end, check who would win before you give anyone points.",
    ),
    Mistake.OTHER: (
        "Other choices",
        "Think one trick ahead: who will lead next, and what will you play then?",
    ),
}

MISTAKE_OF = {
    Topic.AVOID_QUEEN: Mistake.CAUGHT_QUEEN,
    Topic.SHED_QUEEN: Mistake.KEPT_QUEEN,
    Topic.GUARD_QUEEN: Mistake.SPADES,
    Topic.FLUSH_SPADES: Mistake.SPADES,
    Topic.DUCK: Mistake.TOOK_POINTS,
    Topic.SHED_HIGH: Mistake.KEPT_HIGH,
    Topic.MAKE_VOID: Mistake.MISSED_VOID,
    Topic.EXIT: Mistake.LOST_EXIT,
    Topic.SHOOT_MOON: Mistake.MISSED_MOON,
    Topic.STOP_MOON: Mistake.ALLOWED_MOON,
    Topic.JACK: Mistake.JACK,
    Topic.GAME: Mistake.GAME,
}
"""The kind of mistake that a play is, by the topic of the reason against it."""
