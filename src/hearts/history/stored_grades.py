"""A hand's grades as the store keeps them.

Version 2 holds messages, so they can be told in any language and with any names. Version 1 held
finished English, which is still shown as it was written, and is still what exports look like.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, PlainSerializer, PlainValidator

from hearts import coach
from hearts.coach import Grade, Theme
from hearts.formats.codec import CardField
from hearts.history.mistake_names import published, theme_of
from hearts.messages import Message, Speech, Voice, say

VERSION = 2


def _speech(stored: Any) -> Speech:
    if isinstance(stored, str):
        return (say("review-prose", text=stored),)
    return tuple(Message.from_json(one) if isinstance(one, dict) else one for one in stored)


_Speech = Annotated[
    Speech, PlainValidator(_speech), PlainSerializer(lambda said: [one.to_json() for one in said])
]
_Points = Annotated[float, PlainSerializer(lambda points: round(points, 2))]


class _Decision(BaseModel):
    """The fields of `coach.Graded` that are kept."""

    trick: int
    chosen: tuple[CardField, ...]
    best: tuple[CardField, ...]
    forced: bool
    grade: Grade
    lost: _Points
    mistake: Annotated[Theme | None, BeforeValidator(lambda name: name and theme_of(name))]
    comment: _Speech
    advice: _Speech
    expected: _Points
    expected_best: _Points


def write(grades: coach.Review) -> dict[str, Any]:
    return {"version": VERSION, "decisions": list(map(_written, grades.decisions))}


def read(stored: Mapping[str, Any] | None) -> coach.Review | None:
    """Grades of a later version count as none."""
    if stored is None or stored.get("version") not in (1, VERSION):
        return None
    decisions = [coach.Graded(**dict(_Decision(**each))) for each in stored["decisions"]]
    grades = coach.summarise(decisions)
    if stored["version"] == 1:
        return replace(grades, lost=stored["lost"], lesson=_speech(stored["lesson"]))
    return grades


def choices(stored: Mapping[str, Any]) -> Iterator[tuple[int, float, Theme | None]]:
    """The trick, loss and kind of slip of each unforced decision. Far quicker than `read`."""
    for each in stored["decisions"] if stored.get("version") in (1, VERSION) else ():
        if not each["forced"]:
            yield each["trick"], each["lost"], each["mistake"] and theme_of(each["mistake"])


def aided_tricks(notes: Mapping[str, Any]) -> set[int]:
    """From a hand's notes, the tricks in which the player had help; the pass is 0."""
    return {place // 4 + 1 for place in notes.get("aided", ())}


def in_words(grades: coach.Review, places: Mapping[int, int], voice: Voice) -> dict[str, Any]:
    """As version 1, with each mistake's theme added. `places` are the decisions', by trick."""
    return {
        "version": 1,
        "decisions": [
            {"decision": places[each.trick]}
            | _written(each)
            | published(each.mistake)
            | {"comment": voice(each.comment), "advice": voice(each.advice)}
            for each in grades.decisions
        ],
        "lost": round(grades.lost, 2),
        "lesson": voice(grades.lesson),
        "key": None if grades.key is None else places[grades.decisions[grades.key].trick],
    }


def _written(graded: coach.Graded) -> dict[str, Any]:
    return _Decision.model_validate(graded, from_attributes=True).model_dump(mode="json")
