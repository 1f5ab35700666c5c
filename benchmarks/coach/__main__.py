"""Run from the repository's root: `python -m benchmarks.coach`."""

from collections import defaultdict, deque
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice
from statistics import fmean, median, quantiles, stdev
from typing import Annotated

import typer

from benchmarks.coach import workers
from benchmarks.coach.hints import hints
from benchmarks.coach.properties import PROPERTIES
from benchmarks.coach.tally import Bets, Tally
from hearts.engine import Level

_ENOUGH = 1000
"""Chances stated within one deal are far from independent, so a band needs this many to count."""
_EXAMPLES = 3


def main(
    positions: Annotated[int, typer.Option(min=100, help="Unforced decisions to check.")] = 5000,
    grades: Annotated[bool, typer.Option(help="Also grade each level's choices.")] = False,
    queen_games: Annotated[int, typer.Option(min=0, help="More games, for calibration.")] = 0,
    read: Annotated[
        int, typer.Option(min=0, help="Only print this many consecutive unforced hints.")
    ] = 0,
    jobs: Annotated[int, typer.Option(min=1, help="Processes; only the times depend on it.")] = 1,
    seed: int = 1,
) -> None:
    """Measure the coach, at tables with one player of each level."""
    if read:
        workers.prepare()
        for number, text in enumerate(islice(hints(seed), read), 1):
            print(f"{number}. {text}\n")
        return
    tally = Tally()
    with ProcessPoolExecutor(jobs, initializer=workers.prepare) as pool:
        for part in pool.map(partial(workers.watch_the_queen, seed), range(queen_games)):
            tally.absorb(part)
        numbers, coached = count(), partial(workers.coach_a_game, seed, grades)
        running = deque(pool.submit(coached, next(numbers)) for _ in range(jobs))
        while len(tally.words) < positions:
            tally.absorb(running.popleft().result())
            if len(tally.words) < positions:
                running.append(pool.submit(coached, next(numbers)))
    print_faults(tally)
    print_hints(tally)
    _print_chances(tally)
    if grades:
        _print_grades(tally)
    _print_times(tally)
    raise typer.Exit(1 if tally.faults else 0)


def print_faults(tally: Tally) -> None:
    print(f"{tally.positions:,} positions, {len(tally.words):,} unforced, {tally.facts:,} facts")
    for kind in ("false", *(fault.__name__ for fault in PROPERTIES)):
        found = tally.faults.get(kind, [])
        print(f"{len(found):>5}  {kind.replace('_', ' ')}")
        for text in found[:_EXAMPLES]:
            print(f"    {text}")


def print_hints(tally: Tally) -> None:
    hints = len(tally.words)
    print(f"\nPlan changes a hand, in {len(tally.changes):,} hands")
    for name, changes in (("unasked", tally.changes), ("with every hint", tally.hinted_changes)):
        margin = 1.96 * stdev(changes) / len(changes) ** 0.5
        print(f"  {name}: {fmean(changes):.2f} ± {margin:.2f}")
    print(f"Hints that set the plan aside for one decision: {tally.overruled / hints:.1%}")
    print(
        f"Points a hand given up to teach the usual card: {tally.given_up / len(tally.changes):.2f}"
    )
    print(f"Hints that hedge, or say that any card will do: {tally.hedges / hints:.1%}")
    print(f"Words in a hint: median {median(tally.words):.0f}, 95th {_p95(tally.words):.0f}")


def _p95(values: Sequence[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


def _means(bets: Bets) -> tuple[float, float]:
    return fmean(chance for chance, _ in bets), fmean(came for _, came in bets)


def _print_chances(tally: Tally) -> None:
    print("\nWho holds the queen, by band of stated chance (certainties left out)")
    bands: defaultdict[int, Bets] = defaultdict(list)
    for bet in tally.queen:
        bands[int(bet[0] * 10)].append(bet)
    gaps = []
    for band, bets in sorted(bands.items()):
        stated, seen = _means(bets)
        print(f"  {band * 10:>2}-{band * 10 + 10:<3}% {len(bets):>7,}", end="")
        print(f"  stated {stated:6.1%}  true {seen:6.1%}")
        gaps.append((abs(stated - seen), len(bets)))
    mean = sum(gap * size for gap, size in gaps) / max(1, len(tally.queen))
    worst = max((gap for gap, size in gaps if size >= _ENOUGH), default=float("nan"))
    print(f"  mean gap {mean:.1%}; widest in a band of {_ENOUGH:,} or more {worst:.1%}")


def _print_grades(tally: Tally) -> None:
    print("\nLevel     Hands  Points lost a hand  Choices  Mistakes and blunders")
    for level in Level:
        lost, grades = tally.lost[level], tally.grades[level]
        margin = 1.96 * stdev(lost) / len(lost) ** 0.5
        serious = sum(times for grade, times in grades.items() if grade.serious)
        print(
            f"{level:<9} {len(lost):>5}  {fmean(lost):>11.2f} ± {margin:.2f}  {grades.total():>7}"
            f"  {serious} ({serious / grades.total():.1%})"
        )


def _print_times(tally: Tally) -> None:
    print("\nCPU time, ms   Median     95th  Longest")
    for name, seconds in tally.seconds.items():
        figures = (median(seconds), _p95(seconds), max(seconds))
        print(f"{name:<12}" + "".join(f"{1000 * figure:>9.2f}" for figure in figures))


if __name__ == "__main__":
    typer.run(main)
