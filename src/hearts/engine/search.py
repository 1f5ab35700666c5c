"""Search: read the table, then race the options against each other on the same imagined deals."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from hearts.engine import inference, opponents, position
from hearts.engine.backend import run
from hearts.engine.kernels import entry, playouts, sifting
from hearts.engine.kernels import state as st
from hearts.engine.kernels.jit import Floats
from hearts.engine.kernels.luck import uniform
from hearts.engine.kernels.method import Method
from hearts.engine.kernels.trials import BATCH, CANDIDATES, DRAWN, Trials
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
_PRIOR_WEIGHT = 0.05
"""Points for each factor of e in the network's odds: play-outs are never quite like real play."""
_NOISE_WEIGHT = 0.07
_LEAST_PRIOR = 1e-4
_HOPELESS = 3.5
"""Points of head start that a short search is not asked to make up."""


def _batches(deals: float) -> int:
    return max(1, round(deals / BATCH)) * BATCH


class Search:
    """One decision's options, each with the network's chance of choosing it, and their trials."""

    def __init__(
        self,
        view: SeatView,
        priors: dict[Choice, float],
        seed: int,
        effort: float,
        weights: Weights,
        reading: Reading | None = None,
    ) -> None:
        self.view, self._seed, self._effort = view, seed, effort
        self._weights, self._reading = weights, reading or Reading()
        self.story_deals = max(2 * BATCH, _batches(_STORY_DEALS * effort))
        size = 3 if view.must_pass else 1
        self._options = np.array([position.mask(choice[:size]) for choice in priors], np.int64)
        # The fewer the samples, the more it should take to overrule the network.
        weight = _PRIOR_WEIGHT + _NOISE_WEIGHT / effort**0.9
        self._bonus = weight * np.log(np.array(list(priors.values())) + _LEAST_PRIOR)

    @cached_property
    def _samplers(self) -> list[inference.Sampler]:
        return inference.samplers(self.view, self._weights, self._seed)

    @cached_property
    def trials(self) -> Trials:
        """Reads the table first, so this waits until some option has to be tried."""
        view, options = self.view, len(self._options)
        found, cost = np.array(self._reading.evidence), 0
        if opponents.readable(view):
            deals = max(2, round(opponents.DEALS * min(self._effort, 4) ** 0.5))
            now, cost = opponents.evidence(self._samplers[0], self._weights, deals, ~self._seed)
            found += now
        styles = opponents.chances(found, view.seat)
        for sampler in self._samplers:
            sampler.assume([opponents.name(styles[view.seat.after(away)]) for away in (1, 2, 3)])
        room = max(self.story_deals, _batches(_MOST_DEALS * self._effort))
        fresh = Trials(
            styles,
            self._options,
            BLEND,
            np.empty((room, st.SLOTS), np.int64),
            np.empty((options, room, playouts.FIELDS), np.float32),
            np.zeros(options, np.int64),
            np.array([self._seed, 0, cost], np.float64),
            np.empty((CANDIDATES, st.SLOTS), np.int64),
            np.empty((CANDIDATES, sifting.NOTES)),
        )
        if view.board.unseen or view.board.misplays:
            self._draw_unsifted(fresh)
        return fresh

    def _draw_unsifted(self, trials: Trials) -> None:
        deals, step = trials.deals, len(self._samplers)
        for first, sampler in enumerate(self._samplers):
            seed = self._seed + first * len(deals)
            deals[first::step] = sampler.draw(len(deals[first::step]), seed)
        shares = [uniform(~self._seed - index) for index in range(4 * len(deals))]
        passed = np.reshape(shares, (-1, 4, 1)) > trials.styles.cumsum(axis=1)[:, :-1]
        deals[:, st.STYLE : st.STYLE + 4] = passed.sum(axis=2)
        trials.tally[DRAWN] = len(deals)

    def _run(self, options: Iterable[int], deals: int, budget: float) -> int:
        sampler, racing = self._samplers[0], sum(1 << option for option in options)
        known = self._weights.network, sampler.history, sampler.dealer, self.trials
        return run(entry.race, *known, METHOD, self._bonus, racing, deals, budget)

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
        runs, counts = self.trials.outcomes, self.trials.counts
        return [each[:count] for each, count in zip(runs, counts, strict=True)]
