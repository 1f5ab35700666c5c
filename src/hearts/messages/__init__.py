"""Words as data. Code decides what to say, with `say`; a `Voice` puts it into a language.

Each language is a folder of Fluent files beside this one: see docs/messages.md.
"""

from hearts.messages.catalogue import ENGLISH, LANGUAGES
from hearts.messages.message import Message, Speech, say
from hearts.messages.names import shown_name, shown_names
from hearts.messages.voice import Voice, speaking, spoken_language

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "Message",
    "Speech",
    "Voice",
    "say",
    "shown_name",
    "shown_names",
    "speaking",
    "spoken_language",
]
