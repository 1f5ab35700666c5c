"""A room at one moment. Field names are stored. Times are seconds since the epoch."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar, NamedTuple

from pydantic import Field, StrictBool

from hearts.engine.levels import Level
from hearts.formats.codec import SeatField
from hearts.rooms.cast import computer_names
from hearts.rooms.fields import BY_NAME, Count, DealField, Strict
from hearts.rules.game import Game
from hearts.rules.house import STANDARD, HouseRules
from hearts.rules.seats import SEATS, Direction, Seat

Person = str
"""An identity, opaque to the room and never shown to anyone."""


class Mode(StrEnum):
    SOLO = "solo"
    FRIENDS = "friends"
    PRACTICE = "practice"
    DUPLICATE = "duplicate"
    """The first try at a set deal: with no coach, and no way to take a move back or leave."""

    @property
    def one_deal(self) -> bool:
        return self in (Mode.PRACTICE, Mode.DUPLICATE)


@dataclass(frozen=True, slots=True)
class SetDeal:
    """A deal that others play too, so its computers must answer the same play in the same way."""

    SEED: ClassVar[int] = 1
    """One for all, so that it owes nothing to hidden cards."""

    key: str
    reply_to: str | None = None
    """The token of the challenge that led here."""


@dataclass(frozen=True, slots=True)
class Settings(Strict):
    rules: HouseRules = STANDARD
    """For the next game: one in progress keeps its own."""
    level: Level = Level.BEGINNER
    coaches: StrictBool = True
    turn_seconds: Annotated[int, Field(strict=True, ge=10, le=300)] | None = None


@dataclass(frozen=True, slots=True)
class DecisionId(Strict):
    """Names one decision of one seat, so that a late or repeated answer fits no other."""

    deal: Count
    trick: Count
    """0 for the pass, then 1 to 13, and 14 for a moon's score."""
    control: Count


@dataclass(frozen=True, slots=True)
class Member:
    person: Person
    key: int
    """How others in the room refer to this member."""
    since: float
    """When they last came or went."""
    away: bool
    name: str = ""
    seat: SeatField | None = None
    idle_since: float | None = None
    """When the table first moved on without them, if they have shown no sign of life since."""
    covered: bool = False
    """A computer plays their seat until they are back."""
    resumed_at: float = 0.0
    face: str | None = None

    @property
    def label(self) -> str:
        return self.name or f"Player {self.key}"


@dataclass(frozen=True, slots=True)
class Attendance:
    """The people connected through one server process, and when that was last confirmed."""

    server: str
    people: frozenset[Person]
    at: float


@dataclass(frozen=True, slots=True)
class Notice:
    number: int
    at: float
    kind: str
    """What happened, or the name of a reaction."""
    key: int
    name: str
    seat: SeatField | None


@dataclass(frozen=True, slots=True)
class Outcome:
    """What the score sheet keeps of a finished deal, besides its scores."""

    token: str
    direction: Direction
    moon: SeatField | None
    people: frozenset[Person]
    sun: bool = False
    trickless: frozenset[SeatField] = frozenset()
    """The seats that earned the no-tricks bonus."""
    holders: tuple[Person | None, ...] = ()
    """By seat, who had it at the end, unless they came too late to play most of its cards."""


class LiveDeal(NamedTuple):
    """The deal on the table, and who has had a part in it."""

    serial: int
    """Counts the room's deals, across rematches."""
    token: str
    """A secret, independent of the cards, from which review ids are made."""
    deal: DealField
    since: float
    """When the table began to wait for the decision at hand, or for those not yet `ready`."""
    seen: frozenset[tuple[Person, SeatField]]
    """Everyone who has been shown a seat's cards."""
    latecomers: frozenset[Person] = frozenset()
    passed_by: tuple[Person | None, ...] = (None,) * 4
    """By seat. Here and in `played_by`, a choice that no person made is `None`."""
    played_by: tuple[Person | None, ...] = ()
    """In the order of play."""
    hurried: frozenset[SeatField] = frozenset()
    """Seats that ran out of time, whose next decision a computer makes."""
    ready: frozenset[SeatField] = frozenset()
    taken_back: bool = False
    given: int | None = None
    """In practice, how many plays were made beforehand; `None` when it starts at the pass."""
    aided: frozenset[tuple[SeatField, int]] = frozenset()
    """The decisions, by seat and trick, that were helped by the coach or by a take-back."""

    @property
    def trick(self) -> int:
        """As in a `DecisionId`."""
        board = self.deal.board
        return len(board.tricks) + 1 if board.opened else 0

    @property
    def chooser(self) -> Seat | None:
        """The shooter, from the last card until they pick how their moon is scored."""
        board = self.deal.board
        return board.chooser if board.finished else None

    @property
    def scored(self) -> bool:
        """Whether the deal is on the score sheet."""
        return self.deal.board.finished and self.chooser is None

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        """The seats that have yet to pass, to play or to choose for their moon."""
        return self.deal.waiting_for if self.chooser is None else (self.chooser,)


