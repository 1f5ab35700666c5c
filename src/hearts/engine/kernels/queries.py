"""What Python asks of the kernels about a single position."""

from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import size
from hearts.engine.kernels.jit import Floats, Ints, kernel
from hearts.engine.kernels.network import Network, locate_cards, rate_cards


@kernel
def replay(state: Ints, cards: Ints, takers: Ints, past: Ints) -> None:
    """Play these cards in order, giving each trick to its taker and keeping each `past` state."""
    for index in range(len(cards)):
        st.copy(state, past[index])
        st.place(state, cards[index])
        if size(state[st.TABLE]) == 4:
            state[st.WINNER] = takers[state[st.TRICKS]]
            st.gather(state)


@kernel
def rate(net: Network, state: Ints, cards: int) -> int:
    """Fill `net.cards` and `net.logits` with the distinct ones of `cards`. Returns how many."""
    return rate_cards(net, state, st.without_twins(state, cards))


@kernel
def locate(net: Network, state: Ints, out: Floats) -> None:
    locate_cards(net, state, out)
