"""The coach at a physical game: a seat's view built from taps. No I/O, clock or randomness.

`Entries` hold what was tapped for one deal, right or wrong. `deal_state` works out what follows
from them, so a correction is only a changed entry. A `RealGame` is the deals and the score sheet.
As in `hearts.rooms`, `decide` turns a tap into events, and `load` folds those into a `Journal`.
"""

from hearts.realtable.commands import Tap
from hearts.realtable.deal_state import DealState, Stage
from hearts.realtable.decider import create, decide
from hearts.realtable.entries import ME, Entries, Part, Spot
from hearts.realtable.events import Event, from_json, to_json
from hearts.realtable.game import RealGame, Row
from hearts.realtable.journal import Journal, load

__all__ = [
    "ME",
    "DealState",
    "Entries",
    "Event",
    "Journal",
    "Part",
    "RealGame",
    "Row",
    "Spot",
    "Stage",
    "Tap",
    "create",
    "decide",
    "from_json",
    "load",
    "to_json",
]
