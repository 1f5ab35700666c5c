"""From what was mined to the file that players get, and checking that file."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection
from hashlib import sha256
from itertools import chain
from pathlib import Path
from statistics import mean

from benchmarks.learning.fairness import DEEP, examine
from benchmarks.learning.mining import Json, idea_of
from benchmarks.learning.play import ONLY_IN
from hearts import engine
from hearts.engine import Level
from hearts.learn import collection
from hearts.learn.puzzle import Puzzle, options_of

_SEEDS = range(8)
_SCALE = 500
_ANCHORS = (600, 1000, 1300, 1800)
"""The ratings given to a random card, `beginner`, `casual` and the network."""
_WEIGHTS = (1, 1, 3, 1)
"""Puzzles are mined for tripping `casual`, so a weaker player often gets one right by luck."""
_MOST_EASY = 0.19
"""The share of puzzles that `casual` may always solve."""


def solves(puzzle: Puzzle, level: Level, seed: int) -> bool:
    """In a pass, whether the level's own three cards include a right one."""
    return not puzzle.right.isdisjoint(engine.choose(puzzle.view, level, seed))


def _panel(puzzle: Puzzle) -> tuple[float, ...]:
    """How often each of the anchors solves it."""
    view, right = puzzle.view, puzzle.right
    options = set(options_of(engine.analyse(view, 0, 0), puzzle.given).values())
    liked = sum(option.prior for option in options if not right.isdisjoint(option.cards))
    levels = (
        mean(not right.isdisjoint(engine.choose(view, level, seed)) for seed in _SEEDS)
        for level in (Level.BEGINNER, Level.CASUAL)
    )
    guess = len(right) / len(view.legal - puzzle.given)
    return guess, *levels, liked / (sum(option.prior for option in options) or 1)


def _difficulty(panel: tuple[float, ...]) -> int:
    """The rating of a puzzle against which the panel would be expected to score as it does."""

    def surprise(rating: int) -> float:
        expected = (1 / (1 + 10 ** ((rating - anchor) / _SCALE)) for anchor in _ANCHORS)
        return abs(sum(w * (a - b) for w, a, b in zip(_WEIGHTS, panel, expected, strict=True)))

    return min(range(400, 2410, 10), key=surprise)


def _shipped() -> list[Json]:
    return list(map(json.loads, collection.FILE.read_text("utf-8").splitlines()))


def _write(entries: Collection[Json]) -> None:
    lines = [json.dumps(entry, separators=(",", ":")) for entry in entries]
    collection.FILE.write_text("\n".join(lines) + "\n", "utf-8")
    print(f"{len(lines):,} puzzles in {collection.FILE.stat().st_size:,} bytes")
    for theme, count in Counter(entry["theme"] for entry in entries).most_common():
        print(f"{count:5} {theme}")


def ship(found: Path) -> None:
    """Add the puzzles in `found`, and give every puzzle the theme that the coach now names.

    An id comes from its position, so none is added twice.
    """
    entries: dict[str, Json] = {}
    easy: defaultdict[str, list[str]] = defaultdict(list)
    for entry in chain(_shipped(), *map(json.loads, found.read_text().splitlines())):
        name = sha256(json.dumps(entry["position"]).encode()).hexdigest()[:10]
        if name in entries:
            continue
        puzzle = Puzzle.read({"id": name} | entry)
        theme = idea_of(puzzle.view, puzzle.advice(min(puzzle.right)))
        if theme is None or ONLY_IN.get(theme) != ONLY_IN.get(puzzle.theme):
            continue
        panel = _panel(puzzle)
        entries[name] = {"id": name} | entry | {"theme": theme, "difficulty": _difficulty(panel)}
        if panel[2] == 1:
            easy[theme].append(name)
    while sum(map(len, easy.values())) > _MOST_EASY * len(entries):
        del entries[max(easy.values(), key=len).pop()]
    _write(entries.values())


def recheck(seed: int, every: int, *, drop: bool = False) -> None:
    """Search each `every`th puzzle again, and set all of them to `casual`.

    With --drop, those that are not fair on this seed too are no longer shipped.
    """
    puzzles = list(collection.puzzles().values())
    missed = sum(not solves(puzzle, Level.CASUAL, seed) for puzzle in puzzles)
    print(f"casual goes wrong in {missed:,} of {len(puzzles):,}", flush=True)
    held, unfair = 0, set()
    for count, puzzle in enumerate(puzzles[::every], 1):
        finding = examine(puzzle.view, puzzle.given, seed, DEEP)
        held += finding.right == puzzle.right
        if finding.right != puzzle.right or not finding.fair:
            unfair.add(puzzle.id)
        if count % 100 == 0 or count == len(puzzles[::every]):
            fair = count - len(unfair)
            print(
                f"of {count:,}, the answer holds in {held:,}; by the full margin in {fair:,}",
                flush=True,
            )
    if drop:
        _write([entry for entry in _shipped() if entry["id"] not in unfair])
