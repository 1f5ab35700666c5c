"""The integer forward passes, against the same sums in floating point."""

import numpy as np
import pytest

from hearts import engine
from hearts.engine import position, shapes
from hearts.engine.backend import run
from hearts.engine.kernels import entry, game, network
from hearts.engine.kernels import state as st
from hearts.engine.weights import Weights
from tests.support.cards import random_views

WIDE = shapes.USUAL | {"position": (576, 320, 64, 192), "card": (192, 128, 1)}


def in_floats(weights, name, rows, start=0):
    table, layers = weights.arrays(name)
    value = start + table[rows[: shapes.ROLES[name].active]].sum(axis=0) * network.UNIT
    for layer in layers:
        matrix, biases = layer.read()
        value = np.maximum(value, 0) @ matrix + biases
    return value


def roots(seed):
    return [position.history(view).states[-1] for view in random_views(seed)[4::6]]


def test_the_belief_loses_little_to_rounding():
    weights = engine.load_weights()
    net = weights.network
    for root in roots(0):
        network.locate_cards(net, root)
        logits = [network.whereabouts(net, card, away) for away in (1, 2, 3) for card in range(52)]
        assert logits == pytest.approx(in_floats(weights, "belief", net.rows), abs=0.1)


def test_the_critic_loses_little_to_rounding():
    weights, (out, so_far) = engine.load_weights(), np.zeros((2, game.PROSPECTS), np.float32)
    for state in roots(1):
        state[st.FOR_GAME], state[st.ROOM : st.ROOM + 4] = True, (30, 45, 12, 60)
        network.expect(weights.network, state, out)
        game.prospects(state, so_far)
        clockwise = np.roll((out - so_far).reshape(2, 4), -state[st.TURN], axis=1).ravel()
        expected = network.CRITIC_UNIT * in_floats(weights, "critic", weights.network.rows)
        assert clockwise == pytest.approx(expected, abs=0.5)


def test_wider_and_deeper_networks_run_as_they_are_stated():
    weights, rng = Weights(WIDE), np.random.default_rng(0)
    weights.tables[:] = rng.integers(-60, 60, len(weights.tables))
    for name in WIDE:
        for layer in weights.arrays(name).layers:
            layer.steps[:-1] = rng.integers(-3000, 3000, layer.steps[:-1].shape)
    net, rows = weights.network, np.zeros(100, np.int64)
    for root in roots(2):
        count = run(entry.rate, net, root, st.legal(root))
        network.encode_policy(root, rows)
        context, logits = in_floats(weights, "position", rows), []
        for card in net.cards[:count]:
            network.encode_card(root, card, network.exit_suits(root), rows)
            logits += [in_floats(weights, "card", rows, context)[0]]
        odds = np.exp(logits)
        assert net.logits[0, :count] == pytest.approx(odds / odds.sum(), abs=0.02)
