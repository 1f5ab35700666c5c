"""The browser's engine beside the native one."""

import asyncio
import json
import pickle
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from benchmarks.coach.games import game
from benchmarks.offline import probe
from hearts.engine import Level
from hearts.rules.view import SeatView

_BOOT = """async ([folder, probe]) => {
    const { loadPyodide } = await import(`${folder}pyodide.mjs`);
    window.python = await loadPyodide({ indexURL: folder });
    const extractDir = python.runPython("import site; site.getsitepackages()[0]");
    for (const name of ["compiled", "libraries", "packages", "weights", "game"]) {
        const archive = await (await fetch(`${folder}${name}.zip`)).arrayBuffer();
        python.unpackArchive(archive, "zip", { extractDir });
    }
    python.runPython(probe + `
import json, pickle
from hearts.engine import backend, wasm
backend.use(wasm.webassembly)`);
}"""
_SLOWDOWN = 4


def positions(how_many: int) -> list[SeatView]:
    """Decisions with a choice, in the order of play, under several sets of house rules."""
    table = (Level.BEGINNER, Level.CASUAL, Level.STRONG, Level.STRONG)
    deals = (deal for number in count() for deal in list(game(0, number, table))[::-3])
    views = (moment.deal.view(moment.seat) for deal in deals for moment in deal)
    return list(islice((view for view in views if len(view.legal) > 1), how_many))


def natively(name: str, *arguments: object) -> tuple[probe.Timed, float]:
    """What a function of `probe` returns, and its CPU seconds."""
    began = time.process_time()
    # Playwright has this thread's event loop.
    with ThreadPoolExecutor() as thread:
        answers = thread.submit(asyncio.run, getattr(probe, name)(*arguments)).result()
    return answers, time.process_time() - began


class InBrowser:
    """A site's runtime, on a page's own thread: Chromium can slow that, but not a worker."""

    def __init__(self, page: Page, site: str) -> None:
        self._page, self._tools = page, page.context.new_cdp_session(page)
        listing = page.goto(f"{site}offline.json")
        assert listing is not None
        source = Path(probe.__file__).read_text("utf-8")
        page.evaluate(_BOOT, [site + listing.json()["runtime"], source])
        self._tools.send("Performance.enable")

    def __call__(self, name: str, *arguments: object) -> tuple[probe.Timed, float]:
        """As `natively`."""
        call = f"{name}(*pickle.loads({pickle.dumps(arguments)!r}))"
        began = self._cpu_seconds()
        reply = self._page.evaluate("c => python.runPythonAsync(c)", f"json.dumps(await {call})")
        return json.loads(reply), self._cpu_seconds() - began

    def slow_down(self, times: int) -> None:
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": times})

    def _cpu_seconds(self) -> float:
        metrics = self._tools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))


def compare(browser: InBrowser, views: Sequence[SeatView]) -> Iterator[str]:
    for name, some in (("moves", views), ("hints", views[::10])):
        for side in (natively, browser):
            side(name, some[:2])
        (here, native), (there, cpu) = natively(name, some), browser(name, some)
        same = sum(ours[0] == theirs[0] for ours, theirs in zip(here, there, strict=True))
        yield (
            f"The expert's {name}: the same on {same} of {len(some)} positions."
            f" {cpu / len(some) * 1000:.0f} ms of CPU each, {cpu / native:.1f} times the native"
            f" {native / len(some) * 1000:.1f} ms; the longest took {_longest(there):.2f} s"
        )


def slowed(browser: InBrowser, views: Sequence[SeatView]) -> str:
    browser.slow_down(_SLOWDOWN)
    answers, _ = browser("paced", views)
    browser.slow_down(1)
    return (
        f"Slowed {_SLOWDOWN} times: the longest of {len(views)} moves took"
        f" {_longest(answers):.2f} s, at a median effort of"
        f" {median(float(effort) for effort, _ in answers):.2f}"
    )


def _longest(answers: probe.Timed) -> float:
    return max(seconds for _, seconds in answers)
