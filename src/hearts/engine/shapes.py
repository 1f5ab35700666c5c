"""Which networks there are, what they take and give, and where their weights lie in memory."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from hearts.engine.kernels import game, network
from hearts.engine.kernels.belief_inputs import BELIEF, BELIEF_ROWS
from hearts.engine.kernels.critic_inputs import CRITIC, CRITIC_ROWS
from hearts.engine.kernels.jit import Ints
from hearts.engine.kernels.layout import Layout
from hearts.engine.kernels.mimic_inputs import MIMIC, MIMIC_ROWS
from hearts.engine.kernels.seat_inputs import (
    CARD,
    CARD_ROWS,
    POLICY,
    POLICY_ROWS,
    POSITION,
    POSITION_ROWS,
)
from hearts.engine.kernels.styles import STYLES
from hearts.engine.kernels.vectors import LANES

Widths = Mapping[str, tuple[int, ...]]
"""For each network, the width of its table and then of each dense layer, with a ReLU between."""


class Role(NamedTuple):
    layout: Layout
    active: int
    """How many of the table's rows a position adds up."""
    output: int | str
    """How many numbers it gives; or the network to whose first layer they are added."""


# In the order of the kernels' plans.
ROLES = {
    "position": Role(POLICY, POLICY_ROWS, "card"),
    "card": Role(CARD, CARD_ROWS, 1),
    "critic": Role(CRITIC, CRITIC_ROWS, game.PROSPECTS),
    "belief": Role(BELIEF, BELIEF_ROWS, 3 * 52),
    "mimic_position": Role(POSITION, POSITION_ROWS, "mimic_card"),
    "mimic_card": Role(MIMIC, MIMIC_ROWS, STYLES - 1),
}
USUAL: Widths = {
    "position": (256, 128, 128),
    "card": (128, 64, 1),
    "critic": (256, 128, 64, game.PROSPECTS),
    "belief": (128, 128, 3 * 52),
    "mimic_position": (128, 64),
    "mimic_card": (64, 64, STYLES - 1),
}
MOST_WIDTH, MOST_LAYERS = 4096, 8


def padded(width: int) -> int:
    return width if width == 1 else -(-width // LANES) * LANES


def check(widths: Widths) -> None:
    """Raises `ValueError` unless the kernels can run networks of these widths."""
    for name, role in ROLES.items():
        *hidden, last = widths[name]
        if not 0 < len(hidden) < MOST_LAYERS:
            raise ValueError(f"the {name} network must have 2 to {MOST_LAYERS} layers")
        if any(width % LANES or not 0 < width <= MOST_WIDTH for width in hidden):
            raise ValueError(f"the {name} network's widths must be {LANES}s, up to {MOST_WIDTH}")
        wanted = widths[role.output][0] if isinstance(role.output, str) else role.output
        if last != wanted:
            raise ValueError(f"the {name} network must have {wanted} outputs, not {last}")


def plan(widths: Widths) -> tuple[Ints, int, int]:
    """The kernels' plans, and the sizes of all the tables and of all the dense layers."""
    plans, tables, dense = np.zeros((len(ROLES), network.WIDTHS + MOST_LAYERS + 1), np.int64), 0, 0
    for row, (name, role) in zip(plans, ROLES.items(), strict=True):
        sizes = tuple(map(padded, widths[name]))
        row[: network.WIDTHS + len(sizes)] = tables, dense, *sizes
        tables += role.layout.rows * sizes[0]
        dense += padded(sum((inputs + 1) * outputs for inputs, outputs in pairwise(sizes)))
    return plans, tables, dense
