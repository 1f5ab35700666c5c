"""Something to say, before it is put into a language."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from hearts.rules.cards import BY_CODE, Card, Suit
from hearts.rules.seats import Seat

Argument: TypeAlias = (
    "Card | Suit | Seat | Message | tuple[Card | Seat | Message, ...] | int | float | str"
)
"""A string is a choice for a selector, or text that is shown as it is."""


@dataclass(frozen=True, slots=True)
class Message:
    key: str
    arguments: tuple[tuple[str, Argument], ...] = ()

    def to_json(self) -> dict[str, Any]:
        """As stored: `{"key": "play", "arguments": {"card": {"card": "QS"}}}`."""
        return {"key": self.key, "arguments": {name: _dump(one) for name, one in self.arguments}}

    @staticmethod
    def from_json(stored: Mapping[str, Any]) -> "Message":
        arguments = sorted(stored["arguments"].items())
        return Message(stored["key"], tuple((name, _load(one)) for name, one in arguments))


Speech = tuple[Message, ...]
"""Whole sentences, said one after another."""


def say(key: str, /, **arguments: Argument) -> Message:
    """Write the key and the arguments' names out in the call, where a test can read them."""
    return Message(key, tuple(sorted(arguments.items())))


def _dump(argument: Argument) -> Any:
    match argument:
        case Card():
            return {"card": argument.code}
        case Suit():
            return {"suit": argument.name}
        case Seat():
            return {"seat": argument.name}
        case Message():
            return argument.to_json()
        case tuple():
            return [_dump(item) for item in argument]
    return argument


def _load(stored: Any) -> Any:
    match stored:
        case {"card": code}:
            return BY_CODE[code]
        case {"suit": name}:
            return Suit[name]
        case {"seat": name}:
            return Seat[name]
        case {"key": _}:
            return Message.from_json(stored)
        case list():
            return tuple(map(_load, stored))
    return stored
