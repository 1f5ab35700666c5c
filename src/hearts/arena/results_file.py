"""A match's pairings on disk, one to a line, so that it can be resumed or extended."""

import json
from dataclasses import asdict
from pathlib import Path

from hearts.arena.duplicate import Match, Pairing, Tally
from hearts.formats.fields import Json, write_rules
from hearts.rules.errors import MalformedError

VERSION = 1


def load_pairings(path: Path, match: Match) -> dict[int, Pairing]:
    """The pairings played so far, by index. A missing file is started; a foreign one refused."""
    try:
        data = path.read_bytes() if path.exists() else b""
        if not data or _is_heading(data):
            # A match that never began, perhaps for a mistyped player, has no claim on the file.
            path.write_bytes(b"")
            _append(path, _heading(match))
            return {}
        whole = data[: data.rfind(b"\n") + 1]
        pairings = _parse(path, whole.splitlines(), match)
        if whole != data:
            # A run that was killed can leave half a line.
            with path.open("r+b") as file:
                file.truncate(len(whole))
    except OSError as error:
        raise _unusable(path, error) from None
    return pairings


def save_pairing(path: Path, pairing: Pairing) -> None:
    try:
        _append(path, asdict(pairing))
    except OSError as error:
        raise _unusable(path, error) from None


def _heading(match: Match) -> Json:
    return {
        "version": VERSION,
        "players": list(match.players),
        "seed": match.seed,
        "whole_games": match.whole_games,
        "rules": write_rules(match.rules),
    }


def _is_heading(data: bytes) -> bool:
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        return False
    return isinstance(value, dict) and value.keys() == _heading(Match(("", ""))).keys()


def _parse(path: Path, lines: list[bytes], match: Match) -> dict[int, Pairing]:
    pairings = {}
    number = 1
    try:
        heading = json.loads(lines[0])
        differing = [key for key, value in _heading(match).items() if heading[key] != value]
        for line in lines[1:]:
            number += 1
            if not line.strip():
                continue
            saved = json.loads(line)
            first, second = (Tally(**side) for side in saved["sides"])
            pairings[saved["index"]] = Pairing(saved["index"], saved["hands"], (first, second))
    except (ValueError, LookupError, TypeError, RecursionError):
        raise MalformedError(
            "bad-results", f"Line {number} of {path} is not from hearts arena."
        ) from None
    if differing:
        key = differing[0]
        raise MalformedError(
            "other-match",
            f'{path} holds another match, with "{key}": {json.dumps(heading[key])}.',
        )
    return pairings


def _append(path: Path, value: Json) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.write(json.dumps(value, separators=(",", ":")) + "\n")


def _unusable(path: Path, error: OSError) -> MalformedError:
    return MalformedError("bad-results", f"Cannot use {path}: {error.strerror}.")
