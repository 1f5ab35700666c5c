"""Faults under load: `python -m benchmarks.faults [FAULT ...]`.

People play quickly at solo tables and in pairs while a fault strikes, round after round. Each
checks that no snapshot takes back a move that was shown or acknowledged, and after every round
each must get two more moves acknowledged. The exit status is 1 if any of that fails.
"""

import argparse
import asyncio
import signal
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any

import httpx
import psutil
from rich.console import Console
from rich.progress import track
from websockets.exceptions import ConnectionClosed

from benchmarks.crowd import Tally, Visitor
from benchmarks.serving import HEARTS, PATIENCE, ServerProcess

_THINK_SECONDS = 0.2
_STALL_SECONDS = 60

# A server in which SIGUSR1 makes the next search, and so its thread, hang for ever.
_SABOTAGED = """
import signal, threading
from hearts import engine
from hearts.cli.main import main
from hearts.server.pacing import Pacer
doomed, choose = [], engine.choose
def hanging(view, level, seed, effort, **_):
    if effort and doomed:
        doomed.pop().wait()
    return choose(view, level, seed, effort)
engine.choose = hanging
Pacer.grant = lambda *_: 0.15 if doomed else 0
signal.signal(signal.SIGUSR1, lambda *_: doomed.append(threading.Event()))
main()
"""

# A supervisor that starts a new server whenever the last one dies. It forks after the imports,
# which are most of a start's cost and touch no data.
_SUPERVISED = """
import os, socket, sys
import hearts.server.foreground
from hearts import engine
from hearts.cli.main import main
engine.warm_up()
with socket.create_server(("127.0.0.1", 0)) as probe:
    sys.argv[-1] = str(probe.getsockname()[1])
while os.fork():
    if not os.WIFSIGNALED(os.wait()[1]):
        sys.exit(1)
main()
"""


@dataclass(frozen=True)
class Site:
    """What a fault can strike."""

    servers: list[ServerProcess]
    postgres: Any
    tally: Tally
    http: httpx.AsyncClient
    random: Random


async def kill(site: Site) -> None:
    (server,) = site.servers[0].process.children()
    server.kill()


async def sigterm(site: Site) -> None:
    if status := await asyncio.to_thread(site.servers[0].terminate):
        raise RuntimeError(f"The server exited with status {status}.")
    await _relaunch(site.servers[0])


async def failover(site: Site) -> None:
    """One of two processes dies, and stays dead until the next round."""
    dead, alive = site.servers
    if not dead.process.is_running():
        await _relaunch(dead)
    alive.kill()
    site.servers.reverse()


async def database_restart(site: Site) -> None:
    await asyncio.to_thread(site.postgres.restart)


async def full_disk(site: Site) -> None:
    """Every write to a file fails for a second, through the process's limit on file size."""
    process = site.servers[0].process
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, limits[1]))
    await asyncio.sleep(1)
    process.rlimit(psutil.RLIMIT_FSIZE, limits)


async def dead_search(site: Site) -> None:
    site.servers[0].process.send_signal(signal.SIGUSR1)
    await asyncio.sleep(1)


async def deaf_client(site: Site) -> None:
    deaf = Visitor([site.servers[0].url], Tally(), 0, 0)
    await deaf.create(site.http)
    with suppress(ConnectionClosed):
        await deaf.flood_without_reading(3000)
    await asyncio.sleep(2)
    asyncio.get_running_loop().call_later(_STALL_SECONDS, deaf.hang_up)


async def _relaunch(server: ServerProcess) -> None:
    await asyncio.to_thread(server.launch)
    await asyncio.to_thread(server.wait_until_healthy)


Fault = Callable[[Site], Awaitable[None]]
ROUNDS: dict[Fault, int] = {
    kill: 100,
    failover: 20,
    database_restart: 10,
    sigterm: 10,
    full_disk: 10,
    dead_search: 10,
    deaf_client: 5,
}
_ON_POSTGRES = (failover, database_restart)
_PROGRAMS: dict[Fault, tuple[str, ...]] = {
    kill: (sys.executable, "-c", _SUPERVISED),
    dead_search: (sys.executable, "-c", _SABOTAGED),
}


