"""Whole games won with the game's score in view, against the same expert without it.

python -m benchmarks.game_score

The two sides are the same player until the end of the game is near, so `strong` plays those early
hands in all four seats. That favours neither side, and more than halves the time.
"""

import argparse
import multiprocessing
from dataclasses import dataclass, replace
from functools import partial

from threadpoolctl import threadpool_limits

from hearts import engine
from hearts.arena.duplicate import Match, Pairing, play_pairing
from hearts.arena.players import BuiltIn
from hearts.arena.summary import summarise
from hearts.engine import Level
from hearts.engine.endgame import near_the_end
from hearts.rules.cards import Card
from hearts.rules.view import SeatView

_REPORT_EVERY = 50


@dataclass(frozen=True)
class LateExpert(BuiltIn):
    def choose(self, view: SeatView, seed: int) -> tuple[Card, ...]:
        if near_the_end(view.board):
            return super().choose(view, seed)
        return engine.choose(view, Level.STRONG, seed)


def play(match: Match, effort: float, index: int) -> Pairing:
    seeing = LateExpert(Level.EXPERT, effort)
    with threadpool_limits(1):
        return play_pairing(match, [seeing, replace(seeing, blind=True)], index)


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
    with multiprocessing.get_context("spawn").Pool(options.jobs) as pool:
        for pairing in pool.imap(partial(play, match, options.effort), range(pairs)):
            pairings.append(pairing)
            if len(pairings) % _REPORT_EVERY == 0 or len(pairings) == pairs:
                print(figures(match, pairings), flush=True)


if __name__ == "__main__":
    main()
