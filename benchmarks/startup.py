"""How long `hearts serve` takes to start: `python -m benchmarks.startup`.

The cold start has an empty kernel cache and no database. The warm starts reuse both.
"""

import argparse
import asyncio
import tempfile
import time
from statistics import median

import httpx

from benchmarks.crowd import Tally, Visitor
from benchmarks.serving import PATIENCE, ServerProcess


async def be_dealt(url: str) -> None:
    """Start a game against experts, and wait for its cards."""
    async with httpx.AsyncClient(trust_env=False, timeout=PATIENCE, verify=False) as http:
        visitor = Visitor([url], Tally(), 0, 0)
        if not await visitor.create(http):
            raise RuntimeError(f"No game began: {visitor.tally.troubles}")
        visitor.hang_up()


def start_once(folder: str) -> tuple[float, ...]:
    """Seconds to the first page, to the first cards and to full search; and CPU seconds used."""
    environment = {"NUMBA_CACHE_DIR": f"{folder}/kernels"}
    server = ServerProcess(f"sqlite:///{folder}/hearts.sqlite3", environment=environment)
    began = time.perf_counter()
    with server:
        server.get("/").raise_for_status()
        page = time.perf_counter() - began
        asyncio.run(be_dealt(server.url))
        game = time.perf_counter() - began
        server.wait_until_healthy()
        return page, game, time.perf_counter() - began, server.cpu_seconds()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="how many warm starts")
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder:
        for name, count in (("Cold", 1), (f"Warm, median of {runs}", runs)):
            times = [start_once(folder) for _ in range(count)]
            page, game, ready, cpu = map(median, zip(*times, strict=True))
            print(
                f"{name}: first page {page:.1f} s, first game {game:.1f} s,"
                f" full search {ready:.1f} s, CPU {cpu:.1f} s"
            )


if __name__ == "__main__":
    main()
