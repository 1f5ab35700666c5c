import io
import json

import pytest

from hearts.formats.files import MAX_BYTES, MAX_LINE, decode, parse_json, read_lines, read_text
from hearts.formats.record import Record, write_record
from hearts.formats.saved_game import parse_records, read_game, write_game
from hearts.rules.errors import HeartsError
from hearts.rules.house import STANDARD
from tests.support.cards import finished_deal

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
RECORDS = [Record.of_deal(finished_deal(seed, STANDARD)) for seed in range(3)]
WRITTEN = [write_record(record) for record in RECORDS]


def lines(data):
    return list(read_lines(io.BytesIO(data)))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_text_in_any_encoding_and_line_ending(encoding, ending):
    data = f'{{"a": "Q♠"}}{ending}{ending}[1]'.encode(encoding)
    assert decode(data) == '{"a": "Q♠"}\n\n[1]'
    assert lines(data) == ['{"a": "Q♠"}', "", "[1]"]


@pytest.mark.parametrize(
    ("name", "page"), [("Zoë", "cp1252"), ("Łucja", "cp1250"), ("Юля", "cp1251")]
)
def test_a_file_that_is_not_unicode_is_told_how_to_be_saved(name, page):
    with pytest.raises(HeartsError, match="set the encoding to UTF-8"):
        decode(f'{{"N": "{name}"}}'.encode(page))


def test_a_bad_line_spoils_only_itself():
    data = b"{}\n\0x\0y\n" + b"x" * (3 * MAX_LINE) + b"\n\xff\n" + b"y" * MAX_LINE + b"\n{}"
    assert lines(data) == ["{}", "\0x\0y", None, "\ufffd", "y" * MAX_LINE, "{}"]


@pytest.mark.parametrize(
    ("data", "mention"),
    [
        (b" \n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b" " * (MAX_BYTES + 1), "larger than"),
        (b'{\n"a": 1,\n"b" 2}', "Line 3, column 5.*colon is missing"),
        (b'{"a": "b', "Line 1, column 7.*Close each text"),
        (b'{"a": 1 "b": 2}', "comma or a closing bracket"),
        (b'{"a": left}', "text in double quotes is expected"),
        (b'{"a": [1, 2,\n]}', "Remove the comma"),
        (b'{"a": 1, // mine\n"b": 2}', "no comments"),
        (b"```json\n{}\n```", "backticks"),
        ('{"a": 1, “b”: 2}'.encode(), "straight double quotes"),
        (b"\n" + b"[" * 100_000, "Line 2: the JSON is nested"),
        (b'{"a": 1, "a": 2}', '"a" is given twice'),
        (b"9" * 5000, "too long"),
        (b"{}\n{}", "Line 2: there is more"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, mention):
    with pytest.raises(HeartsError, match=mention):
        parse_json(decode(data))


def test_brackets_in_text_are_not_nesting():
    assert parse_json(json.dumps(['"' + "[" * 50])) == ['"' + "[" * 50]


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_an_unreadable_file_is_named(tmp_path, name):
    with pytest.raises(HeartsError, match="Cannot read"):
        read_text(tmp_path / name)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(write_game(RECORDS), indent=2),
        json.dumps(WRITTEN),
        "\n".join(map(json.dumps, WRITTEN)),
    ],
    ids=["game", "list", "lines"],
)
def test_several_records_in_one_file(text):
    assert parse_records(text) == RECORDS


def test_a_single_record():
    assert parse_records(json.dumps(WRITTEN[0])) == RECORDS[:1]


def test_a_saved_game_carries_the_totals_forward():
    records = read_game({"version": 1, "records": WRITTEN})
    assert records[-1].totals == tuple(map(sum, zip(*(r.result for r in RECORDS), strict=True)))


@pytest.mark.parametrize(
    ("text", "mention"),
    [
        (json.dumps({"version": 2, "tables": []}), "newer release"),
        (json.dumps({"records": WRITTEN}), '"version"'),
        (json.dumps({"version": 1, "records": []}), "not 0"),
        (json.dumps({"version": 1, "records": [WRITTEN[0], {}]}), "Hand 2: "),
        (json.dumps(WRITTEN[0]) + "\n\n{}", "Line 3: "),
    ],
    ids=lambda value: value[:14],
)
def test_a_bad_saved_game_says_where(text, mention):
    with pytest.raises(HeartsError, match=mention):
        parse_records(text)
