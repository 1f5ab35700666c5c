"""A server with no luck in it, so that a test meets the same cards on every run.

`python -m tests.support.luck` is the `hearts` command, made so.
"""

from datetime import date
from random import Random

import pytest

from hearts.cli.main import main
from hearts.history import daily
from hearts.rooms import dealing
from hearts.rules.cards import DECK
from hearts.server.search import SearchPool
from hearts.tables import computers


def _shuffled(draft):
    live = draft.room.live
    return tuple(Random(live.serial if live else 0).sample(DECK, len(DECK)))


def remove_luck(patch):
    """Every room gets the same deals in turn, and its computers answer the same play alike."""
    patch.setattr(dealing, "shuffled", _shuffled)
    patch.setattr(computers, "getrandbits", lambda _: 0)
    patch.setattr(daily, "today", lambda: date(2026, 6, 1))


if __name__ == "__main__":
    patch = pytest.MonkeyPatch()
    remove_luck(patch)
    # Grading each hand unasked would take a second from whichever test came next.
    patch.setattr(SearchPool, "spare", False)
    main()
