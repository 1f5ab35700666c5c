"""`hearts serve`, which is also what `hearts` alone does."""

import gc
from typing import Annotated

from typer import Option


def serve(
    host: Annotated[
        str | None, Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[
        int | None, Option(help="The port.", show_default="8000, or the next free one")
    ] = None,
    database: Annotated[
        str | None,
        Option(
            metavar="URL",
            help="sqlite:///path or postgresql://user@host/name.",
            show_default="a file in your data folder",
        ),
    ] = None,
    no_browser: Annotated[
        bool | None, Option("--no-browser", help="Do not open the browser.")
    ] = None,
    lan: Annotated[
        bool | None, Option("--lan", help="Let phones and computers on this network join.")
    ] = None,
    tunnel: Annotated[
        bool | None,
        Option(
            "--tunnel", help="Put the game on the internet, with cloudflared (install it first)."
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        Option(metavar="URL", help="The address that players use, behind a proxy."),
    ] = None,
    trusted_proxies: Annotated[
        str | None,
        Option(metavar="LIST", help="Addresses or networks whose X-Forwarded headers are true."),
    ] = None,
    metrics: Annotated[
        bool | None, Option("--metrics", help="Publish Prometheus metrics at /metrics.")
    ] = None,
    max_tables: Annotated[
        int | None, Option(help="Refuse new games past this many open tables.", show_default="5000")
    ] = None,
    search_threads: Annotated[
        int | None,
        Option(help="Threads for the engine's search.", show_default="one per core"),
    ] = None,
    expire_days: Annotated[
        float | None, Option(help="Remove rooms left idle this long.", show_default="30")
    ] = None,
) -> None:
    """Serve the game. Each option can also be set in the environment, as in HEARTS_PORT."""
    # Importing makes little garbage, and looking for it would be a fifth of the start-up time.
    gc.disable()
    try:
        from hearts.server.foreground import run_in_foreground
        from hearts.server.settings import read_settings
    finally:
        gc.enable()

    settings = read_settings(
        host=host,
        port=port,
        database=database,
        no_browser=no_browser,
        lan=lan,
        tunnel=tunnel,
        public_url=public_url,
        trusted_proxies=trusted_proxies,
        metrics=metrics,
        max_tables=max_tables,
        search_threads=search_threads,
        expire_days=expire_days,
    )
    run_in_foreground(settings)
