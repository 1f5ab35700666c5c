"""Hands cards, suits and seats to Fluent, so that a message can show them and choose by them."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

from hearts.messages.catalogue import source
from hearts.messages.message import Argument, Message, say
from hearts.messages.voice import Voice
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

    def format(self, locale: object) -> str:
        return self.text

    def __eq__(self, other: object) -> bool:
        return self.variant == other


def render(message: Message, voice: Voice) -> str:
    names = tuple(voice.names or ())
    return _rendered(message.key, voice.you, names, voice.language, **dict(message.arguments))


# Typed, since a card, a seat and a number can be equal.
@lru_cache(maxsize=16_384, typed=True)
def _rendered(
    key: str, you: Seat | None, names: tuple[str, ...], language: str, /, **given: Argument
) -> str:
    """Kept, since a table's every update repeats most of what the coach last said."""
    bundle, voice = _bundle(language), Voice(you, names, language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    arguments = {name: _word(argument, voice) for name, argument in given.items()}
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise ValueError(f"message {key}: {errors[0]}")
    # A long message is wrapped in its file.
    return str(text).replace("\n", " ")


@cache
def _bundle(language: str) -> FluentBundle:
    voice = Voice(language=language)
    functions: dict[str, Any] = {
        "COUNT": lambda listed: len(listed.items),
        "EITHER": lambda listed: _listing(listed.items, "or", voice),
        "NAME": lambda seat: seat.name,
        "ONE": lambda suit: _fixed(say("suit-one", suit=suit.variant), language),
        "WORDS": lambda number: _fixed(say("number", number=number), language),
    }
    bundle = FluentBundle([language], functions, use_isolating=False)
    bundle.add_resource(FluentResource(source(language)))
    return bundle


@cache
def _fixed(message: Message, language: str) -> str:
    return render(message, Voice(language=language))


def _word(argument: Argument, voice: Voice) -> Any:
    language = voice.language
    match argument:
        case Card():
            index = say("card", rank=argument.rank_name, sign=argument.suit.sign)
            return _Word(_fixed(index, language), argument.code[::-1])
        case Suit():
            return _Word(_fixed(say("suit", suit=argument.plural), language), argument.plural)
        case Seat():
            compass = say("compass", point=argument.name)
            name = voice.names[argument] if voice.names else _fixed(compass, language)
            if argument is voice.you:
                return _Word(_fixed(say("you"), language), "you", name=name)
            return _Word(name, "other", name=name)
        case int() if argument < 0:
            return _Word(f"−{-argument}", "one" if argument == -1 else "other")
        case tuple():
            items = tuple(_word(item, voice) for item in argument)
            variant = "you" if "you" in items else "other"
            return _Word(_listing(items, "and", voice), variant, items)
    return argument


def _listing(items: tuple[_Word, ...], joint: str, voice: Voice) -> str:
    if len(items) < 2:
        return "".join(item.text for item in items)
    *most, last = (item.text for item in items)
    return render(say("list", most=", ".join(most), last=last, joint=joint), voice)
