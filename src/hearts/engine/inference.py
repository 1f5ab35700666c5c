"""Where the hidden cards are likely to be, and deals drawn to match."""

import numpy as np

from hearts.engine import position
from hearts.engine.backend import run
from hearts.engine.kernels import entry
from hearts.engine.kernels import state as st
from hearts.engine.kernels.jit import Ints
from hearts.engine.kernels.sampling import WAYS_SHAPE, Dealer
from hearts.engine.kernels.styles import UNKNOWN
from hearts.engine.unseen import completed
from hearts.engine.weights import Weights, load_weights
from hearts.rules.cards import Card
from hearts.rules.knowledge import may_hold
from hearts.rules.view import SeatView

GUESSES = 8
"""How many ways to fill in unseen cards are tried."""


class Sampler:
    """Deals that fit a view in which no card went unseen.

    At a `trust` of 1 they follow what the passing and play suggest; at 0 all are equally likely.
    """

    def __init__(self, view: SeatView, weights: Weights, trust: float = 1.0) -> None:
        self.history = position.history(view)
        self.root: Ints = self.history.states[-1]
        self.cards = sorted(view.hidden)
        self._net, self._trust = weights.network, float(trust * view.board.opened)
        others, possible = [view.seat.after(away) for away in (1, 2, 3)], may_hold(view)
        self.dealer = Dealer(
            np.array(self.cards, np.int64),
            np.array([view.board.cards_left(seat) for seat in others], np.int64),
            np.array([position.mask(possible[seat]) for seat in others], np.int64),
            *np.empty((2, len(self.cards), 3)),
            *np.empty((2, *WAYS_SHAPE)),
        )
        self.assume([UNKNOWN] * 3)

    def assume(self, styles: list[int]) -> None:
        """Take the three seats clockwise to play in these styles."""
        self.root[st.OPINION + self.root[st.TURN]] = styles[0] | styles[1] << 3 | styles[2] << 6
        run(entry.weigh, self._net, self.root, self.dealer, self._trust)

    def draw(self, count: int, seed: int) -> Ints:
        deals = np.empty((count, st.SLOTS), np.int64)
        run(entry.draw, self.root, self.dealer, seed, deals)
        return deals


def samplers(view: SeatView, weights: Weights, seed: int) -> list[Sampler]:
    """One sampler; or, if cards went unseen, one for each of several guesses at them."""
    if not view.board.unseen:
        return [Sampler(view, weights)]
    rng = np.random.default_rng(seed)
    return [Sampler(completed(view, rng), weights) for _ in range(GUESSES)]


def holder_chances(view: SeatView) -> dict[Card, tuple[float, ...]]:
    """For each hidden card, the chance that each seat holds it, in or out of turn.

    The chances fall short of one where the card may have gone by unseen.
    """
    chances = np.zeros((52, 4))
    others = [view.seat.after(away) for away in (1, 2, 3)]
    if not view.board.opened:
        chances[:, others] = 1 / 3
        chances[sorted(view.passed)] = np.arange(4) == view.recipient
    elif not view.board.finished:
        guesses = samplers(view, load_weights(), seed=0)
        for sampler in guesses:
            chances[np.ix_(sampler.cards, others)] += sampler.dealer.chances / len(guesses)
    rows = chances.tolist()
    return {card: tuple(rows[card]) for card in view.hidden}
