"""Driving the site as a player would, by the names that a screen reader gives things."""

import json
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import httpx
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

PATIENCE_MS = 60_000
PHONE = (390, 844)
DESKTOP = (1280, 800)
INSTANT = {"speed": "instant", "reduceMotion": True}
# A script taps sooner than a person, and the tap guard would delay or swallow some of its taps.
# This makes each of them seem long past.
UNHURRIED = "Object.defineProperty(MouseEvent.prototype, 'timeStamp', {value: -Infinity})"

_ROOT = Path(__file__).parents[2]


class Site:
    """A server process on loopback, with its database and log in `folder`."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.folder = folder

    def start(self):
        log = self.folder / "server.log"
        command = [sys.executable, "-m", "tests.support.luck", "serve", "--no-browser"]
        command += ["--port", str(self.port), "--database", f"sqlite:///{self.folder}/hearts.db"]
        with log.open("a") as output:
            self.process = subprocess.Popen(command, cwd=_ROOT, stdout=output, stderr=output)
        deadline = time.monotonic() + 180
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                if httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success:
                    return
            except httpx.TransportError:
                pass
            time.sleep(0.1)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{log.read_text()}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()


class Visitors:
    """Separate people, each with their own cookies, and whatever went wrong in their pages."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.contexts, self.faults = [], []

    def open(self, path="/", *, size=PHONE, settings=INSTANT, guarded=False, **options):
        """A page at `path` or a full address. `options` go to Playwright's `new_context`.

        The tap guard takes part only if the page is `guarded`.
        """
        address = urlsplit(urljoin(self.url, path))
        origin = f"{address.scheme}://{address.netloc}"
        context = self.browser.new_context(
            base_url=origin,
            viewport={"width": size[0], "height": size[1]},
            **options,
        )
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        # Playwright's `storage_state` would open a page of its own to do this.
        saving = f"localStorage['hearts.settings'] ??= {json.dumps(json.dumps(settings))}"
        context.add_init_script(f"if (location.origin == '{origin}') {saving}")
        if not guarded:
            context.add_init_script(UNHURRIED)
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack))
        context.on("console", self._heard)
        context.on("request", lambda request: self._requested(request.url, origin))
        page = context.new_page()
        page.goto(address.geturl())
        return page

    def close(self):
        for context in self.contexts:
            context.close()

    def _heard(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _requested(self, url, origin):
        if not url.startswith((origin, "data:", "blob:")):
            self.faults.append(f"Request to another host: {url}")


def assert_accessible(page):
    """axe finds nothing serious or critical on the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    serious = [
        f"{violation['id']}: {node['html']} {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n".join(serious)


def assert_fits(page):
    """The page does not scroll sideways."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def until(page, done):
    """Yield until `done()`, letting the page work in between. Fails if that never comes."""
    deadline = time.monotonic() + 5 * PATIENCE_MS / 1000
    while not done():
        assert time.monotonic() < deadline, "What the test was waiting for never happened."
        yield
        page.wait_for_timeout(10)


def wait_until(page, done):
    for _ in until(page, done):
        pass


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def playable(page):
    return page.get_by_role("group", name="Your hand").locator("[aria-disabled=false]")


def pass_three(page):
    """Pick the first three cards, once they can be picked, and pass them."""
    expect(playable(page)).to_have_count(13)
    for index in range(3):
        hand(page).nth(index).click()
    page.get_by_role("button", name="Pass 3 cards").click()


def start_game(page):
    """Start a solo game from the home page, and wait for the cards."""
    button(page, "Start a game").click()
    expect(playable(page)).to_have_count(13)
    return page
