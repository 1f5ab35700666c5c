"""Teaching the mimic to play in the league's styles."""

from collections.abc import Iterator

import numpy as np

from training import losses
from training.league import Choices
from training.model import Model

EPOCHS = 4
_BATCH = 768
_RATE = 0.004
_WARM_UP_STEPS = 30


def imitate(model: Model, seen: Choices, rng: np.random.Generator) -> Iterator[float]:
    """Yields each epoch's mean surprise at the choices, in nats."""
    batches = -(-len(seen.chosen) // _BATCH)
    for epoch in range(EPOCHS):
        surprise = 0.0
        for index, batch in enumerate(np.array_split(rng.permutation(len(seen.chosen)), batches)):
            step = epoch * batches + index + 1
            rate = _RATE * min(step / _WARM_UP_STEPS, 1.01 - step / (EPOCHS * batches))
            surprise += losses.fit_mimic(model, seen, batch) / batches
            for name in ("mimic_position", "mimic_card"):
                model.parts[name].update(rate, step)
        yield surprise
