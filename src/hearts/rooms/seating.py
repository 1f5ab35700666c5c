"""Coming in, sitting down and leaving."""

from typing import Literal, get_args

from hearts.formats.names import clean_name
from hearts.messages import Message, say, shown_name
from hearts.rooms import commands, events
from hearts.rooms.commands import ReactionName, Refused
from hearts.rooms.draft import Draft
from hearts.rooms.state import Member, Mode, Person, Room
from hearts.rooms.timing import REACTION_GAP
from hearts.rules.seats import SEATS, Seat

MAX_MEMBERS = 20
REACTIONS = get_args(ReactionName)


def shut_out(room: Room, person: Person) -> Literal["removed", "left"] | None:
    """Why someone who was let in must now be disconnected; `None` while they are a member."""
    if room.member(person) is not None:
        return None
    return "removed" if person in room.removed else "left"


def open_seats(room: Room, member: Member) -> list[Seat]:
    """The seats that this member may take now."""
    if room.mode is not Mode.FRIENDS:
        return []
    bound = _seat_seen(room, member.person)
    return [seat for seat in SEATS if bound in (None, seat) and room.sitter(seat) is None]


def enter(draft: Draft, person: Person) -> None:
    room = draft.room
    if room.member(person) is not None:
        return
    if person in room.removed:
        raise Refused("removed", say("refusal-host-removed-from-room"))
    if room.mode is not Mode.FRIENDS:
        raise Refused("private", say("refusal-someones-solo-game"))
    if room.locked:
        raise Refused("locked", say("refusal-host-locked-room"))
    if len(room.members) >= MAX_MEMBERS:
        hosts = (room.host, room.absent_host)
        gone = [m for m in room.members if m.away and m.seat is None and m.person not in hosts]
        if not gone:
            raise Refused("full", say("refusal-room-full"))
        draft.add(events.Left(min(gone, key=lambda member: member.since).person))
    draft.add(events.Joined(person))


def member_action(
    draft: Draft, member: Member, action: commands.MemberAction | commands.Become
) -> None:
    match action:
        case commands.Rename(name):
            rename(draft, member, name)
        case commands.PickFace(face):
            if face != member.face:
                draft.add(events.FacePicked(member.person, face))
        case commands.Sit(seat, name):
            _sit(draft, member, seat, name)
        case commands.Stand():
            require_friends(draft.room)
            if member.seat is None:
                raise Refused("not-seated", say("refusal-already-watching"))
            draft.add(events.Unseated(member.person))
        case commands.Leave():
            refuse_in_duplicate(draft.room, say("refusal-first-try-cannot-given"))
            _leave(draft, member)
        case commands.Become(person) if draft.room.member(person) is None:
            draft.add(events.Reidentified(member.person, person))
        case commands.Become():
            _leave(draft, member)
        case commands.Resume():
            if member.covered or member.idle_since is not None:
                draft.add(events.Resumed(member.person))
        case commands.React(reaction):
            _react(draft, member, reaction)


def next_host(room: Room) -> Member | None:
    """Who is best placed to host: here rather than away, then seated, then the first to come."""
    others = [member for member in room.members if member.person != room.host]
    return min(others, key=lambda m: (m.away, m.seat is None, m.key), default=None)


def rename(draft: Draft, member: Member, typed: str) -> None:
    if typed == member.name != "":
        return
    taken = [other.label for other in draft.room.members if other.key != member.key]
    draft.add(events.Named(member.person, clean_name(typed, taken)))


def require_friends(room: Room) -> None:
    if room.mode is not Mode.FRIENDS:
        raise Refused("solo", say("refusal-open-game-friends-first"))


def refuse_in_duplicate(room: Room, reason: Message) -> None:
    if room.mode is Mode.DUPLICATE:
        raise Refused("first-try", reason)


def _seat_seen(room: Room, person: Person) -> Seat | None:
    """The seat whose cards this person has been shown, while that still matters."""
    if room.live is None or room.live.scored:
        return None
    return next((seat for seer, seat in room.live.seen if seer == person), None)


def _sit(draft: Draft, member: Member, seat: Seat, name: str | None) -> None:
    room = draft.room
    require_friends(room)
    sitter = room.sitter(seat)
    if sitter is not None and sitter is not member:
        raise Refused("seat-taken", say("refusal-has-that-seat", name=shown_name(sitter.label)))
    seen = _seat_seen(room, member.person)
    if seen is not None and seen is not seat:
        raise Refused(
            "seen-cards",
            say("refusal-seen-one-seats-cards"),
        )
    if name is not None:
        rename(draft, member, name)
    if sitter is None:
        draft.add(events.Seated(member.person, seat))


def _leave(draft: Draft, member: Member) -> None:
    draft.add(events.Left(member.person))
    room = draft.room
    heir = room.member(room.absent_host) or next_host(room)
    if room.host is None and heir is not None:
        draft.add(events.HostChanged(heir.person))
    if room.locked and all(other.away for other in room.members):
        # Nobody is left here who could unlock it.
        draft.add(events.Locked(False))


def _react(draft: Draft, member: Member, reaction: str) -> None:
    require_friends(draft.room)
    if reaction not in REACTIONS:
        raise Refused("bad-reaction", say("refusal-there-no-such-reaction"))
    for notice in draft.room.notices:
        recent = draft.now - notice.at < REACTION_GAP
        if recent and notice.key == member.key and notice.kind in REACTIONS:
            raise Refused("too-fast", say("refusal-one-reaction-time"))
    draft.add(events.Reacted(member.person, reaction))
