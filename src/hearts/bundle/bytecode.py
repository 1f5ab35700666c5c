"""The browser's `sitecustomize`: Python compiles each module once, and not at every start.

Only the browser's own Python can make its bytecode, so none is downloaded. This makes a note of
each thing that it compiles; `web/src/offline/boot.ts` keeps the notes end to end, and puts them at
`SAVED` before the next start. It runs before all that it speeds up, so it imports next to nothing.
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
    from typing import Any

SAVED = "/bytecode"


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, code: bytes) -> None:
        super().__init__(name, path)
        self._code = code

    def get_code(self, fullname: str) -> CodeType | None:
        saved, self._code = self._code, b""
        code: CodeType | None = marshal.loads(saved) if saved else super().get_code(fullname)
        return code


class Finder:
    """The files must be the same as when the notes were made: none is looked at again."""

    def __init__(self, saved: str) -> None:
        # The file and the bytecode, by a module's name or by a generated source.
        self._known: dict[str, tuple[str, bytes]] = {}
        self._news: list[bytes] = []
        self._listener: Callable[[], object] = lambda: None
        if os.path.exists(saved):
            with open(saved, "rb") as file:
                while file.peek(1):
                    self._known.update(marshal.load(file))
            os.remove(saved)

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name not in self._known:
            found = PathFinder.find_spec(name, path)
            if not (found and found.origin and found.origin.endswith(".py")):
                return found
            self._note(name, found.origin, found.loader.get_code(name))  # type: ignore[union-attr]
        origin, code = self._known[name]
        # Few modules are run twice, so its bytes can make room for the next.
        self._known[name] = origin, b""
        spec = ModuleSpec(name, _Loader(name, origin, code), origin=origin)
        spec.has_location = True
        folder, file = os.path.split(origin)
        if file == "__init__.py":
            spec.submodule_search_locations = [folder]
        return spec

    def execute(self, source: str, *namespaces: dict[str, Any]) -> None:
        """As `exec`, for code that is generated afresh at every start."""
        if source not in self._known:
            self._note(source, "", compile(source, "<string>", "exec", dont_inherit=True))
        exec(marshal.loads(self._known[source][1]), *namespaces)

    def listen(self, listener: Callable[[], object]) -> None:
        """Call it whenever there is news to take."""
        self._listener = listener
        if self._news:
            listener()

    def take_news(self) -> bytes:
        """The notes to add to those that are kept."""
        news, self._news = self._news, []
        return b"".join(news)

    def _note(self, key: str, origin: str, code: CodeType) -> None:
        self._known[key] = origin, marshal.dumps(code)
        self._news.append(marshal.dumps({key: self._known[key]}))
        self._listener()


if __name__ == "sitecustomize":
    finder = Finder(SAVED)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), finder)

    import dataclasses

    # Compiling their methods is most of the cost of dataclasses.
    vars(dataclasses)["exec"] = finder.execute
