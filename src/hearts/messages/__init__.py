"""Words as data. Code decides what to say, with `say`; a `Voice` puts it into a language.

Each language is a folder of Fluent files beside this one: see docs/messages.md.
"""

from hearts.messages.catalogue import ENGLISH, LANGUAGES
from hearts.messages.message import Message, Speech, say
from hearts.messages.voice import Voice

__all__ = ["ENGLISH", "LANGUAGES", "Message", "Speech", "Voice", "say"]
