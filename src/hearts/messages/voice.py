"""Who is being spoken to, and in what language."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from hearts.messages.catalogue import ENGLISH, LANGUAGES
from hearts.messages.message import Message
from hearts.rules.seats import Seat

_language = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Put all that is said within into this language, or into English if there is no such one."""
    token = _language.set(language if language and language in LANGUAGES else ENGLISH)
    try:
        yield
    finally:
        _language.reset(token)


@dataclass(frozen=True, slots=True)
class Voice:
    """Call it with a message, or with several, for the text."""

    you: Seat | None = None
    """The reader's seat."""
    names: Sequence[str] | None = None
    """What to call each seat, indexed by seat; by default, the points of the compass."""
    language: str | None = None
    """By default, whichever is being spoken when it is called."""

    def __call__(self, said: Message | Iterable[Message]) -> str:
        # Fluent and Babel are slow to import, and most commands say nothing.
        from hearts.messages.rendering import render

        reader = self.you, tuple(self.names or ()), self.language or _language.get()
        if isinstance(said, Message):
            return render(said, *reader)
        return " ".join(render(message, *reader) for message in said)


def switch_to(language: str) -> None:
    """For the rest of the present `speaking`."""
    _language.set(language)


def spoken_language() -> str:
    return _language.get()
