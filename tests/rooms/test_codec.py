"""log-v1.jsonl was written by the first release. It is never regenerated."""

import json
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_args

import pytest

from hearts import rooms
from hearts.rooms import codec, events, state
from hearts.rules.seats import Seat

LOG = Path(__file__).with_name("log-v1.jsonl").read_text(encoding="utf-8").splitlines()
STORED = [json.loads(line) for line in LOG]
EVENTS = [rooms.from_json(data) for data in STORED]


def test_every_kind_of_event_has_a_stored_name():
    assert set(codec._NAMES) == set(get_args(events.Fact))


def test_the_first_releases_log_still_loads():
    friends = rooms.load(EVENTS[: EVENTS.index(next(e for e in EVENTS if is_practice(e)))])
    assert friends.names == ("Zoë", "East", "Player 1", "West")
    assert friends.game.sheet == ((2, 4, 0, 20),)
    assert friends.live.serial == 2
    practice = rooms.load(EVENTS)
    assert practice.waiting_for == (Seat.N,)
    assert len(practice.live.deal.board.played) == 9


def is_practice(event):
    return rooms.is_checkpoint(event) and event.fact.room.mode is rooms.Mode.PRACTICE


def test_every_field_of_every_event_is_stored():
    for event in EVENTS:
        data = rooms.to_json(event)
        assert data.keys() - {"v", "type", "at", "receipt"} == {f.name for f in fields(event.fact)}
        assert rooms.from_json(data) == event


def holds(value, earlier):
    """Whether `value` has all that `earlier` had. Sets are stored in any order."""
    if isinstance(earlier, dict):
        return all(holds(value[name], earlier[name]) for name in earlier)
    if isinstance(earlier, list):
        return len(value) == len(earlier) and all(any(holds(v, e) for v in value) for e in earlier)
    return value == earlier


def test_events_are_still_written_as_the_first_release_wrote_them():
    for event, stored in zip(EVENTS, STORED, strict=True):
        assert holds(rooms.to_json(event), stored)


def test_every_field_of_a_room_is_stored():
    latest = [event for event in EVENTS if rooms.is_checkpoint(event) and event.fact.room.live][-1]
    room = rooms.to_json(latest)["room"]
    for kind, data in [
        (state.Room, room),
        (state.LiveDeal, room["live"]),
        (state.Member, room["members"][0]),
        (state.Settings, room["settings"]),
        (type(state.Settings().rules), room["settings"]["rules"]),
    ]:
        names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
        assert data.keys() == set(names)


@pytest.mark.parametrize("change", [{"v": 2}, {"type": "not-yet-invented"}])
def test_an_event_from_a_newer_release_is_refused(change):
    with pytest.raises(ValueError, match="newer version"):
        rooms.from_json(STORED[1] | change)
