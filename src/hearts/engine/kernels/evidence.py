"""What the other seats' choices so far say about how they play."""

from typing import NamedTuple

import numpy as np

from hearts.engine.kernels import facts
from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import DECK, size
from hearts.engine.kernels.jit import Doubles, Ints, inner
from hearts.engine.kernels.method import Method
from hearts.engine.kernels.network import Network, rate_cards, to_chances
from hearts.engine.kernels.styles import NOVICE, SKILLED, STYLES


class History(NamedTuple):
    states: Ints
    """What the seat knew before each card so far, and last what it knows now: the root."""
    cards: Ints
    then: Ints
    """A state to work in."""


@inner
def look_back(past: Ints, deal: Ints, then: Ints) -> int:
    """Make `then` a past state as its player saw it, if `deal` is true. Returns their options."""
    st.copy(past, then)
    seat = then[st.TURN]
    then[st.HAND + seat] = (deal[st.HAND + seat] | facts.played_by(deal, seat)) & then[st.LIVE]
    for each in range(4):
        then[st.PASSED + each] = deal[st.PASSED + each]
    return st.distinct(then)


@inner
def place_of(card: int, options: int) -> int:
    """Where a card, or the twin that stands for it, comes among the options."""
    return min(size(options & (1 << card) - 1), size(options) - 1)


@inner
def _predict(net: Network, state: Ints, options: int, method: Method) -> int:
    """Fill `net.logits` with each style's chance of choosing each option."""
    rate_cards(net, state, options, SKILLED)
    count = rate_cards(net, state, options, NOVICE)
    for style in range(STYLES):
        chances = net.logits[style]
        to_chances(chances, count, method.skilled_temperature if style == SKILLED else 1.0)
        for index in range(count):
            chances[index] += method.slip * (1 / count - chances[index])
    return count


@inner
def _explain_pass(net: Network, deal: Ints, then: Ints, method: Method, out: Doubles) -> None:
    """Multiply `out` by each style's chance of passing what the seat on turn received."""
    giver, left = deal[st.TURN] - deal[st.STEPS] & 3, facts.received(deal)
    held = deal[st.HAND + giver] | facts.played_by(deal, giver)
    for seat in range(4):
        then[st.PASSED + seat] = 0
    then[st.HAND + giver] = held & ~deal[st.PASSED + (giver - deal[st.STEPS] & 3)] | left
    then[st.TURN], then[st.PASSING], then[st.LIVE] = giver, 1, DECK
    while left:
        count, first = _predict(net, then, then[st.HAND + giver], method), -1
        for style in range(STYLES):
            chance = 0.0
            for index in range(count):
                if left >> net.cards[index] & 1:
                    chance += net.logits[style, index]
                    if first < 0 or net.logits[SKILLED, index] > net.logits[SKILLED, first]:
                        first = index
            out[style] *= chance
        card = 1 << net.cards[first]
        left, then[st.HAND + giver] = left ^ card, then[st.HAND + giver] ^ card
        then[st.PASSED + giver] |= card


@inner
def read_styles(
    net: Network, history: History, deals: Ints, method: Method, work: Doubles, out: Doubles
) -> int:
    """Add to `out[seat, style]` the log-likelihood of that seat's choices. Returns the cost.

    The hands are unknown, so each choice's chance is its mean over these `deals`.
    """
    root, then, total, one = history.states[-1], history.then, work[0], work[1]
    passed = facts.received(root) > 0 and len(history.cards) > 0
    cost = 0
    for at in range(-int(passed), len(history.cards)):
        seat = history.states[at, st.TURN] if at >= 0 else root[st.TURN] - root[st.STEPS] & 3
        if seat == root[st.TURN]:
            continue
        for style in range(STYLES):
            total[style] = 0
        for index in range(len(deals)):
            for style in range(STYLES):
                one[style] = 1
            options = look_back(history.states[max(at, 0)], deals[index], then)
            if at < 0:
                _explain_pass(net, deals[index], then, method, one)
                cost += 9
            elif size(options) > 1:
                _predict(net, then, options, method)
                for style in range(STYLES):
                    one[style] = net.logits[style, place_of(history.cards[at], options)]
                cost += 1
            for style in range(STYLES):
                total[style] += one[style] / len(deals)
        for style in range(STYLES):
            out[seat, style] += np.log(total[style]) * (method.pass_evidence if at < 0 else 1.0)
    return cost * 3 // 2
