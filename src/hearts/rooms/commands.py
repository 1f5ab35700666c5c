"""What can be asked of a room, by people and by the server that runs it.

A browser sends an action as JSON with these very fields, and an `id`.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, StrictBool, StringConstraints

from hearts.engine.levels import Level
from hearts.formats.codec import CardField, SeatField
from hearts.rooms.fields import Count, Strict
from hearts.rooms.state import DecisionId, Person, Settings
from hearts.rules.cards import Card
from hearts.rules.errors import HeartsError
from hearts.rules.house import MoonWay
from hearts.rules.seats import Seat
from hearts.rules.view import SeatView

ReactionName = Literal["nice", "ouch", "oops", "thanks", "wow", "good_game"]
FaceName = Literal[
    "heart",
    "bun",
    "moustache",
    "curls",
    "beard",
    "bob",
    "cap",
    "scarf",
    "plaits",
    "glasses",
    "waves",
    "silver",
]
# Far above the limit on names, which the room explains in its own words.
TypedName = Annotated[str, StringConstraints(max_length=200)]


class Refused(HeartsError):
    """The command changed nothing."""


@dataclass(frozen=True, slots=True)
class Pass(Strict):
    decision: DecisionId
    cards: Annotated[tuple[CardField, ...], Field(max_length=13)]
    type: Literal["pass"] = "pass"


@dataclass(frozen=True, slots=True)
class Play(Strict):
    decision: DecisionId
    card: CardField
    type: Literal["play"] = "play"


@dataclass(frozen=True, slots=True)
class ChooseMoon(Strict):
    """As the shooter, say how the moon is scored."""

    decision: DecisionId
    way: MoonWay
    type: Literal["moon"] = "moon"


@dataclass(frozen=True, slots=True)
class Finish(Strict):
    """Play out a deal in which no points remain."""

    decision: DecisionId
    type: Literal["finish"] = "finish"


@dataclass(frozen=True, slots=True)
class TakeBack(Strict):
    decision: DecisionId
    type: Literal["undo"] = "undo"


@dataclass(frozen=True, slots=True)
class NoteAid(Strict):
    """Own up to help with a decision, which then says nothing of one's skill."""

    decision: DecisionId
    type: Literal["aided"] = "aided"


@dataclass(frozen=True, slots=True)
class Ready(Strict):
    """Ask for what follows a finished deal: the next one, a rematch or another try."""

    deal: Count
    type: Literal["next"] = "next"


@dataclass(frozen=True, slots=True)
class Rename(Strict):
    name: TypedName
    type: Literal["name"] = "name"


@dataclass(frozen=True, slots=True)
class PickFace(Strict):
    face: FaceName
    type: Literal["face"] = "face"


@dataclass(frozen=True, slots=True)
class Sit(Strict):
    seat: SeatField
    name: TypedName | None = None
    type: Literal["sit"] = "sit"


@dataclass(frozen=True, slots=True)
class Stand(Strict):
    """Give up one's seat and watch."""

    type: Literal["stand"] = "stand"


@dataclass(frozen=True, slots=True)
class Leave(Strict):
    """Quit the room."""

    type: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True)
class Resume(Strict):
    """Say "I'm here", and take one's seat back from the computer."""

    type: Literal["resume"] = "resume"


@dataclass(frozen=True, slots=True)
class React(Strict):
    reaction: ReactionName
    type: Literal["react"] = "react"


@dataclass(frozen=True, slots=True)
class Start(Strict):
    """Begin the first game."""

    type: Literal["start"] = "start"


@dataclass(frozen=True, slots=True)
class Open(Strict):
    """Open a solo game to friends."""

    type: Literal["open"] = "open"


@dataclass(frozen=True, slots=True)
class Close(Strict):
    """Go back to playing alone."""

    type: Literal["close"] = "close"


@dataclass(frozen=True, slots=True)
class Become:
    """Hand one's place in the room to another identity. No browser can ask for this."""

    person: Person


@dataclass(frozen=True, slots=True)
class Configure(Strict):
    options: Settings
    type: Literal["configure"] = "configure"


@dataclass(frozen=True, slots=True)
class Lock(Strict):
    locked: StrictBool
    type: Literal["lock"] = "lock"


@dataclass(frozen=True, slots=True)
class Remove(Strict):
    member: Count
    type: Literal["remove"] = "remove"


@dataclass(frozen=True, slots=True)
class Unseat(Strict):
    member: Count
    type: Literal["unseat"] = "unseat"


@dataclass(frozen=True, slots=True)
class Promote(Strict):
    member: Count
    type: Literal["promote"] = "promote"


SeatAction = Pass | Play | ChooseMoon | Finish | TakeBack | NoteAid | Ready
MemberAction = Rename | PickFace | Sit | Stand | Leave | Resume | React
HostAction = Start | Open | Close | Configure | Lock | Remove | Unseat | Promote
Action = SeatAction | MemberAction | HostAction | Become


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
    seed: int | None = None
    """None leaves it to chance."""


@dataclass(frozen=True, slots=True)
class ComputerMove:
    """Its answer, refused as `stale` if the table has moved on or someone has taken over."""

    turn: ComputerTurn
    cards: tuple[Card, ...]


Command = Ask | Enter | Tick | ComputerMove
