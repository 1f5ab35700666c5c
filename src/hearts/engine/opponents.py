"""How each seat plays, judged only by what it has done."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from hearts.engine.backend import run
from hearts.engine.inference import Sampler
from hearts.engine.kernels import entry
from hearts.engine.kernels.jit import Doubles, Floats
from hearts.engine.kernels.method import Method
from hearts.engine.kernels.styles import SKILLED, STYLES, UNKNOWN
from hearts.engine.weights import Weights, load_weights
from hearts.rules.seats import Seat
from hearts.rules.view import SeatView

PRIOR = np.array([0.68, 0.04, 0.08, 0.06, 0.05, 0.09])
"""The chance of each style in a seat that has shown nothing yet. Taking a skilled player for a
weak one costs more than the opposite mistake."""
_ALIKE = 0.4
"""Players at one table tend to be alike: each seat adds this much to the odds of its own style."""
DEALS = 12
"""The imagined deals on which the others' choices are weighed, at full effort."""
_TRUST = 0.85
"""Choices are not as independent as their product makes them. This fits tables of known styles."""
_SURE = 0.6
_KEPT = 0.7
"""How much of the evidence outlasts each deal: people learn, and seats change hands."""
_MOST_DOUBT = 7.0
"""No style is ever more than this many factors of e behind on earlier deals."""


@dataclass(frozen=True, slots=True)
class Reading:
    """What one seat has seen of the others in earlier deals: log-likelihoods, by seat and style."""

    evidence: tuple[tuple[float, ...], ...] = ((0.0,) * STYLES,) * 4


def readable(view: SeatView) -> bool:
    """Guessed cards and misplays say nothing of how a seat thinks."""
    return bool(view.board.played) and not (view.board.unseen or view.board.misplays)


def evidence(sampler: Sampler, weights: Weights, deals: int, seed: int) -> tuple[Doubles, int]:
    """The log-likelihood of this deal's choices, by seat and style; and what finding it cost."""
    found, work = np.zeros((4, STYLES)), np.empty((2, STYLES))
    drawn = sampler.draw(deals, seed)
    cost = run(entry.read, weights.network, sampler.history, drawn, Method(), work, found)
    return _TRUST * found, cost


@cache
def _tables() -> Doubles:
    """The chance of each way for three seats to have their styles."""
    same = _ALIKE * np.eye(STYLES)
    odds = PRIOR[:, None, None] * (PRIOR + same)[:, :, None] * (PRIOR + same[:, None] + same)
    return np.asarray(odds / odds.sum())


def chances(found: Doubles, seat: Seat) -> Floats:
    """By seat, the chance of each style, as one that is itself skilled sees it."""
    others = [seat.after(away) for away in (1, 2, 3)]
    a, b, c = np.exp(found - found.max(axis=1, keepdims=True))[others]
    odds = _tables() * a[:, None, None] * b[:, None] * c
    styles = np.zeros((4, STYLES), np.float32)
    styles[others] = [odds.sum(axis=rest) / odds.sum() for rest in ((1, 2), (0, 2), (0, 1))]
    styles[seat, SKILLED] = 1
    return styles


def name(styles: Floats) -> int:
    """The style that a seat clearly has, if any."""
    return int(styles.argmax()) if styles.max() > _SURE else UNKNOWN


def read_table(
    view: SeatView, before: Reading | None = None, weights: Weights | None = None
) -> Reading:
    """What a seat makes of the others once a deal is over, given what it made of them `before`."""
    weights, total = weights or load_weights(), np.array((before or Reading()).evidence)
    if readable(view):
        total = _KEPT * total + evidence(Sampler(view, weights), weights, DEALS, 0)[0]
    total = np.maximum(total - total.max(axis=1, keepdims=True), -_MOST_DOUBT)
    return Reading(tuple(map(tuple, total.tolist())))
