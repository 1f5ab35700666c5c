"""From what was mined to the file that players get, and checking that file."""

import json
from collections import Counter
from hashlib import sha256
from pathlib import Path
from statistics import mean

from benchmarks.learning.fairness import DEEP, examine
from benchmarks.learning.mining import Json
from hearts import engine
from hearts.engine import Level
from hearts.learn import collection
from hearts.learn.puzzle import Puzzle, options_of

_SEEDS = range(4)
_SCALE = 500
_PANEL = {"guess": 600, "beginner": 1000, "casual": 1300, "network": 1800}
"""The ratings that anchor the scale. Only their order and rough spacing matter."""


def solves(puzzle: Puzzle, level: Level, seed: int) -> bool:
    """In a pass, whether the level's own three cards include a right one."""
    chosen = engine.choose(puzzle.view, level, seed)
    return not puzzle.right.isdisjoint(chosen)


def difficulty(puzzle: Puzzle) -> int:
    """The rating of a puzzle against which the panel would be expected to score as it does."""
    view = puzzle.view
    priors = options_of(engine.analyse(view, 0, 0), puzzle.given)
    liked = {option.cards: option.prior for card, option in priors.items() if card in puzzle.right}
    score = (
        len(puzzle.right) / len(view.legal - puzzle.given)
        + sum(
            mean(not puzzle.right.isdisjoint(engine.choose(view, level, seed)) for seed in _SEEDS)
            for level in (Level.BEGINNER, Level.CASUAL)
        )
        + sum(liked.values()) / (sum({o.cards: o.prior for o in priors.values()}.values()) or 1)
    )

    def miss(rating: int) -> float:
        return abs(score - sum(1 / (1 + 10 ** ((rating - r) / _SCALE)) for r in _PANEL.values()))

    return min(range(400, 2410, 10), key=miss)


def ship(found: Path) -> None:
    """Write every puzzle in `found`. An id comes from its position, so mining again keeps it."""
    rated = collection.puzzles() if collection.FILE.exists() else {}
    entries: dict[str, Json] = {}
    for line in found.read_text().splitlines():
        for entry in json.loads(line):
            name = sha256(json.dumps(entry["position"]).encode()).hexdigest()[:10]
            entry = {"id": name} | entry
            rating = rated[name].difficulty if name in rated else difficulty(Puzzle.read(entry))
            entries[name] = entry | {"difficulty": rating}
    lines = [json.dumps(entry, separators=(",", ":")) for entry in entries.values()]
    collection.FILE.write_text("\n".join(lines) + "\n", "utf-8")
    print(f"{len(lines):,} puzzles in {collection.FILE.stat().st_size:,} bytes")
    print(
        *(f"{n:5} {t}" for t, n in Counter(e["theme"] for e in entries.values()).most_common()),
        sep="\n",
    )


def recheck(seed: int, every: int) -> None:
    """Search each `every`th puzzle again, and set all of them to `casual`."""
    puzzles = list(collection.puzzles().values())
    missed = sum(not solves(puzzle, Level.CASUAL, seed) for puzzle in puzzles)
    print(f"casual goes wrong in {missed:,} of {len(puzzles):,}", flush=True)
    held = fair = 0
    for count, puzzle in enumerate(puzzles[::every], 1):
        finding = examine(puzzle.view, puzzle.given, seed, DEEP)
        held += finding.right == puzzle.right
        fair += finding.right == puzzle.right and finding.fair
        if count % 100 == 0 or count == len(puzzles[::every]):
            print(
                f"of {count:,}, the answer holds in {held:,}; by the full margin in {fair:,}",
                flush=True,
            )
