"""A table as a log, with no I/O, clock or randomness of its own.

`decide` turns a room and a command into events, or raises `Refused`. Once the events are stored,
`apply` folds them into the next room. After every change the caller owes the room three things:
a `Tick` (and another at `next_deadline`), a `ComputerMove` for each of its `computer_turns`, and
the filing of its `finished_deal`. A solo game is a room with one person in it.
"""

from hearts.rooms.clock import next_deadline
from hearts.rooms.codec import from_json, to_json
from hearts.rooms.commands import Ask, Command, ComputerMove, ComputerTurn, Enter, Refused, Tick
from hearts.rooms.decider import create, create_practice, create_set, decide
from hearts.rooms.events import Event, is_checkpoint
from hearts.rooms.finished import FinishedDeal, Participant, finished_deal
from hearts.rooms.moves import coached_view, computer_turns
from hearts.rooms.reducer import apply, load
from hearts.rooms.seating import shut_out
from hearts.rooms.state import DecisionId, Mode, Room, SetDeal, Settings
from hearts.rooms.view import RoomView, view_for

__all__ = [
    "Ask",
    "Command",
    "ComputerMove",
    "ComputerTurn",
    "DecisionId",
    "Enter",
    "Event",
    "FinishedDeal",
    "Mode",
    "Participant",
    "Refused",
    "Room",
    "RoomView",
    "SetDeal",
    "Settings",
    "Tick",
    "apply",
    "coached_view",
    "computer_turns",
    "create",
    "create_practice",
    "create_set",
    "decide",
    "finished_deal",
    "from_json",
    "is_checkpoint",
    "load",
    "next_deadline",
    "shut_out",
    "to_json",
    "view_for",
]
