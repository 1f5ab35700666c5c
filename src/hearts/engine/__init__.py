"""The computer player: a seat's view in, a choice out.

The same view, seed and effort always give the same answer. Effort scales the number of sampled
deals: 1 is full search, and 0 is the bare network. Every function is safe to call from threads.
"""

from typing import TYPE_CHECKING, Any

from hearts.engine.analysis import Analysis, Option
from hearts.engine.levels import Level

__all__ = ["Analysis", "Level", "Option", "analyse", "choose", "holder_chances", "warm_up"]

if TYPE_CHECKING:
    from hearts.engine.inference import holder_chances
    from hearts.engine.player import analyse, choose, warm_up
else:

    def __getattr__(name: str) -> Any:
        """Numba takes half a second to import, so it waits until something needs the network."""
        if name not in __all__:
            raise AttributeError(name)
        from hearts.engine import inference, player

        found = getattr(inference if name == "holder_chances" else player, name)
        globals()[name] = found
        return found
