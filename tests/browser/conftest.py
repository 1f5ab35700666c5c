"""A running server, and Chromium to visit it with."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support.browser import PATIENCE_MS, Site, Visitors
from tests.support.luck import remove_luck

expect.set_options(timeout=PATIENCE_MS)

# The headless shell comes first, because the tests take a quarter less time in it.
CHROMIUMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


def find_chromium(playwright):
    """The one named by HEARTS_CHROMIUM, else one on PATH, else Playwright's own download."""
    if chosen := os.environ.get("HEARTS_CHROMIUM"):
        return chosen
    for name in CHROMIUMS:
        if found := shutil.which(name):
            return found
    if not Path(playwright.chromium.executable_path).exists():
        install = [sys.executable, "-m", "playwright", "install", "chromium"]
        subprocess.run(install, check=True, capture_output=True, timeout=300)
    return playwright.chromium.executable_path


@pytest.fixture(scope="module")
def browser():
    """Lasts one module, because Playwright holds the thread's event loop while it runs."""
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(
                executable_path=find_chromium(playwright), args=["--disable-gpu"]
            )
        except (Error, subprocess.SubprocessError) as error:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up(
                "BROWSER TESTS DID NOT RUN: no Chromium could be started. Put one on PATH or "
                f"name it in HEARTS_CHROMIUM. ({str(error).splitlines()[0]})"
            )
        yield chromium
        chromium.close()


@pytest.fixture(autouse=True, scope="module")
def same_cards():
    """For the modules whose server is in this process. `Site` sees to its own."""
    with pytest.MonkeyPatch.context() as patch:
        remove_luck(patch)
        yield


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """`hearts serve` on a free port and a new database, shared by all browser tests."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def visit(browser, site):
    """`visit(path)` opens a page as a new person. See `Visitors.open` for its options.

    The test fails if any page throws, breaks the security policy or calls another host.
    """
    visitors = Visitors(browser, site.url)
    yield visitors.open
    visitors.close()
    assert visitors.faults == []
