"""Everything one person may know about a room. It is sent whole, on connecting and on change."""

from typing import Literal

from hearts.rooms.commands import FaceName, ReactionName
from hearts.rooms.state import DecisionId, Settings
from hearts.rules.house import HouseRules, MoonWay
from hearts.wire.base import CardCode, DirectionName, LevelName, Outgoing, SeatLetter
from hearts.wire.coach import CoachNotes


class MemberOut(Outgoing):
    """A person in the room. `key` means nothing outside it."""

    key: int
    name: str
    face: FaceName | None
    seat: SeatLetter | None
    host: bool
    away: bool


class SeatOut(Outgoing):
    """One seat. With no `member` it is a computer's, and free to take."""

    name: str
    member: int | None
    computer: LevelName | None
    """The level of the computer that plays the seat now, as its own or as cover."""
    away: bool
    covered: bool
    """A computer stands in for the member, who keeps the seat."""
    cover_in: float | None
    """Seconds until a computer stands in."""


class PlayOut(Outgoing):
    """One card on the table, and how things stood once it was there."""

    seat: SeatLetter
    card: CardCode
    winning: SeatLetter
    hearts_broken: bool


class TrickOut(Outgoing):
    """A trick. The one in progress has no `winner`."""

    plays: list[PlayOut]
    winner: SeatLetter | None
    points: int
    taken: dict[SeatLetter, int]
    """Each seat's points in this deal, counting this trick if it is complete."""


class HandOut(Outgoing):
    """The private part of a deal: one seat's own cards and choices."""

    cards: list[CardCode]
    """Held now. Cards picked to pass stay here until all four passes are exchanged."""
    passed: list[CardCode]
    received: list[CardCode]
    pass_to: SeatLetter | None
    pass_from: SeatLetter | None
    decision: DecisionId
    to_act: bool
    legal: list[CardCode]
    """What may be played, or picked to pass; empty unless `to_act`."""
    refusals: dict[str, str]
    """On this seat's turn, why each of its other cards cannot be played."""
    can_finish: bool
    can_undo: bool


class MoonOptionOut(Outgoing):
    """One way to score a moon, and where it leaves the game."""

    way: MoonWay
    totals: dict[SeatLetter, int]
    winners: list[SeatLetter]


class MoonChoiceOut(Outgoing):
    """A moon whose shooter has yet to choose its score."""

    seat: SeatLetter
    sun: bool
    options: list[MoonOptionOut]
    """The first is what a computer would choose."""


class DealOut(Outgoing):
    """The current deal. A finished one stays until the next is dealt."""

    serial: int
    """Counts the room's deals; a rematch does not reset it."""
    number: int
    """Counts this game's deals from 1."""
    phase: Literal["passing", "playing", "choosing", "scored"]
    before: dict[SeatLetter, int]
    """The game's totals before this deal."""
    moon: MoonChoiceOut | None
    """Only while `choosing`."""
    direction: DirectionName
    tricks: list[TrickOut]
    """Every trick that holds at least one card."""
    turn: SeatLetter | None
    hand: HandOut | None
    """None for a watcher."""
    taken_back: bool


class SheetRow(Outgoing):
    """One finished deal on the score sheet."""

    direction: DirectionName
    scores: dict[SeatLetter, int]
    totals: dict[SeatLetter, int]
    moon: SeatLetter | None
    sun: bool
    trickless: list[SeatLetter]
    """The seats that earned the no-tricks bonus."""
    landed: list[SeatLetter]
    """The seats whose total was cut for landing exactly on the target."""
    playing_on: bool
    """The game would have ended here but for a tie."""
    review: str | None
    """The id of this person's review of the deal, if they played in it."""


class GameOut(Outgoing):
    """The game being played, or just ended."""

    number: int
    rules: HouseRules
    sheet: list[SheetRow]
    totals: dict[SeatLetter, int]
    over: bool
    winners: list[SeatLetter]
    deal: DealOut


class NoticeOut(Outgoing):
    """An announcement or a reaction. Its `text` has the `name` in it."""

    number: int
    """Rises through the life of the room."""
    age: float
    name: str
    text: str
    seat: SeatLetter | None
    reaction: ReactionName | None


class CatchUp(Outgoing):
    """What someone who took over a seat in this deal needs to know about it."""

    passed: list[CardCode]
    received: list[CardCode]
    points: int
    total: int


class YouOut(Outgoing):
    """The person who is sent the snapshot."""

    key: int
    name: str
    named: bool
    """False while `name` is one the room made up."""
    seat: SeatLetter | None
    host: bool
    idle: bool
    """The table has moved on without this person, and wants a `resume`."""
    can_take: list[SeatLetter]
    can_close: bool
    """Nobody else is playing or watching, so the game can go back to being solo."""
    catch_up: CatchUp | None


class Snapshot(Outgoing):
    """A room as one person sees it."""

    type: Literal["snapshot"] = "snapshot"
    room: str
    sequence: int
    mode: Literal["solo", "friends", "practice", "duplicate"]
    against_par: bool
    """This is a deal of the day, or a challenge."""
    options: Settings
    locked: bool
    paused: bool
    you: YouOut
    members: list[MemberOut]
    seats: dict[SeatLetter, SeatOut]
    game: GameOut | None
    """None in the lobby."""
    waiting_for: list[SeatLetter]
    """The seats that have yet to pass, play or ask for the next deal."""
    seconds_left: float | None
    """On the turn timer, or until the next deal starts without those who linger."""
    notices: list[NoticeOut]
    coach: CoachNotes | None
    """None for watchers, and where the host has turned coaches off."""
