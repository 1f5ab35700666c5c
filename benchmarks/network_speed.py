"""Network evaluations a second in self-play, beside a bare matrix product of the same size.

python -m benchmarks.network_speed
"""

import time
from collections.abc import Callable
from itertools import pairwise

import numpy as np
from threadpoolctl import threadpool_limits

from hearts.engine import load_weights
from hearts.engine.kernels.jit import Floats, Ints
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


def self_play(deals: int) -> tuple[Ints, Floats]:
    """Each unforced decision in so many deals, and the policy's chances there."""
    rng, seen = np.random.default_rng(1), selfplay.empty_experience(deals)
    learners = np.full((deals, 4), selfplay.LEARNER)
    luck = rng.random(len(seen.chosen), np.float32)
    states = selfplay.shuffle(rng, deals, house_rules=False)
    count = selfplay.play(load_weights().network, states, learners, luck, seen)
    return seen.states[:count], seen.chances[:count]


def main() -> None:
    rng, options = np.random.default_rng(1), float((self_play(DEALS)[1] > 0).sum(axis=1).mean())

    def play_out() -> int:
        return len(self_play(DEALS)[0])

    products = [
        (rng.random((rows, inputs), np.float32), rng.random((inputs, outputs), np.float32))
        for name, rows in (("position", BATCH), ("card", round(BATCH * options)))
        for inputs, outputs in pairwise(load_weights().widths[name])
    ]

    def multiply() -> int:
        for values, matrix in products:
            values @ matrix
        return BATCH

    with threadpool_limits(1):
        print(f"A decision rates {options:.1f} cards on average. Decisions a second on one core:")
        print(f"{per_second(play_out):12,.0f}  in self-play: rules, inputs and every layer")
        print(f"{per_second(multiply):12,.0f}  dense layers alone, in batches of {BATCH}")


if __name__ == "__main__":
    main()
