"""Carrying on under another identity, once a private link has joined two devices' games."""

from dataclasses import replace

from hearts.rooms.state import Person, Room


def reidentified(room: Room, old: Person, new: Person) -> Room:
    """The room as if `new`, who is not in it, had done all that `old` did."""

    def swap(person: Person | None) -> Person | None:
        return new if person == old else person

    def swap_all(people: frozenset[Person]) -> frozenset[Person]:
        return people - {old} | {new} if old in people else people

    live = room.live and room.live._replace(
        seen=frozenset((new if who == old else who, seat) for who, seat in room.live.seen),
        latecomers=swap_all(room.live.latecomers),
        passed_by=tuple(map(swap, room.live.passed_by)),
        played_by=tuple(map(swap, room.live.played_by)),
    )
    return room._replace(
        members=tuple(replace(m, person=new) if m.person == old else m for m in room.members),
        host=swap(room.host),
        absent_host=swap(room.absent_host),
        removed=tuple(person for person in room.removed if person != new),
        outcomes=tuple(
            replace(each, people=swap_all(each.people), holders=tuple(map(swap, each.holders)))
            for each in room.outcomes
        ),
        live=live,
        first_known_as=(*room.first_known_as, (new, room.first_identity(old))),
    )
