"""Compiling kernels with Numba, and caching the result."""

import hashlib
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.extending import register_jitable

from hearts.engine import instructions, kernels
from hearts.engine.kernels.jit import INNER

_F = TypeVar("_F", bound=Callable[..., Any])
# Reference counting is off: its atomic operations would cost more than the small kernels do.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def _digest(paths: list[Path]) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(paths))).hexdigest()


def _cache_folder() -> Path | None:
    """A writable folder for this version of the kernels, if there is one.

    Numba checks only a function's own file, so it would miss a change to one that it calls.
    """
    sources = [Path(instructions.__file__), *Path(kernels.__file__).parent.glob("*.py")]
    root = numba.config.CACHE_DIR or platformdirs.user_cache_dir("hearts")
    folder = Path(root, f"kernels-{_digest(sources)[:12]}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


_CACHE = _cache_folder()


def kernel(function: _F, *, nogil: bool = True) -> _F:
    """The function, compiled when it is first called."""
    while INNER:
        register_jitable(no_cfunc_wrapper=True, **_OPTIONS)(INNER.pop())
    if _CACHE is None:
        return cast(_F, numba.njit(nogil=nogil, **_OPTIONS)(function))
    folder = _CACHE / f"{function.__module__}.{function.__name__}"
    configured, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        dispatcher = numba.njit(nogil=nogil, cache=True, **_OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = configured
    dispatcher.compile = _checked(dispatcher.compile, folder)
    return cast(_F, dispatcher)


def _checked(compile_or_load: Callable[[Any], Any], folder: Path) -> Callable[[Any], Any]:
    """Drop cached code that fails its checksum: Numba would load it, and crash the process."""

    def seal() -> Path:
        return folder / f"{_digest(list(folder.glob('*/*.nb[ic]')))}.seal"

    def checked(signature: Any) -> Any:
        # Another process may be doing the same.
        with suppress(OSError):
            if not seal().exists():
                for path in [*folder.glob("*.seal"), *folder.glob("*/*.nb[ic]")]:
                    path.unlink(missing_ok=True)
        compiled = compile_or_load(signature)
        with suppress(OSError):
            seal().touch()
        return compiled

    return checked
