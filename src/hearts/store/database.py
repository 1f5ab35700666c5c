"""What the rest of the store asks of a database, whichever kind it is."""

import asyncio
import logging
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from sqlalchemy import Connection, TextClause
from sqlalchemy.exc import DBAPIError

from hearts.store.errors import UnavailableError

T = TypeVar("T")
Work: TypeAlias = Callable[[Connection], T]
_Pending: TypeAlias = Future[T] | asyncio.Future[T]

_logger = logging.getLogger(__name__)

# The sequence announced for a deleted room. It is past any real one, so a holder re-reads.
GONE = 2**31 - 1


@dataclass(frozen=True, slots=True)
class Listener:
    """Callbacks for news of rooms, and the loop on which they run."""

    loop: asyncio.AbstractEventLoop
    on_change: Callable[[str, int], None]
    on_gap: Callable[[], None]


class Database(ABC):
    """Runs work so that the event loop never waits for a disk."""

    shared = True
    """Whether other processes may be writing too."""
    failing = False
    """Whether the latest write failed, as on a full disk, where reads still succeed."""

    async def read(self, work: Work[T]) -> T:
        """Run `work`, which must not write. Each of its statements sees the latest commit."""
        return await _outcome(self._submit_read(work))

    async def write(self, work: Work[T]) -> T:
        """Run `work` in a transaction, and return once that is durable.

        `work` may be run again after a rollback, so it must have no other effects.
        """
        try:
            result = await _outcome(self._submit_write(work))
        except UnavailableError as error:
            if not self.failing:
                _logger.warning("Moves cannot be saved. %s", error)
            self.failing = True
            raise
        if self.failing:
            _logger.warning("Moves are being saved again.")
        self.failing = False
        return result

    async def scrub(self) -> None:  # noqa: B027
        """Wipe what has been deleted from the database's files, if they are this process's own."""

    def execute_plain(
        self, connection: Connection, statement: TextClause, values: Mapping[str, object]
    ) -> int:
        """Run a statement whose values need no conversion, and count the rows that it changed."""
        return connection.execute(statement, values).rowcount

    @abstractmethod
    def announce(self, connection: Connection, room: str, sequence: int) -> None:
        """Tell listeners of a room's new sequence, if and when this transaction commits."""

    @abstractmethod
    def listen(self, listener: Listener) -> None:
        """Start passing announcements to `listener`."""

    @abstractmethod
    def close(self) -> None:
        """Finish the work already accepted, then let go of the database."""

    @abstractmethod
    def _submit_read(self, work: Work[T]) -> _Pending[T]: ...

    @abstractmethod
    def _submit_write(self, work: Work[T]) -> _Pending[T]: ...


async def _outcome(future: _Pending[T]) -> T:
    try:
        return await asyncio.wrap_future(future)
    except (DBAPIError, sqlite3.Error) as error:
        # The driver's own error can quote a row, and rows hold live cards.
        raise UnavailableError(f"The database is unavailable: {cause(error)}") from None


def cause(error: BaseException) -> str:
    """The first line of what the driver said. Later lines can quote stored values."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    original = error.orig if isinstance(error, DBAPIError) else error
    return str(original).partition("\n")[0]
