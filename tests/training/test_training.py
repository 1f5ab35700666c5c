from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import typer

from hearts.engine import weights
from hearts.engine.kernels import state as st
from training import losses, selfplay
from training.__main__ import train
from training.trainer import Plan, Trainer, measure


def run(trainer, steps):
    with ThreadPoolExecutor(1) as pool:
        for _ in range(steps):
            trainer.step(pool)
    return trainer


def test_a_tiny_run_learns_and_leaves_a_curve_and_weights(tmp_path):
    untrained, _ = measure(Trainer(Plan(1, seed=1)).model.network, 1000)
    train(tmp_path, hands=5000, batch=96, rate=0.005)
    hands, margin, interval = (tmp_path / "curve.csv").read_text().split()[-1].split(",")
    assert int(hands) >= 5000
    assert float(margin) - float(interval) > untrained + 1
    assert weights.load(tmp_path / "weights.npz").dense.any()
    with pytest.raises(typer.BadParameter, match="another plan"):
        train(tmp_path, hands=6000)


def test_stopping_and_resuming_changes_nothing(tmp_path):
    plan = Plan(1000, seed=2, batch=16)
    run(Trainer(plan), 3).save(tmp_path / "checkpoint.npz")
    resumed = Trainer(plan)
    resumed.restore(tmp_path / "checkpoint.npz")
    straight = run(Trainer(plan), 6).model.weights
    for one, other in zip(run(resumed, 3).model.weights, straight, strict=True):
        assert np.array_equal(one, other)


def test_the_trainer_and_the_engine_compute_the_same_policy():
    model, rng = Trainer(Plan(1, seed=3), weights.shipped()).model, np.random.default_rng(0)
    assert np.abs(model.weights.tables - weights.shipped().tables).max() <= 1
    seen, players = selfplay.empty_experience(4), np.zeros((4, 4), np.int64)
    luck = rng.random(len(seen.chosen), np.float32)
    states = selfplay.shuffle(rng, 4, True)
    selfplay.show_scores(rng, states, share=1)
    states[0, st.FOR_GAME] = False
    count = selfplay.play(model.network, states, players, luck, seen)
    for at in range(count):
        places = np.flatnonzero(seen.chances[at])
        logits = losses.policy_logits(model, seen.states[at : at + 1], 0 * places, places)
        odds = np.exp(logits - logits.max())
        assert odds / odds.sum() == pytest.approx(seen.chances[at, places], abs=0.03)

        # The same, with the other hands and the passes that this seat has not seen blanked out.
        state = seen.states[at].copy()
        me, giver = state[st.TURN], (state[st.TURN] - state[st.STEPS]) % 4
        for seat in set(range(4)) - {me}:
            state[st.HAND + seat] = 0
            if seat != giver or state[st.PASSING]:
                state[st.PASSED + seat] = 0
        blind = losses.policy_logits(model, state[None], 0 * places, places)
        assert np.array_equal(blind, logits)
