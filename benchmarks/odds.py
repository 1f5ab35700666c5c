"""The chances that the engine states, against what then happens, at tables of mixed levels.

python -m benchmarks.odds --hands 4000

Each seat gets a level at random. The odds are those of a seat that goes on to play well, so the
strong and expert seats are asked, about the card that they then play. They are asked at a share of
their turns, and more often while one seat has all the points, since moons are rare. At other turns
an expert searches only a little, to save time.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from random import Random

import numpy as np

from hearts import engine
from hearts.engine import Level, Option
from hearts.engine.calibration import Curve
from hearts.engine.kernels.jit import Doubles
from hearts.rules.board import Board
from hearts.rules.cards import DECK, QUEEN_OF_SPADES
from hearts.rules.deal import Deal
from hearts.rules.house import STANDARD
from hearts.rules.seats import SEATS
from hearts.rules.view import SeatView

Forecast = tuple[str, float, bool]
"""What is foretold, the chance stated, and whether it happened."""
_MOON_POINTS = 2
_MOON_TIMES = 6
_UNASKED_EFFORT = 0.1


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


def play(number: int, seed: int, share: float) -> list[Forecast]:
    chance = Random(f"{seed} {number}")
    levels = chance.choices(list(Level), k=4)
    deal = Deal.start(Board(STANDARD.direction(number)), chance.sample(DECK, 52))
    asked = []
    while deal.board.points_remain:
        view = deal.view(deal.waiting_for[0])
        level, points = levels[view.seat], view.board.points
        moon_in_sight = max(points) == sum(points) >= _MOON_POINTS
        asking = level in (Level.STRONG, Level.EXPERT) and len(view.legal) > 1
        cards = engine.choose(view, level, seed, _UNASKED_EFFORT)
        if asking and chance.random() < share * (_MOON_TIMES if moon_in_sight else 1):
            options = engine.analyse(view, seed).options
            if level is Level.EXPERT:
                cards = options[0].cards[: len(cards)]
            asked += [(view, each) for each in options if set(cards) <= set(each.cards)]
        deal = deal.act(view.seat, cards)
    return [each for view, option in asked for each in forecasts(view, option, deal.board)]


def fit(said: Doubles, came: Doubles) -> Curve:
    """The correction that would suit these forecasts best, by logistic regression."""
    unsure = (said > 0.001) & (said < 0.999)
    inputs = np.vander(np.log(said[unsure] / (1 - said[unsure])), 2, increasing=True)
    line = np.zeros(2)
    for _ in range(20):
        fitted = 1 / (1 + np.exp(-inputs @ line))
        bend = inputs.T * (fitted * (1 - fitted)) @ inputs
        line += np.linalg.lstsq(bend, inputs.T @ (came[unsure] - fitted))[0]
    return Curve(*line.round(2).tolist())


def describe(hands: Doubles, said: Doubles, came: Doubles) -> str:
    # The turns of one hand share its ending, so the interval counts hands.
    gaps = np.bincount(hands.astype(int), came - said - (came - said).mean())
    interval = 1.96 * np.sqrt((gaps**2).sum()) / len(said)
    return f"said {said.mean():6.1%}, came {came.mean():6.1%} ± {interval:5.1%} of {len(said)}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Check the stated chances.")
    parser.add_argument("--hands", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=0.1)
    options = parser.parse_args()
    kinds: dict[str, list[tuple[int, float, bool]]] = defaultdict(list)
    for number in range(options.hands):
        for kind, stated, happened in play(number, options.seed, options.share):
            kinds[kind].append((number, stated, happened))
    for kind, rows in sorted(kinds.items()):
        cases = np.array(rows)
        print(f"{kind}: {fit(cases[:, 1], cases[:, 2])} is left to correct")
        bands = np.minimum(9, (10 * cases[:, 1]).astype(int))
        for band in np.unique(bands):
            print(" ", describe(*cases[bands == band].T))


if __name__ == "__main__":
    main()
