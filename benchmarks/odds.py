"""The chances that the engine states, against what then happens, at tables of mixed levels.

python -m benchmarks.odds --hands 2000

Each seat gets a level at random, and is asked about the card that it goes on to play. The seats
that are not experts are asked at a share of their turns, to save time.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from random import Random

import numpy as np

from hearts import engine
from hearts.engine import Level, Option
from hearts.rules.board import Board
from hearts.rules.cards import DECK, QUEEN_OF_SPADES
from hearts.rules.deal import Deal
from hearts.rules.house import STANDARD
from hearts.rules.seats import SEATS
from hearts.rules.view import SeatView

Forecast = tuple[str, float, bool]
"""What is foretold, the chance stated, and whether it happened."""


def forecasts(view: SeatView, option: Option, end: Board) -> Iterator[Forecast]:
    seat, board = view.seat, view.board
    if view.must_play:
        yield "Winning the trick", option.trick[seat], end.tricks[len(board.tricks)].winner is seat
    if not any(QUEEN_OF_SPADES in won for won in board.taken):
        yield "Taking the queen", option.queen[seat], QUEEN_OF_SPADES in end.taken[seat]
    holders = [each for each in SEATS if board.points[each]]
    if holders in ([], [seat]):
        yield "One's own moon", option.moon[seat], end.shooter is seat
    if len(holders) < 2 and seat not in holders:
        others = sum(option.moon) - option.moon[seat]
        yield "Another's moon", others, end.shooter not in (None, seat)


def play(number: int, seed: int, effort: float, share: float) -> list[Forecast]:
    chance = Random(f"{seed} {number}")
    levels = chance.choices(list(Level), k=4)
    deal = Deal.start(Board(STANDARD.direction(number)), chance.sample(DECK, 52))
    asked = []
    while deal.board.points_remain:
        view = deal.view(deal.waiting_for[0])
        level = levels[view.seat]
        if len(view.legal) > 1 and (level is Level.EXPERT or chance.random() < share):
            options = engine.analyse(view, seed, effort).options
            cards = options[0].cards[: 3 if view.must_pass else 1]
            if level is not Level.EXPERT:
                cards = engine.choose(view, level, seed)
            # The odds are those of a seat that goes on to play well, so a moon is judged on them.
            asked += [(view, each) for each in options if set(cards) <= set(each.cards)]
        else:
            cards = engine.choose(view, level, seed)
        deal = deal.act(view.seat, cards)
    return [
        forecast
        for view, option in asked
        for forecast in forecasts(view, option, deal.board)
        if forecast[0] == "Winning the trick" or levels[view.seat] in (Level.STRONG, Level.EXPERT)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Check the stated chances.")
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--share", type=float, default=0.3)
    options = parser.parse_args()
    bands: dict[tuple[str, int], list[tuple[int, float, bool]]] = defaultdict(list)
    for number in range(options.hands):
        for kind, stated, happened in play(number, options.seed, options.effort, options.share):
            bands[kind, min(9, int(10 * stated))].append((number, stated, happened))
    for (kind, _), cases in sorted(bands.items()):
        hands, said, came = np.array(cases).T
        # The turns of one hand share its ending, so the interval counts hands.
        gaps = np.bincount(hands.astype(int), came - said - (came - said).mean())
        interval = 1.96 * np.sqrt((gaps**2).sum()) / len(cases)
        print(
            f"{kind:18} said {said.mean():4.0%}, came {came.mean():4.0%} ± {interval:3.0%}",
            len(cases),
        )


if __name__ == "__main__":
    main()
