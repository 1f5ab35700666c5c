"""A compiled player of plain habits: a sparring partner unlike the network, and a yardstick."""

from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import (
    HEARTS,
    HIGH_SPADES,
    JACK,
    QUEEN,
    SPADES,
    lowest,
    ranks,
    size,
)
from hearts.engine.kernels.jit import Ints, inner


@inner
def _appeal(state: Ints, card: int) -> int:
    hand, suit, rank = state[st.HAND + state[st.TURN]], card // 13, card % 13
    queen_out = state[st.LIVE] >> QUEEN & 1
    risky = card == QUEEN or (queen_out and HIGH_SPADES >> card & 1)
    length: int = size(ranks(hand, suit))
    if card == JACK and state[st.JACK_COUNTS]:
        return -50
    if not state[st.PASSING] and not state[st.TABLE]:
        hidden = ranks(state[st.LIVE] & ~hand, suit)
        flush = 0 if suit != SPADES or not queen_out else -6 if hand >> QUEEN else 6
        under: int = size(hidden & (1 << rank) - 1)
        return flush - 2 * under - length - 40 * bool(risky) - 30 * (hidden >> rank == 0)
    if state[st.PASSING] or suit != state[st.BEST] // 13:
        if risky:
            return 40 + 10 * (card == QUEEN)
        return 2 * rank - length + 3 * (suit == HEARTS) - 12 * (suit == SPADES and bool(queen_out))
    clean = st.penalty(state[st.TABLE]) == 0
    if card > state[st.BEST] and card == QUEEN:
        return -40
    if clean and (size(state[st.TABLE]) == 3 or state[st.TRICKS] == 0):
        return rank + 20 * (card == QUEEN)
    return 20 + rank + 20 * (card == QUEEN) if card < state[st.BEST] else -rank


@inner
def by_habit(state: Ints, cards: int) -> int:
    """Shed high cards, duck, lead low, and never mind the moon."""
    best, most = 0, -1000
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        appeal = _appeal(state, card)
        if appeal > most:
            best, most = card, appeal
    return best
