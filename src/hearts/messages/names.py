"""Names that nobody typed. They are stored in English, and shown in the reader's language."""

import re
from collections.abc import Sequence

from hearts.messages.message import say
from hearts.messages.voice import Voice
from hearts.rules.seats import SEATS, Seat

PLACES = ("Across", "Right", "You", "Left")
"""By seat, at a physical table."""
_NUMBERED = re.compile(r"Player ([1-9][0-9]{0,3})")


def shown_name(name: str, seat: Seat | None = None, language: str | None = None) -> str:
    """A compass point or a place is taken for a stand-in only at its own seat."""
    voice = Voice(language=language)
    if seat is not None and name == seat.compass:
        return voice(say("compass", point=seat.name))
    if seat is not None and name == PLACES[seat]:
        return voice(say("place", point=seat.name))
    if numbered := _NUMBERED.fullmatch(name):
        return voice(say("unnamed", number=numbered[1]))
    return name


def shown_names(names: Sequence[str]) -> tuple[str, ...]:
    return tuple(map(shown_name, names, SEATS))
