"""What a browser at a real table sends, and the event that each tap becomes."""

from dataclasses import replace
from typing import Annotated, Literal, assert_never

from pydantic import Field, StrictBool, StringConstraints

from hearts.formats.fields import Json, every_seat
from hearts.realtable import Entries, Evening, Journal, Part, Spot
from hearts.realtable.scores import from_typed
from hearts.realtable.typed import enter_typed, insert_typed, swap_typed
from hearts.rooms.names import clean_name
from hearts.rules.cards import BY_CODE, Card
from hearts.rules.house import HouseRules
from hearts.rules.seats import SEATS, Direction, Scores, Seat
from hearts.wire.base import CardCode, CommandId, Count, DirectionName, Incoming, SeatLetter
from hearts.wire.options import RuleOptions

MAX_TAPS = 100

PartName = Literal["dealt", "passed", "received", "plays"]
_Scores = dict[SeatLetter, Annotated[int, Field(strict=True, ge=-999, le=999)]]
_Line = Annotated[str, StringConstraints(max_length=500)]


class EntrySpot(Incoming):
    """Where a card was entered."""

    part: PartName
    place: Count


class _Tap(Incoming):
    id: CommandId


class CardsTap(_Tap):
    """The next cards. `null` went by unseen."""

    type: Literal["cards"]
    cards: Annotated[list[CardCode | None], Field(min_length=1, max_length=3)]


class TypedTap(_Tap):
    """The next cards; or with a `spot`, cards to go in its place or `before` it.

    With `should_be`, the text names a card of the player's own that was entered by mistake.
    """

    type: Literal["typed"]
    text: _Line
    spot: EntrySpot | None = None
    before: StrictBool = False
    should_be: CardCode | None = None


class CorrectionTap(_Tap):
    """`card` replaces the entry at `spot`, or goes in before it."""

    type: Literal["change", "insert"]
    spot: EntrySpot
    card: CardCode | None


class RemovalTap(_Tap):
    type: Literal["remove"]
    spot: EntrySpot


class LeaderTap(_Tap):
    type: Literal["leader"]
    seat: SeatLetter


class TakerTap(_Tap):
    """Who took a trick, counted from 0. `null` leaves it to the cards."""

    type: Literal["taker"]
    trick: Count
    seat: SeatLetter | None


class AcceptTap(_Tap):
    type: Literal["accept"]
    card: CardCode


class SkipPassTap(_Tap):
    type: Literal["skip-pass"]
    skipped: StrictBool


class ScoresTap(_Tap):
    """The deal's scores. `null` leaves them to the cards."""

    type: Literal["scores"]
    scores: _Scores | None


class OpenDealTap(_Tap):
    """Turn to another deal of the game, counted from 0."""

    type: Literal["open"]
    deal: Count


class SetupTap(_Tap):
    """Changes only what it gives, since it may have waited behind other taps.

    An empty name stands for the seat's place. `totals` are from before the open deal.
    """

    type: Literal["setup"]
    names: dict[SeatLetter, _Line] | None = None
    rules: RuleOptions | None = None
    direction: DirectionName | None = None
    totals: _Scores | None = None


class PlainTap(_Tap):
    """`end` leaves the last tricks unplayed, and `next` starts the next deal."""

    type: Literal["undo", "end", "next"]


_EntryTap = (
    CardsTap | CorrectionTap | RemovalTap | LeaderTap | TakerTap | AcceptTap | SkipPassTap
) | ScoresTap
RealTap = Annotated[
    _EntryTap | TypedTap | OpenDealTap | SetupTap | PlainTap, Field(discriminator="type")
]


class RealTaps(Incoming):
    """Taps in the order made, for the game that the browser last saw, if it saw one."""

    table: Annotated[str, StringConstraints(max_length=64)] | None = None
    taps: Annotated[list[RealTap], Field(min_length=1, max_length=MAX_TAPS)]


class RealNewGame(Incoming):
    """The game to leave. Naming it makes a repeated request harmless."""

    table: Annotated[str, StringConstraints(max_length=64)] | None


class RealQuestion(Incoming):
    """Asks for advice on a decision, and for a verdict on `cards`."""

    decision: Annotated[str, StringConstraints(max_length=100)]
    cards: Annotated[list[CardCode], Field(max_length=3)] | None = None


def to_event(journal: Journal, tap: RealTap) -> Json:
    """What a tap adds to the journal. Raises `HeartsError` if it cannot be taken."""
    if tap.type == "undo":
        return journal.undo(tap.id)
    return journal.change(tap.id, _evening_after(journal.evening, tap))


def _evening_after(evening: Evening, tap: RealTap) -> Evening:
    entries = evening.entries
    match tap:
        case SetupTap():
            return _set_up(evening, tap)
        case OpenDealTap():
            return evening.open_deal(tap.deal)
        case PlainTap() if tap.type == "next":
            return evening.next_deal()
        case PlainTap():
            return evening.with_entries(replace(entries, ended=True))
        case TypedTap() if tap.should_be is not None:
            return evening.with_entries(swap_typed(entries, tap.text, BY_CODE[tap.should_be]))
        case TypedTap() if tap.spot is not None:
            kept = entries if tap.before else entries.remove(_spot(tap.spot))
            return evening.with_entries(insert_typed(kept, _spot(tap.spot), tap.text))
        case TypedTap():
            return evening.with_entries(enter_typed(entries, tap.text, evening.names))
        case _:
            return evening.with_entries(_entries_after(entries, tap))


def _set_up(evening: Evening, tap: SetupTap) -> Evening:
    entries = evening.entries
    return evening.set_up(
        evening.names if tap.names is None else _names(tap.names),
        entries.rules if tap.rules is None else HouseRules(**tap.rules.model_dump()),
        entries.direction if tap.direction is None else Direction(tap.direction),
        evening.row.before if tap.totals is None else _by_seat(tap.totals, "totals"),
    )


def _names(typed: dict[SeatLetter, str]) -> tuple[str, ...]:
    by_seat = {Seat[letter]: name for letter, name in typed.items() if name.strip()}
    names: list[str] = []
    for seat in SEATS:
        names.append(clean_name(by_seat[seat], names) if seat in by_seat else "")
    return tuple(names)


def _entries_after(entries: Entries, tap: _EntryTap) -> Entries:
    match tap:
        case CardsTap():
            for code in tap.cards:
                entries = entries.enter(_card(code))
            return entries
        case CorrectionTap():
            put = entries.correct if tap.type == "change" else entries.insert
            return put(_spot(tap.spot), _card(tap.card))
        case RemovalTap():
            return entries.remove(_spot(tap.spot))
        case LeaderTap():
            return replace(entries, leader=Seat[tap.seat])
        case TakerTap():
            return entries.taken_by(tap.trick, None if tap.seat is None else Seat[tap.seat])
        case AcceptTap():
            return entries.accept(BY_CODE[tap.card])
        case SkipPassTap():
            return replace(entries, pass_skipped=tap.skipped)
        case ScoresTap():
            scores = None if tap.scores is None else _by_seat(tap.scores, "scores")
            if scores is not None:
                from_typed(scores, entries.rules)
            return replace(entries, scores=scores)
        case _:
            assert_never(tap)


def _card(code: str | None) -> Card | None:
    return None if code is None else BY_CODE[code]


def _spot(spot: EntrySpot) -> Spot:
    return Spot(Part(spot.part), spot.place)


def _by_seat(scores: _Scores, field: str) -> Scores:
    return every_seat({Seat[letter]: score for letter, score in scores.items()}, field)
