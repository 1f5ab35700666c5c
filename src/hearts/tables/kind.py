"""What a kind of table offers the log runner."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

from hearts.store.values import Json, Kind, Results

State = TypeVar("State")
Command = TypeVar("Command")
Event = TypeVar("Event")


class Listing(NamedTuple):
    """How a table is found without reading its log."""

    kind: Kind
    summary: Json
    members: Collection[str]


@dataclass(frozen=True, slots=True)
class TableKind(Generic[State, Command, Event]):
    """Pure functions, with no I/O, clock or randomness of their own."""

    stored_as: Collection[Kind]
    decide: Callable[[State, Command, float, Random], list[Event]]
    """The events that a command causes at this time. Raises `HeartsError` to refuse it."""
    load: Callable[[Iterable[Event], State | None], State]
    to_json: Callable[[Event], Json]
    from_json: Callable[[Json], Event]
    is_checkpoint: Callable[[Event], bool]
    """Whether the table can be loaded from this event on."""
    listing: Callable[[State], Listing]
    results: Callable[[Sequence[State]], Results]
    """What passing through these states adds to people's histories, or takes from them."""
