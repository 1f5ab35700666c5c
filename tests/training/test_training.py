from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import typer

from hearts.engine import weights
from hearts.engine.kernels import state as st
from training import imitation, league, losses, selfplay
from training.__main__ import train
from training.model import Model
from training.trainer import Plan, Trainer, measure


def run(trainer, steps):
    with ThreadPoolExecutor(1) as pool:
        for _ in range(steps):
            trainer.step(pool)
    return trainer


def test_a_tiny_run_of_every_stage_learns_and_leaves_a_curve_and_weights(tmp_path):
    untrained, _ = measure(Trainer(Plan(1, seed=1)).model.weights.network, 1000)
    train(tmp_path, hands=5000, imitate=12, league=200, batch=96, rate=0.005)
    first, last = (line.split(",") for line in (tmp_path / "curve.csv").read_text().split()[1:])
    assert (first[3], last[3]) == ("self-play", "league")
    assert int(first[0]) >= 5000
    assert float(first[1]) - float(first[2]) > untrained + 1
    final = weights.load_weights(tmp_path / "weights.npz")
    assert final.fingerprint == weights.load_weights(tmp_path / "league.npz").fingerprint
    with pytest.raises(typer.BadParameter, match="another plan"):
        train(tmp_path, hands=6000)


def test_the_mimic_learns_the_choices_that_it_is_shown():
    rng, shipped = np.random.default_rng(0), weights.load_weights()
    seen = league.choices(np.array([league.play_deal(rng, shipped) for _ in range(12)]))
    everything = np.arange(len(seen.chosen))
    guessing = np.log(seen.counts).mean()
    assert losses.fit_mimic(Model(rng, shipped), seen, everything) < 0.65 * guessing
    surprises = list(imitation.imitate(Model(rng), seen, rng))
    assert surprises == sorted(surprises, reverse=True)


def test_stopping_and_resuming_changes_nothing(tmp_path):
    plan = Plan(1000, seed=2, batch=16)
    run(Trainer(plan), 3).save(tmp_path / "checkpoint.npz")
    resumed = Trainer(plan)
    resumed.restore(tmp_path / "checkpoint.npz")
    straight = run(Trainer(plan), 6).model.weights
    assert run(resumed, 3).model.weights.fingerprint == straight.fingerprint


def test_the_trainer_and_the_engine_compute_the_same_policy():
    model, rng = Trainer(Plan(1, seed=3), weights.load_weights()).model, np.random.default_rng(0)
    assert np.abs(model.weights.tables - weights.load_weights().tables).max() <= 1
    seen, players = selfplay.empty_experience(4), np.zeros((4, 4), np.int64)
    luck = rng.random(len(seen.chosen), np.float32)
    states = selfplay.shuffle(rng, 4, True)
    selfplay.show_scores(rng, states, share=1)
    states[0, st.FOR_GAME] = False
    count = selfplay.play(model.weights.network, states, players, luck, seen)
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
