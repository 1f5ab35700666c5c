"""The `hearts` command, run inside the test's own process."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock

import pytest

from hearts.cli.main import main

HEARTS = [sys.executable, "-m", "hearts"]


def run(*arguments, stdin=b""):
    """The exit status, standard output and standard error."""
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8")),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        main([str(argument) for argument in arguments])
    return ended.value.code, out.getvalue(), err.getvalue()
