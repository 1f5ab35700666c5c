"""`hearts backup` and `hearts restore`."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated

import typer

Database = Annotated[
    str | None,
    typer.Option(
        envvar="HEARTS_DATABASE",
        metavar="URL",
        help="sqlite:///path or postgresql://…; by default, the file in your data folder.",
    ),
]


def backup(
    file: Annotated[Path, typer.Argument(help="The backup to write. It must not exist yet.")],
    database: Database = None,
) -> None:
    """Copy every game into one file. Servers can keep running."""
    from hearts.store.backup import back_up

    typer.echo(f"Saved {_copied(lambda: back_up(database, file))} to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file written by `hearts backup`.")],
    database: Database = None,
) -> None:
    """Load a backup into an empty database of either kind."""
    from hearts.store.backup import restore

    typer.echo(f"Restored {_copied(lambda: restore(file, database))} from {file}.")


def _copied(copy: Callable[[], Mapping[str, int]]) -> str:
    from hearts.store import StoreError

    try:
        counts = copy()
    except StoreError as error:
        typer.echo(error, err=True)
        raise typer.Exit(2) from None
    return ", ".join(
        f"{counts[table]:,} {table.removesuffix('s') if counts[table] == 1 else table}"
        for table in ("players", "rooms", "games", "hands")
    )
