"""People's names: plain text, in any script."""

import unicodedata
from collections.abc import Collection

from hearts.messages import say
from hearts.rules.errors import IllegalError

NAME_LENGTH = 20
# Accents and vowel signs are not counted as letters, so they need a limit of their own.
_CODE_POINTS = 60
# Persian, Indic scripts and emoji are spelt with these two invisible joiners.
_JOINERS = "\u200c\u200d"
# Classed as letters or symbols, but drawn as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(typed: str, taken: Collection[str] = ()) -> str:
    """The name as it will be shown, numbered if it is `taken`; or `IllegalError`.

    Control characters go, among them those that would reverse the text around the name.
    """
    kept = "".join(character for character in typed if _printable(character))
    name = " ".join(unicodedata.normalize("NFC", kept).split())
    letters = sum(unicodedata.category(c)[0] != "M" and c not in _JOINERS + " " for c in name)
    if not letters:
        raise IllegalError("bad-name", say("refusal-type-name-first"))
    length = letters + name.count(" ")
    if length > NAME_LENGTH or len(name) > _CODE_POINTS:
        raise IllegalError(
            "bad-name", say("refusal-name-can-most-characters", name_length=NAME_LENGTH)
        )
    used = {other.casefold() for other in taken}
    unique, number = name, 1
    while unique.casefold() in used:
        number += 1
        suffix = f" {number}"
        excess = max(0, length + len(suffix) - NAME_LENGTH)
        unique = name[: len(name) - excess].rstrip() + suffix
    return unique


def _printable(character: str) -> bool:
    if character.isspace() or character in _JOINERS:
        return True
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs") and character not in _BLANKS
