"""The three networks' forward passes, for one position at a time.

Most hidden units are zero, so a layer adds up only the rows of the others. That beats a batched
matrix product of the same size, and the result never depends on what else is being evaluated.
"""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from hearts.engine.kernels import lanes
from hearts.engine.kernels import state as st
from hearts.engine.kernels.belief_inputs import BELIEF, BELIEF_ROWS, encode_belief
from hearts.engine.kernels.bits import lowest
from hearts.engine.kernels.critic_inputs import CRITIC, CRITIC_ROWS, encode_critic
from hearts.engine.kernels.jit import Floats, Ints, Shorts, inner
from hearts.engine.kernels.lanes import LANES
from hearts.engine.kernels.layout import Layout
from hearts.engine.kernels.seat_inputs import (
    CARD,
    CARD_ROWS,
    POSITION,
    POSITION_ROWS,
    encode_card,
    encode_position,
    exit_suits,
)

TABLE_UNIT = 1 / 512
"""The value of one step in a table of 16-bit integers."""
CRITIC_UNIT = 8.0
"""Points for one unit of the critic's output."""


@dataclass(frozen=True)
class Shape:
    """A table, then dense layers with a ReLU before each."""

    layout: Layout
    active: int
    widths: tuple[int, ...]


SHAPES = {
    "position": Shape(POSITION, POSITION_ROWS, (256, 128, 128)),
    # The position's output is added to each card's first layer.
    "card": Shape(CARD, CARD_ROWS, (128, 64, 1)),
    "critic": Shape(CRITIC, CRITIC_ROWS, (192, 64, 64, 4)),
    "belief": Shape(BELIEF, BELIEF_ROWS, (128, 128, 3 * 52)),
}


def padded(width: int) -> int:
    return -(-width // LANES) * LANES


def _plans() -> tuple[dict[str, tuple[int, ...]], int, int]:
    plans, tables, dense = {}, 0, 0
    for name, shape in SHAPES.items():
        widths = tuple(map(padded, shape.widths))
        plans[name] = (tables, dense, shape.active, *widths, 0, 0)[:8]
        tables += shape.layout.rows * widths[0]
        dense += sum((inputs + 1) * outputs for inputs, outputs in pairwise(widths))
    return plans, tables, dense


# A plan is where a network's table and layers start, its number of input rows, then its widths.
PLANS, TABLES_SIZE, DENSE_SIZE = _plans()
_POSITION, _CARD, _CRITIC, _BELIEF = PLANS.values()
# Regions of the scratch array: zeros, the position's output, and two for layers to alternate in.
ZEROS, _CONTEXT, _EVEN, _ODD, _SCRATCH_SIZE = accumulate((256,) * 4, initial=0)


class Network(NamedTuple):
    """The weights, and one thread's working memory."""

    tables: Shorts
    dense: Floats
    """Each layer's matrix, by input, followed by its biases."""
    scratch: Floats
    rows: Ints
    cards: Ints
    logits: Floats


def aligned(length: int, kind: DTypeLike) -> NDArray[np.generic]:
    """Zeros that start on a cache line, so that no vector straddles two."""
    size = length * np.dtype(kind).itemsize
    raw = np.zeros(size + 64, np.uint8)
    start = -raw.ctypes.data % 64
    return raw[start : start + size].view(kind)


def workspace(tables: Shorts, dense: Floats) -> Network:
    scratch = aligned(_SCRATCH_SIZE, np.float32).view(np.float32)
    rows, cards = np.zeros(256, np.int64), np.zeros(13, np.int64)
    return Network(tables, dense, scratch, rows, cards, np.zeros(13, np.float32))


@inner
def _run(net: Network, plan: tuple[int, ...], start: int) -> int:
    """Run a network on `net.rows`, adding the scratch at `start`. Returns where its output is."""
    tables, dense, scratch, rows = net.tables, net.dense, net.scratch, net.rows
    at, width, source, target = plan[1], plan[3], _EVEN, _ODD
    for column in range(0, width, LANES):
        first = plan[0] + column
        total = lanes.load_shorts(tables, first + rows[0] * width)
        for index in range(1, plan[2]):
            found = lanes.load_shorts(tables, first + rows[np.uint64(index)] * width)
            total = lanes.add_shorts(total, found)
        base = lanes.load(scratch, start + column)
        value = lanes.add_scaled(base, np.float32(TABLE_UNIT), lanes.widen(total))
        lanes.store(scratch, source + column, value)
    for layer in range(4, 8):
        outputs = plan[layer]
        if outputs == 0:
            break
        for column in range(0, outputs, LANES):
            value = lanes.load(dense, at + width * outputs + column)
            for block in range(0, width, LANES):
                active = lanes.positive(lanes.load(scratch, source + block))
                while active:
                    unit = block + lowest(active)
                    active &= active - 1
                    weights = lanes.load(dense, at + unit * outputs + column)
                    value = lanes.add_scaled(value, scratch[np.uint64(source + unit)], weights)
            lanes.store(scratch, target + column, value)
        at += (width + 1) * outputs
        width, source, target = outputs, target, source
    return source


@inner
def rate_cards(net: Network, state: Ints, cards: int) -> int:
    """Fill `net.cards` and `net.logits` for these cards of the seat on turn. Returns how many."""
    encode_position(state, net.rows)
    found = _run(net, _POSITION, ZEROS)
    for column in range(0, _CARD[3], LANES):
        lanes.store(net.scratch, _CONTEXT + column, lanes.load(net.scratch, found + column))
    exits, count = exit_suits(state), 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        encode_card(state, card, exits, net.rows)
        net.cards[count] = card
        net.logits[count] = net.scratch[_run(net, _CARD, _CONTEXT)]
        count += 1
    return count


@inner
def favourite(net: Network, state: Ints, cards: int) -> int:
    """The card that the policy likes best."""
    best = 0
    for index in range(rate_cards(net, state, cards)):
        if net.logits[index] > net.logits[best]:
            best = index
    return int(net.cards[best])


@inner
def expect_scores(net: Network, state: Ints, out: Floats) -> None:
    """The critic's forecast of each seat's score."""
    encode_critic(state, net.rows)
    found = _run(net, _CRITIC, ZEROS)
    st.score(state, out)
    for away in range(4):
        out[state[st.TURN] + away & 3] += CRITIC_UNIT * net.scratch[found + away]


@inner
def locate_cards(net: Network, state: Ints, out: Floats) -> None:
    """For each of the three seats clockwise from the one on turn, a logit for each card."""
    encode_belief(state, net.rows)
    found = _run(net, _BELIEF, ZEROS)
    for index in range(3 * 52):
        out[index] = net.scratch[found + index]
