"""One person's view of a room, as the message that their browser is sent."""

from collections.abc import Iterable

from hearts.messages import Voice, say, shown_name
from hearts.rooms.seating import REACTIONS
from hearts.rooms.state import Notice
from hearts.rooms.view import GameView, MemberView, RoomView
from hearts.rules.seats import SEATS, Seat
from hearts.wire import snapshot as out
from hearts.wire.base import LETTERS, LevelName, SeatLetter, by_letter, letter
from hearts.wire.coach import coach_notes
from hearts.wire.deal_snapshot import catch_up, hand_out, tricks_out

NOTICE_SECONDS = 60


def snapshot(room: RoomView, now: float) -> out.Snapshot:
    me, hand = room.me, room.game.hand if room.game else None
    return out.Snapshot(
        room=room.id,
        sequence=room.sequence,
        mode=room.mode.value,
        against_par=room.against_par,
        options=room.settings,
        locked=room.locked,
        paused=room.paused,
        you=out.YouOut(
            key=me.key,
            name=me.name if me.named else shown_name(me.name),
            named=me.named,
            seat=letter(me.seat),
            host=me.host,
            idle=me.idle,
            can_take=[LETTERS[seat] for seat in room.open_seats],
            can_close=room.can_close,
            catch_up=catch_up(hand.cards) if hand and hand.joined_late else None,
        ),
        members=[_member(member) for member in room.members],
        seats={LETTERS[seat]: _seat(room, seat, now) for seat in SEATS},
        game=_game(room.game) if room.game else None,
        waiting_for=[LETTERS[seat] for seat in room.waiting_for],
        seconds_left=_until(room.deadline, now),
        notices=[_notice(room, n, now) for n in room.notices if now - n.at < NOTICE_SECONDS],
        coach=coach_notes(hand.cards, room.names) if hand and room.settings.coaches else None,
    )


def _until(deadline: float | None, now: float) -> float | None:
    return None if deadline is None else round(max(0.0, deadline - now), 1)


def _member(member: MemberView) -> out.MemberOut:
    return out.MemberOut.model_validate(
        member._asdict() | {"seat": letter(member.seat), "name": shown_name(member.name)}
    )


def _seat(room: RoomView, seat: Seat, now: float) -> out.SeatOut:
    name = shown_name(room.names[seat], seat)
    member = next((m for m in room.members if m.seat is seat), None)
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
        cover_in=_until(member.cover_at, now),
    )


def _notice(room: RoomView, notice: Notice, now: float) -> out.NoticeOut:
    computer = "" if notice.seat is None else shown_name(room.computers[notice.seat], notice.seat)
    name, reaction = shown_name(notice.name), notice.kind in REACTIONS
    said = (
        say("notice-reaction", name=name, reaction=notice.kind)
        if reaction
        else say("notice", kind=notice.kind, name=name, computer=computer)
    )
    return out.NoticeOut.model_validate(
        {
            "number": notice.number,
            "age": round(max(0.0, now - notice.at), 1),
            "name": name,
            "text": Voice()(said),
            "seat": letter(notice.seat),
            "reaction": notice.kind if reaction else None,
        }
    )


def _letters(seats: Iterable[Seat]) -> list[SeatLetter]:
    return [LETTERS[seat] for seat in sorted(seats)]


def _moon_choice(game: GameView) -> out.MoonChoiceOut | None:
    shooter = game.board.shooter
    if shooter is None or not game.moon_options:
        return None
    options = [
        out.MoonOptionOut(way=way, totals=by_letter(totals), winners=_letters(winners))
        for way, totals, winners in game.moon_options
    ]
    return out.MoonChoiceOut(seat=LETTERS[shooter], sun=game.board.sun, options=options)


def _game(game: GameView) -> out.GameOut:
    board, moon = game.board, _moon_choice(game)
    scored = board.finished and not moon
    return out.GameOut(
        number=game.number,
        rules=board.rules,
        sheet=[
            out.SheetRow(
                direction=line.direction.value,
                scores=by_letter(line.scores),
                totals=by_letter(line.totals),
                moon=letter(line.moon),
                sun=line.sun,
                trickless=_letters(line.trickless),
                landed=_letters(line.landed),
                playing_on=line.playing_on,
                review=line.review,
            )
            for line in game.sheet
        ],
        totals=by_letter(game.totals),
        over=game.over,
        winners=_letters(game.winners),
        deal=out.DealOut(
            serial=game.serial,
            number=len(game.sheet) + (not scored),
            phase="scored"
            if scored
            else "choosing"
            if moon
            else "playing"
            if board.opened
            else "passing",
            before=by_letter(board.scores),
            moon=moon,
            direction=board.direction.value,
            tricks=tricks_out(board),
            turn=letter(board.turn),
            hand=hand_out(game.hand) if game.hand else None,
            taken_back=game.taken_back,
        ),
    )
