"""The networks' weights, and their file: a NumPy archive of plain numbers, which runs no code."""

from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from hearts.engine.kernels.jit import Floats, Shorts
from hearts.engine.kernels.network import (
    DENSE_SIZE,
    MATRIX_UNIT,
    PLANS,
    SHAPES,
    TABLES_SIZE,
    UNIT,
    aligned,
    padded,
)

SHIPPED = Path(__file__).with_name("weights.npz")
# Tables are stored on a grid this many times coarser, which compresses to about a byte a weight.
_GRID = 2
MOST_WEIGHT = 32767 * MATRIX_UNIT


class Weights(NamedTuple):
    tables: Shorts
    dense: Shorts


class Layer(NamedTuple):
    """A dense layer as the engine holds it: its matrix, by input, then a row of biases."""

    steps: Shorts

    def read(self) -> tuple[Floats, Floats]:
        values = self.steps.astype(np.float32)
        return values[:-1] * np.float32(MATRIX_UNIT), values[-1] * np.float32(UNIT)

    def write(self, matrix: Floats, biases: Floats) -> None:
        self.steps[:-1] = np.rint(matrix / MATRIX_UNIT)
        self.steps[-1] = np.rint(biases / UNIT)


class Arrays(NamedTuple):
    """One network's share of the weights."""

    table: Shorts
    layers: list[Layer]


def blank() -> Weights:
    return Weights(aligned(TABLES_SIZE), aligned(DENSE_SIZE))


def arrays(weights: Weights, name: str) -> Arrays:
    """Writable views of one network, without the padding."""
    shape, (first, at, *_) = SHAPES[name], PLANS[name]
    rows, width = shape.layout.rows, shape.widths[0]
    layers = []
    for inputs, outputs in pairwise(shape.widths):
        size = (inputs + 1) * padded(outputs)
        layers.append(Layer(weights.dense[at : at + size].reshape(inputs + 1, -1)[:, :outputs]))
        at += size
    return Arrays(weights.tables[first : first + rows * width].reshape(rows, width), layers)


def save(weights: Weights, path: Path) -> None:
    tables = np.rint(weights.tables / _GRID).astype(np.int16)
    # The sign goes in the lowest bit, and the two bytes apart, so that the high ones are all zero.
    folded = (tables << 1 ^ tables >> 15).astype("<u2").view(np.uint8).reshape(-1, 2).T
    stored: dict[str, Any] = {"tables": folded.copy(), "dense": weights.dense.astype("<i2")}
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
