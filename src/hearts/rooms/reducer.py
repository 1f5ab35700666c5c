"""Folding events into a room. Events are facts, so nothing here refuses one."""

from collections.abc import Iterable

from hearts.rooms.card_reducer import apply_cards
from hearts.rooms.events import CardFact, Checkpoint, Event, is_checkpoint
from hearts.rooms.people_reducer import apply_people
from hearts.rooms.state import Room

RECEIPTS_KEPT = 32


def apply(room: Room | None, event: Event) -> Room:
    """The room after an event. A checkpoint needs no room before it."""
    fact = event.fact
    if isinstance(fact, Checkpoint):
        sequence = fact.room.sequence + 1
        return fact.room._replace(sequence=sequence, checkpoint=sequence)
    if room is None:
        raise ValueError("a room's log must start with a checkpoint")
    if isinstance(fact, CardFact):
        after = apply_cards(room, fact, event.at)
    else:
        after = apply_people(room, fact, event.at)
        if room.paused and not after.paused:
            after = after._replace(awake_since=event.at)
    receipts = room.receipts
    if event.receipt is not None:
        receipts = (*receipts[1 - RECEIPTS_KEPT :], event.receipt)
    return after._replace(sequence=room.sequence + 1, receipts=receipts)


def load(events: Iterable[Event], room: Room | None = None) -> Room:
    """The room after these events. Without a `room`, it starts at their first checkpoint."""
    for event in events:
        if room is not None or is_checkpoint(event):
            room = apply(room, event)
    if room is None:
        raise ValueError("a room's log must hold a checkpoint")
    return room
