"""`hearts backup`."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated

import typer

from hearts.rules.errors import HeartsError

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        envvar="HEARTS_DATABASE",
        metavar="URL",
        help="sqlite:///path or postgresql://…; by default, the file in your data folder.",
    ),
]


def backup(
    file: Annotated[Path, typer.Argument(help="The backup to write. It must not exist yet.")],
    database: DatabaseOption = None,
) -> None:
    """Copy every game into one file. Servers can keep running."""
    from hearts.store.backup import back_up

    typer.echo(f"Saved {copied(lambda: back_up(database, file))} to {file}.")


def copied(copy: Callable[[], Mapping[str, int]]) -> str:
    """Run a backup or a restore, and say what it held."""
    from hearts.store import StoreError

    try:
        counts = copy()
    except StoreError as error:
        raise HeartsError("storage", str(error)) from None
    return ", ".join(
        f"{counts[table]:,} {table.removesuffix('s') if counts[table] == 1 else table}"
        for table in ("players", "rooms", "games", "hands")
    )
