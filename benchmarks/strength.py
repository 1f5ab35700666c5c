"""Strength against thinking time, as a chart: `python -m benchmarks.strength chart.svg`.

The expert plays `strong`, which is the same network with no search, at several efforts.
"""

import argparse
import math
from pathlib import Path
from typing import NamedTuple

from hearts.arena.duplicate import Match
from hearts.arena.summary import summarise
from hearts.arena.workers import play_pairings

_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 600, 44, 270
_MILLISECONDS = [step * 10.0**power for power in range(-2, 5) for step in (1, 2, 5)]
_INK, _GRID, _LINE = "#1d2a25", "#d9dfdc", "#b3262e"


class Point(NamedTuple):
    effort: float
    milliseconds: float
    margin: float
    interval: float


def measure(effort: float, hands: int, seed: int, jobs: int) -> Point:
    match = Match((f"expert:effort={effort}", "strong"), seed)
    summary = summarise(match, list(play_pairings(match, range(hands // 2), jobs)))
    timing = summary.sides[0].cpu_ms
    assert timing is not None
    return Point(effort, timing.mean, summary.margin.mean, summary.margin.interval or 0)


def chart(points: list[Point], hands: int) -> str:
    low = min(0, *(math.floor(point.margin - point.interval) for point in points))
    high = max(1, *(math.ceil(point.margin + point.interval) for point in points))
    times = [point.milliseconds for point in points]
    first = max(tick for tick in _MILLISECONDS if tick < min(times))
    last = min(tick for tick in _MILLISECONDS if tick > max(times))

    def x(milliseconds: float) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * math.log(milliseconds / first, last / first))

    def y(margin: float) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (margin - low) / (high - low))

    def text(left: int, top: int, words: object, anchor: str = "middle") -> str:
        return f'<text x="{left}" y="{top}" text-anchor="{anchor}" fill="{_INK}">{words}</text>'

    title = f"Margin over the bare network, points a hand ({hands:,} hands each, 95% intervals)"
    parts = [
        '<rect width="640" height="320" fill="white"/>',
        text(16, 22, title, "start"),
        text((_LEFT + _RIGHT) // 2, 310, "Mean CPU milliseconds for a decision"),
        *(
            text(x(tick), _BOTTOM + 18, f"{tick:g}")
            for tick in _MILLISECONDS
            if first <= tick <= last
        ),
    ]
    for level in range(low, high + 1):
        parts.append(f'<path d="M{_LEFT} {y(level)}H{_RIGHT}" stroke="{_GRID}"/>')
        parts.append(text(_LEFT - 10, y(level) + 4, level, "end"))
    line = " ".join(f"{x(point.milliseconds)},{y(point.margin)}" for point in points)
    parts.append(f'<polyline points="{line}" fill="none" stroke="{_LINE}" stroke-width="2"/>')
    for effort, milliseconds, margin, interval in points:
        at, top, bottom = x(milliseconds), y(margin + interval), y(margin - interval)
        parts.append(f'<path d="M{at} {top}V{bottom}" stroke="{_LINE}"/>')
        parts.append(f'<circle cx="{at}" cy="{y(margin)}" r="4" fill="{_LINE}"/>')
        parts.append(text(at, bottom + 16, f"effort {effort:g}"))
    opening = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 320" width="640"'
    return "\n".join([f'{opening} font-family="sans-serif" font-size="13">', *parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chart", type=Path, help="the SVG file to write")
    parser.add_argument("--efforts", type=float, nargs="+", default=[0.03, 0.1, 0.3, 1])
    parser.add_argument("--hands", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    points = []
    for effort in options.efforts:
        points.append(point := measure(effort, options.hands, options.seed, options.jobs))
        figures = f"{point.milliseconds:.1f} ms, {point.margin:+.2f} ± {point.interval:.2f}"
        print(f"effort {effort:g}: {figures}", flush=True)
    options.chart.write_text(chart(points, options.hands), encoding="utf-8")


if __name__ == "__main__":
    main()
