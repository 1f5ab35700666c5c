"""Who is being spoken to, and in what language."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hearts.messages.catalogue import ENGLISH
from hearts.messages.message import Message
from hearts.rules.seats import Seat


@dataclass(frozen=True, slots=True)
class Voice:
    """Call it with a message, or with several, for the text."""

    you: Seat | None = None
    """The reader's seat."""
    names: Sequence[str] | None = None
    """What to call each seat, indexed by seat; by default, the points of the compass."""
    language: str = ENGLISH

    def __call__(self, said: Message | Iterable[Message]) -> str:
        # Fluent and Babel are slow to import, and most commands say nothing.
        from hearts.messages.rendering import render

        messages = (said,) if isinstance(said, Message) else said
        return " ".join(render(message, self) for message in messages)
