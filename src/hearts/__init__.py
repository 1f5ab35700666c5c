"""Learn and play the card game Hearts.

Only the names exported here are public; the submodules may change in any release.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from hearts.rules.errors import HeartsError

__all__ = ["HeartsError", "Replay", "replay"]


@dataclass(frozen=True, slots=True)
class Replay:
    """The outcome of a finished hand."""

    scores: dict[str, int]
    """That hand's score for each of `N`, `E`, `S` and `W`."""


def replay(record: Mapping[str, object]) -> Replay:
    """Play a record through under its rules.

    A malformed or illegal one raises `HeartsError`, a `ValueError` that names the card or field.
    """
    # Imported late so that loading the engine or the coach never loads the full deal.
    from hearts.formats.replay import read_record

    return Replay(read_record(record).scores)
