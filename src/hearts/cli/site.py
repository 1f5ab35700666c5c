"""`hearts site`."""

from pathlib import Path
from typing import Annotated

import typer


def site(
    folder: Annotated[Path, typer.Argument(help="Where to write it. An earlier site is replaced.")],
) -> None:
    """Write a site for any file host, which plays offline."""
    from hearts.bundle import static_site

    size = static_site.write(folder)
    typer.echo(f"Wrote the site to {folder}. A visitor downloads {size / 1e6:.1f} MB, once.")
