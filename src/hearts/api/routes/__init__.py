"""The routes under /api, which are private to the bundled client."""

from collections.abc import Iterator
from importlib import import_module

from hearts.api.routing import Route

# In a browser, importing takes seconds. Those that lead to a first move come first.
_MODULES = (
    "games",
    "home",
    "realtable",
    "history",
    "daily",
    "set_up",
    "learn",
    "account",
)


def every_route() -> Iterator[Route]:
    """Each module is imported only once the routes before it have been passed over."""
    for name in _MODULES:
        yield from import_module(f"{__name__}.{name}").router.routes
