"""One step of training, the schedule, and checkpoints."""

from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts.engine import weights
from hearts.engine.kernels.game import PROSPECTS
from hearts.engine.kernels.network import Network
from hearts.rules.scoring import MOON
from training import losses, selfplay
from training.model import Model

_WARM_UP_STEPS = 30
_CRITIC_SHARE = 0.14
_BELIEF_EVERY = 2
_GAME_SHARE = 0.4


@dataclass(frozen=True)
class Plan:
    """A run is a pure function of its plan: stopping and resuming changes nothing."""

    hands: int
    seed: int
    batch: int = 448
    rate: float = 0.002
    first_entropy: float = 0.035
    last_entropy: float = 0.005
    decay: float = 0.9
    league: bool = False
    """Whether the mimic plays too, in every style."""


class Trainer:
    """Plays one batch while it learns from the one before, so that it can use two cores."""

    def __init__(self, plan: Plan, start: weights.Weights | None = None) -> None:
        self.plan = plan
        self.model = Model(np.random.default_rng(plan.seed), start)
        self.steps = 0
        self._player = weights.Weights(self.model.weights.widths)
        self._last, self._next = (selfplay.empty_experience(plan.batch) for _ in range(2))

    @property
    def hands(self) -> int:
        """How many deals it has learned from."""
        return max(0, self.steps - 1) * self.plan.batch

    def step(self, pool: Executor) -> None:
        self._player.tables[:] = self.model.weights.tables
        self._player.dense[:] = self.model.weights.dense
        playing = pool.submit(self._play)
        if self.steps:
            self._learn()
        playing.result()
        self._last, self._next = self._next, self._last
        self.steps += 1

    def _play(self) -> None:
        plan, seen = self.plan, self._next
        rng = np.random.default_rng([plan.seed, self.steps, 0])
        states = selfplay.shuffle(rng, plan.batch, house_rules=True)
        selfplay.show_scores(rng, states, _GAME_SHARE)
        luck = rng.random(len(seen.chosen), np.float32)
        players = (selfplay.seat_league if plan.league else selfplay.seat_players)(rng, states)
        selfplay.play(self._player.network, states, players, luck, seen)
        selfplay.credit(
            self._player.network, seen, plan.decay, np.zeros((3, PROSPECTS), np.float32)
        )

    def _learn(self) -> None:
        plan, model, seen = self.plan, self.model, self._last
        rng = np.random.default_rng([plan.seed, self.steps, 1])
        count, left = int(seen.ends[-1]), 1 - self.hands / plan.hands
        rate = plan.rate * min(self.steps / _WARM_UP_STEPS, 0.01 + left**1.5)
        entropy = plan.last_entropy + (plan.first_entropy - plan.last_entropy) * left**2
        losses.improve_policy(model, seen, count, entropy, rng)
        losses.fit_critic(model, seen, np.flatnonzero(rng.random(count) < _CRITIC_SHARE))
        for name in ("position", "card", "critic"):
            model.parts[name].update(rate, self.steps)
        if self.steps % _BELIEF_EVERY == 0:
            losses.fit_belief(model, seen, rng.integers(0, count, 2 * plan.batch))
            model.parts["belief"].update(rate, self.steps // _BELIEF_EVERY)

    @property
    def moon_share(self) -> float:
        """The share of the last batch that ended in a moon."""
        return float((self._last.scores[:, :4].sum(axis=1) > 2 * MOON).mean())

    @property
    def _arrays(self) -> list[NDArray[Any]]:
        return [*self.model.arrays, *self._last]

    def save(self, path: Path) -> None:
        """Write a checkpoint, so that a crash leaves either the old one or the new."""
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, *self._arrays, steps=self.steps)
        draft.replace(path)

    def restore(self, path: Path) -> None:
        with np.load(path, allow_pickle=False) as stored:
            self.steps = int(stored["steps"])
            for index, array in enumerate(self._arrays):
                array[...] = stored[f"arr_{index}"]
        for part in self.model.parts.values():
            part.publish()


def measure(network: Network, deals: int) -> tuple[float, float]:
    """The policy's margin over the player of habits, and its 95% interval, on fixed deals."""
    fresh = selfplay.shuffle(np.random.default_rng(0), deals, house_rules=False)
    ours = np.array([[1, 1, 0, 0], [1, 0, 1, 0], [1, 0, 0, 1]], bool)[np.arange(deals) % 3]
    seen, margins = selfplay.empty_experience(deals), np.zeros(deals)
    luck = np.zeros(len(seen.chosen), np.float32)
    for side in (ours, ~ours):
        players = np.where(side, selfplay.IN_STYLE, selfplay.HABIT)
        selfplay.play(network, fresh.copy(), players, luck, seen)
        margins += (np.where(side, -1, 1) * seen.scores[:, :4]).sum(axis=1) / 4
    return float(margins.mean()), float(1.96 * margins.std() / deals**0.5)
