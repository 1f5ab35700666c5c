"""What a browser at a real table sends."""

from typing import Annotated

from pydantic import Field, StringConstraints

from hearts.formats.codec import CardField
from hearts.realtable import Tap
from hearts.wire.base import Incoming

MAX_TAPS = 100


class RealTaps(Incoming):
    """Taps in the order made, for the game that the browser last saw, if it saw one."""

    table: Annotated[str, StringConstraints(max_length=64)] | None = None
    taps: Annotated[list[Tap], Field(min_length=1, max_length=MAX_TAPS)]


class RealNewGame(Incoming):
    """The game to leave. Naming it makes a repeated request harmless."""

    table: Annotated[str, StringConstraints(max_length=64)] | None


class RealQuestion(Incoming):
    """Asks for advice on a decision, and for a verdict on `cards`."""

    decision: Annotated[str, StringConstraints(max_length=100)]
    cards: Annotated[list[CardField], Field(max_length=3)] | None = None
