"""Exact sampling of the three hidden hands.

A split of the hidden cards into hands of the right sizes is drawn in proportion to the product of
its cards' odds. Counting the ways first means that no draw is ever rejected.
"""

from typing import NamedTuple

import numpy as np

from hearts.engine.kernels import facts, luck
from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import HIGH_SPADES, LOW_SPADES, QUEEN, lowest
from hearts.engine.kernels.jit import Doubles, Ints, inner
from hearts.engine.kernels.network import Network, locate_cards, whereabouts

WAYS_SHAPE = (40, 15, 15)
# No possible holder is ever written off, so that a player who does odd things cannot mislead much.
_DOUBT = 0.01


class Dealer(NamedTuple):
    """The hidden cards, and how to deal them to the three seats clockwise from the one on turn."""

    cards: Ints
    sizes: Ints
    possible: Ints
    """For each of those seats, the cards that it may hold."""
    odds: Doubles
    """By card and seat; zero where it cannot lie."""
    chances: Doubles
    """By card and seat, how often it is dealt there."""
    ways: Doubles
    """`ways[i, a + 1, b + 1]` weighs the splits of cards `i` onward that give `a` to the first
    seat, `b` to the second, and the rest to the third."""
    reach: Doubles


@inner
def _clear(table: Doubles, cards: int) -> None:
    for card in range(cards + 1):
        for a in range(WAYS_SHAPE[1]):
            for b in range(WAYS_SHAPE[2]):
                table[card, a, b] = 0


@inner
def _count_ways(odds: Doubles, sizes: Ints, ways: Doubles) -> bool:
    """Returns whether there is any."""
    count = len(odds)
    _clear(ways, count)
    ways[count, 1, 1] = 1
    for card in range(count - 1, -1, -1):
        left, rest = count - card, ways[card + 1]
        for a in range(1, min(sizes[0], left) + 2):
            for b in range(max(1, left + 2 - a - sizes[2]), min(sizes[1] + 1, left + 2 - a) + 1):
                first, second = odds[card, 0] * rest[a - 1, b], odds[card, 1] * rest[a, b - 1]
                ways[card, a, b] = first + second + odds[card, 2] * rest[a, b]
    return bool(ways[0, sizes[0] + 1, sizes[1] + 1] > 0)


@inner
def _find_chances(dealer: Dealer) -> None:
    sizes, ways, reach, chances = dealer.sizes, dealer.ways, dealer.reach, dealer.chances
    _clear(reach, len(chances))
    reach[0, sizes[0] + 1, sizes[1] + 1] = 1 / ways[0, sizes[0] + 1, sizes[1] + 1]
    for card in range(len(chances)):
        chances[card, 0] = chances[card, 1] = chances[card, 2] = 0
        for a in range(1, sizes[0] + 2):
            for b in range(1, sizes[1] + 2):
                if reach[card, a, b] > 0:
                    for seat in range(3):
                        c, d = a - int(seat == 0), b - int(seat == 1)
                        weight = reach[card, a, b] * dealer.odds[card, seat]
                        reach[card + 1, c, d] += weight
                        chances[card, seat] += weight * ways[card + 1, c, d]


@inner
def _believe(net: Network, dealer: Dealer, trust: float, anywhere: bool) -> None:
    """Give each card odds that add up to about one. `net` holds the belief's output."""
    for index in range(len(dealer.cards)):
        card, odds, total = dealer.cards[index], dealer.odds[index], 0.0
        for seat in range(3):
            logit = min(max(whereabouts(net, card, seat + 1), -15.0), 15.0)
            odds[seat] = np.exp(trust * logit) * (dealer.possible[seat] >> card & 1 | anywhere)
            total += odds[seat]
        for seat in range(3):
            odds[seat] = odds[seat] / total + _DOUBT if odds[seat] else 0.0


@inner
def weigh_cards(net: Network, root: Ints, dealer: Dealer, trust: float) -> None:
    """Set the odds. At a `trust` of 1 they follow the belief; at 0 all deals are equally likely."""
    locate_cards(net, root)
    # Accepted misplays can leave no deal that fits. Anyone may then hold anything.
    for anywhere in (False, True):
        _believe(net, dealer, trust, anywhere)
        if _count_ways(dealer.odds, dealer.sizes, dealer.ways):
            break
    _find_chances(dealer)
    if trust:
        # Fixed hand sizes sharpen the odds; one correction brings the chances back to the belief.
        for card in range(len(dealer.cards)):
            for seat in range(3):
                ratio = dealer.odds[card, seat] / (dealer.chances[card, seat] + 1e-9)
                dealer.odds[card, seat] *= min(max(ratio, 0.5), 2.0)
        _count_ways(dealer.odds, dealer.sizes, dealer.ways)
        _find_chances(dealer)


@inner
def _pass_appeal(card: int) -> float:
    """Roughly how readily people pass a card."""
    if card == QUEEN or HIGH_SPADES >> card & 1:
        return 1.5
    return 0.03 if LOW_SPADES >> card & 1 else 0.15 + (card % 13) ** 2 / 170


@inner
def _pick_passed(cards: int, share: float) -> int:
    total, left = 0.0, cards
    while left:
        total += _pass_appeal(lowest(left))
        left &= left - 1
    share *= total
    while cards & cards - 1:
        share -= _pass_appeal(lowest(cards))
        if share <= 0:
            break
        cards &= cards - 1
    return lowest(cards)


@inner
def deal_out(root: Ints, dealer: Dealer, seed: int, state: Ints) -> None:
    """Make `state` a copy of `root` that has all four hands, and a guess at the unseen passes."""
    me, steps, odds, draw = root[st.TURN], root[st.STEPS], dealer.odds, luck.mix(seed)
    st.copy(root, state)
    a, b = dealer.sizes[0] + 1, dealer.sizes[1] + 1
    for index in range(len(odds)):
        rest, draw = dealer.ways[index + 1], draw + 1
        first, second = odds[index, 0] * rest[a - 1, b], odds[index, 1] * rest[a, b - 1]
        point = luck.uniform(draw) * (first + second + odds[index, 2] * rest[a, b])
        away = 1 if point < first else 2 if point < first + second else 3
        a, b = a - int(away == 1), b - int(away == 2)
        state[st.HAND + (me + away & 3)] |= 1 << dealer.cards[index]
    for away in range(1, 4):
        giver, taker = me + away & 3, me + away + steps & 3
        if steps and taker != me and not root[st.PASSING]:
            held = state[st.HAND + taker] | facts.played_by(state, taker)
            for _ in range(3):
                draw += 1
                card = _pick_passed(held & ~state[st.PASSED + giver], luck.uniform(draw))
                state[st.PASSED + giver] |= 1 << card
    state[st.LUCK] = draw + 1
