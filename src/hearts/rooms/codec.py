"""Events as the JSON that is stored, which every later release must still read.

The format follows from the classes in `events` and `state`. A field added later needs a default, so
that older events still load; any other change needs a new `VERSION` and a way to read the old.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from hearts.rooms import events
from hearts.rooms.events import Event, Fact

VERSION = 1

_FACTS: dict[str, type[Fact]] = {
    "checkpoint": events.Checkpoint,
    "joined": events.Joined,
    "left": events.Left,
    "named": events.Named,
    "face": events.FacePicked,
    "seated": events.Seated,
    "unseated": events.Unseated,
    "host": events.HostChanged,
    "configured": events.Configured,
    "locked": events.Locked,
    "opened": events.Opened,
    "closed": events.Closed,
    "reidentified": events.Reidentified,
    "reacted": events.Reacted,
    "attended": events.Attended,
    "idled": events.Idled,
    "covered": events.Covered,
    "resumed": events.Resumed,
    "timed-out": events.TimedOut,
    "game": events.GameStarted,
    "dealt": events.Dealt,
    "posed": events.Posed,
    "passed": events.Passed,
    "played": events.Played,
    "moon-chosen": events.MoonChosen,
    "taken-back": events.TakenBack,
    "aided": events.Aided,
    "skipped": events.Skipped,
    "readied": events.Readied,
}
_NAMES = {fact: name for name, fact in _FACTS.items()}


def to_json(event: Event) -> dict[str, Any]:
    """The event as plain values, ready for `json.dumps`."""
    name = _NAMES[type(event.fact)]
    fields = _adapter(name).dump_python(event.fact, mode="json")
    receipt = {} if event.receipt is None else {"receipt": event.receipt}
    return {"v": VERSION, "type": name, "at": event.at, **fields, **receipt}


def from_json(data: Mapping[str, Any]) -> Event:
    """The inverse of `to_json`. Raises `ValueError` for an event from a newer release."""
    if data["v"] > VERSION or data["type"] not in _FACTS:
        raise ValueError("this room was saved by a newer version of Hearts")
    return Event(data["at"], _adapter(data["type"]).validate_python(data), data.get("receipt"))


@cache
def _adapter(name: str) -> TypeAdapter[Fact]:
    return TypeAdapter(_FACTS[name])
