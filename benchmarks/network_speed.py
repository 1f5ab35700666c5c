"""Network evaluations a second in play-outs, beside a bare matrix product of the same size.

python -m benchmarks.network_speed
"""

import time
from collections.abc import Callable
from itertools import pairwise

import numpy as np
from threadpoolctl import threadpool_limits

from hearts.engine import position
from hearts.engine.kernels import playouts
from hearts.engine.kernels import state as st
from hearts.engine.kernels.network import SHAPES
from training import selfplay

DEALS = 512
BATCH = 512


def per_second(work: Callable[[], int], seconds: float = 3.0) -> float:
    """The rate of what `work` counts, in CPU time, after one run to warm up."""
    work()
    done, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        done += work()
    return done / spent


def main() -> None:
    rng, net = np.random.default_rng(1), position.network()
    seen = selfplay.empty_experience(DEALS)
    learners = np.full((DEALS, 4), selfplay.LEARNER)
    luck = rng.random(len(seen.chosen), np.float32)
    count = selfplay.play(net, selfplay.shuffle(rng, DEALS, False), learners, luck, seen)
    options = float((seen.chances[:count] > 0).sum(axis=1).mean())
    openings = seen.states[np.concatenate([[0], seen.ends[:-1]])]
    # An empty option makes no move of its own, so the network plays the whole deal.
    no_move, no_critic = np.zeros(1, np.int64), np.zeros(0, np.float32)
    state, out = np.empty(st.SLOTS, np.int64), np.zeros((1, DEALS, playouts.FIELDS), np.float32)

    def play_out() -> int:
        return playouts.play_out(net, openings, no_move, no_critic, state, out)

    products = [
        (rng.random((rows, inputs), np.float32), rng.random((inputs, outputs), np.float32))
        for name, rows in (("position", BATCH), ("card", round(BATCH * options)))
        for inputs, outputs in pairwise(SHAPES[name].widths)
    ]

    def multiply() -> int:
        for values, matrix in products:
            values @ matrix
        return BATCH

    with threadpool_limits(1):
        print(f"A decision rates {options:.1f} cards on average. Decisions a second on one core:")
        print(f"{per_second(play_out):12,.0f}  in play-outs: rules, inputs and every layer")
        print(f"{per_second(multiply):12,.0f}  dense layers alone, in batches of {BATCH}")


if __name__ == "__main__":
    main()
