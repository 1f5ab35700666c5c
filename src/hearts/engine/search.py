"""Search: read the table, then race the options against each other on the same imagined deals."""

from collections.abc import Iterable, Sequence

import numpy as np

from hearts.engine import inference, opponents, position
from hearts.engine.backend import run
from hearts.engine.kernels import entry, playouts, sifting, trials
from hearts.engine.kernels import state as st
from hearts.engine.kernels.jit import Floats
from hearts.engine.kernels.method import Method
from hearts.engine.kernels.styles import SKILLED, STYLES
from hearts.engine.kernels.trials import BATCH, Trials
from hearts.engine.opponents import Reading
from hearts.engine.position import Choice
from hearts.engine.weights import Weights
from hearts.rules.view import SeatView

METHOD = Method()
BUDGET = 16_000
"""Evaluations of the policy, or their equal in time, at full effort."""
BLEND = np.array([0.05, 0.1, 0.15, 0.15, 0.2], np.float32)
"""The weight of the critic after the second to sixth tricks ahead; the ending has the rest. Early
opinions are steadier, but blind to much of a moon."""
_FIRST_ROUND = 16
_MOST_DEALS = 1024
_STORY_DEALS = 80
"""Deals that every option gets in an analysis, at full effort."""
_PRIOR_WEIGHT = 0.18
"""Points for each factor of e in the network's odds: play-outs are never quite like real play."""
_NOISE_WEIGHT = 0.07
_LEAST_PRIOR = 1e-4
_HOPELESS = 3.5
"""Points of head start that a short search is not asked to make up."""


def _batches(deals: float) -> int:
    return max(1, round(deals / BATCH)) * BATCH


class Search:
    """One decision's search. It reads the table first, and then takes `options`."""

    def __init__(
        self, view: SeatView, seed: int, effort: float, weights: Weights, reading: Reading | None
    ) -> None:
        self.view, self._seed, self._effort, self._weights = view, seed, effort, weights
        self.story_deals = max(2 * BATCH, _batches(_STORY_DEALS * effort))
        self._samplers = inference.samplers(view, weights, seed)
        # Guessed cards and misplays say nothing of how a seat thinks.
        self._trusted = not (view.board.unseen or view.board.misplays)
        found, self._cost = np.array((reading or Reading()).evidence), 0
        if self._trusted and view.board.played:
            deals = max(2, round(opponents.DEALS * min(effort, 4) ** 0.5))
            now, self._cost = opponents.evidence(self._samplers[0], weights, deals, ~seed, METHOD)
            found += now
        self.styles = opponents.chances(found)
        self.styles[view.seat] = np.arange(STYLES) == SKILLED
        for sampler in self._samplers:
            sampler.assume([opponents.name(self.styles[view.seat.after(n)]) for n in (1, 2, 3)])
        self.root = self._samplers[0].root

    def take(self, priors: dict[Choice, float]) -> None:
        """Set the options, with the network's chance for each."""
        size = 3 if self.view.must_pass else 1
        room = max(self.story_deals, _batches(_MOST_DEALS * self._effort))
        # The fewer the samples, the more it should take to overrule the network.
        weight = _PRIOR_WEIGHT + _NOISE_WEIGHT / self._effort**0.75
        self._bonus = weight * np.log(np.array(list(priors.values())) + _LEAST_PRIOR)
        self._trials = Trials(
            self.styles,
            np.array([position.mask(choice[:size]) for choice in priors], np.int64),
            BLEND,
            np.empty((room, st.SLOTS), np.int64),
            np.empty((len(priors), room, playouts.FIELDS), np.float32),
            np.zeros(len(priors), np.int64),
            np.array([self._seed, 0, self._cost], np.float64),
            np.empty((trials.CANDIDATES, st.SLOTS), np.int64),
            np.empty((trials.CANDIDATES, sifting.NOTES)),
        )
        if not self._trusted:
            self._draw_unsifted()

    def _draw_unsifted(self) -> None:
        deals, step = self._trials.deals, len(self._samplers)
        for first, sampler in enumerate(self._samplers):
            deals[first::step] = sampler.draw(
                len(deals[first::step]), self._seed + first * len(deals)
            )
        luck = np.random.default_rng(self._seed).random((len(deals), 4, 1))
        deals[:, st.STYLE : st.STYLE + 4] = (luck > self.styles.cumsum(axis=1)[:, :-1]).sum(axis=2)
        self._trials.tally[trials.DRAWN] = len(deals)

    def _run(self, options: Iterable[int], deals: int, budget: float) -> int:
        sampler, racing = self._samplers[0], sum(1 << option for option in options)
        known = self._weights.network, sampler.history, sampler.dealer
        return run(entry.race, *known, self._trials, METHOD, self._bonus, racing, deals, budget)

    def race(self, options: Sequence[int]) -> int:
        """The best of these options."""
        least = self._bonus[list(options)].max() - _HOPELESS
        hopeful = [option for option in options if self._bonus[option] > least]
        if len(hopeful) == 1:
            return hopeful[0]
        first_round = _batches(_FIRST_ROUND * min(1, 2 * self._effort))
        return self._run(hopeful, first_round, float(BUDGET * self._effort))

    def outcomes(self) -> list[Floats]:
        """How each option went on each of the first so many deals: `story_deals` at least."""
        self._run(range(len(self._bonus)), self.story_deals, 0.0)
        runs, counts = self._trials.outcomes, self._trials.counts
        return [each[:count] for each, count in zip(runs, counts, strict=True)]
