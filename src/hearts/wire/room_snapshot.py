"""Building one person's snapshot of a room, from what that person may know."""

from dataclasses import asdict
from functools import lru_cache

from hearts.rooms.clock import cover_deadline, table_deadline
from hearts.rooms.finished import review_id
from hearts.rooms.moves import can_take_back
from hearts.rooms.seating import REACTIONS, open_seats
from hearts.rooms.state import LiveDeal, Member, Mode, Notice, Person, Room, Settings
from hearts.rules.game import Game
from hearts.rules.house import HouseRules
from hearts.rules.scoring import add_scores
from hearts.rules.seats import NO_SCORES, SEATS, Seat
from hearts.rules.view import SeatView
from hearts.wire import snapshot as out
from hearts.wire.base import LETTERS, LevelName, by_letter, letter
from hearts.wire.coach import coach_notes
from hearts.wire.deal_snapshot import catch_up, hand_out, tricks_out
from hearts.wire.options import RoomOptions, RuleOptions
from hearts.wire.requests import DecisionKey

NOTICE_SECONDS = 60
_ANNOUNCEMENTS = {
    "took-over": "took over {seat} from the computer.",
    "stood": "is watching now.",
    "freed": "is watching now: the host freed their seat.",
    "left": "left the table.",
    "removed": "was removed by the host.",
    "host": "is the host now.",
    "covered": "is away. A computer is covering.",
    "back": "is back.",
    "timed-out": "ran out of time, so a computer chose.",
    "skipped": "finished the hand: no points were left.",
}


def snapshot(room: Room, person: Person, now: float) -> out.Snapshot:
    """The room as one of its members sees it. Check `rooms.shut_out` first."""
    me = room.member(person)
    if me is None:
        raise ValueError("only a member may see a room")
    live, names = room.live, room.names
    view = None if live is None or me.seat is None else live.deal.view(me.seat)
    late = live is not None and person in live.latecomers and not live.deal.board.finished
    return out.Snapshot(
        room=room.id,
        sequence=room.sequence,
        mode=room.mode.value,
        options=_options(room.settings),
        locked=room.locked,
        paused=room.paused,
        you=out.YouOut(
            key=me.key,
            name=me.label,
            named=bool(me.name),
            seat=letter(me.seat),
            host=room.host == person,
            idle=me.idle_since is not None,
            can_take=[LETTERS[seat] for seat in open_seats(room, me)],
            catch_up=catch_up(view) if late and view is not None else None,
        ),
        members=[
            out.MemberOut(
                key=m.key,
                name=m.label,
                seat=letter(m.seat),
                host=m.person == room.host,
                away=m.away,
            )
            for m in room.members
            if m.seat is not None or not m.away or m is me or m.person == room.host
        ],
        seats={LETTERS[seat]: _seat(room, seat, names[seat], now) for seat in SEATS},
        game=_game(room, room.game, live, me, view) if room.game and live else None,
        waiting_for=[LETTERS[seat] for seat in room.waiting_for],
        seconds_left=_until(table_deadline(room), now),
        notices=[_notice(n, now) for n in room.notices if now - n.at < NOTICE_SECONDS],
        coach=coach_notes(view, names) if view is not None and room.settings.coaches else None,
    )


def _until(deadline: float | None, now: float) -> float | None:
    return None if deadline is None else round(max(0.0, deadline - now), 1)


@lru_cache(maxsize=256)
def _options(settings: Settings) -> RoomOptions:
    return RoomOptions.model_validate(asdict(settings) | {"level": settings.level.value})


@lru_cache(maxsize=256)
def _rules(rules: HouseRules) -> RuleOptions:
    return RuleOptions.model_validate(asdict(rules))


def _seat(room: Room, seat: Seat, name: str, now: float) -> out.SeatOut:
    member = room.sitter(seat)
    level: LevelName = room.settings.level.value
    if member is None:
        return out.SeatOut(
            name=name, member=None, computer=level, away=False, covered=False, cover_in=None
        )
    return out.SeatOut(
        name=name,
        member=member.key,
        computer=level if member.covered else None,
        away=member.away,
        covered=member.covered,
        cover_in=_until(cover_deadline(room, member), now),
    )


def _notice(notice: Notice, now: float) -> out.NoticeOut:
    seat = "" if notice.seat is None else notice.seat.compass
    reaction = REACTIONS.get(notice.kind)
    return out.NoticeOut.model_validate(
        {
            "number": notice.number,
            "age": round(max(0.0, now - notice.at), 1),
            "name": notice.name,
            "text": reaction or _ANNOUNCEMENTS[notice.kind].format(seat=seat),
            "seat": letter(notice.seat),
            "reaction": notice.kind if reaction else None,
        }
    )


def _game(room: Room, game: Game, live: LiveDeal, me: Member, view: SeatView | None) -> out.GameOut:
    board, over = live.deal.board, room.over
    totals = board.scores if room.mode is Mode.PRACTICE else NO_SCORES
    sheet = []
    for scores, outcome in zip(game.sheet, room.outcomes, strict=True):
        totals = add_scores(totals, scores)
        row = out.SheetRow(
            direction=outcome.direction.value,
            scores=by_letter(scores),
            totals=by_letter(totals),
            moon=letter(outcome.moon),
            review=review_id(outcome.token, me.person) if me.person in outcome.people else None,
        )
        sheet.append(row)
    hand = None
    if view is not None:
        key = room.decision(view.seat)
        hand = hand_out(
            view,
            DecisionKey(deal=key.deal, trick=key.trick, control=key.control),
            in_charge=room.player(view.seat) is not None,
            can_undo=can_take_back(room, me),
        )
    return out.GameOut(
        number=room.games,
        rules=_rules(game.rules),
        sheet=sheet,
        totals=by_letter(totals),
        over=over,
        winners=[LETTERS[seat] for seat in SEATS if over and game.totals[seat] == min(game.totals)],
        deal=out.DealOut(
            serial=live.serial,
            number=len(sheet) + (not board.finished),
            phase="scored" if board.finished else "playing" if board.opened else "passing",
            direction=board.direction.value,
            tricks=tricks_out(board),
            turn=letter(board.turn),
            hand=hand,
            taken_back=live.taken_back,
        ),
    )
