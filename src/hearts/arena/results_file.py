"""A match's pairings on disk, one to a line, so that it can be resumed or extended."""

import json
import logging
from dataclasses import asdict, replace
from pathlib import Path

from hearts.arena.duplicate import Match, Pairing, Tally
from hearts.arena.players import parse_player
from hearts.formats.fields import Json, write_rules
from hearts.rules.errors import MalformedError

VERSION = 1

_logger = logging.getLogger(__name__)


def load_pairings(path: Path, match: Match) -> dict[int, Pairing]:
    """The pairings played so far, by index. A missing file is started; a foreign one refused."""
    try:
        data = path.read_bytes() if path.exists() else b""
        if not data or _is_heading(data):
            # A match that never began, perhaps for a mistyped player, has no claim on the file.
            path.write_bytes(b"")
            _append(path, _heading(match) | {"weights": list(map(_fingerprint, match.players))})
            return {}
        whole = _whole_lines(data)
        heading, pairings = _parse(path, whole)
        _check(path, heading, match, sides=(0, 1))
        if whole != data:
            with path.open("r+b") as file:
                file.seek(len(whole) - 1)
                file.write(b"\n")
                file.truncate()
    except OSError as error:
        raise _unusable(path, error) from None
    return pairings


def load_rival(path: Path, match: Match) -> tuple[Match, dict[int, Pairing]]:
    """Another player's match against the same opponent on the same cards. It is only read."""
    try:
        heading, pairings = _parse(path, _whole_lines(path.read_bytes()))
    except OSError as error:
        raise _unusable(path, error) from None
    if not pairings:
        raise MalformedError("bad-results", f"{path} holds no results yet.")
    rival = replace(match, players=(heading["players"][0], match.players[1]))
    _check(path, heading, rival, sides=(1,))
    return rival, pairings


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
    match value:
        case {"version": _, "players": [str(), str()], "seed": _, "whole_games": _, "rules": _}:
            return True
    return False


def _whole_lines(data: bytes) -> bytes:
    """A run that was killed can leave half a line, and an editor can drop the last newline."""
    end = data.rfind(b"\n") + 1
    try:
        json.loads(data[end:])
    except (ValueError, RecursionError):
        return data[:end]
    return data + b"\n"


def _parse(path: Path, data: bytes) -> tuple[Json, dict[int, Pairing]]:
    lines, pairings, number = data.splitlines(), {}, 1
    try:
        if not _is_heading(lines[0]):
            raise ValueError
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
    return json.loads(lines[0]), pairings


def _check(path: Path, heading: Json, match: Match, sides: tuple[int, ...]) -> None:
    """Refuse a file of another match, or one in which these sides had other weights."""
    for key, value in _heading(match).items():
        if heading[key] != value:
            raise MalformedError(
                "other-match",
                f'{path} holds another match, with "{key}": {json.dumps(heading[key])}.',
            )
    for side in sides:
        player = match.players[side]
        if (fingerprint := _fingerprint(player)) is None:
            continue
        match heading.get("weights"):
            case [_, _] as saved if saved[side] == fingerprint:
                pass
            case None:
                _logger.warning("%s is too old to say which weights %s had.", path, player)
            case _:
                raise MalformedError(
                    "other-match",
                    f"{path} was played when {player} had other weights. Use a new file.",
                )


def _fingerprint(player: str) -> str | None:
    return parse_player(player).fingerprint


def _append(path: Path, value: Json) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.write(json.dumps(value, separators=(",", ":")) + "\n")


def _unusable(path: Path, error: OSError) -> MalformedError:
    return MalformedError("bad-results", f"Cannot use {path}: {error.strerror}.")
