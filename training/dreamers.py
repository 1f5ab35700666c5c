"""Players unlike the network: they imagine deals, and finish each with thoughtless play."""

from hearts.engine.compiler import kernel
from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import QUEEN, highest, lowest, nth, size, suit_cards
from hearts.engine.kernels.jit import Floats, Ints, inner
from hearts.engine.kernels.luck import mix


@inner
def _thoughtless(state: Ints, ducks: bool, luck: int) -> int:
    cards = st.legal(state)
    if ducks and state[st.TABLE] and luck & 7:
        led = suit_cards(state[st.BEST] // 13)
        losing = cards & ~led | cards & (1 << state[st.BEST]) - 1
        if losing >> QUEEN & 1:
            return QUEEN
        if losing & led:
            return int(highest(losing))
        cards = cards & ~(1 << QUEEN) or cards
    return nth(cards, (luck >> 8) * size(cards) >> 24)


@kernel
def dream(deals: Ints, picked: int, ducks: bool, luck: int, state: Ints, scores: Floats) -> int:
    """The card that leaves the seat on turn fewest points. It has already `picked` some to pass."""
    me, best, least = deals[0, st.TURN], 0, 1e9
    cards = st.distinct(deals[0]) & ~picked
    while cards:
        card, total = lowest(cards), 0.0
        cards &= cards - 1
        for index in range(len(deals)):
            st.copy(deals[index], state)
            first, turn = picked | 1 << card, luck + 64 * index
            while not st.settled(state):
                turn += 1
                st.step(state, lowest(first) if first else _thoughtless(state, ducks, mix(turn)))
                first &= first - 1
            st.score(state, scores)
            total += scores[me]
        if total < least:
            best, least = card, total
    return best
