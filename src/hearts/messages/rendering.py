"""Hands cards, suits and seats to Fluent, so that a message can show them and choose by them.

`web/src/lib/language/fluent.ts` does the same for the client's own messages.
"""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

from hearts.messages.catalogue import source
from hearts.messages.message import Argument, Message, say
from hearts.messages.names import shown_name
from hearts.rules.cards import Card, Suit
from hearts.rules.seats import Seat


@dataclass(frozen=True, eq=False)
class _Word(FluentType):
    """Shown as `text`, but matched by `variant`: a player who is called "you" is not the reader."""

    text: str
    variant: str
    items: tuple["_Word", ...] = ()
    name: str = ""
    """A seat's name, even if it is the reader's."""
    rank: str = ""
    typed: bool = False
    """Whether it starts with someone's name."""

    def format(self, locale: object) -> str:
        return self.text

    def __str__(self) -> str:
        return self.text

    def __eq__(self, other: object) -> bool:
        return self.variant == other


class _Bundle(FluentBundle):
    """Parses a message when it is first wanted: in a browser, all of them would delay the start."""

    def __init__(self, language: str, functions: dict[str, Any]) -> None:
        super().__init__([language], functions, use_isolating=False)
        _, *pieces = re.split(r"^(?=([\w-]+) *=)", source(language), flags=re.MULTILINE)
        self._sources = dict(zip(pieces[::2], pieces[1::2], strict=True))

    def _lookup(self, entry_id: str, term: bool = False) -> Any:
        if entry_id not in (self._terms if term else self._messages):
            self.add_resource(FluentResource(self._sources["-" * term + entry_id]))
        return super()._lookup(entry_id, term)


def render(message: Message, you: Seat | None, names: tuple[str, ...], language: str) -> str:
    return _rendered(message.key, you, names, language, **dict(message.arguments))


# Typed, since a card, a seat and a number can be equal.
@lru_cache(maxsize=16_384, typed=True)
def _rendered(
    key: str, you: Seat | None, names: tuple[str, ...], language: str, /, **given: Argument
) -> str:
    """Kept, since a table's every update repeats most of what the coach last said."""
    arguments = {name: _word(argument, you, names, language) for name, argument in given.items()}
    return _formatted(key, arguments, language)


def _formatted(key: str, arguments: dict[str, Any], language: str) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise ValueError(f"message {key}: {errors[0]}")
    # A long message is wrapped in its file.
    return str(text).replace("\n", " ")


@cache
def _bundle(language: str) -> FluentBundle:
    def in_form(word: Any, form: str) -> Any:
        if isinstance(word, _Word) and word.items:
            items = tuple(in_form(item, form) for item in word.items)
            return replace(
                word, text=_listing(items, "and", language), items=items, typed=items[0].typed
            )
        text = _formatted(f"as-{form}", {"it": word}, language)
        if not isinstance(word, _Word):
            return text
        return replace(word, text=text, typed=word.typed and text.startswith(word.text))

    functions: dict[str, Any] = {
        "AS": in_form,
        "CAP": _capitalised,
        "COUNT": lambda listed: len(listed.items),
        "EITHER": lambda listed: _listing(listed.items, "or", language),
        "INITIAL": _initial,
        "NAME": lambda seat: getattr(seat, "name", "") or str(seat),
        "ONE": lambda suit: _fixed(say("suit-one", suit=suit.variant), language),
        "RANK": lambda card: getattr(card, "rank", ""),
        "VOWEL": lambda word: "yes" if _initial(word) in tuple("aeiou") else "no",
        "WORDS": lambda number: _fixed(say("number", number=number), language),
    }
    return _Bundle(language, functions)


def _capitalised(word: object) -> str:
    """A name stays as it was typed."""
    text = str(word)
    return text if getattr(word, "typed", False) else text[:1].upper() + text[1:]


def _initial(word: object, letters: int = 1) -> str:
    spelled = unicodedata.normalize("NFD", str(word).lower())
    return "".join(letter for letter in spelled if not unicodedata.combining(letter))[:letters]


def _fixed(message: Message, language: str) -> str:
    return render(message, None, (), language)


def _word(argument: Argument, you: Seat | None, names: tuple[str, ...], language: str) -> Any:
    match argument:
        case Card():
            index = _fixed(say("rank-index", rank=argument.rank_name), language)
            return _Word(index + argument.suit.sign, argument.code[::-1], rank=argument.rank_name)
        case Suit():
            return _Word(_fixed(say("suit", suit=argument.plural), language), argument.plural)
        case Seat():
            name = shown_name(names[argument] if names else argument.compass, argument, language)
            if argument is you:
                return _Word(_fixed(say("you"), language), "you", name=name)
            return _Word(name, "other", name=name, typed=True)
        case int() if argument < 0:
            return _Word(f"−{-argument}", "one" if argument == -1 else "other")
        case tuple():
            items = tuple(_word(item, you, names, language) for item in argument)
            variant = "you" if "you" in items else "other"
            first = items[0] if items else _Word("", "")
            return _Word(
                _listing(items, "and", language), variant, items, rank=first.rank, typed=first.typed
            )
        case Message():
            return _Word(render(argument, you, names, language), argument.key)
    return argument


def _listing(items: tuple[_Word, ...], joint: str, language: str) -> str:
    if len(items) < 2:
        return "".join(item.text for item in items)
    *most, last = (item.text for item in items)
    return _fixed(say("list", most=", ".join(most), last=last, joint=joint), language)
