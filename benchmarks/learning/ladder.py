"""Each level of computer solves puzzles as a player would, and earns a rating."""

from functools import cache
from random import Random
from statistics import mean, stdev

from benchmarks.learning.shipping import solves
from hearts.engine import Level
from hearts.learn import collection
from hearts.learn.rating import Rating
from hearts.store import Answer


def climb(level: Level, player: int, count: int) -> list[Answer]:
    answers: list[Answer] = []
    luck = Random(player)
    for turn in range(count):
        puzzle = collection.next_puzzle(answers, None, luck)
        # The two levels that think do not vary, and the expert is slow.
        solved = _solves(puzzle.id, level, player * (level in (Level.BEGINNER, Level.CASUAL)))
        answers.append(Answer(puzzle.id, puzzle.theme, solved, puzzle.difficulty, turn))
    return answers


@cache
def _solves(name: str, level: Level, seed: int) -> bool:
    return solves(collection.puzzles()[name], level, 1000 + seed)


def ladder(players: int, count: int) -> None:
    """Rate so many players of each level, on `count` puzzles each."""
    ratings = {}
    for level in Level:
        runs = [climb(level, player, count) for player in range(players)]
        ratings[level] = own = [Rating(run).value for run in runs]
        solved = mean(answer.solved for run in runs for answer in run[count // 4 :])
        interval = 1.96 * stdev(own) / players**0.5
        print(f"{level:9} {mean(own):.0f} ± {interval:.0f}; once settled, solves {solved:.0%}")
    ordered = sum(list(four) == sorted(set(four)) for four in zip(*ratings.values(), strict=True))
    print(f"all four in order in {ordered} of {players} runs of {count} puzzles")
