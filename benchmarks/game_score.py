"""Whole games won with the game's score in view, against the same expert without it.

python -m benchmarks.game_score

The two sides are the same player until the end of the game is near, so `strong` plays those early
hands in all four seats. That favours neither side, and more than halves the time.
"""

import argparse
from dataclasses import dataclass
from functools import partial

from hearts import engine
from hearts.arena.duplicate import Match, Pairing
from hearts.arena.players import BuiltIn
from hearts.arena.summary import summarise
from hearts.arena.workers import play_pairings
from hearts.engine import Level, Reading
from hearts.engine.endgame import near_the_end
from hearts.rules.cards import Card
from hearts.rules.view import SeatView

_REPORT_EVERY = 50


@dataclass(frozen=True)
class LateExpert(BuiltIn):
    def choose(self, view: SeatView, seed: int, reading: Reading | None = None) -> tuple[Card, ...]:
        if near_the_end(view.board):
            return super().choose(view, seed, reading)
        return engine.choose(view, Level.STRONG, seed)


def recruit(effort: float, name: str) -> LateExpert:
    return LateExpert(Level.EXPERT, effort, blind=name == "blind")


def figures(match: Match, pairings: list[Pairing]) -> str:
    summary = summarise(match, pairings)
    share, margin = summary.win_share, summary.margin
    assert share is not None
    return (
        f"{summary.games:,} games: won {share.mean:.1%} ± {share.interval or 0:.1%} with the score "
        f"in view; margin {margin.mean:+.2f} ± {margin.interval or 0:.2f} points a hand"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--effort", type=float, default=1.0, help="0 for the bare network")
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    match = Match(("in view", "blind"), options.seed, whole_games=True)
    pairs = (options.games + 1) // 2
    pairings: list[Pairing] = []
    experts = partial(recruit, options.effort)
    for pairing in play_pairings(match, range(pairs), options.jobs, experts):
        pairings.append(pairing)
        if len(pairings) % _REPORT_EVERY == 0 or len(pairings) == pairs:
            print(figures(match, pairings), flush=True)


if __name__ == "__main__":
    main()
