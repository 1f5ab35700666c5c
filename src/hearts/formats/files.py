"""Text and JSON as people save them, within limits of size and nesting."""

import errno
import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from hearts.formats.spelling import quoted
from hearts.messages import say
from hearts.rules.errors import HeartsError, MalformedError

MAX_BYTES = 2 * 1024 * 1024
MAX_LINE = 64 * 1024
MAX_DEPTH = 16

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[\[\]{}]')
_BLANK = re.compile(r"[\s\ufeff]*")
# What people write that JSON does not allow, as it looks where the parser stops.
_SLIP = re.compile(
    r"(?P<trailing>,\s*[\]}])|,?\s*(?:(?P<comment>//|/\*|#)|(?P<fence>```)|(?P<quotes>['‘“„«]))"
)
_COMPLAINTS = {
    "Expecting ',' delimiter": "comma",
    "Expecting ':' delimiter": "colon",
    "Unterminated string starting at": "unclosed",
    "Invalid control character at": "unclosed",
    "Invalid \\escape": "backslash",
}


def read_text(path: Path) -> str:
    """A file's text; `-` is standard input."""
    try:
        if str(path) == "-":
            return decode(sys.stdin.buffer.read(MAX_BYTES + 1))
        with path.open("rb") as file:
            return decode(file.read(MAX_BYTES + 1))
    except OSError as error:
        # The system gives its cause in English, so other languages choose theirs by its code.
        code = errno.errorcode.get(error.errno or 0, "")
        why = say("file-unreadable", path=str(path), cause=str(error.strerror), code=code)
        raise MalformedError("unreadable", why) from None


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    if len(data) > MAX_BYTES:
        raise too_large("file", MAX_BYTES)
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeDecodeError:
        raise MalformedError(
            "not-text",
            say("file-not-text-file-unicode"),
        ) from None


def read_lines(stream: BinaryIO) -> Iterator[str | None]:
    """Each line as soon as it has arrived, in UTF-8, UTF-16 or UTF-32; `None` for one too long."""
    source: Any = getattr(stream, "raw", stream)
    ahead = io.BufferedReader(source)
    text = io.TextIOWrapper(ahead, json.detect_encoding(ahead.peek(4)), errors="replace")
    while line := text.readline(MAX_LINE + 1):
        fits = len(line.removesuffix("\n")) <= MAX_LINE
        while not fits and line and not line.endswith("\n"):
            line = text.readline(MAX_LINE)
        yield line.removesuffix("\n") if fits else None


def too_large(what: str, limit: int) -> MalformedError:
    return MalformedError("too-large", say("file-too-large", what=what, limit=str(limit >> 10)))


def parse_json(text: str, first_line: int = 1) -> Any:
    """Exactly one JSON value."""
    (_, value), *rest = parse_values(text, first_line)
    if rest:
        raise MalformedError("bad-json", say("file-line-there-more-after", line=rest[0][0]))
    return value


def parse_values(text: str, first_line: int = 1) -> list[tuple[int, Any]]:
    """One or more JSON values in a row, each with the line on which it starts."""
    if len(text) > MAX_BYTES:
        raise too_large("file", MAX_BYTES)
    _check_depth(text, first_line)
    values = []
    line, counted, at = first_line, 0, _past_blank(text, 0)
    while at < len(text):
        line, counted = line + text.count("\n", counted, at), at
        try:
            value, at = _DECODER.raw_decode(text, at)
        except json.JSONDecodeError as error:
            raise _bad_json(error, first_line) from None
        except HeartsError:
            raise
        except ValueError:
            raise MalformedError(
                "bad-json", say("file-line-number-too-long", line=str(line))
            ) from None
        values.append((line, value))
        at = _past_blank(text, at)
    if not values:
        raise MalformedError("empty", say("file-input-empty"))
    return values


def _bad_json(error: json.JSONDecodeError, first_line: int) -> MalformedError:
    ahead = error.doc[error.pos :].partition("\n")[0].strip()
    found = say("json-at", text=quoted(ahead)) if ahead else say("json-at-end")
    comma = "," if error.doc[: error.pos].rstrip().endswith(",") else ""
    slip = _SLIP.match(comma + error.doc[error.pos :])
    return MalformedError(
        "bad-json",
        say(
            "json-invalid",
            line=str(first_line + error.lineno - 1),
            column=str(error.colno),
            cause=str(slip.lastgroup) if slip else _COMPLAINTS.get(error.msg, "value"),
            found=found,
        ),
    )


def _check_depth(text: str, first_line: int) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth = max(0, depth + (token[0] in "[{") - (token[0] in "]}"))
        if depth > MAX_DEPTH:
            line = text.count("\n", 0, token.start()) + first_line
            raise MalformedError(
                "too-deep", say("file-line-json-nested-more", line=str(line), max_depth=MAX_DEPTH)
            )


def _past_blank(text: str, at: int) -> int:
    blank = _BLANK.match(text, at)
    return blank.end() if blank else at


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {}
    for key, value in pairs:
        if key in found:
            raise MalformedError("repeated-field", say("file-field-given-twice", text=quoted(key)))
        found[key] = value
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)
