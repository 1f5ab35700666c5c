"""What has happened in a room. Field names are part of the stored format."""

from dataclasses import dataclass
from typing import Annotated

from hearts.formats.codec import CardField, SeatField
from hearts.rooms.fields import BY_NAME, DealField
from hearts.rooms.state import Person, Room, Settings
from hearts.rules.house import HouseRules, MoonWay


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """The whole room, so that nothing earlier need be read. Every log starts with one."""

    room: Annotated[Room, BY_NAME]


@dataclass(frozen=True, slots=True)
class Joined:
    person: Person


@dataclass(frozen=True, slots=True)
class Left:
    person: Person
    by_host: bool = False


@dataclass(frozen=True, slots=True)
class Named:
    person: Person
    name: str


@dataclass(frozen=True, slots=True)
class FacePicked:
    person: Person
    face: str


@dataclass(frozen=True, slots=True)
class Seated:
    person: Person
    seat: SeatField


@dataclass(frozen=True, slots=True)
class Unseated:
    person: Person
    by_host: bool = False


@dataclass(frozen=True, slots=True)
class HostChanged:
    person: Person
    standing_in: bool = False


@dataclass(frozen=True, slots=True)
class Configured:
    settings: Settings


@dataclass(frozen=True, slots=True)
class Locked:
    locked: bool


@dataclass(frozen=True, slots=True)
class Opened:
    """A solo game became a room for friends."""


@dataclass(frozen=True, slots=True)
class Closed:
    """A room with one person left in it became a solo game."""


@dataclass(frozen=True, slots=True)
class Reidentified:
    person: Person
    new: Person


@dataclass(frozen=True, slots=True)
class Reacted:
    person: Person
    reaction: str


@dataclass(frozen=True, slots=True)
class Attended:
    """Exactly these people are connected through this server."""

    server: str
    people: frozenset[Person]


@dataclass(frozen=True, slots=True)
class Idled:
    person: Person


@dataclass(frozen=True, slots=True)
class Covered:
    person: Person


@dataclass(frozen=True, slots=True)
class Resumed:
    person: Person


@dataclass(frozen=True, slots=True)
class TimedOut:
    seat: SeatField


@dataclass(frozen=True, slots=True)
class GameStarted:
    rules: HouseRules


@dataclass(frozen=True, slots=True)
class Dealt:
    token: str
    deck: tuple[CardField, ...]


@dataclass(frozen=True, slots=True)
class Posed:
    """A position was set out, for practice or as a set deal."""

    token: str
    deal: DealField


@dataclass(frozen=True, slots=True)
class Passed:
    seat: SeatField
    cards: tuple[CardField, ...]
    own: bool
    """Chosen by the person in the seat."""


@dataclass(frozen=True, slots=True)
class Played:
    seat: SeatField
    card: CardField
    own: bool


@dataclass(frozen=True, slots=True)
class MoonChosen:
    seat: SeatField
    way: MoonWay
    own: bool


@dataclass(frozen=True, slots=True)
class TakenBack:
    """The deal went back to where it stood after that many plays, or with `None` to the pass."""

    seat: SeatField
    plays: int | None


@dataclass(frozen=True, slots=True)
class Aided:
    """The person in the seat was shown advice on the decision at hand."""

    seat: SeatField


@dataclass(frozen=True, slots=True)
class Skipped:
    """The plays that follow were made automatically, at this person's request."""

    person: Person


@dataclass(frozen=True, slots=True)
class Readied:
    seat: SeatField


PeopleFact = (
    Joined
    | Left
    | Named
    | FacePicked
    | Seated
    | Unseated
    | HostChanged
    | Configured
    | Locked
    | Opened
    | Closed
    | Reidentified
    | Reacted
    | Attended
    | Idled
    | Covered
    | Resumed
    | TimedOut
    | Skipped
)
CardFact = GameStarted | Dealt | Posed | Passed | Played | MoonChosen | TakenBack | Aided | Readied
Fact = Checkpoint | PeopleFact | CardFact


@dataclass(frozen=True, slots=True)
class Event:
    at: float
    fact: Fact
    receipt: str | None = None
    """Names the request that caused it."""


def is_checkpoint(event: Event) -> bool:
    """Whether a room can be loaded from this event on."""
    return isinstance(event.fact, Checkpoint)
