"""The training command."""

import signal
import threading
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import MofNCompleteColumn, Progress
from threadpoolctl import threadpool_limits

from hearts.engine import load_weights
from training.recipe import Recipe, Run, StoppedError


def train(
    folder: Annotated[Path, typer.Argument(help="For checkpoints, curve.csv and weights.npz.")],
    hands: Annotated[int, typer.Option(min=0, help="Deals of self-play.")] = Recipe.hands,
    imitate: Annotated[int, typer.Option(min=0, help="Deals for the mimic.")] = Recipe.imitate,
    league: Annotated[int, typer.Option(min=0, help="Deals against the mimic.")] = Recipe.league,
    seed: Annotated[int, typer.Option(min=0, help="Fixes the first weights and every deal.")] = 1,
    batch: Annotated[int, typer.Option(min=16, help="Deals for each update.")] = Recipe.batch,
    rate: Annotated[float, typer.Option(min=0, help="The first learning rate.")] = Recipe.rate,
    entropy: Annotated[
        float, typer.Option(min=0, help="The first weight of the entropy bonus.")
    ] = Recipe.entropy,
    every: Annotated[int, typer.Option(min=1, help="Updates between checkpoints.")] = 558,
    from_shipped: Annotated[bool, typer.Option(help="Start from the shipped weights.")] = False,
) -> None:
    """Train every network. Stop with Ctrl-C; the same command resumes."""
    recipe = Recipe(hands, imitate, league, seed, batch, rate, entropy)
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    bar = Progress(*Progress.get_default_columns(), MofNCompleteColumn(), refresh_per_second=1)
    try:
        with threadpool_limits(1), bar:
            Run(folder, recipe, every, bar, stopping).finish(
                load_weights() if from_shipped else None
            )
    except StoppedError:
        print("Stopped. The same command carries on from there.")


if __name__ == "__main__":
    typer.run(train)
