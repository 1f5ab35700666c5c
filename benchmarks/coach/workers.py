"""What each of the benchmark's processes does: one whole game at a time."""

from threadpoolctl import threadpool_limits

from benchmarks.coach.games import game
from benchmarks.coach.tally import Tally
from hearts import engine
from hearts.engine import Level

_FAST_TABLES = (
    [Level.BEGINNER] * 4,
    [Level.STRONG] * 4,
    [Level.BEGINNER, Level.CASUAL, Level.STRONG, Level.STRONG],
)


def prepare() -> None:
    threadpool_limits(1)
    engine.warm_up()


def coach_a_game(seed: int, graded: bool, number: int) -> Tally:
    tally = Tally(graded)
    for moments in game(seed, number, list(Level)):
        tally.add_deal(moments)
    return tally


def watch_the_queen(seed: int, number: int) -> Tally:
    tally = Tally()
    for moments in game(~seed, number, _FAST_TABLES[number % len(_FAST_TABLES)]):
        for moment in moments:
            tally.add_queen_chances(moment)
    return tally
