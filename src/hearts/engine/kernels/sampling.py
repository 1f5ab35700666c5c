"""Exact sampling of the three hidden hands.

`odds[card, away - 1]` weighs a card's lying with the seat `away` places clockwise, and is zero
where it cannot. A split of the hidden cards into hands of the right sizes is drawn in proportion to
the product of its odds. Counting the ways first means that no draw is ever rejected.
"""

from hearts.engine.kernels import facts
from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import HIGH_SPADES, LOW_SPADES, QUEEN, lowest
from hearts.engine.kernels.jit import Doubles, Ints, inner, kernel

DRAWS = 39 + 6
"""Random numbers that one sampled deal takes."""
WAYS_SHAPE = (40, 15, 15)


@kernel
def count_ways(odds: Doubles, sizes: Ints, ways: Doubles) -> None:
    """Fill zeroed `ways[i, a + 1, b + 1]`: the weight of the splits of cards `i` onward that give
    `a` to the first seat, `b` to the second, and the rest to the third."""
    count = len(odds)
    ways[count, 1, 1] = 1
    for card in range(count - 1, -1, -1):
        left, rest = count - card, ways[card + 1]
        for a in range(1, min(sizes[0], left) + 2):
            for b in range(max(1, left + 2 - a - sizes[2]), min(sizes[1] + 1, left + 2 - a) + 1):
                first, second = odds[card, 0] * rest[a - 1, b], odds[card, 1] * rest[a, b - 1]
                ways[card, a, b] = first + second + odds[card, 2] * rest[a, b]


@kernel
def marginals(odds: Doubles, sizes: Ints, ways: Doubles, reach: Doubles, out: Doubles) -> None:
    """Add to zeroed `out` each card's chance of lying with each seat. `reach` starts as zeros."""
    reach[0, sizes[0] + 1, sizes[1] + 1] = 1 / ways[0, sizes[0] + 1, sizes[1] + 1]
    for card in range(len(odds)):
        for a in range(1, sizes[0] + 2):
            for b in range(1, sizes[1] + 2):
                if reach[card, a, b] > 0:
                    for seat in range(3):
                        c, d = a - int(seat == 0), b - int(seat == 1)
                        weight = reach[card, a, b] * odds[card, seat]
                        reach[card + 1, c, d] += weight
                        out[card, seat] += weight * ways[card + 1, c, d]


@inner
def _pass_appeal(card: int) -> float:
    """Roughly how readily people pass a card."""
    if card == QUEEN or HIGH_SPADES >> card & 1:
        return 1.5
    return 0.03 if LOW_SPADES >> card & 1 else 0.15 + (card % 13) ** 2 / 170


@inner
def _pick_passed(cards: int, luck: float) -> int:
    total, left = 0.0, cards
    while left:
        total += _pass_appeal(lowest(left))
        left &= left - 1
    luck *= total
    while cards & cards - 1:
        luck -= _pass_appeal(lowest(cards))
        if luck <= 0:
            break
        cards &= cards - 1
    return int(lowest(cards))


@kernel
def deal_out(
    root: Ints, cards: Ints, odds: Doubles, sizes: Ints, ways: Doubles, luck: Doubles, out: Ints
) -> None:
    """Fill `out` with copies of `root` that have all four hands, and a guess at unseen passes."""
    me, steps = root[st.TURN], root[st.STEPS]
    for sample in range(len(out)):
        state, draws = out[sample], luck[sample]
        st.copy(root, state)
        a, b = sizes[0] + 1, sizes[1] + 1
        for index in range(len(cards)):
            rest = ways[index + 1]
            first, second = odds[index, 0] * rest[a - 1, b], odds[index, 1] * rest[a, b - 1]
            point = draws[index] * (first + second + odds[index, 2] * rest[a, b])
            away = 1 if point < first else 2 if point < first + second else 3
            a, b = a - int(away == 1), b - int(away == 2)
            state[st.HAND + (me + away & 3)] |= 1 << cards[index]
        draw = 39
        for away in range(1, 4):
            giver, taker = me + away & 3, me + away + steps & 3
            if steps and taker != me and not root[st.PASSING]:
                held = state[st.HAND + taker] | facts.played_by(state, taker)
                for _ in range(3):
                    card = _pick_passed(held & ~state[st.PASSED + giver], draws[draw])
                    state[st.PASSED + giver] |= 1 << card
                    draw += 1
