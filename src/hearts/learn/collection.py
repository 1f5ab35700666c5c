"""The rated puzzles, and which to set next."""

import json
from collections.abc import Sequence
from functools import cache
from heapq import nsmallest
from pathlib import Path
from random import Random

from hearts.coach.themes import Theme
from hearts.learn.puzzle import Puzzle
from hearts.learn.rating import Rating
from hearts.store import Answer

FILE = Path(__file__).with_name("puzzles.jsonl")
_NEAREST = 12


@cache
def puzzles() -> dict[str, Puzzle]:
    lines = FILE.read_text("utf-8").splitlines()
    return {puzzle.id: puzzle for puzzle in map(Puzzle.read, map(json.loads, lines))}


def next_puzzle(answers: Sequence[Answer], theme: Theme | None, luck: Random) -> Puzzle:
    """One near the player's level that they have not tried, while there is one.

    A mixed set keeps to the standard rules, and changes its theme with each puzzle.
    """
    tried = {answer.id for answer in answers}
    suited, last = Rating(answers).suited, answers[-1].theme if answers else None
    themes = {theme} if theme else {one for one in Theme if one not in (last, Theme.WIN_THE_JACK)}
    pool = [puzzle for puzzle in puzzles().values() if puzzle.theme in themes]
    fresh = [puzzle for puzzle in pool if puzzle.id not in tried]
    if not fresh:
        # Repeats are not recorded, so only fresh luck moves on from one.
        return Random().choice(pool)
    near = nsmallest(_NEAREST, fresh, key=lambda puzzle: abs((puzzle.difficulty or 0) - suited))
    return luck.choice(near)
