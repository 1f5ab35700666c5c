import subprocess
import sys

import pytest

from hearts.cli.main import COMMANDS
from tests.support.command import run


def test_help_lists_every_command():
    status, out, _ = run("--help")
    assert status == 0
    assert all(name in out for name in COMMANDS)
    assert "...\n" not in out.partition("Commands:")[2]


def test_help_does_not_ask_a_value_of_a_switch():
    assert "bool" not in run("serve", "--help")[1]


def test_the_version_is_shown():
    status, out, _ = run("--version")
    assert (status, out.split()[0]) == (0, "hearts")


@pytest.mark.parametrize(
    ("arguments", "mention"),
    [(["shuffle"], "shuffle"), (["engine", "--level", "master"], "master"), (["--port=x"], "port")],
)
def test_bad_usage_is_status_two_with_a_message(arguments, mention):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    assert mention in err


def test_with_no_command_it_serves(monkeypatch):
    def serve():
        print("serving")

    monkeypatch.setattr("hearts.cli.serve.serve", serve)
    assert run() == (0, "serving\n", "")


def test_no_heavy_library_is_loaded_before_it_is_needed():
    modules = ", ".join(f"hearts.cli.{name}" for name in COMMANDS)
    code = f"import sys, {modules}, hearts.formats.replay; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"numpy", "numba", "fastapi", "sqlalchemy"}.isdisjoint(loaded)
