"""All that a route may use: who is asking, and the parts of whatever is answering."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

from hearts.history.grading import Grader
from hearts.store import Store
from hearts.tables.open_rooms import OpenRooms
from hearts.tables.real_tables import RealTables
from hearts.tables.searcher import Searcher

Limit = Literal["commands", "hints", "reviews", "rooms", "deletions"]


@dataclass(frozen=True, slots=True)
class Host:
    """A server, or the browser's own worker. Built once, and never reassigned."""

    store: Store
    search: Searcher
    tables: OpenRooms
    grader: Grader
    real_tables: RealTables


class Call(ABC):
    """One request, or one open socket."""

    def __init__(self, host: Host, known: str | None) -> None:
        self.store = host.store
        self.search = host.search
        self.tables = host.tables
        self.grader = host.grader
        self.real_tables = host.real_tables
        self.known = known
        """The player's id; None for a visitor who has saved nothing yet."""

    @property
    def reader(self) -> str:
        """The id to read by. A visitor has an empty history, and looking at it stores nothing."""
        return self.known or ""

    async def player(self) -> str:
        """The id to write by. A visitor becomes a player here."""
        self.known = self.known or await self._adopt()
        return self.known

    @abstractmethod
    async def _adopt(self) -> str: ...

    @abstractmethod
    def spend(self, limit: Limit) -> None:
        """Count one use of something costly. Raises `ApiError` past the limit."""

    @abstractmethod
    def new_room_id(self) -> str:
        """Raises `ApiError` if there is no room for another."""

    @abstractmethod
    def forget_player(self) -> None:
        """Make this browser a stranger."""
