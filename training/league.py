"""Deals among real players of every style, for the mimic to learn from."""

from typing import NamedTuple

import numpy as np

from hearts import engine
from hearts.engine import Level, baseline, position
from hearts.engine.compiler import kernel
from hearts.engine.inference import Sampler
from hearts.engine.kernels import state as st
from hearts.engine.kernels import styles
from hearts.engine.kernels.bits import size
from hearts.engine.kernels.evidence import place_of
from hearts.engine.kernels.jit import Ints
from hearts.engine.position import Choice
from hearts.engine.weights import Weights
from hearts.rules.board import Board
from hearts.rules.cards import DECK
from hearts.rules.deal import Deal
from hearts.rules.house import HouseRules
from hearts.rules.seats import Direction
from hearts.rules.view import SeatView
from training.dreamers import dream

_SHARES = (0.1, 0.16, 0.2, 0.16, 0.17, 0.21)
_LEVELS = {styles.SKILLED: Level.STRONG, styles.NOVICE: Level.BEGINNER, styles.CASUAL: Level.CASUAL}
_DREAMS = 128
MOST_MOVES = 64


class Choices(NamedTuple):
    """A row for each unforced decision of a seat that the mimic speaks for."""

    states: Ints
    counts: Ints
    chosen: Ints
    """The place of the choice among so many options."""


def choose(view: SeatView, style: int, seed: int, weights: Weights | None = None) -> Choice:
    """What a player of this style does."""
    if style in _LEVELS:
        return engine.choose(view, _LEVELS[style], seed, weights=weights)
    if style == styles.CAREFUL or len(view.legal) == 1:
        return baseline.choose(view)
    sampler = Sampler(view, engine.load_weights(), trust=0)
    deals = sampler.draw(_DREAMS // 2 if view.must_pass else _DREAMS, seed)
    work, scores = np.empty(st.SLOTS, np.int64), np.empty(4, np.float32)
    picks: Choice = ()
    for _ in range(3 if view.must_pass else 1):
        card = dream(deals, position.mask(picks), style == styles.WARY, seed, work, scores)
        picks += (DECK[card],)
    return picks


def play_deal(rng: np.random.Generator, weights: Weights) -> Ints:
    """A deal's first state, followed by its moves and then by -1s."""
    jack, points, queen = (bool(rng.random() < 0.12) for _ in range(3))
    rules = HouseRules(
        jack_of_diamonds=jack, points_on_first_trick=points, queen_breaks_hearts=queen
    )
    board = Board(tuple(Direction)[rng.integers(4)], rules)
    deal = Deal.start(board, [DECK[card] for card in rng.permutation(52)])
    state, moves = position.blank(board), []
    state[st.HAND : st.HAND + 4] = [position.mask(hand) for hand in deal.dealt]
    state[st.STYLE : st.STYLE + 4] = rng.choice(styles.STYLES, 4, p=_SHARES)
    while deal.board.points_remain:
        seat = deal.waiting_for[0]
        cards = choose(deal.view(seat), state[st.STYLE + seat], int(rng.integers(1 << 30)), weights)
        # A pass is a set, so the order of its picks should teach nothing.
        moves += rng.permutation(cards).tolist()
        deal = deal.act(seat, cards)
    return np.concatenate([state, moves, [-1] * (MOST_MOVES - len(moves))]).astype(np.int64)


@kernel
def _replay(deals: Ints, out: Choices) -> int:
    at = 0
    for index in range(len(deals)):
        state = deals[index, : st.SLOTS]
        st.begin(state)
        for card in deals[index, st.SLOTS :]:
            if card < 0:
                break
            options = st.distinct(state)
            if size(options) > 1 and state[st.STYLE + state[st.TURN]] != styles.SKILLED:
                st.copy(state, out.states[at])
                out.counts[at], out.chosen[at] = size(options), place_of(card, options)
                at += 1
            st.step(state, card)
    return at


def choices(deals: Ints) -> Choices:
    rows = len(deals) * MOST_MOVES
    out = Choices(np.empty((rows, st.SLOTS), np.int64), *np.empty((2, rows), np.int64))
    count = _replay(deals.copy(), out)
    return Choices(*(array[:count] for array in out))
