"""Fits `hearts.coach.moons.WEIGHTS` to the play-outs: `python -m benchmarks.coach.moon_fit`."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

import numpy as np
import typer

from hearts import engine
from hearts.coach import moons
from hearts.coach.situation import Situation
from hearts.engine import Level
from hearts.rules.cards import DECK
from hearts.rules.game import Game
from hearts.rules.house import STANDARD
from hearts.rules.seats import Seat

_EFFORT = 0.4
_NEWTON_STEPS = 15


def examples(seed: int) -> Iterator[tuple[tuple[float, ...], float]]:
    """South's signs and searched chance, at each choice while its moon is possible."""
    luck = random.Random(seed)
    while True:
        # The best of a few deals, since most hands have no chance and teach the fit nothing.
        deals = (
            Game(STANDARD).next_deal(luck.sample(DECK, 52)) for _ in range(luck.choice((1, 4)))
        )
        deal = max(deals, key=lambda one: sum(card.rank for card in one.hand(Seat.S)))
        while deal.waiting_for and moons.possible(Situation(deal.view(Seat.S)), Seat.S):
            view = deal.view(deal.waiting_for[0])
            if view.seat is Seat.S and len(view.legal) > 1:
                best = engine.analyse(view, seed, _EFFORT).options[0]
                yield moons.signs(Situation(view)), best.moon[Seat.S]
                cards = best.cards if view.must_pass else best.cards[:1]
            else:
                level = luck.choice((Level.CASUAL, Level.STRONG))
                cards = engine.choose(view, level, luck.getrandbits(32))
            deal = deal.act(view.seat, cards)


def main(positions: Annotated[int, typer.Option(min=200)] = 4000, seed: int = 1) -> None:
    """Print how well the weights in use agree with the play-outs, and new ones."""
    engine.warm_up()
    signs, chances = map(np.array, zip(*islice(examples(seed), positions), strict=True))
    weights = np.zeros(len(moons.WEIGHTS))
    for _ in range(_NEWTON_STEPS):
        guess = 1 / (1 + np.exp(-signs @ weights))
        curvature = signs.T @ (signs * (guess * (1 - guess))[:, None])
        weights += np.linalg.solve(curvature, signs.T @ (chances - guess))
    for name, tried in (("In use", np.array(moons.WEIGHTS)), ("Fitted", weights)):
        agreement = np.corrcoef(1 / (1 + np.exp(-signs @ tried)), chances)[0, 1]
        print(f"{name}: {tuple(tried.round(2).tolist())}, correlation {agreement:.2f}")


if __name__ == "__main__":
    typer.run(main)
