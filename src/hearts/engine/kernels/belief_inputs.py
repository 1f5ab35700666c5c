"""The inputs from which hidden cards are inferred: the position, and how each card was played."""

from hearts.engine.kernels import facts, styles
from hearts.engine.kernels import state as st
from hearts.engine.kernels.jit import Ints, inner
from hearts.engine.kernels.layout import Layout, one_of, row, up_to
from hearts.engine.kernels.seat_inputs import POSITION, POSITION_ROWS, encode_position

BELIEF = Layout()
BELIEF_ROWS = POSITION_ROWS + 52 + 1
BELIEF.include(POSITION)
# A card was played by one of three seats in one of four manners, or else it is one of these.
_HELD, _PLAYED, _OUT, _RECEIVED, _PASSED, _STORIES = 12, 13, 14, 14, 17, 21
_STORY = BELIEF.add(_STORIES, one_of(4), up_to(12))
_OPINION = BELIEF.add(1, *[one_of(styles.STYLES + 1)] * 3)


@inner
def _story(state: Ints, card: int) -> int:
    me, steps = state[st.TURN], int(state[st.STEPS])
    if state[st.PASSED + me] >> card & 1:
        return _PASSED + steps
    if facts.received(state) >> card & 1:
        return _RECEIVED + steps
    for away in range(1, 4):
        for manner in range(4):
            if state[st.LEADS + 4 * manner + (me + away & 3)] >> card & 1:
                return 4 * (away - 1) + manner
    if state[st.HAND + me] >> card & 1:
        return _HELD
    return _OUT if state[st.LIVE] >> card & 1 else _PLAYED


@inner
def encode_belief(state: Ints, out: Ints) -> None:
    encode_position(state, out)
    for card in range(52):
        out[POSITION_ROWS + card] = row(_STORY, _story(state, card), card // 13, card % 13, 0, 0)
    called = state[st.OPINION + state[st.TURN]]
    out[BELIEF_ROWS - 1] = row(_OPINION, 0, called & 7, called >> 3 & 7, called >> 6, 0)
