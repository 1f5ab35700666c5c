"""Use an installed `hearts` from an empty folder: `python3 .ci/try_out.py COMMAND...`."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
import urllib.error
import urllib.request
from pathlib import Path

PATIENCE = 400
POSITION = json.loads((Path(__file__).parent.parent / "docs/examples/position.json").read_text())
OPENER = urllib.request.build_opener(
    urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
)


def fetch(url, body=None):
    headers = {"Content-Type": "application/json", "Origin": re.match(r"http://[^/]+", url)[0]}
    data = None if body is None else json.dumps(body).encode()
    with OPENER.open(urllib.request.Request(url, data, headers), timeout=PATIENCE) as response:
        return response.read().decode()


def wait_until_healthy(address):
    while True:
        try:
            return fetch(f"{address}/healthz")
        except urllib.error.HTTPError:
            time.sleep(0.5)


def try_serving(command, **where):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **where) as server:
        watchdog = threading.Timer(PATIENCE, server.terminate)
        watchdog.start()
        try:
            address = re.search(r"http://[\d.]+:\d+", server.stdout.readline())[0]
            wait_until_healthy(address)
            script = re.search(r'src="(/assets/[^"]+\.js)"', fetch(address))[1]
            assert "<html" not in fetch(address + script)[:200], "the client's script is missing"
            assert json.loads(fetch(f"{address}/api/rooms", {}))["id"], "no game was started"
        finally:
            watchdog.cancel()
            server.terminate()
    assert server.returncode in (0, -signal.SIGTERM, 128 + signal.SIGTERM), server.returncode


def try_engine(command, **where):
    asked = [*command, "engine", "--explain"]
    line = subprocess.check_output(asked, input=json.dumps(POSITION), text=True, **where)
    answer = json.loads(line)
    assert answer["legal"] == ["3C", "9C", "KC"], answer
    assert answer["choice"][0] in answer["options"][0]["cards"], answer


def try_site(command, **where):
    subprocess.check_call([*command, "site", "site"], **where)
    assert list(Path(where["cwd"]).glob("site/runtime/*/*")), "the browser's Python is missing"


def main():
    with tempfile.TemporaryDirectory() as folder:
        # Nothing is cached in the new folders, and `true` stands in for the browser.
        fresh = {"XDG_DATA_HOME": f"{folder}/data", "XDG_CACHE_HOME": f"{folder}/cache"}
        environment = os.environ | fresh | {"BROWSER": "true"}
        where = {"cwd": folder, "env": environment}
        try_serving(sys.argv[1:], **where)
        try_engine(sys.argv[1:], **where)
        try_site(sys.argv[1:], **where)
    print(f"{' '.join(sys.argv[1:])}: serves a game, answers a position and writes a site.")


main()
