"""A stock Firefox, spoken to in WebDriver BiDi. Playwright drives only its own build of it."""

import itertools
import json
import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.browser import UNHURRIED
from tests.support.server import PATIENCE

PROGRAM = os.environ.get("HEARTS_FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")


class Firefox:
    """Its one tab. `faults` are the errors that a page logged while it was open."""

    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self.faults = []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._ask("script.addPreloadScript", functionDeclaration=f"() => {{ {UNHURRIED} }}")
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def open(self, url, size):
        """In a new tab, since a page that is left logs an error for each load that is cut short."""
        left, self._tab = self._tab, self._ask("browsingContext.create", type="tab")["context"]
        self._ask("browsingContext.close", context=left)
        viewport = {"width": size[0], "height": size[1]}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=viewport)
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        """The result, as BiDi describes it: a `type`, with a `value` or a node's `sharedId`."""
        target = {"context": self._tab}
        answer = self._ask(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return answer["result"]

    def find(self, xpath):
        """The first node at `xpath`, once there is one."""
        deadline = time.monotonic() + PATIENCE
        locator = {"type": "xpath", "value": xpath}
        while time.monotonic() < deadline:
            found = self._ask("browsingContext.locateNodes", context=self._tab, locator=locator)
            if found["nodes"]:
                return found["nodes"][0]
            time.sleep(0.05)
        raise AssertionError(f"Nothing at {xpath}. Faults: {self.faults}")

    def click(self, xpath):
        """Click with the mouse, where the element is drawn."""
        origin = {"type": "element", "element": {"sharedId": self.find(xpath)["sharedId"]}}
        steps = [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}]
        steps += [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._ask("input.performActions", context=self._tab, actions=[mouse])

    def _ask(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            entry = message["params"]
            if entry["level"] == "error" and entry["source"].get("context") == self._tab:
                self.faults.append(entry["text"])
        assert message["type"] == "success", message
        return message["result"]


@contextmanager
def running_firefox(profile):
    command = [PROGRAM, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    log = profile / "log"
    with (
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output) as process,
    ):
        try:
            deadline = time.monotonic() + PATIENCE
            while not (address := re.search(r"(ws://\S+)\n", log.read_text())):
                assert process.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.05)
            with connect(f"{address[1]}/session", proxy=None, open_timeout=PATIENCE) as socket:
                yield Firefox(socket)
        finally:
            process.kill()
