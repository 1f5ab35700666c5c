"""The computer player: a seat's view in, a choice out.

The same view, seed and effort always give the same answer. Effort scales the number of sampled
deals: 1 is full search, and 0 is the bare network. Every function is safe to call from threads.
While one thread runs `warm_up`, the others get the bare network's answers at any effort.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from hearts.engine.analysis import Analysis, Fate, Option
from hearts.engine.levels import Level

__all__ = [
    "Analysis",
    "Fate",
    "Level",
    "Option",
    "Reading",
    "Weights",
    "analyse",
    "choose",
    "holder_chances",
    "load_weights",
    "read_table",
    "warm_up",
]

if TYPE_CHECKING:
    from hearts.engine.inference import holder_chances
    from hearts.engine.opponents import Reading, read_table
    from hearts.engine.player import analyse, choose, warm_up
    from hearts.engine.weights import Weights, load_weights
else:

    def __getattr__(name: str) -> Any:
        """NumPy is slow to import, so it waits until something needs the network."""
        if name not in __all__:
            raise AttributeError(name)
        modules = (
            import_module(f"{__name__}.{each}") for each in ("player", "opponents", "inference")
        )
        globals()[name] = next(vars(module)[name] for module in modules if name in vars(module))
        return globals()[name]
