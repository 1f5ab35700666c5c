"""The coach at a physical game: a seat's view built from taps. No I/O, clock or randomness.

`Entries` hold what was tapped for one deal, right or wrong. `read` works out what follows from
them, so a correction is only a changed entry. An `Evening` is the game's deals and score sheet,
and a `Journal` is every state that an evening has been in.
"""

from hearts.realtable.entries import ME, Entries, Part, Spot
from hearts.realtable.evening import Evening, Row
from hearts.realtable.journal import Journal
from hearts.realtable.reading import Reading, Stage, read

__all__ = ["ME", "Entries", "Evening", "Journal", "Part", "Reading", "Row", "Spot", "Stage", "read"]
