"""Playing an imagined deal on, with each seat in its own style."""

from hearts.engine.kernels import game, luck
from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import QUEEN, lowest, size
from hearts.engine.kernels.jit import Floats, Ints, inner
from hearts.engine.kernels.network import Network, expect, favourite, pick, rate_cards, to_chances
from hearts.engine.kernels.styles import SKILLED

# What a play-out reports. The first two are prospects, as in `game`: the forecast, which is
# steadier, and how the deal really ended. `RELIEF` and `WINNERS` are as in `game.tally`.
FORECAST, ENDING = 0, game.PROSPECTS
(
    TRICK_TAKER,
    TRICK_POINTS,
    QUEEN_NOW,
    QUEEN_TAKER,
    JACK_TAKER,
    SHOOTER,
    RELIEF,
    WINNERS,
    FIELDS,
) = range(16, 25)


@inner
def cost_of(style: int) -> float:
    """What it takes to rate a seat's cards, in evaluations of the policy."""
    return 1.0 if style == SKILLED else 0.5


@inner
def in_style(net: Network, state: Ints, cards: int, temperature: float) -> int:
    """The card that the seat on turn picks. Its luck at each turn is the same in every play-out."""
    seat = state[st.TURN]
    style = state[st.STYLE + seat]
    count, logits = rate_cards(net, state, cards, style), net.logits[style]
    if style == SKILLED:
        return int(net.cards[favourite(logits, count)])
    to_chances(logits, count, temperature)
    turn = 4 * (state[st.TRICKS] + size(state[st.PASSED + seat])) + seat
    return int(net.cards[pick(logits, count, luck.uniform(state[st.LUCK] + turn))])


@inner
def _advance(net: Network, state: Ints, cards: int, temperature: float) -> float:
    """Make the seat's choice among `cards`. Returns the cost."""
    if size(cards) == 1:
        st.step(state, lowest(cards))
        return 0.0
    cost = cost_of(state[st.STYLE + state[st.TURN]])
    st.step(state, in_style(net, state, cards, temperature))
    return cost


@inner
def pass_for_others(net: Network, state: Ints, temperature: float) -> float:
    """Make the other three seats' passes, which cannot depend on this one's. Returns the cost."""
    state[st.TURN], cost = state[st.TURN] + 1 & 3, 0.0
    for _ in range(9):
        # Rating a whole hand costs about two ordinary evaluations.
        cost += 2 * _advance(net, state, st.distinct(state), temperature)
    return cost


@inner
def play_out(
    net: Network, state: Ints, option: int, blend: Floats, temperature: float, out: Floats
) -> float:
    """Choose `option`, a set of cards, and play on until nothing is at stake. Returns the cost.

    The forecast weighs the critic's opinion after coming tricks by `blend`, and the ending takes
    the weight that is left.
    """
    me, trick, points = state[st.TURN], state[st.TRICKS], state[st.POINTS + state[st.TURN]]
    queen_out = (state[st.LIVE] | state[st.TABLE]) >> QUEEN & 1
    # The critic waits for the end of the first trick after a pass, or of the second after a play.
    judged = trick + 1 - state[st.PASSING]
    while option:
        st.step(state, lowest(option))
        option &= option - 1
    for index in range(game.PROSPECTS):
        out[FORECAST + index] = 0
    scores = out[ENDING : ENDING + game.PROSPECTS]
    cost, asked, left, noted = 1.0, 0, 1.0, False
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
            cost += 1
        cost += _advance(net, state, cards, temperature)
    out[RELIEF], out[WINNERS] = game.tally(state, scores)
    game.prospects(state, scores)
    for index in range(game.PROSPECTS):
        out[FORECAST + index] += left * scores[index]
    out[QUEEN_TAKER], out[JACK_TAKER] = state[st.QUEEN_TAKER], state[st.JACK_TAKER]
    out[SHOOTER] = st.shooter(state)
    return cost
