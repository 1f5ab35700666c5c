"""Who is here, and what happens when they keep the table waiting.

Presence is part of the log. Each server process reports who is connected to it. While two or
more share a room, each renews its report and strikes out any other that has fallen silent, so a
process that dies needs no goodbye and a single process writes no heartbeats.
"""

from collections.abc import Iterator

from hearts.rooms import events
from hearts.rooms.commands import Tick
from hearts.rooms.dealing import deal_if_all_ready, deal_next
from hearts.rooms.draft import Draft
from hearts.rooms.seating import next_host
from hearts.rooms.state import Member, Mode, Room
from hearts.rooms.timing import GRACE, HOST_GRACE, LEASE, LINGER, PACING, PATIENCE, RENEWAL


def next_deadline(room: Room, server: str) -> float | None:
    """When this server should next `Tick`, if nothing else happens first."""
    if all(entry.server != server for entry in room.attendance):
        return None
    moments = [moment for moment, _ in _timers(room, server)]
    if (deadline := table_deadline(room)) is not None:
        moments.append(deadline)
    return min(moments, default=None)


def table_deadline(room: Room) -> float | None:
    """When the table stops waiting for the people in `waiting_for`."""
    live = room.live
    if room.mode is not Mode.FRIENDS or live is None or room.paused:
        return None
    if not any(map(room.player, room.waiting_for)):
        return None
    since = max(live.since, room.awake_since)
    if live.scored:
        return since + LINGER if live.ready and not room.over else None
    seconds = room.settings.turn_seconds
    return None if seconds is None else since + seconds + PACING


def cover_deadline(room: Room, member: Member) -> float | None:
    """When a computer takes over from this member."""
    since = member.since if member.away else member.idle_since
    if since is None or member.seat is None or member.covered:
        return None
    if room.live is None or room.paused or (room.over and not room.live.ready):
        return None
    return max(since, room.awake_since, room.live.since if room.over else 0) + GRACE


def _idle_deadline(room: Room, member: Member) -> float | None:
    """When a member who is here, but on no clock, is asked whether they are still there."""
    live, awaited = room.live, room.waiting_for
    if live is None or member.seat not in awaited or member.away or member.idle_since is not None:
        return None
    kept_waiting = any(
        other.seat not in (None, *awaited)
        and not other.away
        and other.idle_since is None
        and not other.covered
        for other in room.members
    )
    if not kept_waiting or table_deadline(room) is not None or member.covered:
        return None
    return max(live.since, room.awake_since, member.since, member.resumed_at) + PATIENCE


def tick(draft: Draft, command: Tick) -> None:
    room = draft.room
    if room.mode is not Mode.FRIENDS:
        return
    people = command.present & {member.person for member in room.members}
    reported = next((e.people for e in room.attendance if e.server == command.server), frozenset())
    unnoticed = any(member.away and member.person in people for member in room.members)
    if people != reported or unnoticed:
        draft.add(events.Attended(command.server, people))
    if not people:
        # Whoever is left is connected elsewhere, and their server keeps the time.
        return
    while due := [timer for timer in _timers(draft.room, command.server) if timer[0] <= draft.now]:
        draft.add(min(due, key=lambda timer: timer[0])[1])
    deal_if_all_ready(draft)
    deadline = table_deadline(draft.room)
    if deadline is not None and deadline <= draft.now:
        _stop_waiting(draft)


def _timers(room: Room, server: str) -> Iterator[tuple[float, events.Fact]]:
    """Everything that will happen to a person or a server by itself, and when."""
    if len(room.attendance) > 1:
        for entry in room.attendance:
            if entry.server == server:
                yield entry.at + RENEWAL, events.Attended(server, entry.people)
            else:
                yield entry.at + LEASE, events.Attended(entry.server, frozenset())
    for member in room.members:
        if member.covered and not member.away and member.idle_since is None:
            yield member.since, events.Resumed(member.person)
        if (deadline := cover_deadline(room, member)) is not None:
            yield deadline, events.Covered(member.person)
        if (deadline := _idle_deadline(room, member)) is not None:
            yield deadline, events.Idled(member.person)
    host, absent = room.member(room.host), room.member(room.absent_host)
    if absent is not None and not absent.away:
        yield absent.since, events.HostChanged(absent.person)
    elif host is not None and host.away and (heir := next_host(room)) and not heir.away:
        moment = max(host.since, heir.since) + HOST_GRACE
        yield moment, events.HostChanged(heir.person, standing_in=True)


def _stop_waiting(draft: Draft) -> None:
    room = draft.room
    late = [(seat, member) for seat in room.waiting_for if (member := room.player(seat))]
    if room.live is not None and room.live.scored:
        for _, member in late:
            draft.add(events.Idled(member.person))
        deal_next(draft)
    else:
        for seat, _ in late:
            draft.add(events.TimedOut(seat))
