"""A saved game: a versioned list of records."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from heapq import nlargest
from pathlib import Path
from typing import NamedTuple

from hearts.formats import fields, files
from hearts.formats.fields import Json
from hearts.formats.record import Record, write_record
from hearts.formats.replay import read_record
from hearts.messages import say
from hearts.rules.errors import MalformedError
from hearts.rules.seats import NO_SCORES

VERSION = 1
MAX_RECORDS = 500

_EXPORT_OPENING = b'{"version": 1, "rooms": ['


class _Exported(NamedTuple):
    at: float
    game: str
    number: int
    record: object


def write_game(records: Iterable[Record]) -> Json:
    written = [
        write_record(record) | {"scores": fields.write_by_seat(record.board.scores)}
        for record in records
    ]
    return {"version": VERSION, "records": written}


def read_game(value: object) -> list[Record]:
    """The game's records. One without `scores` carries on from the one before."""
    # A later version may have other fields, so it is recognised before they are checked.
    version = value.get("version") if isinstance(value, Mapping) else None
    if isinstance(version, int) and version > VERSION:
        raise MalformedError(
            "newer-version",
            say("file-newer-release-saved-game", version=VERSION),
        )
    names = ("version", "records")
    given = fields.read_object(value, say("what-saved-game"), names, names, annotated=True)
    fields.read_number(given["version"], "version", 1, VERSION)
    if not isinstance(given["records"], list):
        raise fields.wrong_type('"records"', say("kind-list"), given["records"])
    _check_count(len(given["records"]))
    records: list[Record] = []
    for number, item in enumerate(given["records"], 1):
        with fields.within(say("where-hand", number=number)):
            records.append(read_record(item, records[-1].totals if records else NO_SCORES))
    return records


def read_records(path: Path) -> list[Record]:
    """The records in a file. A player's data export, with a hand to a line, may be any size."""
    with suppress(OSError):
        if path.is_file() and path.stat().st_size > files.MAX_BYTES:
            with path.open("rb", buffering=0) as file:
                if file.read(len(_EXPORT_OPENING)) == _EXPORT_OPENING:
                    file.seek(0)
                    return _exported(
                        files.parse_json(line.removesuffix(","), number)
                        for number, line in enumerate(files.read_lines(file), 1)
                        if number > 1 and line and line.startswith("{")
                    )
    return parse_records(files.read_text(path))


def parse_records(text: str) -> list[Record]:
    """The records in a saved game, a data export, a record, a list of them, or one on each line."""
    values = files.parse_values(text)
    if len(values) > 1:
        places = [(say("where-line", line=str(line)), value) for line, value in values]
    elif isinstance(only := values[0][1], list):
        places = [(say("where-hand", number=number), value) for number, value in enumerate(only, 1)]
    elif isinstance(only, dict) and isinstance(only.get("hands"), list) and "games" in only:
        return _exported(only["hands"])
    elif isinstance(only, dict) and ("version" in only or "records" in only):
        return read_game(only)
    else:
        return [read_record(only)]
    _check_count(len(places))
    records = []
    for place, value in places:
        with fields.within(place):
            records.append(read_record(value))
    return records


def _exported(hands: Iterable[object]) -> list[Record]:
    """The latest hands of a player's data export, game by game."""
    latest = nlargest(MAX_RECORDS, map(_exported_hand, hands), key=lambda hand: hand.at)
    if not latest:
        raise MalformedError("record-count", say("file-download-no-finished-hand"))
    began = {hand.game: hand.at for hand in latest}
    latest.sort(key=lambda hand: (began[hand.game], hand.game, hand.number))
    records = []
    for number, hand in enumerate(latest, 1):
        with fields.within(say("where-hand", number=number)):
            records.append(read_record(hand.record))
    return records


def _exported_hand(value: object) -> _Exported:
    match value:
        case {
            "finished_at": int(at) | float(at),
            "game": str(game),
            "number": int(number),
            "record": record,
        }:
            return _Exported(at, game, number, record)
    raise MalformedError(
        "bad-value",
        say("file-each-hands-needs-record"),
    )


def _check_count(records: int) -> None:
    if not 0 < records <= MAX_RECORDS:
        raise MalformedError(
            "record-count",
            say("file-file-must-from-1", max_records=str(MAX_RECORDS), records=str(records)),
        )
