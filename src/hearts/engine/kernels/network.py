"""The three networks' forward passes, for one position at a time.

Most hidden units are zero, so a layer adds up only the rows of the others. That beats a batched
matrix product of the same size, and the result never depends on what else is being evaluated.
"""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from hearts.engine.kernels import game, lanes
from hearts.engine.kernels import state as st
from hearts.engine.kernels.belief_inputs import BELIEF, BELIEF_ROWS, encode_belief
from hearts.engine.kernels.bits import lowest, size
from hearts.engine.kernels.critic_inputs import CRITIC, CRITIC_ROWS, encode_critic
from hearts.engine.kernels.jit import Floats, Ints, Shorts, inner
from hearts.engine.kernels.lanes import LANES
from hearts.engine.kernels.layout import Layout
from hearts.engine.kernels.seat_inputs import (
    CARD,
    CARD_ROWS,
    POLICY,
    POLICY_ROWS,
    encode_card,
    encode_policy,
    exit_suits,
)

UNIT = 1 / 512
"""The value of one step in a table, a bias or a hidden unit, which are all 16-bit integers."""
MATRIX_UNIT = 1 / 16384
"""The same for a matrix. Four times a unit, times a weight, over 65,536, is in `UNIT`s again."""
_STRIDE = 2 * LANES
CRITIC_UNIT = 8.0
"""Points for one unit of the critic's output."""


@dataclass(frozen=True)
class Shape:
    """A table, then dense layers with a ReLU before each.

    A table's width is a multiple of `_STRIDE`, and a layer with one output has `LANES` inputs.
    """

    layout: Layout
    active: int
    widths: tuple[int, ...]


SHAPES = {
    "position": Shape(POLICY, POLICY_ROWS, (256, 128, 128)),
    # The position's output is added to each card's first layer.
    "card": Shape(CARD, CARD_ROWS, (128, 64, 1)),
    "critic": Shape(CRITIC, CRITIC_ROWS, (256, 128, 64, game.PROSPECTS)),
    "belief": Shape(BELIEF, BELIEF_ROWS, (128, 128, 3 * 52)),
}


