"""Every state that an evening has been in, and the events in which that is stored.

An event holds what one tap changed, not the tap, so an old journal reads the same whatever later
releases make of a tap. It is `{"v": 1, "tap": id}` with either `"undo": true`, or any of `names`,
`carried` and `opened`, and under `deals` the changed fields of each changed deal.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from hearts.formats.fields import Json, read_rules, write_rules
from hearts.realtable.entries import Entries
from hearts.realtable.evening import Evening
from hearts.rules.cards import BY_CODE, Card, codes, from_codes
from hearts.rules.errors import IllegalError, MalformedError
from hearts.rules.seats import Direction, Seat

VERSION = 1
MAX_EVENTS = 20_000
_UNDOS_FORESEEN = 8


@dataclass(frozen=True, slots=True)
class Journal:
    """The first event sets the evening up, and cannot be undone."""

    states: tuple[Evening, ...] = ()
    taps: frozenset[str] = frozenset()
    """The ids of the taps recorded, so that one sent twice counts once."""

    @property
    def evening(self) -> Evening:
        return self.states[-1] if self.states else Evening()

    @property
    def can_undo(self) -> bool:
        return len(self.states) > 1

    @property
    def plain_undos(self) -> int:
        """How many of the next few undos each take off the last card and nothing else."""
        recent = self.states[: -_UNDOS_FORESEEN - 2 : -1]
        for count, (later, earlier) in enumerate(pairwise(recent)):
            spot = later.entries.last_spot
            if spot is None or later.with_entries(later.entries.remove(spot)) != earlier:
                return count
        return max(0, len(recent) - 1)

    def change(self, tap: str, evening: Evening) -> Json:
        """The event by which the evening becomes `evening`."""
        if len(self.taps) >= MAX_EVENTS:
            raise IllegalError("too-long", "This game cannot take more entries. Start a new one.")
        return {"v": VERSION, "tap": tap, **_difference(self.evening, evening)}

    def undo(self, tap: str) -> Json:
        """The event that takes back the last change still standing."""
        if not self.can_undo:
            raise IllegalError("no-undo", "There is nothing to undo.")
        return {"v": VERSION, "tap": tap, "undo": True}

    def after(self, events: Iterable[Mapping[str, Any]]) -> "Journal":
        states, taps = list(self.states), set(self.taps)
        for event in events:
            if event["v"] > VERSION:
                raise MalformedError("newer-version", "A newer version of Hearts saved this game.")
            taps.add(event["tap"])
            if event.get("undo"):
                states.pop()
            else:
                states.append(_patched(states[-1] if states else Evening(), event))
        return Journal(tuple(states), frozenset(taps))


def _write_cards(cards: Iterable[Card | None]) -> list[str | None]:
    return [None if card is None else card.code for card in cards]


def _read_cards(written: Iterable[str | None]) -> tuple[Card | None, ...]:
    return tuple(None if code is None else BY_CODE[code] for code in written)


def _write_seat(seat: Seat | None) -> str | None:
    return None if seat is None else seat.name


def _read_seat(letter: str | None) -> Seat | None:
    return None if letter is None else Seat[letter]


_FIELDS: dict[str, tuple[Callable[[Any], Any], Callable[[Any], Any]]] = {
    "direction": (str, Direction),
    "rules": (write_rules, read_rules),
    "dealt": (_write_cards, _read_cards),
    "passed": (_write_cards, _read_cards),
    "received": (_write_cards, _read_cards),
    "pass_skipped": (bool, bool),
    "leader": (_write_seat, _read_seat),
    "plays": (_write_cards, _read_cards),
    "takers": (lambda seats: [*map(_write_seat, seats)], lambda seats: (*map(_read_seat, seats),)),
    "accepted": (codes, lambda written: frozenset(from_codes(written))),
    "ended": (bool, bool),
    "scores": (lambda scores: scores and list(scores), lambda scores: scores and tuple(scores)),
}
"""How each field of `Entries` is written, and read."""


def _difference(old: Evening, new: Evening) -> Json:
    changed: Json = {}
    if new.names != old.names:
        changed["names"] = list(new.names)
    if new.carried != old.carried:
        changed["carried"] = list(new.carried)
    if new.opened != old.opened:
        changed["opened"] = new.opened
    for index, entries in enumerate(new.deals):
        added = index >= len(old.deals)
        earlier = Entries() if added else old.deals[index]
        if added or entries != earlier:
            changed.setdefault("deals", {})[str(index)] = {
                name: write(getattr(entries, name))
                for name, (write, _) in _FIELDS.items()
                if getattr(entries, name) != getattr(earlier, name)
            }
    return changed


def _patched(evening: Evening, event: Mapping[str, Any]) -> Evening:
    deals = dict(enumerate(evening.deals))
    for index, written in event.get("deals", {}).items():
        fields = {name: _FIELDS[name][1](value) for name, value in written.items()}
        deals[int(index)] = replace(deals.get(int(index), Entries()), **fields)
    return Evening(
        tuple(event.get("names", evening.names)),
        tuple(event.get("carried", evening.carried)),
        tuple(deals[index] for index in range(len(deals))),
        event.get("opened", evening.opened),
    )
