"""The stages of training, each of which can be stopped and resumed."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import typer
from rich.progress import Progress

from hearts.engine import weights
from hearts.engine.weights import Weights, load_weights
from training import imitation, league
from training.model import Model
from training.trainer import Plan, Trainer, measure

# The league starts from a good policy, which a high rate would shake loose.
_LEAGUE_RATE = 0.3
_LEAGUE_ENTROPY = 0.012


@dataclass(frozen=True)
class Recipe:
    """The defaults are the sizes behind the shipped weights."""

    hands: int = 34_000_000
    imitate: int = 24_000
    league: int = 4_300_000
    seed: int = 1
    batch: int = 896
    rate: float = 0.002
    entropy: float = 0.035


class StoppedError(Exception):
    """The run was asked to stop, and has saved its place."""


@dataclass(frozen=True)
class Run:
    folder: Path
    recipe: Recipe
    every: int
    bar: Progress
    stopping: threading.Event

    def finish(self, start: Weights | None) -> None:
        """Run the stages that are left. Each leaves its weights in the folder."""
        self._check_recipe()
        hands, imitate, league_hands, seed, batch, rate, entropy = asdict(self.recipe).values()
        alone = Plan(hands, seed, batch, rate, first_entropy=entropy)
        mixed = Plan(
            league_hands, seed + 1, batch, _LEAGUE_RATE * rate, _LEAGUE_ENTROPY, league=True
        )
        for stage, size, plan in (
            ("self-play", hands, alone),
            ("imitation", imitate, None),
            ("league", league_hands, mixed),
        ):
            if size:
                path = self.folder / f"{stage}.npz"
                if not path.exists():
                    trained = self._play(stage, plan, start) if plan else self._imitate(start)
                    weights.save(trained, self.folder / "draft.npz")
                    (self.folder / "draft.npz").replace(path)
                start = load_weights(path)
                weights.save(start, self.folder / "weights.npz")

    def _check_recipe(self) -> None:
        path = self.folder / "plan.json"
        if not path.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(asdict(self.recipe)))
        elif json.loads(path.read_text()) != asdict(self.recipe):
            raise typer.BadParameter(f"{self.folder} holds another plan: {path.read_text()}")

    def _play(self, stage: str, plan: Plan, start: Weights | None) -> Weights:
        trainer, checkpoint = Trainer(plan, start), self.folder / f"{stage}.checkpoint.npz"
        if checkpoint.exists():
            trainer.restore(checkpoint)
        task = self.bar.add_task(stage, total=plan.hands, completed=trainer.hands)
        with ThreadPoolExecutor(1) as pool:
            while trainer.hands < plan.hands:
                trainer.step(pool)
                self.bar.update(task, completed=min(trainer.hands, plan.hands))
                milestone = trainer.steps % self.every == 0 or trainer.hands >= plan.hands
                if milestone:
                    self._report(stage, trainer)
                if milestone or self.stopping.is_set():
                    trainer.save(checkpoint)
                    weights.save(trainer.model.weights, self.folder / "weights.npz")
                if self.stopping.is_set():
                    raise StoppedError
        return trainer.model.weights

    def _report(self, stage: str, trainer: Trainer) -> None:
        margin, interval = measure(trainer.model.weights.network, min(3000, trainer.plan.hands))
        with (self.folder / "curve.csv").open("a") as lines:
            if not lines.tell():
                lines.write("hands,margin,interval,stage\n")
            lines.write(f"{trainer.hands},{margin:.3f},{interval:.3f},{stage}\n")
        self.bar.console.print(
            f"{trainer.hands:,} hands: {margin:+.2f} ± {interval:.2f} against plain habits, "
            f"moons in {trainer.moon_share:.0%} of deals"
        )

    def _imitate(self, start: Weights | None) -> Weights:
        """It takes minutes, so a stop starts it over."""
        rng, deals = np.random.default_rng([self.recipe.seed, 2]), []
        model = Model(rng, start)
        for _ in self.bar.track(range(self.recipe.imitate), description="imitation"):
            deals.append(league.play_deal(rng, model.weights))
            if self.stopping.is_set():
                raise StoppedError
        for surprise in imitation.imitate(model, league.choices(np.array(deals)), rng):
            self.bar.console.print(f"The mimic's surprise at a choice: {surprise:.3f} nats")
        return model.weights