def padded(width: int) -> int:
    return width if width == 1 else -(-width // LANES) * LANES


def _plans() -> tuple[dict[str, tuple[int, ...]], int, int]:
    plans, tables, dense = {}, 0, 0
    for name, shape in SHAPES.items():
        widths = tuple(map(padded, shape.widths))
        plans[name] = (tables, dense, shape.active, *widths, 0, 0)[:8]
        tables += shape.layout.rows * widths[0]
        dense += padded(sum((inputs + 1) * outputs for inputs, outputs in pairwise(widths)))
    return plans, tables, dense


# A plan is where a network's table and layers start, its number of input rows, then its widths.
PLANS, TABLES_SIZE, DENSE_SIZE = _plans()
_POSITION, _CARD, _CRITIC, _BELIEF = PLANS.values()
# Regions of the scratch array: zeros, the position's output, and a layer's input and output.
ZEROS, _CONTEXT, _IN, _OUT, _SCRATCH_SIZE = accumulate((256,) * 4, initial=0)


class Network(NamedTuple):
    """The weights, and one thread's working memory."""

    tables: Shorts
    dense: Shorts
    """Each layer's matrix, by input, followed by its biases."""
    scratch: Shorts
    rows: Ints
    cards: Ints
    logits: Floats


def aligned(length: int) -> Shorts:
    """Zeros that start on a cache line, so that no vector straddles two."""
    raw = np.zeros(length + 32, np.int16)
    start = -raw.ctypes.data % 64 // 2
    return raw[start : start + length]


def workspace(tables: Shorts, dense: Shorts) -> Network:
    scratch = aligned(_SCRATCH_SIZE)
    rows, cards = np.zeros(256, np.int64), np.zeros(13, np.int64)
    return Network(tables, dense, scratch, rows, cards, np.zeros(13, np.float32))


@inner
def _sum_rows(net: Network, plan: tuple[int, ...], start: int) -> None:
    """The first layer: the table's `net.rows`, plus the scratch at `start`."""
    tables, rows, width = net.tables, net.rows, plan[3]
    for column in range(0, width, _STRIDE):
        low = lanes.load(net.scratch, start + column)
        high = lanes.load(net.scratch, start + column + LANES)
        for index in range(plan[2]):
            at = plan[0] + column + rows[np.uint64(index)] * width
            low = lanes.add(low, lanes.load(tables, at))
            high = lanes.add(high, lanes.load(tables, at + LANES))
        lanes.store(net.scratch, _OUT + column, low)
        lanes.store(net.scratch, _OUT + column + LANES, high)


@inner
def _activate(scratch: Shorts, width: int) -> int:
    """Make the output the next input: rectified, and four times over. Returns how many are on."""
    count = 0
    for block in range(0, width, LANES):
        value = lanes.rectify(lanes.load(scratch, _OUT + block))
        count += size(lanes.positive(value))
        value = lanes.add(value, value)
        lanes.store(scratch, _IN + block, lanes.add(value, value))
    return count


@inner
def _layer(net: Network, at: int, width: int, outputs: int) -> None:
    """Replace the output with that of the next layer, whose weights start at `at`."""
    dense, scratch, biases = net.dense, net.scratch, at + width * outputs
    # Each product is rounded down, which loses half a step on average.
    lost = np.int16(_activate(scratch, width) >> 1)
    if outputs == 1:
        products = lanes.high_product(lanes.load(scratch, _IN), lanes.load(dense, at))
        scratch[_OUT] = lanes.total(products) + lost + dense[biases]
        return
    for column in range(0, outputs, _STRIDE):
        both = column + LANES < outputs
        low = high = lanes.add(lanes.spread(lost), lanes.load(dense, biases + column))
        if both:
            high = lanes.add(lanes.spread(lost), lanes.load(dense, biases + column + LANES))
        for block in range(0, width, LANES):
            active = lanes.positive(lanes.load(scratch, _IN + block))
            while active:
                unit = block + lowest(active)
                active &= active - 1
                value = lanes.spread(scratch[np.uint64(_IN + unit)])
                row = at + unit * outputs + column
                low = lanes.add(low, lanes.high_product(value, lanes.load(dense, row)))
                if both:
                    product = lanes.high_product(value, lanes.load(dense, row + LANES))
                    high = lanes.add(high, product)
        lanes.store(scratch, _OUT + column, low)
        lanes.store(scratch, _OUT + column + LANES, high)


@inner
def _run(net: Network, plan: tuple[int, ...], start: int) -> None:
    """Run a network on `net.rows`, adding the scratch at `start` to its first layer."""
    _sum_rows(net, plan, start)
    at = plan[1]
    for layer in range(4, 8):
        if plan[layer] == 0:
            break
        _layer(net, at, plan[layer - 1], plan[layer])
        at += (plan[layer - 1] + 1) * plan[layer]


@inner
def _output(net: Network, index: int) -> float:
    return float(net.scratch[_OUT + index] * UNIT)


@inner
def rate_cards(net: Network, state: Ints, cards: int) -> int:
    """Fill `net.cards` and `net.logits` for these cards of the seat on turn. Returns how many."""
    encode_policy(state, net.rows)
    _run(net, _POSITION, ZEROS)
    for column in range(0, _CARD[3], LANES):
        lanes.store(net.scratch, _CONTEXT + column, lanes.load(net.scratch, _OUT + column))
    exits, count = exit_suits(state), 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        encode_card(state, card, exits, net.rows)
        net.cards[count] = card
        _run(net, _CARD, _CONTEXT)
        net.logits[count] = _output(net, 0)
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
def expect(net: Network, state: Ints, out: Floats) -> None:
    """The critic's forecast of the prospects at the end of the deal."""
    encode_critic(state, net.rows)
    _run(net, _CRITIC, ZEROS)
    game.prospects(state, out)
    for away in range(4):
        seat = state[st.TURN] + away & 3
        out[seat] += CRITIC_UNIT * _output(net, away)
        out[game.WINS + seat] += state[st.FOR_GAME] * CRITIC_UNIT * _output(net, game.WINS + away)


@inner
def locate_cards(net: Network, state: Ints, out: Floats) -> None:
    """For each of the three seats clockwise from the one on turn, a logit for each card."""
    encode_belief(state, net.rows)
    _run(net, _BELIEF, ZEROS)
    for index in range(3 * 52):
        out[index] = _output(net, index)
