"""The computers' answers to the turns that a room owes them."""

from functools import partial
from random import Random

from hearts import engine
from hearts.engine import Level
from hearts.rooms import ComputerTurn
from hearts.rules.cards import Card
from hearts.tables.searcher import Searcher


class Computers:
    """They are given a seat's view and a random seed, and nothing else."""

    def __init__(self, search: Searcher) -> None:
        self._search = search
        self._seeds = Random()

    async def choose(self, turn: ComputerTurn, since: float) -> tuple[Card, ...]:
        legal = turn.view.legal
        if len(legal) == 1:
            return tuple(legal)
        choose = partial(engine.choose, turn.view, turn.level, self._seeds.getrandbits(31))
        if turn.level is not Level.EXPERT:
            return choose(1)
        return await self._search.run(choose, "move", since)
