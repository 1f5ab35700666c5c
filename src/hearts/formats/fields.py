"""The JSON fields that positions and records share. Every refusal names its field."""

import difflib
import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from hearts.formats.spelling import parse_card, parse_cards, quoted
from hearts.messages import Message, say
from hearts.rules.cards import Card, Hand, codes
from hearts.rules.errors import HeartsError, IllegalError, MalformedError
from hearts.rules.house import RULES, STANDARD, HouseRules
from hearts.rules.legality import PASS_SIZE
from hearts.rules.seats import NO_SCORES, SEATS, Direction, Scores, Seat

_T = TypeVar("_T")
_Word = TypeVar("_Word", bound=str)

Json = dict[str, Any]

MAX_SCORE = 9999
_SEAT_WORDS = {word.lower(): seat for seat in SEATS for word in (seat.name, seat.compass)}


@contextmanager
def within(place: Message | str) -> Iterator[None]:
    """Say where in the input any refusal raised inside the block arose."""
    try:
        yield
    except HeartsError as error:
        raise type(error)(
            error.code, say("file-within", place=place, problem=error.message)
        ) from None


def read_object(
    value: object,
    what: Message | str,
    known: Collection[str],
    required: Collection[str] = (),
    *,
    annotated: bool = False,
) -> Json:
    """The fields of a JSON object, without those that are null.

    An unknown field is refused. In an object that may be `annotated` it is ignored instead,
    unless it looks like a slip.
    """
    if not isinstance(value, Mapping):
        raise wrong_type(what, say("kind-json-object"), value)
    found: Json = {}
    for key, item in value.items():
        name = str(key).strip().lower()
        if name not in known:
            hint = _likely_slip(name, known)
            if annotated and hint is None:
                continue
            hint = hint or say("file-known-fields", fields=", ".join(known))
            raise MalformedError(
                "unknown-field", (say("file-no-field", what=what, field=quoted(key)), hint)
            )
        if name in found:
            raise MalformedError("repeated-field", say("file-field-twice", what=what, name=name))
        if item is not None:
            found[name] = item
    for name in required:
        if name not in found:
            raise MalformedError("missing-field", say("file-needs-the-field", what=what, name=name))
    return found


def _likely_slip(name: str, known: Collection[str]) -> Message | None:
    if name in RULES and "rules" in known:
        return say("file-belongs-in-rules")
    if "rules" in known:
        known = [field for field in known if field not in RULES]  # `mood` is no slip for `moon`.
    close = difflib.get_close_matches(name[:40], known, n=1, cutoff=0.7)
    close += [word for word in re.findall("[a-z]+", name) if word in known]
    return say("file-did-you-mean", field=close[0]) if close else None


def wrong_type(what: Message | str, expected: Message | str, value: object) -> MalformedError:
    shown: Message | str
    if isinstance(value, str):
        shown = quoted(value)
    elif isinstance(value, Mapping):
        shown = say("kind-object")
    elif isinstance(value, list | tuple):
        shown = say("kind-list")
    elif isinstance(value, int) and abs(value) >= 10**12:
        shown = say("kind-huge")
    elif value is None or isinstance(value, int | float):
        shown = json.dumps(value)
    else:
        shown = say("kind-other", kind=type(value).__name__)
    return MalformedError(
        "bad-value", say("file-wrong-kind", what=what, wanted=expected, found=shown)
    )


def read_number(value: object, field: str, low: int, high: int) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise wrong_type(f'"{field}"', say("kind-number", low=str(low), high=str(high)), value)
    return value


def read_seat(value: object, field: str) -> Seat:
    """`N`, `n` or `north`, and likewise for the others."""
    seat = _SEAT_WORDS.get(value.strip().lower()) if isinstance(value, str) else None
    if seat is None:
        raise wrong_type(f'"{field}"', _one_of("NESW"), value)
    return seat


def read_direction(value: object) -> Direction:
    return read_word(value, "pass", tuple(Direction))