async def endure(fault: Fault, site: Site, rounds: int, tables: int) -> int:
    """Run the rounds, and return how many people were left waiting."""
    crowd = await _seat_crowd(site, tables)
    playing = [asyncio.create_task(visitor.play()) for visitor in crowd]
    stalled = 0
    for _ in track(range(rounds), fault.__name__, transient=True, console=Console(stderr=True)):
        await asyncio.sleep(site.random.uniform(0.2, 1))
        await fault(site)
        goals = [(visitor, visitor.acknowledged + 2) for visitor in crowd]
        deadline = time.monotonic() + _STALL_SECONDS
        while stalled := sum(visitor.acknowledged < goal for visitor, goal in goals):
            if time.monotonic() > deadline:
                break
            await asyncio.sleep(0.05)
        if stalled:
            break
    for visitor, task in zip(crowd, playing, strict=True):
        if not task.cancel():
            task.result()
        visitor.hang_up()
    await site.http.aclose()
    return stalled


async def _seat_crowd(site: Site, tables: int) -> list[Visitor]:
    """Every other table has two friends, who start on different processes if there are two."""
    urls = [server.url for server in site.servers]
    crowd = []
    for table in range(tables):
        host = Visitor(urls, site.tally, _THINK_SECONDS, table)
        await host.create(site.http, friends=table % 2 == 1)
        crowd.append(host)
        if table % 2 == 1:
            friend = Visitor(urls[::-1], site.tally, _THINK_SECONDS, tables + table)
            await friend.enter(host.room_id)
            await friend.ask({"type": "sit", "seat": "N"})
            await host.ask({"type": "start"})
            crowd.append(friend)
    return crowd


def run(fault: Fault, rounds: int, tables: int) -> bool:
    """Try one fault on servers of its own, print a line, and return whether they withstood it."""
    with ExitStack() as stack:
        postgres = None
        database = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/faults.sqlite3"
        if fault in _ON_POSTGRES:
            postgres = import_module("tests.support.databases").Postgres()
            database = stack.enter_context(closing(postgres)).fresh_url()
        program = _PROGRAMS.get(fault, HEARTS)
        # Without search, more of the server's time is spent in mid-commit.
        threads = "1" if fault is dead_search else "0"
        servers = [
            stack.enter_context(
                ServerProcess(database, "--search-threads", threads, program=program)
            )
            for _ in range(2 if postgres else 1)
        ]
        for server in servers:
            server.wait_until_healthy()
        http = httpx.AsyncClient(trust_env=False, timeout=PATIENCE)
        site = Site(servers, postgres, Tally(), http, Random(0))
        stalled = asyncio.run(endure(fault, site, rounds, tables))
    tally = site.tally
    logged = sum(" ERROR " in line for server in servers for line in server.output)
    starts = sum("is running at" in line for server in servers for line in server.output)
    print(
        f"{fault.__name__}: {rounds} rounds, {starts} starts, "
        f"{len(tally.moves)} moves acknowledged, "
        f"{tally.lost} lost, {stalled} people stalled, {logged} errors logged; "
        f"clients rode out {dict(tally.troubles)}",
        flush=True,
    )
    return not (tally.lost or stalled or tally.troubles["internal"])


def main() -> None:
    by_name = {fault.__name__: fault for fault in ROUNDS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faults", nargs="*", help=f"default: {' '.join(by_name)}")
    parser.add_argument("--rounds", type=int, help="default: 100 of kill, and fewer of the others")
    parser.add_argument("--tables", type=int, default=20)
    options = parser.parse_args()
    if unknown := set(options.faults) - set(by_name):
        parser.error(f"no such fault: {', '.join(unknown)}")
    chosen = [by_name[name] for name in options.faults or by_name]
    results = [run(fault, options.rounds or ROUNDS[fault], options.tables) for fault in chosen]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
