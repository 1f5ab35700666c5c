"""How many tables one server holds: `python -m benchmarks.load --tables 100 1000`.

Each table has one person, acting about every 4 seconds and asking for a hint on one turn in
five, and three expert computers. The people are simulated in this process, on the same machine.
"""

import argparse
import asyncio
import gc
import sys
import tempfile
import time
from dataclasses import dataclass

import httpx
import numpy as np
import psutil
from rich.console import Console
from rich.table import Table

from benchmarks.crowd import Tally, Visitor
from benchmarks.serving import PATIENCE, ServerProcess
from hearts.server.foreground import allow_many_sockets, fastest_loop

TARGET_SECONDS = 0.15
TARGET_BYTES = 10**9

_Samples = dict[tuple[str, ...], float]


@dataclass(frozen=True)
class Result:
    """One run. Errors include those while tables were opening; the rest is from afterwards."""

    tables: int
    seconds: float
    tally: Tally
    errors: dict[str, int]
    peak_bytes: int
    cpu_seconds: float
    crowd_bytes: int
    crowd_cpu_seconds: float
    search: dict[str, str]

    @property
    def holds(self) -> bool:
        quick = _percentile(self.tally.moves, 99) <= TARGET_SECONDS
        return quick and not self.errors and self.peak_bytes <= TARGET_BYTES

    def figures(self) -> dict[str, str]:
        moves, hints = self.tally.moves, self.tally.hints

        def milliseconds(times: list[float], *percents: int) -> str:
            return " / ".join(f"{1000 * _percentile(times, each):.0f}" for each in percents)

        return {
            "Moves a second": f"{len(moves) / self.seconds:.0f}",
            "Hands finished": str(self.tally.deals),
            "Move p50 / p99 / max, ms": milliseconds(moves, 50, 99, 100),
            "Hint p50 / p99, ms": milliseconds(hints, 50, 99),
            "Errors": ", ".join(f"{n} {kind}" for kind, n in self.errors.items()) or "none",
            "Server's peak memory, MB": f"{self.peak_bytes / 1e6:.0f}",
            "Simulated people's memory, MB": f"{self.crowd_bytes / 1e6:.0f}",
            "Server's cores": f"{self.cpu_seconds / self.seconds:.2f}",
            "Simulated people's cores": f"{self.crowd_cpu_seconds / self.seconds:.2f}",
            "Server's CPU a move, ms": f"{1000 * self.cpu_seconds / max(1, len(moves)):.2f}",
            "Computers' search": self.search["move"],
            "Hints' search": self.search["hint"],
            "A search's mean delay, ms": self.search["delay"],
            "Within the targets": "yes" if self.holds else "NO",
        }


async def measure(
    server: ServerProcess, tables: int, seconds: float, think: float, opening_seconds: float
) -> Result:
    """Open the tables evenly over `opening_seconds`, then measure them playing for `seconds`."""
    gap = opening_seconds / tables
    opening, steady = Tally(), Tally()
    crowd = [Visitor([server.url], opening, think, seed) for seed in range(tables)]
    playing: list[tuple[Visitor, asyncio.Task[None]]] = []

    async def arrive(visitor: Visitor, delay: float) -> None:
        await asyncio.sleep(delay)
        if await visitor.create(http):
            playing.append((visitor, asyncio.create_task(visitor.play())))

    async with httpx.AsyncClient(trust_env=False, timeout=PATIENCE) as http:
        await asyncio.gather(*(arrive(each, n * gap) for n, each in enumerate(crowd)))
    await asyncio.sleep(think)
    # A pause for collection in this process would be counted against the server.
    gc.disable()

    before = await asyncio.to_thread(server.metrics)
    for visitor in crowd:
        visitor.tally = steady
    acknowledged = [visitor.acknowledged for visitor, _ in playing]
    cpu, began, peak = server.cpu_seconds(), time.monotonic(), 0
    own_cpu = time.process_time()
    while (left := began + seconds - time.monotonic()) > 0:
        await asyncio.sleep(min(1, left))
        peak = max(peak, server.process.memory_info().rss)
    cpu, own_cpu = server.cpu_seconds() - cpu, time.process_time() - own_cpu

    errors = opening.troubles + steady.troubles
    errors["lost"] = opening.lost + steady.lost
    for (visitor, task), earlier in zip(playing, acknowledged, strict=True):
        errors["stalled"] += task.done() or (
            visitor.acknowledged == earlier and seconds > 2 * think
        )
        task.cancel()
    gc.enable()
    after = await asyncio.to_thread(server.metrics)
    for visitor in crowd:
        visitor.hang_up()
    search = _search(before, after)
    own = psutil.Process().memory_info().rss
    return Result(tables, seconds, steady, dict(+errors), peak, cpu, own, own_cpu, search)


def _search(before: _Samples, after: _Samples) -> dict[str, str]:
    def gain(name: str, *labels: str) -> float:
        key = (f"hearts_search_{name}", *labels)
        return after.get(key, 0) - before.get(key, 0)

    delay = gain("delay_seconds_sum") / max(1, gain("delay_seconds_count"))
    figures = {"delay": f"{1000 * delay:.1f}"}
    for purpose in ("move", "hint"):
        asked = max(1, gain("effort_count", purpose))
        effort, bare = gain("effort_sum", purpose), gain("effort_bucket", "0.0", purpose)
        figures[purpose] = f"{effort / asked:.1%} of full; {bare / asked:.0%} bare"
    return figures


def _percentile(times: list[float], percent: int) -> float:
    return float(np.percentile(times, percent)) if times else float("nan")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 1000], help="one run each")
    parser.add_argument("--seconds", type=float, default=300, help="measured time of a run")
    parser.add_argument("--think", type=float, default=4, help="mean seconds between moves")
    parser.add_argument(
        "--opening", type=float, default=60, help="seconds over which tables open; a hand takes 60"
    )
    parser.add_argument("--database", help="default: a new SQLite file for each run")
    options = parser.parse_args()
    allow_many_sockets()

    results = []
    for tables in options.tables:
        print(f"{tables} tables for {options.seconds:g} s…", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder:
            database = options.database or f"sqlite:///{folder}/load.sqlite3"
            with (
                ServerProcess(database, "--metrics") as server,
                asyncio.Runner(loop_factory=fastest_loop) as runner,
            ):
                server.wait_until_healthy()
                run = measure(server, tables, options.seconds, options.think, options.opening)
                results.append(runner.run(run))
        sys.stderr.writelines(f"{line}\n" for line in server.output[2:])

    report = Table("Tables", *(str(result.tables) for result in results))
    for name in results[0].figures():
        report.add_row(name, *(result.figures()[name] for result in results))
    Console(width=40 + 30 * len(results)).print(report)


if __name__ == "__main__":
    main()
