"""A stand-in for cloudflared, which logs as its source does and connects to nothing."""

import json
import sys

import psutil
import pytest

HOST = "four-suits-one-queen.trycloudflare.com"
URL = f"https://{HOST}"
_ASKING = """\
2026-01-01T00:00:00Z INF Thank you for trying it (https://www.cloudflare.com/website-terms/)
2026-01-01T00:00:00Z INF Requesting new quick Tunnel on trycloudflare.com...
"""
OPENS = f"""{_ASKING}\
2026-01-01T00:00:01Z INF +--------------------------------------------------+
2026-01-01T00:00:01Z INF |  Your quick Tunnel has been created!             |
2026-01-01T00:00:01Z INF |  {URL}  |
2026-01-01T00:00:01Z INF +--------------------------------------------------+
"""
FAILS = f"""{_ASKING}\
failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host
"""
_PROGRAM = """#!{python}
import json, os, sys, time
with open({runs!r}, "a") as runs:
    print(json.dumps([os.getpid(), sys.argv[1:]]), file=runs)
print({log!r}, file=sys.stderr, flush=True)
time.sleep({seconds})
"""


class Cloudflared:
    """Its folder is all of PATH, so that a real client can never be found."""

    def __init__(self, folder):
        self._folder = folder
        (folder / "runs").touch()

    def install(self, log=OPENS, seconds=300):
        program, runs = self._folder / "cloudflared", str(self._folder / "runs")
        text = _PROGRAM.format(python=sys.executable, runs=runs, log=log, seconds=seconds)
        program.write_text(text)
        program.chmod(0o755)

    @property
    def runs(self):
        """The process id and the arguments of each."""
        return [json.loads(line) for line in (self._folder / "runs").read_text().splitlines()]

    @property
    def target(self):
        """Where the latest run would pass its requests."""
        arguments = self.runs[-1][1]
        return arguments[arguments.index("--url") + 1]

    @property
    def running(self):
        return psutil.pid_exists(self.runs[-1][0])


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """Not installed, until `install` is called."""
    if sys.platform == "win32":
        pytest.skip("the stand-in is a script")
    (tmp_path / "programs").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "programs"))
    return Cloudflared(tmp_path / "programs")
