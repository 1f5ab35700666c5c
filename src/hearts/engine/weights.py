"""The networks' weights, and their file: a NumPy archive of plain numbers, which runs no code."""

from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from hearts.engine.kernels.jit import Floats, Shorts
from hearts.engine.kernels.network import DENSE_SIZE, PLANS, SHAPES, TABLES_SIZE, aligned, padded

SHIPPED = Path(__file__).with_name("weights.npz")
# Tables are stored on a grid this many times coarser, which compresses to about a byte a weight.
_GRID = 2


class Weights(NamedTuple):
    tables: Shorts
    dense: Floats


class Arrays(NamedTuple):
    """One network's share of the weights. A layer's last row holds its biases."""

    table: Shorts
    layers: list[Floats]


def blank() -> Weights:
    tables, dense = aligned(TABLES_SIZE, np.int16), aligned(DENSE_SIZE, np.float32)
    return Weights(tables.view(np.int16), dense.view(np.float32))


def arrays(weights: Weights, name: str) -> Arrays:
    """Writable views of one network, without the padding."""
    shape, (first, at, *_) = SHAPES[name], PLANS[name]
    rows, width = shape.layout.rows, shape.widths[0]
    layers = []
    for inputs, outputs in pairwise(shape.widths):
        size = (inputs + 1) * padded(outputs)
        layers.append(weights.dense[at : at + size].reshape(inputs + 1, -1)[:, :outputs])
        at += size
    return Arrays(weights.tables[first : first + rows * width].reshape(rows, width), layers)


def save(weights: Weights, path: Path) -> None:
    tables = np.rint(weights.tables / _GRID).astype(np.int16)
    # The sign goes in the lowest bit, and the two bytes apart, so that the high ones are all zero.
    folded = (tables << 1 ^ tables >> 15).astype("<u2").view(np.uint8).reshape(-1, 2).T
    stored: dict[str, Any] = {"tables": folded.copy(), "dense": weights.dense.astype("<f2")}
    np.savez_compressed(path, **stored)


def load(path: Path) -> Weights:
    weights = blank()
    with np.load(path, allow_pickle=False) as stored:
        low, high = stored["tables"].astype(np.int16)
        folded = low | high << 8
        weights.tables[:] = (folded >> 1 ^ -(folded & 1)) * _GRID
        weights.dense[:] = stored["dense"]
    return weights


@cache
def shipped() -> Weights:
    return load(SHIPPED)
