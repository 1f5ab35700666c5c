"""The training command."""

import json
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import MofNCompleteColumn, Progress
from threadpoolctl import threadpool_limits

from hearts.engine import weights
from training.trainer import Plan, Trainer, measure


def _check_plan(folder: Path, plan: Plan) -> None:
    path = folder / "plan.json"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(asdict(plan)))
    elif json.loads(path.read_text()) != asdict(plan):
        raise typer.BadParameter(f"{folder} holds a run with another plan: {path.read_text()}")


def _report(trainer: Trainer, folder: Path, deals: int) -> str:
    margin, interval = measure(trainer.model.network, deals)
    curve = folder / "curve.csv"
    with curve.open("a") as lines:
        if not lines.tell():
            lines.write("hands,margin,interval\n")
        lines.write(f"{trainer.hands},{margin:.3f},{interval:.3f}\n")
    return (
        f"{trainer.hands:,} hands: {margin:+.2f} ± {interval:.2f} against plain habits, "
        f"moons in {trainer.moon_share:.0%} of self-play"
    )


def train(
    folder: Annotated[Path, typer.Argument(help="For the checkpoint, curve.csv and weights.npz.")],
    hands: Annotated[int, typer.Option(min=1, help="Deals to learn from.")] = 16_000_000,
    seed: Annotated[int, typer.Option(min=0, help="Fixes the first weights and every deal.")] = 1,
    batch: Annotated[int, typer.Option(min=16, help="Deals for each update.")] = Plan.batch,
    rate: Annotated[float, typer.Option(min=0, help="The first learning rate.")] = Plan.rate,
    entropy: Annotated[
        float, typer.Option(min=0, help="The first weight of the entropy bonus.")
    ] = Plan.first_entropy,
    every: Annotated[int, typer.Option(min=1, help="Updates between checkpoints.")] = 1116,
    from_shipped: Annotated[bool, typer.Option(help="Start from the shipped weights.")] = False,
) -> None:
    """Train the networks by self-play. Stop with Ctrl-C; the same command resumes."""
    plan = Plan(hands, seed, batch, rate, first_entropy=entropy)
    _check_plan(folder, plan)
    trainer = Trainer(plan, weights.shipped() if from_shipped else None)
    checkpoint = folder / "checkpoint.npz"
    if checkpoint.exists():
        trainer.restore(checkpoint)
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())

    bar = Progress(*Progress.get_default_columns(), MofNCompleteColumn(), refresh_per_second=1)
    with threadpool_limits(1), ThreadPoolExecutor(1) as pool, bar:
        task = bar.add_task("Self-play", total=hands, completed=trainer.hands)
        while trainer.hands < hands and not stopping.is_set():
            trainer.step(pool)
            bar.update(task, completed=min(trainer.hands, hands))
            milestone = trainer.steps % every == 0 or trainer.hands >= hands
            if milestone:
                bar.console.print(_report(trainer, folder, min(3000, hands)))
            if milestone or stopping.is_set():
                trainer.save(checkpoint)
                weights.save(trainer.model.weights, folder / "weights.npz")
    if trainer.hands < hands:
        print(f"Stopped after {trainer.hands:,} hands. The same command carries on from there.")


if __name__ == "__main__":
    typer.run(train)
