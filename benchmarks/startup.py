"""How long `hearts serve` takes to start: `python -m benchmarks.startup`.

The cold start has an empty kernel cache and no database. The warm starts reuse both.
"""

import argparse
import tempfile
import time
from statistics import median

from benchmarks.serving import ServerProcess


def start_once(folder: str) -> tuple[float, float, float]:
    """Seconds to the first page, seconds until a game can start, and the CPU seconds used."""
    environment = {"NUMBA_CACHE_DIR": f"{folder}/kernels"}
    server = ServerProcess(f"sqlite:///{folder}/hearts.sqlite3", environment=environment)
    began = time.perf_counter()
    with server:
        server.get("/").raise_for_status()
        page = time.perf_counter() - began
        server.wait_until_healthy()
        return page, time.perf_counter() - began, server.cpu_seconds()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="how many warm starts")
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder:
        for name, count in (("Cold", 1), (f"Warm, median of {runs}", runs)):
            times = [start_once(folder) for _ in range(count)]
            page, ready, cpu = map(median, zip(*times, strict=True))
            print(f"{name}: first page {page:.1f} s, ready {ready:.1f} s, CPU {cpu:.1f} s")


if __name__ == "__main__":
    main()
