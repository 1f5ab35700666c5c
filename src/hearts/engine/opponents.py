"""How each seat plays, judged only by what it has done."""

from dataclasses import dataclass

import numpy as np

from hearts.engine.backend import run
from hearts.engine.inference import Sampler
from hearts.engine.kernels import entry
from hearts.engine.kernels.jit import Doubles, Floats
from hearts.engine.kernels.method import Method
from hearts.engine.kernels.styles import STYLES, UNKNOWN
from hearts.engine.weights import Weights, load_weights
from hearts.rules.view import SeatView

PRIOR = np.array([0.5, 0.06, 0.12, 0.1, 0.08, 0.14])
"""The chance of each style in a seat that has shown nothing yet."""
DEALS = 8
"""The imagined deals on which the others' choices are weighed, at full effort."""
TRUST = 1.0
_SURE = 0.6
_KEPT = 0.7
"""How much of the evidence outlasts each deal: people learn, and seats change hands."""
_MOST_DOUBT = 5.0
"""No style is ever more than this many factors of e behind on earlier deals."""


@dataclass(frozen=True, slots=True)
class Reading:
    """What one seat has seen of the others in earlier deals: log-likelihoods, by seat and style."""

    evidence: tuple[tuple[float, ...], ...] = ((0.0,) * STYLES,) * 4


def evidence(
    sampler: Sampler, weights: Weights, deals: int, seed: int, method: Method
) -> tuple[Doubles, int]:
    """The log-likelihood of this deal's choices, by seat and style; and what finding it cost."""
    found, work = np.zeros((4, STYLES)), np.empty((2, STYLES))
    drawn = sampler.draw(deals, seed)
    cost = run(entry.read, weights.network, sampler.history, drawn, method, work, found)
    return TRUST * found, cost


def chances(found: Doubles) -> Floats:
    """By seat, the chance of each style."""
    odds = PRIOR * np.exp(found - found.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True), np.float32)


def name(styles: Floats) -> int:
    """The style that a seat clearly has, if any."""
    return int(styles.argmax()) if styles.max() > _SURE else UNKNOWN


def read_table(
    view: SeatView, before: Reading | None = None, weights: Weights | None = None
) -> Reading:
    """What a seat makes of the others once a deal is over, given what it made of them `before`."""
    weights, total = weights or load_weights(), np.array((before or Reading()).evidence)
    # Guessed cards and misplays say nothing of how a seat thinks.
    if view.board.opened and not (view.board.unseen or view.board.misplays):
        total = _KEPT * total + evidence(Sampler(view, weights), weights, DEALS, 0, Method())[0]
    total = np.maximum(total - total.max(axis=1, keepdims=True), -_MOST_DOUBT)
    return Reading(tuple(map(tuple, total.tolist())))
