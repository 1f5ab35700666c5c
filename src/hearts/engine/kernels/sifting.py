"""Keeping the sampled deals in which the other seats' plays so far make sense.

The belief weighs each card by itself. Asking what a seat of some style would have played with a
whole hand shows how cards go together: whoever cashes aces and keeps high hearts is shooting.
"""

import numpy as np

from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import size
from hearts.engine.kernels.evidence import History, look_back, place_of
from hearts.engine.kernels.jit import Doubles, Ints, inner
from hearts.engine.kernels.method import Method
from hearts.engine.kernels.network import Network, favourite, rate_cards
from hearts.engine.kernels.playouts import cost_of
from hearts.engine.kernels.styles import SKILLED

# What is noted of each candidate: how well each seat's plays fit so far, then these.
_CHECKED, _BOUND, NOTES = 4, 5, 6


@inner
def _check(
    net: Network, history: History, at: int, deal: Ints, method: Method, notes: Doubles
) -> float:
    """Weigh one past play on one candidate; the favourite fits fully. Returns the cost."""
    seat = history.states[at, st.TURN]
    if seat == deal[st.TURN] or notes[seat] < method.odd_player / 10:
        return 0.0
    options, style = look_back(history.states[at], deal, history.then), deal[st.STYLE + seat]
    if size(options) < 2:
        return 0.0
    count, logits = rate_cards(net, history.then, options, style), net.logits[style]
    behind = logits[place_of(history.cards[at], options)] - logits[favourite(logits, count)]
    fit = np.exp(behind / (method.skilled_temperature if style == SKILLED else 1.0))
    notes[_BOUND] /= notes[seat] + method.odd_player
    notes[seat] *= method.slip + (1 - method.slip) * fit
    notes[_BOUND] *= notes[seat] + method.odd_player
    return cost_of(style)


@inner
def sift(
    net: Network, history: History, candidates: Ints, method: Method, notes: Doubles, kept: Ints
) -> float:
    """Fill `kept` with some of the `candidates`. Returns the cost.

    The deals kept are those whose fit over their position in the list is highest, which draws them
    in proportion to their fit, short of drawing one twice. A fit only falls as more plays are
    checked, so only the deal that is ahead needs another check, and most are given up after a few.
    """
    for index in range(len(candidates)):
        for seat in range(4):
            notes[index, seat] = 1
        notes[index, _CHECKED], notes[index, _BOUND] = 0, 1 / (index + 1)
    cost, found, plays = 0.0, 0, len(history.cards)
    while found < len(kept):
        ahead, highest, next_highest = 0, 0.0, 0.0
        for index in range(len(candidates)):
            bound = notes[index, _BOUND]
            if bound > highest:
                ahead, highest, next_highest = index, bound, highest
            elif bound > next_highest:
                next_highest = bound
        note = notes[ahead]
        while note[_CHECKED] < plays and note[_BOUND] >= next_highest:
            at = plays - 1 - int(note[_CHECKED])
            cost += _check(net, history, at, candidates[ahead], method, note)
            note[_CHECKED] += 1
        if note[_BOUND] >= next_highest:
            st.copy(candidates[ahead], kept[found])
            note[_BOUND], found = 0, found + 1
    return cost
