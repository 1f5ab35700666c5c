"""Playing imagined deals on, with the network in every seat."""

from hearts.engine.kernels import game
from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import QUEEN, lowest, size
from hearts.engine.kernels.jit import Floats, Ints, inner, kernel
from hearts.engine.kernels.network import Network, expect, favourite

# What a play-out reports. The first two are prospects, as in `game`: the forecast, which is
# steadier, and how the deal really ended.
FORECAST, ENDING = 0, game.PROSPECTS
TRICK_TAKER, TRICK_POINTS, QUEEN_NOW, QUEEN_TAKER, JACK_TAKER, SHOOTER, FIELDS = range(16, 23)


@inner
def _advance(net: Network, state: Ints, cards: int) -> int:
    """Make the seat's choice among `cards`. Returns the number of evaluations it took."""
    choosing = size(cards) > 1
    st.step(state, favourite(net, state, cards) if choosing else lowest(cards))
    return int(choosing)


@kernel
def pass_for_others(net: Network, deals: Ints) -> int:
    """Make the other three seats' passes, which cannot depend on this one's."""
    evaluations = 0
    for index in range(len(deals)):
        state = deals[index]
        state[st.TURN] = state[st.TURN] + 1 & 3
        for _ in range(9):
            evaluations += _advance(net, state, st.distinct(state))
    return evaluations


@inner
def _play_on(net: Network, state: Ints, option: int, blend: Floats, out: Floats) -> int:
    me, trick, points = state[st.TURN], state[st.TRICKS], state[st.POINTS + state[st.TURN]]
    queen_out = (state[st.LIVE] | state[st.TABLE]) >> QUEEN & 1
    # The critic waits for the end of the first trick after a pass, or of the second after a play.
    judged = trick + 1 - state[st.PASSING]
    while option:
        st.step(state, lowest(option))
        option &= option - 1
    scores = out[ENDING : ENDING + game.PROSPECTS]
    evaluations, asked, left, noted = 0, 0, 1.0, False
    while True:
        if state[st.TRICKS] > trick and not noted:
            noted = True
            out[TRICK_TAKER], out[TRICK_POINTS] = state[st.TURN], state[st.POINTS + me] - points
            out[QUEEN_NOW] = queen_out and state[st.QUEEN_TAKER] == me
        if noted and st.settled(state):
            break
        cards = st.distinct(state)
        if size(cards) > 1 and state[st.TRICKS] > judged and asked < len(blend):
            expect(net, state, scores)
            for index in range(game.PROSPECTS):
                out[FORECAST + index] += blend[asked] * scores[index]
            judged, left, asked = state[st.TRICKS], left - blend[asked], asked + 1
            evaluations += 1
        evaluations += _advance(net, state, cards)
    game.prospects(state, scores)
    for index in range(game.PROSPECTS):
        out[FORECAST + index] += left * scores[index]
    out[QUEEN_TAKER], out[JACK_TAKER] = state[st.QUEEN_TAKER], state[st.JACK_TAKER]
    out[SHOOTER] = st.shooter(state)
    return evaluations


@kernel
def play_out(
    net: Network, deals: Ints, options: Ints, blend: Floats, state: Ints, out: Floats
) -> int:
    """Try each option, a set of cards, on each deal, into zeroed `out[option, deal]`.

    The forecast weighs the critic's opinion after coming tricks by `blend`, and the ending takes
    the weight that is left. Returns the number of network evaluations.
    """
    evaluations = 0
    for deal in range(len(deals)):
        for option in range(len(options)):
            st.copy(deals[deal], state)
            evaluations += _play_on(net, state, options[option], blend, out[option, deal])
    return evaluations
