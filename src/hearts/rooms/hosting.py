"""What only the host may do."""

from hearts.messages import say, shown_name
from hearts.rooms import commands, events
from hearts.rooms.commands import Refused
from hearts.rooms.dealing import deal_next
from hearts.rooms.draft import Draft
from hearts.rooms.seating import require_friends
from hearts.rooms.state import Member, Mode, Room


def host_action(draft: Draft, member: Member, action: commands.HostAction) -> None:
    room = draft.room
    if room.host != member.person:
        raise Refused("not-host", say("refusal-only-host-can-do"))
    if room.set_deal is not None:
        raise Refused("set-deal", say("refusal-table-same-everybody-cannot"))
    match action:
        case commands.Start():
            if room.game is not None:
                raise Refused("started", say("refusal-game-already-started"))
            if all(other.seat is None for other in room.members):
                raise Refused("no-players", say("refusal-someone-must-take-seat"))
            deal_next(draft)
        case commands.Open():
            if room.mode is Mode.PRACTICE:
                raise Refused("practice", say("refusal-practice-hand-cannot-opened"))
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
                raise Refused(
                    "absent-host", say("refusal-only-standing", name=shown_name(other.label))
                )
            draft.add(events.Left(other.person, by_host=True))
        case commands.Unseat(key):
            other = _other(room, member, key)
            if other.seat is None:
                raise Refused(
                    "not-seated", say("refusal-has-no-seat", name=shown_name(other.label))
                )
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
        raise Refused("not-alone", say("refusal-only-game-yourself-can"))
    for other in room.members:
        if other is not host:
            draft.add(events.Left(other.person))
    draft.add(events.Resumed(host.person))
    draft.add(events.Closed())


def _other(room: Room, host: Member, key: int) -> Member:
    if key == host.key:
        raise Refused("yourself", say("refusal-choose-someone-other-than"))
    for member in room.members:
        if member.key == key:
            return member
    raise Refused("no-member", say("refusal-person-no-longer-room"))
