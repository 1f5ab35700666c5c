"""Offline play against its targets, in Chromium. Clock times need a quiet machine."""

import argparse
import os
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.offline import engines, unwatched, visits
from hearts.bundle import static_site

_SLOWED_MOVES = 80


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def measure(folder: Path, positions: int, starts: int) -> Iterator[str]:
    yield f"Download: {static_site.write(folder / 'site') / 1e6:.1f} MB"
    chromium = os.environ.get("HEARTS_CHROMIUM") or shutil.which("chromium")
    with hosting(folder / "site") as site, sync_playwright() as playwright:
        launch = partial(
            playwright.chromium.launch_persistent_context,
            executable_path=chromium,
            args=["--disable-gpu"],
            viewport=visits.PHONE,
        )
        for visit in [visits.first_visit, *[visits.cached_visit] * starts] if starts else []:
            with launch(folder / "player") as context:
                yield from visit(context, site)
        for _ in range(starts):
            program = chromium or playwright.chromium.executable_path
            yield from unwatched.cached_visit(program, folder / "player", site)
        if positions:
            views = engines.positions(positions)
            with launch(folder / "engine") as context:
                browser = engines.InBrowser(context.pages[0], site)
                yield from engines.compare(browser, views)
                yield engines.slowed(browser, views[:_SLOWED_MOVES])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1000, help="how many to compare on")
    parser.add_argument("--starts", type=int, default=3, help="how many cached starts")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for line in measure(Path(folder), options.positions, options.starts):
            print(line, flush=True)


if __name__ == "__main__":
    main()
