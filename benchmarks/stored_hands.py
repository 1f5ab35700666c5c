"""Whether a long history slows the pages: `python -m benchmarks.stored_hands`.

Ten hands are played and graded on a real server. They are then copied, with their mistakes,
games and room logs, until the database holds each size. Every hand belongs to the player who is
measured, which is the worst case.
"""

import argparse
import asyncio
import shutil
import sqlite3
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

import httpx
from rich.console import Console
from rich.table import Table

from benchmarks.crowd import Tally, Visitor
from benchmarks.serving import PATIENCE, ServerProcess

_PLAYED = 10
_PAGES = {"Progress page": "/api/progress", "History": "/api/history", "Home page": "/api/games"}
_OPEN_GAME = "Opening a game"
_IN_A_ROW = 20
# For each table, the columns that name a row and those that date it.
_COPIED = {
    "rooms": ("id code", ""),
    "log": ("room", ""),
    "games": ("id", "finished_at"),
    "hands": ("id game_id", "finished_at"),
    "mistakes": ("hand_id", "made_at practise_at"),
}


def _serving(file: Path) -> ServerProcess:
    return ServerProcess(f"sqlite:///{file}", "--search-threads", "0")


async def play(server: ServerProcess) -> Visitor:
    """Someone with ten graded hands and a game in progress."""
    visitor = Visitor([server.url], Tally(), 0, 0)
    async with httpx.AsyncClient(trust_env=False, timeout=PATIENCE) as http:
        await visitor.create(http)
        await visitor.play(deals=_PLAYED)
        progress = f"{server.url}/api/progress"
        while (await http.get(progress, headers=visitor.cookie)).json()["ungraded"]:  # noqa: ASYNC110
            await asyncio.sleep(0.5)
    visitor.hang_up()
    return visitor


def multiply(file: Path, hands: int) -> None:
    """Add earlier copies of everything, until there are so many hands."""
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("CREATE TEMP TABLE copies (n)")
        database.executemany("INSERT INTO copies VALUES (?)", zip(range(1, hands // _PLAYED)))
        for table, (names, dates) in _COPIED.items():
            columns = {row[1]: row[1] for row in database.execute(f"PRAGMA table_info({table})")}
            columns |= {name: f"n || {name}" for name in names.split()}
            columns |= {date: f"{date} - 3600 * n" for date in dates.split()}
            values = ", ".join(columns.values())
            database.execute(f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table}")


async def measure(
    servers: list[ServerProcess], player: Visitor, requests: int
) -> dict[str, list[str]]:
    """Each page's cost on each server. The servers take turns, so that noise falls on all."""
    times: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    cpu: defaultdict[tuple[str, str], float] = defaultdict(float)

    async def visit(page: str, server: ServerProcess) -> None:
        if page == _OPEN_GAME:
            visitor = Visitor([server.url], Tally(), 0, 0)
            visitor.cookie = player.cookie
            await visitor.enter(player.room_id)
            visitor.hang_up()
        else:
            (await http.get(server.url + _PAGES[page], headers=player.cookie)).raise_for_status()

    def cost(page: str, url: str) -> str:
        each = times[page, url]
        return f"{1000 * median(each):.1f} ms; CPU {1000 * cpu[page, url] / len(each):.1f} ms"

    pages = [_OPEN_GAME, *_PAGES]
    async with httpx.AsyncClient(trust_env=False, timeout=PATIENCE) as http:
        for page in pages:
            for server in servers * max(1, requests // _IN_A_ROW):
                await visit(page, server)
                cpu[page, server.url] -= server.cpu_seconds()
                for _ in range(_IN_A_ROW):
                    began = time.perf_counter()
                    await visit(page, server)
                    times[page, server.url].append(time.perf_counter() - began)
                cpu[page, server.url] += server.cpu_seconds()
    return {page: [cost(page, server.url) for server in servers] for page in pages}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--requests", type=int, default=300, help="for each page and size")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        played = Path(folder, "played.sqlite3")
        with _serving(played) as server:
            player = asyncio.run(play(server))
            server.terminate()
        files = [Path(folder, f"{hands}.sqlite3") for hands in options.hands]
        for file, hands in zip(files, options.hands, strict=True):
            shutil.copy(played, file)
            multiply(file, hands)
        servers = [stack.enter_context(_serving(file)) for file in files]
        for server in servers:
            server.wait_until_healthy()
        report = Table("Stored hands", *(f"{hands:,}" for hands in options.hands))
        for page, costs in asyncio.run(measure(servers, player, options.requests)).items():
            report.add_row(page, *costs)
        report.add_row("Database, MB", *(f"{file.stat().st_size / 1e6:.0f}" for file in files))
    Console().print(report)


if __name__ == "__main__":
    main()
