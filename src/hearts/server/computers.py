"""The computers' answers to the turns that a room owes them."""

import logging
from random import Random

from hearts import engine
from hearts.engine import Level, baseline
from hearts.rooms import ComputerMove, ComputerTurn
from hearts.server.metrics import Metrics
from hearts.server.room_log import Batch
from hearts.server.search import SearchPool

_logger = logging.getLogger(__name__)


class Computers:
    """They are given a seat's view and a random seed, and nothing else."""

    def __init__(self, search: SearchPool, metrics: Metrics) -> None:
        self._search = search
        self._metrics = metrics
        self._seeds = Random()

    async def move(self, batch: Batch, turn: ComputerTurn) -> None:
        """Add the turn's move to the batch. Whatever the engine does, the table moves on."""
        try:
            batch.do(await self._choose(turn))
        except Exception:
            _logger.exception("The engine failed, so the rule-based player answers.")
            self._metrics.faults.labels("engine").inc()
            batch.do(ComputerMove(turn, baseline.choose(turn.view)))

    async def _choose(self, turn: ComputerTurn) -> ComputerMove:
        legal = turn.view.legal
        if len(legal) == 1:
            return ComputerMove(turn, tuple(legal))
        seed = self._seeds.getrandbits(31)

        def choose(effort: float) -> ComputerMove:
            return ComputerMove(turn, engine.choose(turn.view, turn.level, seed, effort))

        return await self._search.run(choose, "move") if turn.level is Level.EXPERT else choose(1)
