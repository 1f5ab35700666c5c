"""Where the engine runs: on a server's threads, or in a browser's worker."""

from collections.abc import Callable
from typing import Literal, Protocol, TypeVar

_T = TypeVar("_T")

Purpose = Literal["move", "hint"]


class Searcher(Protocol):
    @property
    def state(self) -> Literal["warming", "ready", "failed"]: ...

    async def ready(self) -> None:
        """Wait until the engine can be called."""

    async def run(
        self, work: Callable[[float], _T], purpose: Purpose, since: float | None = None
    ) -> _T:
        """The result of `work(effort)`, with as much effort as there is time for.

        `since` is when the reply that needs it was asked for, by `time.monotonic`.
        """

    async def queued(self, work: Callable[[], _T]) -> _T:
        """The result of `work()`, which waits its turn and is never cut short."""
