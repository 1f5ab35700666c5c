"""What can be asked of a room, by people and by the server that runs it."""

from dataclasses import dataclass

from hearts.engine.levels import Level
from hearts.rooms.state import DecisionId, Person, Settings
from hearts.rules.cards import Card
from hearts.rules.errors import HeartsError
from hearts.rules.house import MoonWay
from hearts.rules.seats import Seat
from hearts.rules.view import SeatView


class Refused(HeartsError):
    """The command changed nothing."""


@dataclass(frozen=True, slots=True)
class Pass:
    decision: DecisionId
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Play:
    decision: DecisionId
    card: Card


@dataclass(frozen=True, slots=True)
class ChooseMoon:
    """As the shooter, say how the moon is scored."""

    decision: DecisionId
    way: MoonWay


@dataclass(frozen=True, slots=True)
class Finish:
    """Play out a deal in which no points remain."""

    decision: DecisionId


@dataclass(frozen=True, slots=True)
class TakeBack:
    decision: DecisionId


@dataclass(frozen=True, slots=True)
class Ready:
    """Ask for what follows a finished deal: the next one, a rematch or another try."""

    deal: int


@dataclass(frozen=True, slots=True)
class Rename:
    name: str


@dataclass(frozen=True, slots=True)
class PickFace:
    face: str


@dataclass(frozen=True, slots=True)
class Sit:
    seat: Seat
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Stand:
    """Give up one's seat and watch."""


@dataclass(frozen=True, slots=True)
class Leave:
    """Quit the room."""


@dataclass(frozen=True, slots=True)
class Resume:
    """Say "I'm here", and take one's seat back from the computer."""


@dataclass(frozen=True, slots=True)
class React:
    reaction: str


@dataclass(frozen=True, slots=True)
class Start:
    """Begin the first game."""


@dataclass(frozen=True, slots=True)
class Open:
    """Open a solo game to friends."""


@dataclass(frozen=True, slots=True)
class Close:
    """Go back to playing alone."""


@dataclass(frozen=True, slots=True)
class Become:
    """Hand one's place in the room to another identity. No browser can ask for this."""

    person: Person


@dataclass(frozen=True, slots=True)
class Configure:
    settings: Settings


@dataclass(frozen=True, slots=True)
class Lock:
    locked: bool


@dataclass(frozen=True, slots=True)
class Remove:
    key: int


@dataclass(frozen=True, slots=True)
class Unseat:
    key: int


@dataclass(frozen=True, slots=True)
class Promote:
    key: int


SeatAction = Pass | Play | ChooseMoon | Finish | TakeBack | Ready
MemberAction = Rename | PickFace | Sit | Stand | Leave | Become | Resume | React
HostAction = Start | Open | Close | Configure | Lock | Remove | Unseat | Promote
Action = SeatAction | MemberAction | HostAction


@dataclass(frozen=True, slots=True)
class Ask:
    """A member's request. A second one with the same `id` is refused as `repeated`."""

    person: Person
    id: str
    action: Action


@dataclass(frozen=True, slots=True)
class Enter:
    """Someone opened the link. For a member it does nothing."""

    person: Person


@dataclass(frozen=True, slots=True)
class Tick:
    """A server process says who is connected to it, and lets the clocks run.

    `server` must be new each time a process starts. With nothing due it yields no events.
    """

    server: str
    present: frozenset[Person]


@dataclass(frozen=True, slots=True)
class ComputerTurn:
    """A decision that a computer owes."""

    seat: Seat
    view: SeatView
    level: Level
    decision: DecisionId


@dataclass(frozen=True, slots=True)
class ComputerMove:
    """Its answer, refused as `stale` if the table has moved on or someone has taken over."""

    turn: ComputerTurn
    cards: tuple[Card, ...]


Command = Ask | Enter | Tick | ComputerMove
