"""A saved game: a versioned list of records."""

from collections.abc import Iterable, Mapping

from hearts.formats import fields
from hearts.formats.fields import Json
from hearts.formats.files import parse_values
from hearts.formats.record import Record, write_record
from hearts.formats.replay import read_record
from hearts.rules.errors import MalformedError
from hearts.rules.seats import NO_SCORES

VERSION = 1
MAX_RECORDS = 500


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
            f'A newer release saved this game: this one reads "version" {VERSION}. Please upgrade.',
        )
    names = ("version", "records")
    given = fields.read_object(value, "A saved game", names, names, annotated=True)
    fields.read_number(given["version"], "version", 1, VERSION)
    if not isinstance(given["records"], list):
        raise fields.wrong_type('"records"', "a list", given["records"])
    _check_count(len(given["records"]))
    records: list[Record] = []
    for number, item in enumerate(given["records"], 1):
        with fields.within(f"Hand {number}"):
            records.append(read_record(item, records[-1].totals if records else NO_SCORES))
    return records


def parse_records(text: str) -> list[Record]:
    """The records in a file: a saved game, a record, a list of records, or one on each line."""
    values = parse_values(text)
    if len(values) > 1:
        places = [(f"Line {line}", value) for line, value in values]
    elif isinstance(only := values[0][1], list):
        places = [(f"Hand {number}", value) for number, value in enumerate(only, 1)]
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


def _check_count(records: int) -> None:
    if not 0 < records <= MAX_RECORDS:
        raise MalformedError(
            "record-count", f"A file must have from 1 to {MAX_RECORDS} records, not {records}."
        )
