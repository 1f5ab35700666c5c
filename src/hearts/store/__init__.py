"""Durable storage on SQLite or PostgreSQL, for use from asyncio.

The store knows no game logic. Events, records and summaries are JSON that their owners version.
`Store.open` gives a store with these parts:

- `players`: identities, their secrets and transfer links;
- `rooms`: event logs, to which finished hands and games are attached as they are appended;
- `archive`: those hands and games, which outlive their rooms, and share links;
- `grades`: the grading queue, and mistakes to practise;
- `answers`: progress in the course and the puzzles.
"""

from hearts.store.errors import (
    ConflictError,
    DatabaseInUseError,
    StoreError,
    UnavailableError,
    UnusableDatabaseError,
)
from hearts.store.store import Store
from hearts.store.values import (
    Answer,
    Change,
    FinishedGame,
    FinishedHand,
    GradedHand,
    HandLine,
    Json,
    Kind,
    Log,
    Mistake,
    Player,
    Room,
    StoredGame,
    StoredHand,
    Totals,
    Try,
    game_id,
    hand_id,
)

__all__ = [
    "Answer",
    "Change",
    "ConflictError",
    "DatabaseInUseError",
    "FinishedGame",
    "FinishedHand",
    "GradedHand",
    "HandLine",
    "Json",
    "Kind",
    "Log",
    "Mistake",
    "Player",
    "Room",
    "Store",
    "StoreError",
    "StoredGame",
    "StoredHand",
    "Totals",
    "Try",
    "UnavailableError",
    "UnusableDatabaseError",
    "game_id",
    "hand_id",
]
