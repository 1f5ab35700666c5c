"""Whether a position has one clear answer."""

from dataclasses import dataclass

from hearts import engine
from hearts.coach.grades import shortfall
from hearts.engine import Analysis, Option
from hearts.learn.puzzle import options_of
from hearts.rules.cards import QUEEN_OF_SPADES, Card, Hand
from hearts.rules.view import SeatView

DEEP = 3.0
"""The effort of deep search: at least 240 deals for every option."""
MARGIN = 1.5
ERRORS = 3.0


@dataclass(frozen=True, slots=True)
class Finding:
    analysis: Analysis
    right: Hand
    margin: float
    """The points by which every right card beats every other, as the coach counts them."""
    errors: float
    """The least of those leads, in standard errors."""

    @property
    def fair(self) -> bool:
        return self.margin >= MARGIN and self.errors >= ERRORS


def examine(view: SeatView, given: Hand, seed: int, effort: float) -> Finding:
    """Search a play, or the third card of a pass that has the two `given`."""
    passes = [sorted(given | {card}) for card in view.legal - given] if given else []
    return find(view, given, engine.analyse(view, seed, effort, passes))


def find(view: SeatView, given: Hand, analysis: Analysis) -> Finding:
    options = options_of(analysis, given)
    best = min(options, key=lambda card: options[card].loss)
    right = _touching(best, view.legal - given) if given else frozenset(options[best].cards)
    worst = max((options[card] for card in right), key=lambda option: option.loss)
    leads = [_lead(worst, option) for card, option in options.items() if card not in right]
    margin, errors = map(min, zip(*leads or [(0.0, 0.0)], strict=True))
    return Finding(analysis, right, margin, errors)


def _lead(better: Option, worse: Option) -> tuple[float, float]:
    """Each is paired with the analysis's first option, so the errors' sum bounds their own."""
    gap, error = worse.loss - better.loss, worse.loss_error + better.loss_error
    return shortfall(worse) - shortfall(better), gap / max(error, 1e-9)


def _touching(card: Card, hand: Hand) -> Hand:
    """The run of cards in a hand that `card` belongs to. The queen stands alone."""
    plain = {one for one in hand if one.suit is card.suit} - {QUEEN_OF_SPADES}
    run = {card}
    while card in plain and (more := {c for c in plain - run if {c - 1, c + 1} & run}):
        run |= more
    return frozenset(run)