def read_word(value: object, field: str, words: Sequence[_Word]) -> _Word:
    """One of a few words, in any letter case, with a space or a hyphen for an underscore."""
    typed = re.sub("[ -]", "_", value.strip().lower()) if isinstance(value, str) else ""
    for word in words:
        if word == typed:
            return word
    raise wrong_type(f'"{field}"', _one_of(words), value)


def _one_of(words: Sequence[str]) -> Message:
    return say("list", most=", ".join(words[:-1]), last=str(words[-1]), joint="or")


def read_by_seat(value: object, field: str, read: Callable[[object, str], _T]) -> dict[Seat, _T]:
    """An object with seats for keys. Seats may be missing."""
    if not isinstance(value, Mapping):
        raise wrong_type(f'"{field}"', say("kind-by-seat"), value)
    found = {}
    for key, item in value.items():
        seat = _SEAT_WORDS.get(str(key).strip().lower())
        if seat is None:
            raise wrong_type(say("what-each-key", field=field), _one_of("NESW"), key)
        if seat in found:
            raise MalformedError(
                "repeated-field", say("file-seat-twice", field=field, seat=seat.name)
            )
        if item is not None:
            found[seat] = read(item, f"{field}.{seat.name}")
    return found


def every_seat(found: Mapping[Seat, _T], field: str) -> tuple[_T, ...]:
    for seat in SEATS:
        if seat not in found:
            raise MalformedError(
                "missing-field", say("file-lacks-the-seat", field=field, seat=seat.name)
            )
    return tuple(found[seat] for seat in SEATS)


def write_by_seat(values: Sequence[_T]) -> dict[str, _T]:
    return {seat.name: values[seat] for seat in SEATS}


def read_cards(value: object, field: str) -> tuple[Card, ...]:
    """A list of cards, or several in one string."""
    if not isinstance(value, str | list | tuple):
        raise wrong_type(f'"{field}"', say("kind-cards"), value)
    with within(say("where-field", field=field)):
        return parse_cards(value) if isinstance(value, str) else tuple(map(_read_card, value))


def _read_card(value: object) -> Card:
    if not isinstance(value, str):
        raise wrong_type(say("what-each-card"), say("kind-card"), value)
    return parse_card(value)


def read_hand(value: object, field: str) -> Hand:
    """Thirteen different cards."""
    return _different(read_cards(value, field), field, 13)


def read_pass(value: object, field: str) -> Hand:
    """Three different cards, or none."""
    cards = read_cards(value, field)
    return _different(cards, field, PASS_SIZE if cards else 0)


def _different(cards: Sequence[Card], field: str, size: int) -> Hand:
    hand = frozenset(cards)
    if len(hand) < len(cards):
        twice = min(card for card in hand if cards.count(card) > 1)
        raise IllegalError("repeated-card", say("file-has-twice", field=field, card=twice.code))
    if len(hand) != size:
        raise IllegalError(
            "card-count", say("file-must-cards-not", field=field, size=size, count=str(len(hand)))
        )
    return hand


def listed(cards: Hand) -> str:
    return ", ".join(codes(cards))


def read_rules(value: object) -> HouseRules:
    """House rules; those left out are standard."""
    if value is None:
        return STANDARD
    chosen = read_object(value, '"rules"', RULES)
    for name, choice in chosen.items():
        declared, field = RULES[name].metadata, f"rules.{name}"
        if "choices" in declared:
            chosen[name] = read_word(choice, field, list(declared["choices"]))
        elif "ge" in declared:
            chosen[name] = read_number(choice, field, declared["ge"], declared["le"])
        elif not isinstance(choice, bool):
            raise wrong_type(f'"{field}"', _one_of(["true", "false"]), choice)
    return HouseRules(**chosen)


def write_rules(rules: HouseRules) -> Json:
    """Only the rules that are not standard."""
    chosen = {name: getattr(rules, name) for name in RULES}
    return {name: value for name, value in chosen.items() if value != getattr(STANDARD, name)}


def read_scores(value: object, field: str = "scores") -> Scores:
    if value is None:
        return NO_SCORES
    found = read_by_seat(value, field, lambda n, name: read_number(n, name, -MAX_SCORE, MAX_SCORE))
    return every_seat(found, field) if found else NO_SCORES
