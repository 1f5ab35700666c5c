"""The kernels' array types, and the list of functions that a compiler must know."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Shorts = NDArray[np.int16]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]

_F = TypeVar("_F", bound=Callable[..., Any])

INNER: list[Callable[..., Any]] = []


def inner(function: _F) -> _F:
    """Let kernels call a function."""
    INNER.append(function)
    return function
