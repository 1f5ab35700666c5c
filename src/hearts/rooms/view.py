"""All that one member may know of a room: no other seat's cards, and nobody's identity."""

from typing import NamedTuple

from hearts.rooms.clock import cover_deadline, table_deadline
from hearts.rooms.finished import review_id
from hearts.rooms.hosting import can_close
from hearts.rooms.moves import can_take_back
from hearts.rooms.seating import open_seats
from hearts.rooms.state import DecisionId, LiveDeal, Member, Mode, Notice, Person, Room, Settings
from hearts.rules import scoring
from hearts.rules.board import Board
from hearts.rules.game import Game
from hearts.rules.house import MOON_WAYS, MoonWay
from hearts.rules.seats import NO_SCORES, Direction, Scores, Seat
from hearts.rules.view import SeatView


class MemberView(NamedTuple):
    key: int
    name: str
    named: bool
    face: str | None
    seat: Seat | None
    host: bool
    away: bool
    idle: bool
    covered: bool
    cover_at: float | None


class HandView(NamedTuple):
    """The member's own seat."""

    cards: SeatView
    decision: DecisionId
    in_charge: bool
    """False while a computer decides for the seat."""
    can_take_back: bool
    joined_late: bool


class SheetLine(NamedTuple):
    direction: Direction
    scores: Scores
    totals: Scores
    moon: Seat | None
    sun: bool
    trickless: frozenset[Seat]
    landed: tuple[Seat, ...]
    playing_on: bool
    review: str | None


class MoonOption(NamedTuple):
    way: MoonWay
    totals: Scores
    winners: tuple[Seat, ...]


class GameView(NamedTuple):
    number: int
    sheet: list[SheetLine]
    totals: Scores
    over: bool
    winners: tuple[Seat, ...]
    serial: int
    board: Board
    taken_back: bool
    hand: HandView | None
    moon_options: list[MoonOption]
    """While the shooter is choosing, where each way leads. The default comes first."""


class RoomView(NamedTuple):
    id: str
    sequence: int
    mode: Mode
    settings: Settings
    locked: bool
    paused: bool
    me: MemberView
    members: list[MemberView]
    """Without the watchers who are away."""
    names: tuple[str, ...]
    computers: tuple[str, ...]
    open_seats: list[Seat]
    can_close: bool
    waiting_for: tuple[Seat, ...]
    deadline: float | None
    notices: tuple[Notice, ...]
    game: GameView | None
    against_par: bool


def view_for(room: Room, person: Person) -> RoomView:
    """The room as one of its members knows it. Check `shut_out` first."""
    me = room.member(person)
    if me is None:
        raise ValueError("only a member may see a room")
    members = [_member(room, member) for member in room.members]
    return RoomView(
        room.id,
        room.sequence,
        room.mode,
        room.settings,
        room.locked,
        room.paused,
        next(m for m in members if m.key == me.key),
        [m for m in members if m.seat is not None or not m.away or m.key == me.key or m.host],
        room.names,
        room.computers,
        open_seats(room, me),
        can_close(room, me),
        room.waiting_for,
        table_deadline(room),
        room.notices,
        _game(room, room.game, room.live, me) if room.game and room.live else None,
        room.set_deal is not None,
    )


def _member(room: Room, member: Member) -> MemberView:
    return MemberView(
        member.key,
        member.label,
        bool(member.name),
        member.face,
        member.seat,
        member.person == room.host,
        member.away,
        member.idle_since is not None,
        member.covered,
        cover_deadline(room, member),
    )


def _game(room: Room, game: Game, live: LiveDeal, me: Member) -> GameView:
    board, over = live.deal.board, room.over
    totals = board.scores if room.mode.one_deal else NO_SCORES
    sheet, reader = [], room.first_identity(me.person)
    for scores, outcome in zip(game.sheet, room.outcomes, strict=True):
        landed = scoring.landed(totals, scores, game.rules)
        totals = scoring.totals_after(totals, scores, game.rules)
        review = review_id(outcome.token, reader) if me.person in outcome.people else None
        tied = scoring.playing_on(totals, game.rules)
        remarks = outcome.moon, outcome.sun, outcome.trickless, landed, tied
        sheet.append(SheetLine(outcome.direction, scores, totals, *remarks, review))
    hand = None
    if me.seat is not None:
        hand = HandView(
            live.deal.view(me.seat),
            room.decision(me.seat),
            in_charge=room.player(me.seat) is not None,
            can_take_back=can_take_back(room, me),
            joined_late=me.person in live.latecomers and not board.finished,
        )
    winners = scoring.leaders(game.totals) if over else ()
    options = [] if live.chooser is None else _moon_options(board)
    return GameView(
        room.games, sheet, totals, over, winners, live.serial, board, live.taken_back, hand, options
    )


def _moon_options(board: Board) -> list[MoonOption]:
    ways = sorted(MOON_WAYS, key=lambda way: way != board.moon_way)
    after = {way: board.choose_moon(way).totals for way in ways}
    return [MoonOption(way, after[way], scoring.winners(after[way], board.rules)) for way in ways]
