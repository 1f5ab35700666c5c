"""`hearts restore`."""

from pathlib import Path
from typing import Annotated

import typer

from hearts.cli.backup import DatabaseOption, copied


def restore(
    file: Annotated[Path, typer.Argument(help="A file written by hearts backup.")],
    database: DatabaseOption = None,
) -> None:
    """Load a backup into an empty database, SQLite or PostgreSQL."""
    from hearts.store import backup

    typer.echo(f"Restored {copied(lambda: backup.restore(file, database))} from {file}.")
