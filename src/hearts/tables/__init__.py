"""Running tables of either kind: a room with dealt cards, or a Real table.

A `TableKind` is a pure state machine. `TableLog` carries out its commands and saves their events,
with the history that they complete, in one append. `LiveRoom` adds what a room needs while people
are connected: computers, clocks and snapshots.

Nothing here knows of HTTP, threads or SQL. All that it needs is an event loop and a `Logs`.
"""
