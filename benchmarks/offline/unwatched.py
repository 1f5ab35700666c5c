"""A cached visit without Playwright, which has the tab keep a copy of every response for it."""

import json
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import httpx
from websockets.sync.client import connect

from benchmarks.offline import visits

_PATIENCE = visits.PATIENCE_MS / 1000
_FLAGS = (
    "--headless",
    "--no-sandbox",
    "--disable-gpu",
    "--remote-debugging-port=0",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


def cached_visit(chromium: str, profile: Path, site: str) -> Iterator[str]:
    ports = profile / "DevToolsActivePort"
    ports.unlink(missing_ok=True)
    command = [chromium, *_FLAGS, f"--user-data-dir={profile}", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
        try:
            while not (address := _page(ports)):
                assert browser.poll() is None, "Chromium did not start."
                time.sleep(0.1)
            _play(address, site)
            memory = visits.busiest_tab().memory_full_info()
            yield f"Memory after such a hand without Playwright: {memory.uss / 1e6:.0f} MB"
        finally:
            browser.terminate()


def _page(ports: Path) -> str | None:
    """The address of the one page, once there is one."""
    if not (ports.exists() and (lines := ports.read_text().split())):
        return None
    targets = httpx.get(f"http://127.0.0.1:{lines[0]}/json", trust_env=False, timeout=_PATIENCE)
    return next((t["webSocketDebuggerUrl"] for t in targets.json() if t["type"] == "page"), None)


def _play(address: str, site: str) -> None:
    with connect(address, proxy=None, open_timeout=_PATIENCE, ping_interval=None) as socket:

        def ask(method: str, **params: object) -> None:
            socket.send(json.dumps({"id": 1, "method": method, "params": params}))
            while "id" not in (reply := json.loads(socket.recv(_PATIENCE))):
                pass
            assert "result" in reply, reply
            assert "exceptionDetails" not in reply["result"], reply

        ask("Page.enable")
        ask("Emulation.setDeviceMetricsOverride", **visits.PHONE, deviceScaleFactor=1, mobile=False)
        ask("Page.addScriptToEvaluateOnNewDocument", source=visits.HELPERS)
        ask("Page.navigate", url=site)
        for script in (visits.FIRST_MOVE, visits.PLAY_WITH_HINTS):
            ask("Runtime.evaluate", expression=f"({script})()", awaitPromise=True)
