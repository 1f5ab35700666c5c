"""Where the hidden cards are likely to be, and deals drawn to match."""

import numpy as np

from hearts.engine import position
from hearts.engine.kernels import queries, sampling, sifting
from hearts.engine.kernels import state as st
from hearts.engine.kernels.jit import Doubles, Ints
from hearts.engine.unseen import completed
from hearts.rules.cards import Card
from hearts.rules.knowledge import may_hold
from hearts.rules.view import SeatView

# No possible holder is ever written off, so that a player who does odd things cannot mislead much.
_DOUBT = 0.01
# The belief is learned mostly from self-play, and is too sure of itself about other players.
_STATED_TRUST = 0.85
GUESSES = 8
"""How many ways to fill in unseen cards are tried."""
_BATCH = 16
_CANDIDATES = 8
"""Deals drawn for each that sifting keeps."""
_DRAWING = 4
"""What drawing them costs, in evaluations."""


class Sampler:
    """Deals that fit a view in which no card went unseen.

    At a `trust` of 1 they follow what the passing and play suggest; at 0 all are equally likely.
    """

    def __init__(self, view: SeatView, trust: float = 1.0) -> None:
        states, played = position.history(view)
        self._root = states[-1]
        theirs = np.flatnonzero(states[:-1, st.TURN] != view.seat)
        self._past, self._played = states[theirs], played[theirs]
        others = [view.seat.after(away) for away in (1, 2, 3)]
        self.cards = sorted(view.hidden)
        self._cards = np.array(self.cards, np.int64)
        self._sizes = np.array([view.board.cards_left(seat) for seat in others])
        possible = may_hold(view)
        masks = np.array([position.mask(possible[seat]) for seat in others])
        self._odds: Doubles = (masks >> self._cards[:, None] & 1).astype(np.float64)
        if not self._count():
            # Accepted misplays can leave no deal that fits. Anyone may then hold anything.
            self._odds[:] = 1
            self._count()
        if trust and view.board.opened:
            self._infer(trust)

    def _count(self) -> bool:
        self._ways = np.zeros(sampling.WAYS_SHAPE)
        sampling.count_ways(self._odds, self._sizes, self._ways)
        return bool(self._ways[0, self._sizes[0] + 1, self._sizes[1] + 1] > 0)

    def _infer(self, trust: float) -> None:
        logits = np.empty(3 * 52, np.float32)
        queries.locate(position.network(), self._root, logits)
        wanted = self._odds * np.exp(trust * logits.reshape(3, 52).T[self._cards].clip(-15, 15))
        wanted = wanted / wanted.sum(axis=1, keepdims=True) + _DOUBT * self._odds
        self._odds = wanted
        self._count()
        # Fixed hand sizes sharpen the odds; one correction brings the chances back to the belief.
        self._odds = wanted * (wanted / (self.chances() + 1e-9)).clip(0.5, 2)
        self._count()

    def chances(self) -> Doubles:
        """For each of `cards`, its chance of lying with each of the three seats clockwise."""
        out, reach = np.zeros_like(self._odds), np.zeros(sampling.WAYS_SHAPE)
        sampling.marginals(self._odds, self._sizes, self._ways, reach, out)
        return out

    def draw(self, count: int, rng: np.random.Generator) -> Ints:
        deals, luck = np.empty((count, st.SLOTS), np.int64), rng.random((count, sampling.DRAWS))
        sampling.deal_out(self._root, self._cards, self._odds, self._sizes, self._ways, luck, deals)
        return deals

    def sift(self, count: int, rng: np.random.Generator) -> tuple[Ints, int]:
        """Deals that explain the play so far better than `draw`'s; and the evaluations spent."""
        if not len(self._past):
            return self.draw(count, rng), 0
        found, spent = [], 0
        for done in range(0, count, _BATCH):
            kept = np.empty(min(_BATCH, count - done), np.int64)
            deals = self.draw(_CANDIDATES * len(kept), rng)
            notes = np.empty((len(deals), sifting.NOTES))
            spent += sifting.sift(position.network(), self._past, self._played, deals, notes, kept)
            found.append(deals[kept])
        return np.concatenate(found), spent + count * _DRAWING


def samplers(view: SeatView, rng: np.random.Generator, trust: float = 1.0) -> list[Sampler]:
    """One sampler; or, if cards went unseen, one for each of several guesses at them."""
    count = GUESSES if view.board.unseen else 1
    return [Sampler(completed(view, rng), trust) for _ in range(count)]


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
        guesses = samplers(view, np.random.default_rng(0), _STATED_TRUST)
        for sampler in guesses:
            chances[np.ix_(sampler.cards, others)] += sampler.chances() / len(guesses)
    rows = chances.tolist()
    return {card: tuple(rows[card]) for card in view.hidden}
