"""The browser's `sitecustomize`: Python compiles each module once, and not at every start.

Only the browser's own Python can make its bytecode, so none is downloaded. This notes what is
imported; `web/src/offline/boot.ts` keeps the notes, and puts them at `SAVED` before the next start.
It runs before all that it speeds up, so it imports next to nothing.
"""

from __future__ import annotations

import marshal
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from types import CodeType

SAVED = "/bytecode"


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, code: bytes) -> None:
        super().__init__(name, path)
        self._code = code

    def get_code(self, fullname: str) -> CodeType:
        code: CodeType = marshal.loads(self._code)
        return code


class Finder:
    """The files must be the same as when `saved` was dumped: none is looked at again."""

    def __init__(self, saved: bytes | None) -> None:
        self._known: dict[str, tuple[str, bytes]] = marshal.loads(saved) if saved else {}
        self._news = False
        self._listener: Callable[[], object] = lambda: None

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name not in self._known:
            found = PathFinder.find_spec(name, path)
            if not (found and found.origin and found.origin.endswith(".py")):
                return found
            compiled = found.loader.get_code(name)  # type: ignore[union-attr]
            self._known[name] = found.origin, marshal.dumps(compiled)
            self._news = True
            self._listener()
        origin, code = self._known[name]
        spec = ModuleSpec(name, _Loader(name, origin, code), origin=origin)
        spec.has_location = True
        folder, file = os.path.split(origin)
        if file == "__init__.py":
            spec.submodule_search_locations = [folder]
        return spec

    def listen(self, listener: Callable[[], object]) -> None:
        """Call it whenever there is more to dump."""
        self._listener = listener
        if self._news:
            listener()

    def dump(self) -> bytes:
        return marshal.dumps(self._known)


def _take_saved() -> bytes | None:
    if not os.path.exists(SAVED):
        return None
    with open(SAVED, "rb") as file:
        saved = file.read()
    os.remove(SAVED)
    return saved


if __name__ == "sitecustomize":
    finder = Finder(_take_saved())
    sys.meta_path.insert(sys.meta_path.index(PathFinder), finder)
