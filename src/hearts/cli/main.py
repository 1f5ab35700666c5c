"""The entry point, which finds the command and turns bad input into one line and status 2."""

import io
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Annotated

import typer

from hearts.messages import speaking
from hearts.rules.errors import HeartsError

COMMANDS = ("serve", "site", "advise", "review", "engine", "arena", "backup", "restore")
"""Each is the function of that name in the module of that name."""
BAD_INPUT = 2

_OWN_OPTIONS = ("-h", "--help", "--version")


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command and exit."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in _OWN_OPTIONS):
        words.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        # A console or pipe in a legacy code page has no suit signs.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Only the command that runs is imported, so that `hearts engine` does not load the server.
    app = _app(words[:1] if words[0] in COMMANDS else COMMANDS)
    with speaking(None):
        try:
            app(words, prog_name="hearts")
        except HeartsError as error:
            print(f"hearts: {error}", file=sys.stderr)
            sys.exit(BAD_INPUT)


def _app(commands: Iterable[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_hearts)
    for name in commands:
        app.command(name)(getattr(import_module(f"hearts.cli.{name}"), name))
    return app


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"hearts {version('hearts-table')}")
        raise typer.Exit


def _hearts(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Learn and play Hearts. With no command, it serves the game and opens your browser."""