class Room(NamedTuple):
    """A named tuple, like `LiveDeal`: every card copies both, and a dataclass copies slowly."""

    id: str
    mode: Mode
    settings: Settings
    sequence: int = 0
    """How many events the room has had."""
    checkpoint: int = 0
    """The sequence of the event from which it can be loaded."""
    members: tuple[Member, ...] = ()
    keys_given: int = 0
    host: Person | None = None
    absent_host: Person | None = None
    """Who gets hosting back on returning."""
    locked: bool = False
    removed: tuple[Person, ...] = ()
    attendance: tuple[Attendance, ...] = ()
    awake_since: float = 0.0
    """The end of the last pause. No clock counts the time before it."""
    control: tuple[int, ...] = (0,) * 4
    """By seat, a counter that rises whenever someone else starts deciding for it."""
    games: int = 0
    game: Game | None = None
    outcomes: tuple[Outcome, ...] = ()
    live: Annotated[LiveDeal, BY_NAME] | None = None
    """`None`, like `game`, only in the lobby."""
    notices: tuple[Notice, ...] = ()
    receipts: tuple[str, ...] = ()
    """The latest requests carried out, so that one sent twice is done once."""
    first_known_as: tuple[tuple[Person, Person], ...] = ()
    """Each identity that replaced another, with the one from which its review ids are made."""

    def first_identity(self, person: Person) -> Person:
        return dict(self.first_known_as).get(person, person)

    cast: bool = False
    """Whether the computers have names. A game that began under compass names keeps them."""
    set_deal: SetDeal | None = None

    def member(self, person: Person | None) -> Member | None:
        for member in self.members:
            if member.person == person:
                return member
        return None

    def sitter(self, seat: Seat) -> Member | None:
        for member in self.members:
            if member.seat is seat:
                return member
        return None

    def player(self, seat: Seat) -> Member | None:
        """The member who decides for a seat now; `None` when a computer does."""
        member = self.sitter(seat)
        if member is None or member.covered or (self.live and seat in self.live.hurried):
            return None
        return member

    @property
    def computers(self) -> tuple[str, ...]:
        """What each seat is called while nobody sits there."""
        if not self.cast:
            return tuple(seat.compass for seat in SEATS)
        people = [member.name for member in self.members]
        return computer_names(self.settings.level, people, south_free=not self.sitter(Seat.S))

    @property
    def names(self) -> tuple[str, ...]:
        """What to call each seat."""
        names = list(self.computers)
        for member in self.members:
            if member.seat is not None:
                known = member.name or self.mode is Mode.FRIENDS
                names[member.seat] = member.label if known else member.seat.compass
        return tuple(names)

    @property
    def paused(self) -> bool:
        """Whether a game has begun and nobody is here to play it."""
        return self.live is not None and not any(
            member.seat is not None and not member.away and not member.covered
            for member in self.members
        )

    @property
    def over(self) -> bool:
        """Whether the game has ended. Practice and duplicate end with their one deal."""
        if self.game is None or self.live is None or not self.live.scored:
            return False
        return self.mode.one_deal or bool(self.game.winners)

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        """The seats that owe a decision, or have yet to ask for the next deal."""
        live = self.live
        if live is None:
            return ()
        if not live.scored:
            return live.waiting_for
        return tuple(seat for seat in SEATS if seat not in live.ready and self.player(seat))

    def decision(self, seat: Seat) -> DecisionId:
        """The name of the seat's current or coming decision."""
        if self.live is None:
            return DecisionId(0, 0, self.control[seat])
        return DecisionId(self.live.serial, self.live.trick, self.control[seat])
