"""The networks' forward passes, for one position at a time.

Most hidden units are zero, so a layer adds up only the rows of the others. That beats a batched
matrix product of the same size, and the result never depends on what else is being evaluated.
"""

from typing import NamedTuple

import numpy as np

from hearts.engine.kernels import game, vectors
from hearts.engine.kernels import state as st
from hearts.engine.kernels.belief_inputs import BELIEF_ROWS, encode_belief
from hearts.engine.kernels.bits import lowest, size
from hearts.engine.kernels.critic_inputs import CRITIC_ROWS, encode_critic
from hearts.engine.kernels.jit import Floats, Ints, Shorts, inner
from hearts.engine.kernels.mimic_inputs import MIMIC_ROWS, encode_mimic
from hearts.engine.kernels.seat_inputs import (
    CARD_ROWS,
    POLICY_ROWS,
    POSITION_ROWS,
    encode_card,
    encode_policy,
    encode_position,
    exit_suits,
)
from hearts.engine.kernels.styles import SKILLED, STYLES
from hearts.engine.kernels.vectors import LANES

UNIT = 1 / 512
"""The value of one step in a table, a bias or a hidden unit, which are all 16-bit integers."""
MATRIX_UNIT = 1 / 16384
"""The same for a matrix. Four times a unit, times a weight, over 65,536, is in `UNIT`s again."""
_STRIDE = 2 * LANES
CRITIC_UNIT = 8.0
"""Points for one unit of the critic's output."""

POSITION, CARD, CRITIC, BELIEF, MIMIC_POSITION, MIMIC_CARD = range(6)
# A network's plan is where its table and its layers start, then its widths, then a zero.
TABLE_AT, DENSE_AT, WIDTHS = range(3)
# The scratch array's equal regions: a layer's output and input, zeros, and a position's output.
_OUT, _IN, _ZEROS, _CONTEXT, REGIONS = range(5)


class Network(NamedTuple):
    """The weights, and one thread's working memory."""

    tables: Shorts
    dense: Shorts
    """Each layer's matrix, by input, followed by its biases."""
    plans: Ints
    scratch: Shorts
    rows: Ints
    cards: Ints
    logits: Floats
    """By style, then by place in `cards`."""


@inner
def _region(scratch: Shorts, which: int) -> int:
    return len(scratch) // REGIONS * which


@inner
def _sum_rows(net: Network, first: int, count: int, width: int, start: int) -> None:
    """The first layer: `net.rows` of the table at `first`, plus the scratch at `start`."""
    tables, rows = net.tables, net.rows
    for column in range(0, width, _STRIDE):
        both = column + LANES < width
        low = high = vectors.load(net.scratch, start + column)
        if both:
            high = vectors.load(net.scratch, start + column + LANES)
        for index in range(count):
            at = first + column + rows[np.uint64(index)] * width
            low = vectors.add(low, vectors.load(tables, at))
            if both:
                high = vectors.add(high, vectors.load(tables, at + LANES))
        vectors.store(net.scratch, column, low)
        vectors.store(net.scratch, column + LANES, high)


@inner
def _activate(scratch: Shorts, width: int) -> int:
    """Make the output the next input: rectified, and four times over. Returns how many are on."""
    count, inputs = 0, _region(scratch, _IN)
    for block in range(0, width, LANES):
        value = vectors.rectify(vectors.load(scratch, block))
        count += size(vectors.positive(value))
        value = vectors.add(value, value)
        vectors.store(scratch, inputs + block, vectors.add(value, value))
    return count


@inner
def _layer(dense: Shorts, scratch: Shorts, at: int, width: int, outputs: int) -> None:
    """Replace the output with that of the next layer, whose weights start at `at`."""
    inputs, biases = _region(scratch, _IN), at + width * outputs
    # Each product is rounded down, which loses half a step on average.
    lost = np.int16(_activate(scratch, width) >> 1)
    if outputs == 1:
        scratch[0] = lost + dense[biases]
        for block in range(0, width, LANES):
            values = vectors.load(scratch, inputs + block)
            scratch[0] += vectors.total(
                vectors.high_product(values, vectors.load(dense, at + block))
            )
        return
    for column in range(0, outputs, _STRIDE):
        both = column + LANES < outputs
        low = high = vectors.add(vectors.spread(lost), vectors.load(dense, biases + column))
        if both:
            high = vectors.add(vectors.spread(lost), vectors.load(dense, biases + column + LANES))
        for block in range(0, width, LANES):
            active = vectors.positive(vectors.load(scratch, inputs + block))
            while active:
                unit = block + lowest(active)
                active &= active - 1
                value = vectors.spread(scratch[np.uint64(inputs + unit)])
                row = at + unit * outputs + column
                low = vectors.add(low, vectors.high_product(value, vectors.load(dense, row)))
                if both:
                    product = vectors.high_product(value, vectors.load(dense, row + LANES))
                    high = vectors.add(high, product)
        vectors.store(scratch, column, low)
        vectors.store(scratch, column + LANES, high)


