"""What only the host may do."""

from hearts.rooms import commands, events
from hearts.rooms.commands import Refused
from hearts.rooms.dealing import deal_next
from hearts.rooms.draft import Draft
from hearts.rooms.seating import require_friends
from hearts.rooms.state import Member, Mode, Room


def host_action(draft: Draft, member: Member, action: commands.HostAction) -> None:
    room = draft.room
    if room.host != member.person:
        raise Refused("not-host", "Only the host can do that.")
    if room.set_deal is not None:
        raise Refused("set-deal", "This table is the same for everybody, and cannot be changed.")
    match action:
        case commands.Start():
            if room.game is not None:
                raise Refused("started", "The game has already started.")
            if all(other.seat is None for other in room.members):
                raise Refused("no-players", "Someone must take a seat first.")
            deal_next(draft)
        case commands.Open():
            if room.mode is Mode.PRACTICE:
                raise Refused("practice", "A practice hand cannot be opened to friends.")
            if room.mode is Mode.SOLO:
                draft.add(events.Opened())
        case commands.Close():
            _close(draft, member)
        case commands.Configure(settings):
            if settings != room.settings:
                draft.add(events.Configured(settings))
        case commands.Lock(locked):
            require_friends(room)
            if locked != room.locked:
                draft.add(events.Locked(locked))
        case commands.Remove(key):
            other = _other(room, member, key)
            if other.person == room.absent_host:
                raise Refused("absent-host", f"You are only standing in for {other.label}.")
            draft.add(events.Left(other.person, by_host=True))
        case commands.Unseat(key):
            other = _other(room, member, key)
            if other.seat is None:
                raise Refused("not-seated", f"{other.label} has no seat.")
            draft.add(events.Unseated(other.person, by_host=True))
        case commands.Promote(key):
            other = _other(room, member, key)
            standing_in = room.absent_host not in (None, other.person)
            draft.add(events.HostChanged(other.person, standing_in))


def can_close(room: Room, member: Member) -> bool:
    """Whether this member's game has nobody else in it, bar watchers who have gone."""
    others = [other for other in room.members if other is not member]
    return (
        room.mode is Mode.FRIENDS
        and room.live is not None
        and room.host == member.person
        and room.absent_host is None
        and member.seat is not None
        and all(other.away and other.seat is None for other in others)
    )


def _close(draft: Draft, host: Member) -> None:
    room = draft.room
    if room.mode is not Mode.FRIENDS:
        return
    if not can_close(room, host):
        raise Refused("not-alone", "Only a game that you have to yourself can be closed.")
    for other in room.members:
        if other is not host:
            draft.add(events.Left(other.person))
    draft.add(events.Resumed(host.person))
    draft.add(events.Closed())


def _other(room: Room, host: Member, key: int) -> Member:
    if key == host.key:
        raise Refused("yourself", "Choose someone other than yourself.")
    for member in room.members:
        if member.key == key:
            return member
    raise Refused("no-member", "That person is no longer in the room.")
