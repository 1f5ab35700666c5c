"""The trainer's hand-written gradients against PyTorch's, on the same network and batches.

uv run --group dev --with torch python -m benchmarks.gradients
"""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np
import torch
from threadpoolctl import threadpool_limits

from benchmarks.network_speed import per_second, self_play
from hearts.engine import load_weights
from hearts.engine.kernels.jit import Ints
from training import encoding
from training.model import Model, Part
from training.units import THRESHOLD

EXAMPLES = 6144
"""About as many as one update learns from."""


def by_hand(part: Part, rows: Ints, chunk: int) -> int:
    for start in range(0, len(rows), chunk):
        part.backward(part.forward(rows[start : start + chunk]))
    return len(rows)


def steered(inputs: torch.Tensor) -> torch.Tensor:
    """The same values, with the gradient of `training.units`."""
    mean = inputs.mean(dim=0)
    excess = mean + THRESHOLD * (inputs.square().mean(dim=0) - mean.square()).clamp(1e-6).sqrt()
    return inputs - (excess - excess.detach())


def with_torch(part: Part, way: str, steering: bool) -> Callable[[Ints, int], int]:
    table = torch.randn(part.role.layout.rows, part.widths[0], requires_grad=True)
    layers = [torch.nn.Linear(inputs, outputs) for inputs, outputs in pairwise(part.widths)]

    def first_layer(rows: torch.Tensor) -> torch.Tensor:
        if way == "embedding bag":
            return torch.nn.functional.embedding_bag(rows, table, mode="sum")
        starts = torch.arange(0, rows.numel() + 1, rows.shape[1])
        shape = len(rows), len(table)
        ones = torch.ones(rows.numel())
        return torch.sparse_csr_tensor(starts, rows.ravel(), ones, shape) @ table

    def learn(rows: Ints, chunk: int) -> int:
        for some in torch.from_numpy(rows).split(chunk):
            value = first_layer(some)
            for layer in layers:
                value = layer((steered(value) if steering else value).relu())
            value.backward(value.detach())
        return len(rows)

    return learn


def main() -> None:
    torch.set_num_threads(1)
    model, states = Model(np.random.default_rng(0), load_weights()), self_play(256)[0][:EXAMPLES]
    owners = np.arange(len(states))
    rows = {
        name: np.empty((len(states), model.parts[name].role.active), np.int64)
        for name in ("position", "card", "critic")
    }
    encoding.policy_rows(states, owners, 0 * owners, rows["position"], rows["card"])
    encoding.critic_rows(states, rows["critic"])
    print("Examples a second, forward and backward on one core, each at its best batch size:")
    with threadpool_limits(1):
        for name, examples in rows.items():
            part = model.parts[name]
            ways = {"by hand": partial(by_hand, part)}
            for way in ("embedding bag", "sparse matrix"):
                ways[f"PyTorch, {way}"] = partial(with_torch(part, way, steering=True))
            ways["PyTorch, no steering"] = partial(with_torch(part, "embedding bag", False))
            for label, learn in ways.items():
                chunks = (192, 1024, 3072)
                best = max(per_second(partial(learn, examples, size), 0.5) for size in chunks)
                print(f"{name:10}{label:24}{best:10,.0f}")


if __name__ == "__main__":
    main()
