"""`hearts engine`: one position to a line in, one answer to a line out."""

import json
import secrets
import sys
from typing import Annotated

import typer

from hearts.cli.language import LanguageOption
from hearts.engine import Level
from hearts.formats.fields import Json
from hearts.formats.files import MAX_LINE, parse_json, read_lines, too_large
from hearts.formats.position import read_position, write_answer
from hearts.messages import Voice, say
from hearts.messages.catalogue import ENGLISH
from hearts.rules.errors import HeartsError

_ONE_LINE = say("cli-one-line")


def engine(
    level: Annotated[
        Level, typer.Option(case_sensitive=False, help="How well it plays.")
    ] = Level.EXPERT,
    seed: Annotated[
        int | None, typer.Option(help="Always give the same answer to the same position.")
    ] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Add the reason, and every option's expected score.")
    ] = False,
    language: LanguageOption = ENGLISH,
) -> None:
    """Answer positions from standard input, one to a line."""
    for number, line in enumerate(read_lines(sys.stdin.buffer), 1):
        if line is not None and not line.strip():
            continue
        try:
            if line is None:
                raise too_large("line", MAX_LINE)
            position = parse_json(line, first_line=number)
            answer = _answer(
                position, level, secrets.randbits(31) if seed is None else seed, explain
            )
        except HeartsError as error:
            hint = f" {Voice()(_ONE_LINE)}" if error.code == "bad-json" else ""
            answer = {"error": {"code": error.code, "message": error.message + hint}}
        print(json.dumps(answer), flush=True)


def _answer(position: object, level: Level, seed: int, explain: bool) -> Json:
    view = read_position(position)
    # Loading the network takes a moment, which `hearts --help` should not pay.
    from hearts.engine import choose

    if not explain:
        return write_answer(view, choose(view, level, seed))
    from hearts.cli.advise import explained_answer

    # Asking why must not change the answer, so the level chooses even though the coach searches.
    return explained_answer(view, seed, choose(view, level, seed))
