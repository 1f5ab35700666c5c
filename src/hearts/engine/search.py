"""Search: race the options against each other on the same sampled deals."""

from collections.abc import Sequence

import numpy as np

from hearts.engine import endgame, inference, position
from hearts.engine.kernels import playouts
from hearts.engine.kernels import state as st
from hearts.engine.kernels.jit import Doubles, Floats, Ints
from hearts.engine.position import Choice
from hearts.rules.seats import Seat
from hearts.rules.view import SeatView

BUDGET = 13_000
"""Network evaluations at full effort."""
BLEND = np.array([0, 0.1, 0.15, 0.2, 0.25, 0.3], np.float32)
"""The weight of the critic after each coming trick. It is blind to much of a moon, so the later
opinions count for more."""
_FIRST_ROUND = 16
_MOST_DEALS = 1024
_PRIOR_WEIGHT = 0.07
_LEAST_PRIOR = 1e-4
_DROP_AT = 2.0
"""Standard errors behind the leader at which an option leaves the race."""
_SURPRISE = 25.0
"""Squared points assumed for one sample more, so that a few that agree do not prove too much."""


def payoff(scores: Floats, seat: Seat) -> Doubles:
    """The others' mean score minus the seat's own."""
    return np.asarray((scores.sum(axis=-1) - 4 * scores[..., seat]) / 3, np.float64)


class Search:
    """`outcomes[option]` holds what the race found on each of the first so many deals."""

    def __init__(self, view: SeatView, priors: dict[Choice, float], rng: np.random.Generator):
        self.view = view
        self._log_priors = np.log(np.array(list(priors.values())) + _LEAST_PRIOR)
        self.urgency = endgame.urgency(view.board)
        self.outcomes = [np.zeros((0, playouts.FIELDS), np.float32) for _ in priors]
        self.evaluations = 0
        self._rng, self._samplers = rng, inference.samplers(view, rng)
        self._deals: Ints = np.zeros((0, st.SLOTS), np.int64)
        size = 3 if view.must_pass else 1
        self._masks = np.array([position.mask(choice[:size]) for choice in priors])

    def _sample(self, count: int) -> None:
        missing, guesses = count - len(self._deals), len(self._samplers)
        if missing > 0:
            drawn = [sampler.draw(-(-missing // guesses), self._rng) for sampler in self._samplers]
            fresh = np.stack(drawn, axis=1).reshape(-1, st.SLOTS)
            if self.view.must_pass:
                # Rating a whole hand for a pass costs about two ordinary evaluations.
                self.evaluations += 2 * playouts.pass_for_others(position.network(), fresh)
            self._deals = np.concatenate([self._deals, fresh])

    def play(self, options: Sequence[int], start: int, stop: int, to_end: bool) -> Floats:
        """The outcomes of these options on deals `start` to `stop`."""
        self._sample(stop)
        out = np.zeros((len(options), stop - start, playouts.FIELDS), np.float32)
        deals, masks = self._deals[start:stop], self._masks[list(options)]
        work = np.empty(st.SLOTS, np.int64)
        spent = playouts.play_out(position.network(), deals, masks, BLEND, to_end, work, out)
        self.evaluations += spent + len(options) * (stop - start)
        return out

    def worth(self, outcomes: Floats, urgency: float) -> Doubles:
        """The seat's payoff, giving way to its chance of winning as the game's end nears."""
        board, seat = self.view.board, self.view.seat
        value = payoff(outcomes[..., playouts.FORECAST : playouts.FORECAST + 4], seat)
        if urgency:
            wins = endgame.win_chances(endgame.totals(outcomes, board), board.rules.target)
            final = payoff(outcomes[..., playouts.SCORES : playouts.SCORES + 4], seat)
            # Some care for points remains, for when the game is as good as won or lost.
            value += 0.8 * urgency * (endgame.WIN_WORTH * wins[..., seat] - final)
        return value

    def race(self, options: list[int], effort: float) -> int:
        """The best of these options. Those clearly behind drop out, and the rest get more deals."""
        done, goal = 0, max(4, round(_FIRST_ROUND * min(1, 2 * effort)))
        # The fewer the samples, the more it should take to overrule the network.
        bonus = _PRIOR_WEIGHT / effort**0.75 * self._log_priors
        leader = options[0]
        while len(options) > 1 and goal > done:
            before = self.evaluations
            fresh = self.play(options, done, goal, to_end=self.urgency > 0)
            cost = (self.evaluations - before) / (goal - done) / len(options)
            for option, outcomes in zip(options, fresh, strict=True):
                self.outcomes[option] = np.concatenate([self.outcomes[option], outcomes])
            values = self.worth(np.array([self.outcomes[each] for each in options]), self.urgency)
            ranks = values.mean(axis=1) + bonus[options]
            top = int(ranks.argmax())
            errors = np.sqrt(((values - values[top]).var(axis=1) + _SURPRISE / goal) / goal)
            leader, close = options[top], ranks[top] - ranks < _DROP_AT * errors
            options = [option for option, kept in zip(options, close, strict=True) if kept]
            affordable = int((effort * BUDGET - self.evaluations) / cost / len(options))
            done, goal = goal, min(2 * goal, goal + affordable, round(_MOST_DEALS * effort))
            if goal - done < 4:
                break
        return leader
