"""Keeping the sampled deals in which the other seats' plays so far make sense.

The belief weighs each card by itself. Asking the policy what it would have played with a whole
hand shows how cards go together: whoever cashes aces and keeps high hearts is shooting the moon.
"""

import numpy as np

from hearts.engine.kernels import facts
from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import lowest, size
from hearts.engine.kernels.jit import Doubles, Ints, inner, kernel
from hearts.engine.kernels.network import Network, rate_cards

_TEMPERATURE = 2.0
"""People agree with the policy less sharply than it agrees with itself."""
_SLIP = 0.02
"""The least that one play can fit a hand."""
_ODD_PLAYER = 0.15
"""The least that all of a seat's plays can fit, so that one who plays oddly tells us little."""

# What is noted of each candidate: how well each seat's plays fit so far, then these.
_CHECKED, _BOUND, NOTES = 4, 5, 6


@inner
def _fit(net: Network, then: Ints, card: int, cards: int) -> float:
    """How well playing `card` from among `cards` fits the policy: 1 if it is the favourite."""
    twin, own, best = lowest(cards >> card << card), -np.inf, -np.inf
    for index in range(rate_cards(net, then, cards)):
        best = max(best, net.logits[index])
        if net.cards[index] == twin:
            own = net.logits[index]
    return float(_SLIP + (1 - _SLIP) * np.exp((own - best) / _TEMPERATURE))


@inner
def _check(net: Network, deal: Ints, then: Ints, card: int, notes: Doubles) -> int:
    """Weigh one past play on one candidate. Returns the number of evaluations it took."""
    seat = then[st.TURN]
    then[st.HAND + seat] = (deal[st.HAND + seat] | facts.played_by(deal, seat)) & then[st.LIVE]
    for each in range(4):
        then[st.PASSED + each] = deal[st.PASSED + each]
    cards = st.distinct(then)
    if size(cards) < 2 or notes[seat] < _ODD_PLAYER / 10:
        return 0
    notes[_BOUND] /= notes[seat] + _ODD_PLAYER
    notes[seat] *= _fit(net, then, card, cards)
    notes[_BOUND] *= notes[seat] + _ODD_PLAYER
    return 1


@kernel
def sift(net: Network, past: Ints, played: Ints, deals: Ints, notes: Doubles, kept: Ints) -> int:
    """Fill `kept` with the indices of some `deals`. Returns the number of evaluations.

    `past` holds the state before each of the cards `played`. The deals kept are those whose fit
    over their position in the list is highest, which draws them in proportion to their fit, short
    of drawing one twice. A fit only falls as more plays are checked, so only the deal that is
    ahead needs another check, and most are given up after a few.
    """
    for index in range(len(deals)):
        for seat in range(4):
            notes[index, seat] = 1
        notes[index, _CHECKED], notes[index, _BOUND] = 0, 1 / (index + 1)
    evaluations = found = 0
    while found < len(kept):
        ahead, highest, next_highest = 0, 0.0, 0.0
        for index in range(len(deals)):
            bound = notes[index, _BOUND]
            if bound > highest:
                ahead, highest, next_highest = index, bound, highest
            elif bound > next_highest:
                next_highest = bound
        note = notes[ahead]
        while note[_CHECKED] < len(past) and note[_BOUND] >= next_highest:
            at = len(past) - 1 - int(note[_CHECKED])
            evaluations += _check(net, deals[ahead], past[at], played[at], note)
            note[_CHECKED] += 1
        if note[_BOUND] >= next_highest:
            kept[found], note[_BOUND] = ahead, 0
            found += 1
    return evaluations
