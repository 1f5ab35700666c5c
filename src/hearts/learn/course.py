"""The chapters: positions in `course.toml`, figures in `worth.json`, and words in `course.ftl`."""

import json
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from hearts.coach.themes import Theme
from hearts.learn.puzzle import Puzzle
from hearts.messages import Message, say
from hearts.rules.cards import Card, from_codes
from hearts.rules.view import SeatView
from hearts.store import Answer

WORTH_FILE = Path(__file__).with_name("worth.json")


@dataclass(frozen=True, slots=True)
class Step:
    """A moment of the worked example."""

    view: SeatView
    text: Message
    choice: tuple[Card, ...]
    """What the player chooses to reach the next step, if anything."""


@dataclass(frozen=True, slots=True)
class Chapter:
    theme: Theme
    example: Puzzle
    line: tuple[Card, ...]
    """The cards played from the example's position on, or those passed."""
    stops: tuple[int, ...]
    """How many of them are down at each step."""
    positions: tuple[Puzzle, ...]

    def _text(self, part: str) -> Message:
        return Message(f"course-{self.theme}-{part}")

    @property
    def texts(self) -> dict[str, Message]:
        return {part: self._text(part) for part in ("summary", "idea", "unless")}

    @property
    def worth(self) -> Message:
        worth = json.loads(WORTH_FILE.read_text("utf-8"))[self.theme]
        points, each = round(worth["a_hand"], 1), round(worth["each_time"], 1)
        return say("course-worth", theme=self.theme.value, points=points, each=each)

    @property
    def steps(self) -> list[Step]:
        start, steps = self.example.view, []
        for number, (stop, onward) in enumerate(
            zip(self.stops, (*self.stops[1:], 0), strict=True), 1
        ):
            view = _after(start, self.line[:stop])
            choosing = onward > stop and (view.must_pass or view.must_play)
            choice = self.line if view.must_pass else self.line[stop : stop + 1]
            steps.append(Step(view, self._text(f"step-{number}"), choice if choosing else ()))
        return steps


def _after(view: SeatView, cards: tuple[Card, ...]) -> SeatView:
    if view.must_pass:
        return replace(view, passed=frozenset(cards))
    for card in cards:
        view = replace(view, board=view.board.play(card))
    return view


@cache
def chapters() -> dict[Theme, Chapter]:
    """In the order of teaching."""
    stored = tomllib.loads(Path(__file__).with_name("course.toml").read_text("utf-8"))
    return {theme: _chapter(theme, stored[theme]) for theme in Theme}


def _chapter(theme: Theme, stored: Mapping[str, Any]) -> Chapter:
    def puzzle(name: object, entry: Mapping[str, Any]) -> Puzzle:
        return Puzzle.read({**entry, "id": f"{theme}-{name}", "theme": theme})

    example = stored["example"]
    return Chapter(
        theme,
        puzzle("example", example),
        from_codes(example["line"].split()),
        tuple(example["stops"]),
        tuple(puzzle(number, entry) for number, entry in enumerate(stored["positions"], 1)),
    )


def positions() -> dict[str, Puzzle]:
    return {one.id: one for chapter in chapters().values() for one in chapter.positions}


def progress(answers: Iterable[Answer]) -> dict[Theme, tuple[int, int]]:
    """For each chapter, how many of its positions are solved, and how many there are."""
    solved = {answer.id for answer in answers}
    return {
        theme: (sum(one.id in solved for one in chapter.positions), len(chapter.positions))
        for theme, chapter in chapters().items()
    }
