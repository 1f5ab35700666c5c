"""The compiled rules against the readable ones."""

import numpy as np
import pytest

from hearts.engine import position
from hearts.engine.kernels import state as st
from hearts.engine.kernels.jit import kernel
from hearts.rules.seats import SEATS
from tests.support.cards import random_play


@kernel
def trace(state, moves, legal, turns, scores):
    st.begin(state)
    for at in range(len(moves)):
        legal[at], turns[at] = st.legal(state), state[st.TURN]
        st.step(state, moves[at])
    st.score(state, scores)


@pytest.mark.parametrize("first_seed", range(0, 400, 100))
def test_kernels_follow_the_rules_move_for_move(first_seed):
    for seed in range(first_seed, first_seed + 100):
        deals = list(random_play(seed))
        last, rules = deals[-1], deals[0].board.rules
        state = np.zeros(st.SLOTS, np.int64)
        state[st.HAND : st.HAND + 4] = [position.mask(hand) for hand in last.dealt]
        state[st.STEPS] = last.board.direction.steps
        state[st.JACK_COUNTS] = rules.jack_of_diamonds
        state[st.POINTS_FIRST] = rules.points_on_first_trick
        state[st.QUEEN_BREAKS] = rules.queen_breaks_hearts
        picks = [card for cards in last.passed for card in cards]
        moves = np.array(picks + [card for _, card in last.board.plays])
        legal, turns = np.zeros((2, len(moves)), np.int64)
        scores = np.zeros(4, np.float32)

        trace(state, moves, legal, turns, scores)

        views = [deal.view(deal.board.turn) for deal in deals if deal.board.turn is not None]
        assert legal[len(picks) :].tolist() == [position.mask(view.legal) for view in views]
        assert turns[len(picks) :].tolist() == [view.seat for view in views]
        assert tuple(scores) == last.board.result


def test_a_root_state_holds_no_other_hand():
    for deal in random_play(1):
        for seat in SEATS:
            view = deal.view(seat)
            hands = position.root(view)[st.HAND : st.HAND + 4].tolist()
            assert not position.history(view)[0][:, [st.HAND + s for s in SEATS if s != seat]].any()
            assert hands == [position.mask(view.hand) if each is seat else 0 for each in SEATS]
