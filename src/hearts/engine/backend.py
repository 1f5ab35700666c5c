"""The one way from Python into the kernels.

A back end takes a function of `kernels.entry` and returns one that does the same, to the bit. Its
arguments are numbers, contiguous arrays and named tuples of those, and it returns a number at most.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, ParamSpec, TypeVar, cast

from hearts.engine.kernels import entry

_P = ParamSpec("_P")
_R = TypeVar("_R")
Kernel = Callable[..., Any]
Backend = Callable[[Kernel], Kernel]

_QUICK_UNCOMPILED = {entry.replay, entry.rate, entry.weigh}
_LONG = {entry.read, entry.race}
"""Only these release the GIL: winning it back takes longer than the others run."""
_compiling: set[int] = set()


@cache
def native(function: Kernel) -> Kernel:
    # Numba takes half a second to import, and a browser has none.
    from hearts.engine.compiler import kernel

    return kernel(function, nogil=function in _LONG)


def uncompiled(function: Kernel) -> Kernel:
    """Some thousands of times slower, but ready at once."""
    return function


_backend: Backend = native


def use(backend: Backend) -> None:
    global _backend
    _backend = backend


def ready() -> bool:
    """False while another thread compiles: a search would have to wait for it."""
    return not _compiling or threading.get_ident() in _compiling


def run(function: Callable[_P, _R], *args: _P.args, **kwargs: _P.kwargs) -> _R:
    chosen = uncompiled if not ready() and function in _QUICK_UNCOMPILED else _backend
    return cast(_R, chosen(function)(*args, **kwargs))


@contextmanager
def compiling() -> Iterator[None]:
    """While this thread compiles, others get the bare network's answers without waiting for it."""
    _compiling.add(threading.get_ident())
    try:
        yield
    finally:
        _compiling.discard(threading.get_ident())