@inner
def _run(net: Network, which: int, rows: int, start: int) -> None:
    """Run a network on so many `net.rows`, adding a region of the scratch to its first layer."""
    plan, layer = net.plans[which], WIDTHS
    _sum_rows(net, plan[TABLE_AT], rows, plan[layer], _region(net.scratch, start))
    at = plan[DENSE_AT]
    while plan[layer + 1]:
        _layer(net.dense, net.scratch, at, plan[layer], plan[layer + 1])
        at += (plan[layer] + 1) * plan[layer + 1]
        layer += 1


@inner
def _output(net: Network, index: int) -> float:
    return float(net.scratch[index] * UNIT)


@inner
def rate_cards(net: Network, state: Ints, cards: int, style: int) -> int:
    """Fill `net.cards` and a style's `net.logits` for these cards. Returns how many.

    The policy speaks for the skilled. The mimic speaks for all the other styles at once.
    """
    skilled = style == SKILLED
    if skilled:
        encode_policy(state, net.rows)
    else:
        encode_position(state, net.rows)
    first, rows = (POSITION, POLICY_ROWS) if skilled else (MIMIC_POSITION, POSITION_ROWS)
    _run(net, first, rows, _ZEROS)
    context = _region(net.scratch, _CONTEXT)
    for column in range(0, net.plans[first + 1, WIDTHS], LANES):
        vectors.store(net.scratch, context + column, vectors.load(net.scratch, column))
    exits, count = exit_suits(state), 0
    while cards:
        card = net.cards[count] = lowest(cards)
        cards &= cards - 1
        if skilled:
            encode_card(state, card, exits, net.rows)
            _run(net, CARD, CARD_ROWS, _CONTEXT)
            net.logits[SKILLED, count] = _output(net, 0)
        else:
            encode_mimic(state, card, exits, net.rows)
            _run(net, MIMIC_CARD, MIMIC_ROWS, _CONTEXT)
            for other in range(1, STYLES):
                net.logits[other, count] = _output(net, other - 1)
        count += 1
    return count


@inner
def favourite(logits: Floats, count: int) -> int:
    best = 0
    for index in range(count):
        if logits[index] > logits[best]:
            best = index
    return best


@inner
def to_chances(logits: Floats, count: int, temperature: float) -> None:
    """Replace logits with the chances that they stand for."""
    top, total = logits[favourite(logits, count)], 0.0
    for index in range(count):
        logits[index] = np.exp(max((logits[index] - top) / temperature, -25.0))
        total += logits[index]
    for index in range(count):
        logits[index] /= total


@inner
def pick(chances: Floats, count: int, luck: float) -> int:
    """The place at which the chances add up to `luck`."""
    for index in range(count - 1):
        luck -= chances[index]
        if luck <= 0:
            return index
    return count - 1


@inner
def expect(net: Network, state: Ints, out: Floats) -> None:
    """The critic's forecast of the prospects at the end of the deal."""
    encode_critic(state, net.rows)
    _run(net, CRITIC, CRITIC_ROWS, _ZEROS)
    game.prospects(state, out)
    for away in range(4):
        seat = state[st.TURN] + away & 3
        out[seat] += CRITIC_UNIT * _output(net, away)
        out[game.WINS + seat] += state[st.FOR_GAME] * CRITIC_UNIT * _output(net, game.WINS + away)


@inner
def locate_cards(net: Network, state: Ints) -> None:
    """Run the belief, for `whereabouts`."""
    encode_belief(state, net.rows)
    _run(net, BELIEF, BELIEF_ROWS, _ZEROS)


@inner
def whereabouts(net: Network, card: int, away: int) -> float:
    """The logit of a card's lying with the seat so many places clockwise from the one on turn."""
    return _output(net, 52 * (away - 1) + card)
