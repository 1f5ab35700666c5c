"""Fit the ladder of skill to the four levels, and check the range that it shows.

python -m benchmarks.skill POOL --games 40    add whole games to a pool of graded hands
python -m benchmarks.skill POOL               check the range
python -m benchmarks.skill POOL --write       and ship the ladder fitted to the whole pool
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean

from threadpoolctl import threadpool_limits

from hearts import coach, engine
from hearts.coach import Theme
from hearts.engine import Level
from hearts.formats.record import Record
from hearts.history import ladder
from hearts.history.hand import SEED
from hearts.history.ladder import Choice, Ladder
from hearts.rules.cards import DECK
from hearts.rules.game import Game
from hearts.rules.seats import SEATS

Hand = list[Choice]
Pool = Mapping[Level, Sequence[Hand]]

_HANDS = 30
_SPLITS = 200
_RUNS = 10
_FEWEST_SLIPS = 15
_LEAST_STEP = 0.001


def graded_game(number: int) -> Iterator[dict[str, object]]:
    """Each deal of a game among the four levels, with every seat graded as a review would."""
    chance, game = Random(number), Game()
    levels = chance.sample(list(Level), len(Level))
    while not game.winners:
        deal = game.next_deal(chance.sample(DECK, len(DECK)))
        while deal.waiting_for:
            seat = deal.waiting_for[0]
            deal = deal.act(
                seat, engine.choose(deal.view(seat), levels[seat], chance.getrandbits(31))
            )
        game, hands = game.record(deal), {}
        for seat in SEATS:
            made = [one for one in Record.of_deal(deal).decisions(seat) if len(one.view.legal) > 1]
            graded = [
                coach.grade(one.view, one.cards, SEED)
                for one in made
                if one.view.board.points_remain
            ]
            hands[levels[seat].value] = [
                (round(one.lost, 2), one.mistake) for one in graded if not one.forced
            ]
        yield {"game": number, "hands": hands}


def grow(path: Path, games: int) -> None:
    first = 1 + max((json.loads(line)["game"] for line in _lines(path)), default=0)
    threadpool_limits(1)
    engine.warm_up()
    with path.open("a", encoding="utf-8") as file:
        for number in range(first, first + games):
            for deal in graded_game(number):
                print(json.dumps(deal), file=file, flush=True)


def read(path: Path) -> Pool:
    pool = defaultdict(list)
    for line in _lines(path):
        for level, hand in json.loads(line)["hands"].items():
            pool[Level(level)].append([Choice(lost, name and Theme(name)) for lost, name in hand])
    return pool


def _lines(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines() if path.exists() else []


def fit(pool: Pool, theme: Theme | None) -> Ladder:
    rungs: list[float] = []
    spreads = []
    fewest = min(sum(map(len, hands)) for hands in pool.values())
    for level in reversed(Level):
        hands = [(ladder.weight(hand, theme), len(hand)) for hand in pool[level]]
        weight = sum(each for each, _ in hands)
        rate = weight / sum(choices for _, choices in hands)
        rungs.insert(0, max(sqrt(rate), rungs[0] + _LEAST_STEP if rungs else 0))
        if weight:
            spreads.append(sum((each - rate * choices) ** 2 for each, choices in hands) / weight)
    # A mean would be mostly the beginner's, who slips most and most steadily: too small for others.
    return Ladder([round(rung, 4) for rung in rungs], round(max(spreads, default=1), 2), fewest)


def themes(pool: Pool) -> list[Theme]:
    """Those in which the beginner slips often enough to measure."""
    slips = [choice.theme for hand in pool[Level.BEGINNER] for choice in hand]
    return [theme for theme in Theme if slips.count(theme) >= _FEWEST_SLIPS]


def check(
    pool: Pool, theme: Theme | None, splits: int = _SPLITS
) -> dict[Level, list[ladder.Range]]:
    """Ranges for runs of hands drawn from one half of the pool, on a ladder fitted to the other."""
    chance, ranges = Random(0), defaultdict(list)
    for _ in range(splits):
        mixed = {level: chance.sample(hands, len(hands)) for level, hands in pool.items()}
        fitted = fit({level: hands[::2] for level, hands in mixed.items()}, theme)
        for level, hands in mixed.items():
            held_out = [(ladder.weight(hand, theme), len(hand)) for hand in hands[1::2]]
            for _ in range(_RUNS):
                weights, counts = zip(*chance.sample(held_out, _HANDS), strict=True)
                ranges[level].append(fitted.place(sum(weights), sum(counts)))
    return ranges


def report(pool: Pool) -> None:
    print(f"{len(pool[Level.EXPERT])} hands a level; {_SPLITS * _RUNS} runs of {_HANDS} for each")
    for theme in (None, *themes(pool)):
        ranges = check(pool, theme)
        for height, level in enumerate(Level):
            covered = fmean(one.low <= height <= one.high for one in ranges[level])
            low, _, high = map(fmean, zip(*ranges[level], strict=True))
            lost = fmean(
                sum(one.lost for one in hand if theme in (None, one.theme)) for hand in pool[level]
            )
            print(
                f"{theme or 'all':18}{level:9} covered {covered:4.0%}"
                f"  mean range {low:.2f} to {high:.2f}  lost {lost:.2f} a hand"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("pool", type=Path)
    parser.add_argument("--games", type=int, default=0)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    if options.games:
        grow(options.pool, options.games)
    pool = read(options.pool)
    if options.write:
        fitted = {theme or "all": fit(pool, theme)._asdict() for theme in (None, *themes(pool))}
        lines = (f"  {json.dumps(name)}: {json.dumps(one)}" for name, one in fitted.items())
        ladder.FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    if len(pool[Level.EXPERT]) < 2 * _HANDS:
        parser.error(f"the check needs {2 * _HANDS} hands a level: add some with --games")
    report(pool)


if __name__ == "__main__":
    main()
