"""Run from the repository's root: `python -m benchmarks.coach`."""

import random
from collections import Counter, defaultdict, deque
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from statistics import fmean, median, quantiles, stdev
from typing import Annotated

import typer

from benchmarks.coach import workers
from benchmarks.coach.tally import Bets, Tally
from hearts.coach.reason import Topic
from hearts.engine import Level

_ENOUGH = 1000
"""Chances stated within one deal are far from independent, so a band needs this many to count."""


def main(
    positions: Annotated[int, typer.Option(min=100, help="Decisions to advise on.")] = 7500,
    queen_games: Annotated[int, typer.Option(min=0, help="More games, for calibration.")] = 200,
    read: Annotated[int, typer.Option(min=0, help="Print this many recommendations.")] = 0,
    jobs: Annotated[int, typer.Option(min=1, help="Processes; only the times depend on it.")] = 1,
    seed: int = 1,
) -> None:
    """Measure the coach, at tables with one player of each level."""
    tally = Tally()
    with ProcessPoolExecutor(jobs, initializer=workers.prepare) as pool:
        for part in pool.map(partial(workers.watch_the_queen, seed), range(queen_games)):
            tally.absorb(part)
        numbers, coached = count(), partial(workers.coach_a_game, seed)
        running = deque(pool.submit(coached, next(numbers)) for _ in range(jobs))
        while tally.positions < positions:
            tally.absorb(running.popleft().result())
            if tally.positions < positions:
                running.append(pool.submit(coached, next(numbers)))
    for text in random.Random(seed).sample(tally.transcripts, min(read, len(tally.transcripts))):
        print(text)
    _print_reasons(tally)
    _print_chances(tally)
    _print_grades(tally)
    _print_times(tally)
    raise typer.Exit(1 if tally.falsehoods else 0)


def _generic(topics: Counter[Topic]) -> str:
    return f"{topics[Topic.GENERIC] / max(1, topics.total()):.1%} of {topics.total():,}"


def _print_reasons(tally: Tally) -> None:
    print(f"\n{tally.positions:,} positions, {tally.facts:,} facts, {len(tally.falsehoods)} false")
    for falsehood in tally.falsehoods[:20]:
        print(f"  FALSE {falsehood}")
    print(f"Generic reasons, unforced recommendations: {_generic(tally.topics)}")
    print(f"  without search: {_generic(tally.topics_unsearched)}")
    print(f"  against options that lose points: {_generic(tally.why_not_topics)}")
    print("  " + ", ".join(f"{topic} {times}" for topic, times in tally.topics.most_common()))


def _means(bets: Bets) -> tuple[float, float]:
    return fmean(chance for chance, _ in bets), fmean(came for _, came in bets)


def _print_chances(tally: Tally) -> None:
    print("\nForecasts behind recommendations, against the true deal played out by `strong`")
    for outcome, bets in sorted(tally.forecasts.items()):
        stated, seen = _means(bets)
        print(f"  {outcome:<11} {len(bets):>6,}  stated {stated:6.1%}  happened {seen:6.1%}")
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
    for name, seconds in (
        ("notes", tally.notes_seconds),
        ("advice", tally.advice_seconds),
        ("review", tally.review_seconds),
    ):
        figures = (median(seconds), quantiles(seconds, n=20, method="inclusive")[-1], max(seconds))
        print(f"{name:<12}" + "".join(f"{1000 * figure:>9.2f}" for figure in figures))


if __name__ == "__main__":
    typer.run(main)
