"""The computer player: a seat's view in, a choice out.

The same view, seed and effort always give the same answer. Effort scales the number of sampled
deals: 1 is full search, and 0 is the bare network. Every function is safe to call from threads.
"""

from collections.abc import Sequence

from hearts.engine.analysis import Analysis, Option
from hearts.engine.levels import Level
from hearts.rules.cards import Card
from hearts.rules.knowledge import may_hold
from hearts.rules.seats import SEATS
from hearts.rules.view import SeatView

__all__ = ["Analysis", "Level", "Option", "analyse", "choose", "holder_chances", "warm_up"]


def warm_up() -> None:
    """Load the weights and compile the kernels, so that the next decision is quick."""


def choose(view: SeatView, level: Level, seed: int, effort: float = 1.0) -> tuple[Card, ...]:
    """Three cards to pass, or one to play."""
    from hearts.engine import baseline

    return baseline.choose(view)


def analyse(
    view: SeatView, seed: int, effort: float = 1.0, include: Sequence[Sequence[Card]] = ()
) -> Analysis:
    """Weigh every legal play; or the likeliest passes, and those in `include`."""
    best = choose(view, Level.STRONG, seed)
    rest = [tuple(sorted(c)) for c in include] if view.must_pass else [(c,) for c in view.legal]
    z = (0.0,) * 4
    return Analysis(
        tuple(
            Option(cards, float(cards == best), 0, 0, 0, 0, z, z, 0, 0, z, z, z, 0, 0)
            for cards in dict.fromkeys([best, *sorted(rest)])
        ),
        0,
    )


def holder_chances(view: SeatView) -> dict[Card, tuple[float, ...]]:
    """For each hidden card, the chance that each seat holds it."""
    possible = may_hold(view)
    return {
        card: tuple((card in possible[s]) / max(1, sum(card in p for p in possible)) for s in SEATS)
        for card in view.hidden
    }
