"""How people's comings, goings and settings change a room."""

from dataclasses import replace

from hearts.rooms import events
from hearts.rooms.identity import reidentified
from hearts.rooms.state import Attendance, Member, Mode, Notice, Person, Room
from hearts.rooms.timing import LEASE
from hearts.rules.seats import Seat, with_seat

NOTICES_KEPT = 8
REMOVALS_KEPT = 100


def apply_people(room: Room, fact: events.PeopleFact, at: float) -> Room:
    match fact:
        case events.Attended():
            return _attended(room, fact, at)
        case events.Joined(person):
            key = room.keys_given + 1
            member = Member(person, key, since=at, away=room.mode is Mode.FRIENDS)
            host = person if room.host is None else room.host
            return room._replace(members=(*room.members, member), keys_given=key, host=host)
        case events.Configured(settings):
            if room.live is not None and settings.turn_seconds != room.settings.turn_seconds:
                room = room._replace(live=room.live._replace(since=at))
            return room._replace(settings=settings)
        case events.Locked(locked):
            return room._replace(locked=locked)
        case events.Opened():
            return room._replace(mode=Mode.FRIENDS, awake_since=at)
        case events.Closed():
            settings = replace(room.settings, coaches=True)
            room = room._replace(mode=Mode.SOLO, settings=settings, locked=False, notices=())
            members = tuple(replace(member, away=False) for member in room.members)
            return room._replace(members=members, attendance=())
        case events.Reidentified(person, new):
            return reidentified(room, person, new)
        case events.TimedOut(seat):
            return _timed_out(room, seat, at)
        case _:
            return _about_member(room, _known(room.member(fact.person)), fact, at)


def with_member(room: Room, member: Member) -> Room:
    members = tuple(member if other.key == member.key else other for other in room.members)
    return room._replace(members=members)


def _known(member: Member | None) -> Member:
    if member is None:
        raise ValueError("the event is about someone who is not in the room")
    return member


def _about_member(room: Room, member: Member, fact: events.PeopleFact, at: float) -> Room:
    match fact:
        case events.Named(name=name):
            return with_member(room, replace(member, name=name))
        case events.FacePicked(face=face):
            return with_member(room, replace(member, face=face))
        case events.Seated(seat=seat):
            member = replace(member, seat=seat, covered=False, idle_since=None)
            room = _in_charge(with_member(room, member), member.person, seat, at)
            live = room.live
            if live is None:
                return room
            if not live.scored:
                seen = live.seen | {(member.person, seat)}
                live = live._replace(seen=seen, latecomers=live.latecomers | {member.person})
            return _announce(room._replace(live=live), "took-over", member, at)
        case events.Unseated(by_host=by_host):
            return _announce(_vacate(room, member), "freed" if by_host else "stood", member, at)
        case events.Left(by_host=by_host):
            return _left(room, member, by_host, at)
        case events.HostChanged(standing_in=standing_in):
            absent = (room.absent_host or room.host) if standing_in else None
            room = room._replace(host=member.person, absent_host=absent)
            return _announce(room, "host", member, at)
        case events.Reacted(reaction=reaction):
            return _announce(room, reaction, member, at)
        case events.Skipped():
            return _announce(room, "skipped", member, at)
        case events.Idled():
            return _idle(room, member, at)
        case events.Covered() if member.seat is not None:
            room = _handed_over(with_member(room, replace(member, covered=True)), member.seat)
            return _announce(room, "covered", member, at)
        case events.Resumed():
            room = with_member(room, replace(member, covered=False, idle_since=None, resumed_at=at))
            if member.covered and member.seat is not None:
                room = _in_charge(room, member.person, member.seat, at)
                return _announce(room, "back", member, at)
    return room


def _announce(room: Room, kind: str, member: Member, at: float) -> Room:
    if room.mode is not Mode.FRIENDS:
        return room
    notice = Notice(room.sequence + 1, at, kind, member.key, member.label, member.seat)
    return room._replace(notices=(*room.notices[1 - NOTICES_KEPT :], notice))


def _handed_over(room: Room, seat: Seat) -> Room:
    """Someone else now decides for the seat."""
    live = room.live
    if live is not None:
        live = live._replace(hurried=live.hurried - {seat}, ready=live.ready - {seat})
    return room._replace(live=live, control=with_seat(room.control, seat, room.control[seat] + 1))


def _in_charge(room: Room, person: Person, seat: Seat, at: float) -> Room:
    """A person now decides for the seat: with a full turn, and free to choose its pass again."""
    room = _handed_over(room, seat)
    live = room.live
    if live is None:
        return room
    if not live.deal.board.opened and live.passed_by[seat] != person:
        passed_by = with_seat(live.passed_by, seat, None)
        live = live._replace(deal=live.deal.withdraw_pass(seat), passed_by=passed_by)
    if seat in live.waiting_for:
        live = live._replace(since=at)
    return room._replace(live=live)


def _vacate(room: Room, member: Member) -> Room:
    if member.seat is None:
        return room
    room = with_member(room, replace(member, seat=None, covered=False, idle_since=None))
    return _handed_over(room, member.seat)


def _left(room: Room, member: Member, by_host: bool, at: float) -> Room:
    person = member.person
    room = _vacate(room, member)._replace(
        members=tuple(other for other in room.members if other is not member),
        host=None if room.host == person else room.host,
        absent_host=None if room.absent_host == person else room.absent_host,
        removed=(*room.removed[1 - REMOVALS_KEPT :], person) if by_host else room.removed,
    )
    if by_host or member.seat is not None:
        return _announce(room, "removed" if by_host else "left", member, at)
    return room


def _idle(room: Room, member: Member, at: float) -> Room:
    if member.idle_since is not None:
        return room
    return with_member(room, replace(member, idle_since=at))


def _timed_out(room: Room, seat: Seat, at: float) -> Room:
    member = _known(room.sitter(seat))
    room = _handed_over(_idle(room, member, at), seat)
    if room.live is not None:
        room = room._replace(live=room.live._replace(hurried=room.live.hurried | {seat}))
    return _announce(room, "timed-out", member, at)


def _attended(room: Room, fact: events.Attended, at: float) -> Room:
    attendance = [other for other in room.attendance if other.server != fact.server]
    awake_since = room.awake_since
    if fact.people:
        if len(room.attendance) == len(attendance) == 1:
            # A lone server renews nothing, so its lease starts now. It may be long dead, and
            # the time since it was last heard from is not held against any player.
            if attendance[0].at + LEASE < at:
                awake_since = at
            attendance = [replace(attendance[0], at=at)]
        attendance.append(Attendance(fact.server, fact.people, at))
    present = frozenset[Person]().union(*(entry.people for entry in attendance))
    members = tuple(
        member
        if member.away == (member.person not in present)
        else replace(member, away=not member.away, since=at, idle_since=None)
        for member in room.members
    )
    return room._replace(attendance=tuple(attendance), members=members, awake_since=awake_since)
