"""What the computers are called. The client draws a face for each name."""

from collections.abc import Iterable

from hearts.engine.levels import Level
from hearts.rules.seats import SEATS

_UNDERSTUDY = "Bao"
CAST = {
    Level.BEGINNER: ("Milo", "Tilly", _UNDERSTUDY, "Pip"),
    Level.CASUAL: ("Fern", "Otto", _UNDERSTUDY, "Bruno"),
    Level.STRONG: ("Gus", "Cleo", _UNDERSTUDY, "Ruby"),
    Level.EXPERT: ("Iris", "Rex", _UNDERSTUDY, "Luna"),
}
"""By seat. South is the host's, so its computer is seldom needed there."""


def computer_names(level: Level, people: Iterable[str], *, south_free: bool) -> tuple[str, ...]:
    """A name for each seat's computer, which gives way to a person of the same name."""
    taken = {name.casefold() for name in people}
    spares = [] if south_free or _UNDERSTUDY.casefold() in taken else [_UNDERSTUDY]
    return tuple(
        name if name.casefold() not in taken else spares.pop() if spares else seat.compass
        for seat, name in zip(SEATS, CAST[level], strict=True)
    )
