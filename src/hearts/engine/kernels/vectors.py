"""Vectors of 64 short integers. Compiled, they stay in registers: see `engine.instructions`."""

import numpy as np

from hearts.engine.kernels.jit import Shorts

LANES = 64


def load(array: Shorts, at: int) -> Shorts:
    return array[at : at + LANES].copy()


def store(array: Shorts, at: int, values: Shorts) -> None:
    array[at : at + LANES] = values


def spread(number: np.int16) -> Shorts:
    return np.full(LANES, number, np.int16)


def add(left: Shorts, right: Shorts) -> Shorts:
    """A sum that is out of range stops at the limit."""
    exact = np.add(left, right, dtype=np.int32)
    return np.asarray(np.minimum(np.maximum(exact, -32768), 32767), np.int16)


def high_product(left: Shorts, right: Shorts) -> Shorts:
    """The product over 65,536, rounded down."""
    return np.asarray(np.multiply(left, right, dtype=np.int32) >> 16, np.int16)


def rectify(values: Shorts) -> Shorts:
    return np.maximum(values, 0)


def total(values: Shorts) -> np.int16:
    return np.int16(values.sum(dtype=np.int16))


def positive(values: Shorts) -> int:
    """A mask with a bit for each lane above zero."""
    return int.from_bytes(np.packbits(values > 0, bitorder="little").tobytes(), "little")
