"""How kernels are compiled, and where the result is cached."""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numba.extending import register_jitable
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Shorts = NDArray[np.int16]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]

_F = TypeVar("_F", bound=Callable[..., Any])
# Reference counting is off: its atomic operations would cost more than the small kernels do.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def _cache_folder() -> str | None:
    """A writable folder for this version of the kernels, if there is one.

    Numba checks only a function's own file, so it would miss a change to one that it calls.
    """
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    root = numba.config.CACHE_DIR or platformdirs.user_cache_dir("hearts")
    folder = Path(root, f"kernels-{hashlib.sha256(sources).hexdigest()[:12]}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return str(folder)


_CACHE = _cache_folder()


def kernel(function: _F) -> _F:
    """Compile a function that Python calls."""
    configured, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _CACHE or ""
    try:
        return cast(_F, numba.njit(nogil=True, cache=bool(_CACHE), **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = configured


def inner(function: _F) -> _F:
    """Let kernels call a function."""
    return cast(_F, register_jitable(no_cfunc_wrapper=True, **_OPTIONS)(function))


def instruction(signature: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Define an operation in LLVM's terms. Its body takes a builder, then the arguments.

    An array arrives as a pointer to its first item.
    """

    def define(emit: Callable[..., Any]) -> Callable[..., Any]:
        def lower(context: Any, builder: Any, _: Any, values: Any) -> Any:
            arguments = [
                context.make_array(kind)(context, builder, value).data
                if isinstance(kind, numba.types.Array)
                else value
                for kind, value in zip(signature.args, values, strict=True)
            ]
            result = emit(builder, *arguments)
            return context.get_dummy_value() if result is None else result

        def operation(*_: Any) -> Any:
            raise TypeError(f"{emit.__name__} runs only inside a kernel")

        numba.extending.type_callable(operation)(lambda _: _typer(signature))
        numba.extending.lower_builtin(operation, *signature.args)(lower)
        return operation

    return define


def _typer(signature: Any) -> Callable[..., Any]:
    return lambda first, second=None, third=None: signature
