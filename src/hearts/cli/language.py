"""The option `--language`, for the commands that explain."""

from typing import Annotated

import typer

from hearts.formats.spelling import quoted
from hearts.messages.catalogue import LANGUAGES
from hearts.messages.voice import switch_to
from hearts.rules.errors import MalformedError


def _choose(asked: str) -> str:
    """`fr`, `FR`, `fr-CA` and `fr_FR.UTF-8` all mean French."""
    language = asked.strip().lower().replace("_", "-").partition("-")[0]
    if language not in LANGUAGES:
        known = ", ".join(LANGUAGES)
        raise MalformedError("bad-language", f"--language is {quoted(asked)}. Use one of: {known}.")
    switch_to(language)
    return language


LanguageOption = Annotated[
    str,
    typer.Option(
        metavar="|".join(LANGUAGES),
        callback=_choose,
        help="The language of all sentences. Cards are typed in the same way in each.",
    ),
]
