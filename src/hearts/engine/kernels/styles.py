"""The ways of playing that the engine can tell apart."""

from hearts.engine.kernels.layout import one_of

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
