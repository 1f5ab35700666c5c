"""The ways of playing that the engine can tell apart, and what a seat makes of the other three."""

from hearts.engine.kernels import state as st
from hearts.engine.kernels.jit import Ints, inner
from hearts.engine.kernels.layout import Group, one_of, row

(
    SKILLED,  # as the policy does
    NOVICE,
    CASUAL,
    CAREFUL,  # by fixed rules of thumb
    HOPEFUL,  # by imagining deals in which everyone plays at random
    WARY,  # by imagining deals in which everyone ducks
    STYLES,
) = range(7)
UNKNOWN = STYLES
"""What a seat may call another, besides a style."""

STYLE = one_of(STYLES)
OPINION_AXES = (one_of(STYLES + 1),) * 3


@inner
def opinion_row(state: Ints, group: Group) -> int:
    """The row for what the seat on turn calls the others: three bits each, clockwise."""
    opinion = state[st.OPINION + state[st.TURN]]
    return row(group, 0, opinion & 7, opinion >> 3 & 7, opinion >> 6, 0)
