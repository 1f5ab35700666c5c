"""Events, and the JSON in which they are stored.

An event holds what one tap changed, not the tap, so an old journal reads the same whatever later
releases make of a tap. The fields of `RealGame` and `Entries` are therefore part of the format: a
new one needs a default, and none can be renamed.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from pydantic import TypeAdapter

from hearts.formats.fields import Json
from hearts.realtable.entries import Entries
from hearts.realtable.game import RealGame
from hearts.rules.errors import MalformedError

VERSION = 1
_GAME, _ENTRIES = TypeAdapter(RealGame), TypeAdapter(Entries)


@dataclass(frozen=True, slots=True)
class Event:
    tap: str
    """The id of the tap."""
    undo: bool = False
    """It takes back the last change still standing."""
    game: Mapping[str, Any] = field(default_factory=dict)
    """The changed fields of the game, its deals apart."""
    deals: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)
    """The changed fields of each deal that is changed or new."""


def difference(tap: str, old: RealGame, new: RealGame) -> Event:
    """The event by which one game becomes another."""
    earlier = dict(enumerate(old.deals))
    deals = {
        index: _changed(earlier.get(index, Entries()), entries)
        for index, entries in enumerate(new.deals)
        if entries != earlier.get(index)
    }
    return Event(tap, game=_changed(old, replace(new, deals=old.deals)), deals=deals)


def apply(game: RealGame, event: Event) -> RealGame:
    deals = dict(enumerate(game.deals))
    for index, changed in event.deals.items():
        deals[index] = replace(deals.get(index, Entries()), **changed)
    return replace(game, deals=tuple(deals[index] for index in sorted(deals)), **event.game)


def to_json(event: Event) -> Json:
    deals = {
        str(at): _write(_ENTRIES, Entries(**changed), changed)
        for at, changed in event.deals.items()
    }
    rest = {name: value for name, value in (("undo", event.undo), ("deals", deals)) if value}
    game = _write(_GAME, RealGame(**event.game), event.game)
    return {"v": VERSION, "tap": event.tap, **game, **rest}


def from_json(data: Mapping[str, Any]) -> Event:
    if data["v"] > VERSION:
        raise MalformedError("newer-version", "A newer version of Hearts saved this game.")
    game = {name: data[name] for name in data.keys() - {"v", "tap", "undo", "deals"}}
    deals = {int(at): _read(_ENTRIES, changed) for at, changed in data.get("deals", {}).items()}
    return Event(data["tap"], data.get("undo", False), _read(_GAME, game), deals)


def _changed(old: Entries | RealGame, new: Entries | RealGame) -> dict[str, Any]:
    values = {each.name: getattr(new, each.name) for each in fields(new)}
    return {name: value for name, value in values.items() if value != getattr(old, name)}


def _write(codec: TypeAdapter[Any], whole: object, names: Mapping[str, Any]) -> Json:
    return dict(codec.dump_python(whole, mode="json", include=set(names)))


def _read(codec: TypeAdapter[Any], written: Json) -> dict[str, Any]:
    whole = codec.validate_python(written)
    return {name: getattr(whole, name) for name in written}
