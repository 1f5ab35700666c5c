"""The back end for Pyodide: the kernels in WebAssembly, as `hearts.bundle.kernels` builds them.

The module is a shared library in Python's own memory, so it works on arrays where they lie. Each of
its functions takes the address of a row of 8-byte words: one for its result, then its arguments.
"""

import ctypes
import struct
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from hearts.engine.backend import Kernel

MODULE = Path(__file__).with_name("kernels.wasm")


def flatten(values: Iterable[Any], words: list[float]) -> str:
    """Add the values to `words` as Numba passes them, and return a name for their types."""
    kinds = ""
    for value in values:
        if isinstance(value, np.ndarray):
            if not value.flags.c_contiguous:
                raise TypeError("A kernel takes only contiguous arrays.")
            words += 0, 0, value.size, value.itemsize, value.ctypes.data
            words += value.shape + value.strides
            kinds += f"{value.dtype.kind}{value.itemsize}x{value.ndim}"
        elif isinstance(value, tuple):
            kinds += flatten(value, words)
        else:
            words.append(value)
            kinds += "F" if isinstance(value, float) else "I"
    return kinds


def symbol(function: Kernel, kinds: str) -> str:
    """It names the types, so a call with others finds no function, and misreads no memory."""
    return f"{function.__name__}_{kinds}"


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(MODULE))


@cache
def webassembly(function: Kernel) -> Kernel:
    def call(*arguments: Any) -> int:
        words: list[float] = [0]
        compiled = getattr(_library(), symbol(function, flatten(arguments, words)))
        layout = "".join(["d" if isinstance(word, float) else "q" for word in words])
        row = (ctypes.c_int64 * len(words))()
        struct.pack_into(layout, row, 0, *words)
        if compiled(row):
            raise RuntimeError(f"The kernel {function.__name__} failed.")
        return int(row[0])

    return call
