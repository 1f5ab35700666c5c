"""Servers and devices with no luck in them, so that a test meets the same cards on every run.

`python -m tests.support.luck` is the `hearts` command, made so.
"""

import inspect
from datetime import date
from random import Random

import pytest

from hearts.bundle import runtime
from hearts.cli.main import main
from hearts.history import daily
from hearts.learn import pages
from hearts.rooms import clock, dealing
from hearts.rules.cards import DECK
from hearts.server.pacing import Pacer
from hearts.server.search import SearchPool
from hearts.tables import computers

_NEVER = 3600


def _shuffled(draft):
    live = draft.room.live
    return tuple(Random(live.serial if live else 0).sample(DECK, len(DECK)))


# Nothing can be patched inside a browser, so the files that are packed for it get these endings.
_ENDINGS = {
    "hearts/rooms/dealing.py": (
        f"from random import Random\n{inspect.getsource(_shuffled)}shuffled = _shuffled\n"
    ),
    "hearts/tables/computers.py": "getrandbits = lambda _: 0\n",
}


def _packed(folder, paths, read=runtime._read):
    return ((name, body + _ENDINGS.get(name, "").encode()) for name, body in read(folder, paths))


def remove_luck(patch):
    """Every room gets the same deals in turn, and its computers answer the same play alike.

    Every player gets the same puzzles, and nothing hangs on how busy the machine is.
    """
    patch.setattr(dealing, "shuffled", _shuffled)
    patch.setattr(computers, "getrandbits", lambda _: 0)
    patch.setattr(runtime, "_read", _packed)
    patch.setattr(daily, "today", lambda: date(2026, 6, 1))
    patch.setattr(pages, "Random", lambda _: Random(0))
    # A script plays fast enough to pass for a crowd, whose searches shrink with the machine's load.
    patch.setattr(Pacer, "grant", lambda *_: 1.0)
    patch.setattr(Pacer, "trim", lambda _, effort, *__: effort)
    patch.setattr(SearchPool, "patience", _NEVER)
    # A room stops waiting for a slow page only in the tests that shorten these.
    for wait in ("GRACE", "HOST_GRACE", "LINGER", "PATIENCE"):
        patch.setattr(clock, wait, _NEVER)


if __name__ == "__main__":
    patch = pytest.MonkeyPatch()
    remove_luck(patch)
    # Grading each hand unasked would take a second from whichever test came next.
    patch.setattr(SearchPool, "spare", False)
    main()
