"""Everything that the rest of the engine asks of the kernels."""

from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import size
from hearts.engine.kernels.evidence import History, read_styles
from hearts.engine.kernels.jit import Doubles, Ints
from hearts.engine.kernels.method import Method
from hearts.engine.kernels.network import Network, rate_cards, to_chances
from hearts.engine.kernels.racing import run_race
from hearts.engine.kernels.sampling import Dealer, deal_out, weigh_cards
from hearts.engine.kernels.styles import SKILLED
from hearts.engine.kernels.trials import Trials


def replay(history: History, takers: Ints) -> None:
    """Play the cards on the last state, giving each trick to its taker and keeping those before."""
    state = history.states[-1]
    for index in range(len(history.cards)):
        st.copy(state, history.states[index])
        st.place(state, history.cards[index])
        if size(state[st.TABLE]) == 4:
            state[st.WINNER] = takers[state[st.TRICKS]]
            st.gather(state)


def rate(net: Network, state: Ints, cards: int) -> int:
    """Put the distinct ones of `cards` in `net.cards`, and the policy's chances in `net.logits`.

    Returns how many.
    """
    count = rate_cards(net, state, st.without_twins(state, cards), SKILLED)
    to_chances(net.logits[SKILLED], count, 1.0)
    return count


def weigh(net: Network, root: Ints, dealer: Dealer, trust: float) -> None:
    """Work out where the hidden cards are likely to be."""
    weigh_cards(net, root, dealer, trust)


def draw(root: Ints, dealer: Dealer, seed: int, deals: Ints) -> None:
    """Fill `deals` with unsifted ones."""
    for index in range(len(deals)):
        deal_out(root, dealer, seed + index, deals[index])


def read(
    net: Network, history: History, deals: Ints, method: Method, work: Doubles, out: Doubles
) -> int:
    """Add up the evidence for each seat's style. Returns the cost."""
    return read_styles(net, history, deals, method, work, out)


def race(
    net: Network,
    history: History,
    dealer: Dealer,
    trials: Trials,
    method: Method,
    bonus: Doubles,
    racing: int,
    goal: int,
    budget: float,
) -> int:
    """Try some options on `goal` deals, and the close ones on more while the budget lasts."""
    return run_race(net, history, dealer, trials, method, bonus, racing, goal, budget)
