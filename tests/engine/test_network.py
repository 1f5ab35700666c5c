"""The integer forward passes, against the same sums in floating point."""

import numpy as np
import pytest

from hearts.engine import position, weights
from hearts.engine.kernels import game, network, queries
from hearts.engine.kernels import state as st
from hearts.engine.kernels.jit import kernel
from tests.support.cards import random_views
from training import selfplay


def in_floats(name, rows):
    table, layers = weights.arrays(weights.shipped(), name)
    value = table[rows[: network.SHAPES[name].active]].sum(axis=0) * network.UNIT
    for layer in layers:
        matrix, biases = layer.read()
        value = np.maximum(value, 0) @ matrix + biases
    return value


@kernel
def forecast(net, state, out, so_far):
    network.expect(net, state, out)
    game.prospects(state, so_far)


def test_the_belief_loses_little_to_rounding():
    net, logits = position.network(), np.empty(3 * 52, np.float32)
    for view in random_views(0)[4:]:
        queries.locate(net, position.root(view), logits)
        assert logits == pytest.approx(in_floats("belief", net.rows), abs=0.1)


def test_the_critic_loses_little_to_rounding():
    net, rng, seen = position.network(), np.random.default_rng(0), selfplay.empty_experience(8)
    states = selfplay.shuffle(rng, 8, house_rules=True)
    selfplay.show_scores(rng, states, share=1)
    luck = rng.random(len(seen.chosen), np.float32)
    count = selfplay.play(net, states, np.zeros((8, 4), np.int64), luck, seen)
    out, so_far = np.zeros((2, game.PROSPECTS), np.float32)
    for state in seen.states[:count]:
        forecast(net, state, out, so_far)
        clockwise = np.roll((out - so_far).reshape(2, 4), -state[st.TURN], axis=1).ravel()
        expected = network.CRITIC_UNIT * in_floats("critic", net.rows)
        assert clockwise == pytest.approx(expected, abs=0.5)
