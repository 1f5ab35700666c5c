"""Every state that a game has been in."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from hearts.realtable.events import Event, apply
from hearts.realtable.game import RealGame

_UNDOS_FORESEEN = 8


@dataclass(frozen=True, slots=True)
class Journal:
    """The first event sets the game up, and cannot be undone."""

    states: tuple[RealGame, ...]
    taps: frozenset[str]
    """The ids of the taps recorded, so that one sent twice counts once."""

    @property
    def game(self) -> RealGame:
        return self.states[-1]

    @property
    def can_undo(self) -> bool:
        return len(self.states) > 1

    @property
    def plain_undos(self) -> int:
        """How many of the next few undos each take off the last card and nothing else."""
        recent = self.states[: -_UNDOS_FORESEEN - 2 : -1]
        for count, (later, earlier) in enumerate(pairwise(recent)):
            spot = later.entries.last_spot
            if spot is None or later.with_entries(later.entries.remove(spot)) != earlier:
                return count
        return max(0, len(recent) - 1)


def load(events: Iterable[Event], journal: Journal | None = None) -> Journal:
    """The journal after these events."""
    states, taps = (list(journal.states), set(journal.taps)) if journal else ([], set())
    for event in events:
        taps.add(event.tap)
        if event.undo:
            states.pop()
        else:
            states.append(apply(states[-1] if states else RealGame(), event))
    return Journal(tuple(states), frozenset(taps))
