"""Events as the JSON that is stored, which every later release must still read.

Each stored field is listed here by name. A field added later needs a default on its class, so
that older events still load; any other change needs a new `VERSION` and a way to read the old.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from hearts.engine.levels import Level
from hearts.rooms import events, state
from hearts.rooms.events import Event
from hearts.rooms.rewinding import deck_of, rebuild
from hearts.rules.board import Board
from hearts.rules.cards import BY_CODE, codes, from_codes
from hearts.rules.deal import Deal
from hearts.rules.game import Game
from hearts.rules.house import HouseRules
from hearts.rules.seats import Direction, Seat

VERSION = 1


@dataclass(frozen=True, slots=True)
class _Codec:
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def _optional(codec: _Codec) -> _Codec:
    return _Codec(
        lambda value: None if value is None else codec.write(value),
        lambda data: None if data is None else codec.read(data),
    )


def _tuple(codec: _Codec) -> _Codec:
    return _Codec(
        lambda values: [codec.write(value) for value in values],
        lambda data: tuple(map(codec.read, data)),
    )


def _set(codec: _Codec) -> _Codec:
    return _Codec(
        lambda values: [codec.write(value) for value in sorted(values)],
        lambda data: frozenset(map(codec.read, data)),
    )


def _object(build: Callable[..., Any], plain: str = "", /, **special: _Codec) -> _Codec:
    """For a class with named fields. Those listed in `plain` are JSON values as they stand."""
    fields = dict.fromkeys(plain.split(), _PLAIN) | special
    return _Codec(
        lambda value: {name: codec.write(getattr(value, name)) for name, codec in fields.items()},
        lambda data: build(**{k: codec.read(data[k]) for k, codec in fields.items() if k in data}),
    )


def _write_deal(deal: Deal) -> dict[str, Any]:
    board = deal.board
    return {
        "pass": board.direction.value,
        "rules": _RULES.write(board.rules),
        "scores": list(board.scores),
        "deck": _CARDS.write(deck_of(deal)),
        "passed": [codes(cards) for cards in deal.passed],
        "plays": [card.code for _, card in board.plays],
    }


def _read_deal(data: Mapping[str, Any]) -> Deal:
    board = Board(Direction(data["pass"]), _RULES.read(data["rules"]), tuple(data["scores"]))
    passed = [frozenset(from_codes(cards)) for cards in data["passed"]]
    return rebuild(board, from_codes(data["deck"]), passed, from_codes(data["plays"]))


_PLAIN = _Codec(lambda value: value, lambda data: data)
_SEAT = _Codec(lambda seat: seat.name, Seat.__getitem__)
_CARD = _Codec(lambda card: card.code, BY_CODE.__getitem__)
_CARDS = _tuple(_CARD)
_DEAL = _Codec(_write_deal, _read_deal)
_RULES = _object(
    HouseRules, "jack_of_diamonds points_on_first_trick queen_breaks_hearts moon passing target"
)
_SETTINGS = _object(state.Settings, "coaches turn_seconds", rules=_RULES, level=_Codec(str, Level))
_MEMBER = _object(
    state.Member, "person key since away name idle_since covered", seat=_optional(_SEAT)
)
_OUTCOME = _object(
    state.Outcome,
    "token",
    direction=_Codec(str, Direction),
    moon=_optional(_SEAT),
    people=_set(_PLAIN),
)
_LIVE = _object(
    state.LiveDeal,
    "serial token since taken_back given",
    deal=_DEAL,
    seen=_set(_Codec(lambda pair: [pair[0], pair[1].name], lambda data: (data[0], Seat[data[1]]))),
    latecomers=_set(_PLAIN),
    passed_by=_tuple(_PLAIN),
    played_by=_tuple(_PLAIN),
    hurried=_set(_SEAT),
    ready=_set(_SEAT),
)
_ROOM = _object(
    state.Room,
    "id sequence checkpoint keys_given host absent_host locked awake_since games",
    mode=_Codec(str, state.Mode),
    settings=_SETTINGS,
    members=_tuple(_MEMBER),
    removed=_tuple(_PLAIN),
    attendance=_tuple(_object(state.Attendance, "server at", people=_set(_PLAIN))),
    control=_tuple(_PLAIN),
    game=_optional(_object(Game, rules=_RULES, sheet=_tuple(_tuple(_PLAIN)))),
    outcomes=_tuple(_OUTCOME),
    live=_optional(_LIVE),
    notices=_tuple(_object(state.Notice, "number at kind key name", seat=_optional(_SEAT))),
    receipts=_tuple(_PLAIN),
)


def _kind(fact: type[events.Fact], plain: str = "", **special: _Codec) -> tuple[type, _Codec]:
    return fact, _object(fact, plain, **special)


_KINDS = {
    "checkpoint": _kind(events.Checkpoint, room=_ROOM),
    "joined": _kind(events.Joined, "person"),
    "left": _kind(events.Left, "person by_host"),
    "named": _kind(events.Named, "person name"),
    "seated": _kind(events.Seated, "person", seat=_SEAT),
    "unseated": _kind(events.Unseated, "person by_host"),
    "host": _kind(events.HostChanged, "person standing_in"),
    "configured": _kind(events.Configured, settings=_SETTINGS),
    "locked": _kind(events.Locked, "locked"),
    "opened": _kind(events.Opened),
    "reacted": _kind(events.Reacted, "person reaction"),
    "attended": _kind(events.Attended, "server", people=_set(_PLAIN)),
    "idled": _kind(events.Idled, "person"),
    "covered": _kind(events.Covered, "person"),
    "resumed": _kind(events.Resumed, "person"),
    "timed-out": _kind(events.TimedOut, seat=_SEAT),
    "game": _kind(events.GameStarted, rules=_RULES),
    "dealt": _kind(events.Dealt, "token", deck=_CARDS),
    "posed": _kind(events.Posed, "token", deal=_DEAL),
    "passed": _kind(events.Passed, "own", seat=_SEAT, cards=_CARDS),
    "played": _kind(events.Played, "own", seat=_SEAT, card=_CARD),
    "taken-back": _kind(events.TakenBack, "plays", seat=_SEAT),
    "skipped": _kind(events.Skipped, "person"),
    "readied": _kind(events.Readied, seat=_SEAT),
}
_BY_CLASS = {fact: (kind, codec) for kind, (fact, codec) in _KINDS.items()}


def to_json(event: Event) -> dict[str, Any]:
    """The event as plain values, ready for `json.dumps`."""
    kind, codec = _BY_CLASS[type(event.fact)]
    data = {"v": VERSION, "type": kind, "at": event.at, **codec.write(event.fact)}
    if event.receipt is not None:
        data["receipt"] = event.receipt
    return data


def from_json(data: Mapping[str, Any]) -> Event:
    """The inverse of `to_json`. Raises `ValueError` for an event from a newer release."""
    if data["v"] > VERSION or data["type"] not in _KINDS:
        raise ValueError("this room was saved by a newer version of Hearts")
    return Event(data["at"], _KINDS[data["type"]][1].read(data), data.get("receipt"))
