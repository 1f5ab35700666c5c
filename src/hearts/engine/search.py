"""Search: race the options against each other on the same sampled deals."""

from collections.abc import Sequence

import numpy as np

from hearts.engine import inference, position
from hearts.engine.endgame import near_the_end
from hearts.engine.kernels import game, playouts
from hearts.engine.kernels import state as st
from hearts.engine.kernels.jit import Doubles, Floats, Ints
from hearts.engine.position import Choice
from hearts.rules.view import SeatView

BUDGET = 16_000
"""Network evaluations at full effort."""
BLEND = np.array([0.05, 0.1, 0.15, 0.15, 0.2], np.float32)
"""The weight of the critic after the second to sixth tricks ahead; the ending has the rest. Early
opinions are steadier, but blind to much of a moon."""
_CARE = 0.1
"""What a point counts for by itself when playing for the game."""
_FIRST_ROUND = 16
_MOST_DEALS = 1024
_PRIOR_WEIGHT = 0.18
"""Points for each factor of e in the network's odds. The network has met odd players, and the
play-outs have none, so even endless search should not overrule it lightly."""
_NOISE_WEIGHT = 0.07
_LEAST_PRIOR = 1e-4
_DROP_AT = 2.0
"""Standard errors behind the leader at which an option leaves the race."""
_TRIFLE = 0.15
"""Points. An option that can hardly be better than the leader by more also leaves."""
_SURPRISE = 25.0
"""Squared points assumed for one sample more, so that a few that agree do not prove too much."""


class Search:
    """`outcomes[option]` holds how it went on each of the first so many deals."""

    def __init__(self, view: SeatView, priors: dict[Choice, float], rng: np.random.Generator):
        self.view = view
        self._log_priors = np.log(np.array(list(priors.values())) + _LEAST_PRIOR)
        self.near_the_end = near_the_end(view.board)
        self.outcomes = [np.zeros((0, playouts.FIELDS), np.float32) for _ in priors]
        self.evaluations = 0
        self._rng, self._samplers = rng, inference.samplers(view, rng)
        self._deals: Ints = np.zeros((0, st.SLOTS), np.int64)
        size = 3 if view.must_pass else 1
        self._masks = np.array([position.mask(choice[:size]) for choice in priors])

    def _draw(self, count: int) -> Ints:
        board = self.view.board
        if board.unseen or board.misplays:
            # Guessed cards and misplays say nothing of how a seat thinks.
            share = -(-count // len(self._samplers))
            drawn = [sampler.draw(share, self._rng) for sampler in self._samplers]
            return np.stack(drawn, axis=1).reshape(-1, st.SLOTS)
        deals, spent = self._samplers[0].sift(count, self._rng)
        if self.view.must_pass:
            # Rating a whole hand for a pass costs about two ordinary evaluations.
            spent += 2 * playouts.pass_for_others(position.network(), deals)
        self.evaluations += spent
        return deals

    def _sample(self, count: int) -> None:
        if count > len(self._deals):
            self._deals = np.concatenate([self._deals, self._draw(count - len(self._deals))])

    def play(self, options: Sequence[int], count: int) -> None:
        """Bring these options, which have had equally many deals, up to `count` of them."""
        self._sample(count)
        deals = self._deals[len(self.outcomes[options[0]]) : count]
        out = np.zeros((len(options), len(deals), playouts.FIELDS), np.float32)
        masks, work = self._masks[list(options)], np.empty(st.SLOTS, np.int64)
        spent = playouts.play_out(position.network(), deals, masks, BLEND, work, out)
        self.evaluations += spent + len(options) * len(deals)
        for option, fresh in zip(options, out, strict=True):
            self.outcomes[option] = np.concatenate([self.outcomes[option], fresh])

    def worth(self, prospects: Floats, for_the_game: bool) -> Doubles:
        """The others' mean score minus the seat's own; or mostly its chance of winning the game."""
        values, seat = prospects.astype(np.float64), self.view.seat
        payoff = (values[..., :4].sum(axis=-1) - 4 * values[..., seat]) / 3
        return np.asarray(
            _CARE * payoff + values[..., game.WINS + seat] if for_the_game else payoff
        )

    def _values(self, options: list[int]) -> Doubles:
        """What each option has been worth on each deal so far, on a scale of points or larger."""
        forecasts = np.array([self.outcomes[each][:, playouts.FORECAST :] for each in options])
        points = self.worth(forecasts, for_the_game=False)
        if not self.near_the_end:
            return points
        values = self.worth(forecasts, for_the_game=True)
        # In a game that is as good as decided, points still deserve the usual care.
        return np.asarray(values / np.clip(values.std() / (points.std() + 1e-9), _CARE, 1))

    def race(self, options: list[int], effort: float) -> int:
        """The best of these options. Those clearly behind drop out, and the rest get more deals."""
        done, goal = 0, max(4, round(_FIRST_ROUND * min(1, 2 * effort)))
        # The fewer the samples, the more it should take to overrule the network.
        bonus = (_PRIOR_WEIGHT + _NOISE_WEIGHT / effort**0.75) * self._log_priors
        leader = options[0]
        while len(options) > 1 and goal > done:
            before = self.evaluations
            self._sample(goal)
            sampled = self.evaluations
            self.play(options, goal)
            deal_cost = (sampled - before) / (goal - done)
            option_cost = (self.evaluations - sampled) / (goal - done) / len(options)
            values = self._values(options)
            ranks = values.mean(axis=1) + bonus[options]
            top = int(ranks.argmax())
            errors = np.sqrt(((values - values[top]).var(axis=1) + _SURPRISE / goal) / goal)
            leader, close = options[top], ranks[top] - ranks + _TRIFLE < _DROP_AT * errors
            close[top] = True
            options = [option for option, kept in zip(options, close, strict=True) if kept]
            cost = deal_cost + option_cost * len(options)
            affordable = int((effort * BUDGET - self.evaluations) / cost)
            done, goal = goal, min(2 * goal, goal + affordable, round(_MOST_DEALS * effort))
            if goal - done < 4:
                break
        return leader
