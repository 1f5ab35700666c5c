"""Pin what pyproject.toml's lists name: `python .ci/pin.py [--upgrade | -P NAME]`. Needs uv.

The pins are part of the package's own requirements, so every installer gets the same versions,
from whichever index it is set to use. Options go to `uv pip compile`.
"""

import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

PROJECT = Path(__file__).parent.parent / "pyproject.toml"
MARK = "    # Pins, written by .ci/pin.py.\n"
LIST = re.compile(rf"^(\w+) = \[\n((?:    .*\n)*?){re.escape(MARK)}((?:    .*\n)*)\]", re.MULTILINE)


def entries(lines):
    return tomllib.loads(f"entries = [\n{lines}]")["entries"]


def resolve(wanted, before, python):
    """Exact versions for every system, which stay as `before` where they can."""
    with tempfile.TemporaryDirectory() as folder:
        pins = Path(folder) / "pins.txt"
        pins.write_text("\n".join(before))
        command = ["uv", "pip", "compile", "-", "--universal", "--python-version", python]
        command += ["--quiet", "--no-header", "--no-annotate", "-o", pins, *sys.argv[1:]]
        if status := subprocess.run(command, input="\n".join(wanted), text=True).returncode:
            sys.exit(status)
        return pins.read_text().splitlines()


def main():
    text = PROJECT.read_text(encoding="utf-8")
    python = tomllib.loads(text)["project"]["requires-python"].removeprefix(">=")
    pinned = {}

    def pin(match):
        name, wanted, before = match.groups()
        # The tools are installed beside the game, so they must agree with its pins.
        given = pinned["dependencies"] if name == "dev" else []
        pinned[name] = resolve(entries(wanted) + given, entries(before), python)
        lines = "".join(f'    "{each}",\n' for each in pinned[name] if each not in given)
        return f"{name} = [\n{wanted}{MARK}{lines}]"

    PROJECT.write_text(LIST.sub(pin, text), encoding="utf-8", newline="\n")


main()
