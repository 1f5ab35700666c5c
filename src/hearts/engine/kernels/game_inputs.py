"""The game's score as inputs to the policy and the critic, from the side of the seat on turn.

With the score out of view, every position gets the same rows.
"""

import numpy as np

from hearts.engine.kernels import facts
from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import HEARTS, QUEEN
from hearts.engine.kernels.jit import Ints, inner
from hearts.engine.kernels.layout import FLAG, Layout, one_of, row, up_to

# Bands of points. Their edges lie where a heart, the queen or a moon would change something.
_REACH = 40
_POINTS = np.arange(-_REACH, _REACH + 1)
_GAPS = np.digitize(_POINTS, [-26, -18, -13, -7, -3, 0, 1, 4, 8, 14, 19, 27, 40])
_ROOMS = np.digitize(_POINTS, [1, 3, 7, 14, 19, 27, 39])
_LEVEL, _ENDLESS = 6, 8
_GAP, _ROOM, STANDING = up_to(13), up_to(_ENDLESS), up_to(3)

GAME = Layout()
GAME_ROWS = 6
_RIVAL = GAME.add(3, _GAP, _ROOM, FLAG)
_LEAD = GAME.add(1, _GAP, _ROOM, FLAG)
_MOON = GAME.add(1, _ROOM, one_of(4), FLAG, one_of(4))
_TRICK = GAME.add(1, one_of(4), _ROOM, STANDING, FLAG)


@inner
def _band(bands: Ints, points: int) -> int:
    return int(bands[min(max(points + _REACH, 0), 2 * _REACH)])


@inner
def _room(state: Ints, seat: int) -> int:
    """How far a seat is below the target, counting what it has taken in this deal."""
    jack = state[st.JACK_COUNTS] * (state[st.JACK_TAKER] == seat)
    return int(state[st.ROOM + seat] - state[st.POINTS + seat] + 10 * jack)


@inner
def _rivals(state: Ints) -> tuple[int, int, int]:
    me = state[st.TURN]
    return _room(state, me + 1 & 3), _room(state, me + 2 & 3), _room(state, me + 3 & 3)


@inner
def _place(state: Ints, seat: int) -> int:
    """0 for the seat on turn; its rivals count from 1, best first."""
    if seat == state[st.TURN]:
        return 0
    room, (a, b, c) = _room(state, seat), _rivals(state)
    return 1 + (a > room) + (b > room) + (c > room)


@inner
def _standing(state: Ints) -> int:
    """Behind by more than the queen, behind, ahead, or ahead by more than the queen."""
    lead = _room(state, state[st.TURN]) - max(_rivals(state))
    return int(lead >= -13) + int(lead >= 0) + int(lead > 13)


@inner
def _own_moon(state: Ints) -> int:
    """Whether shooting would put the seat ahead, plus two if it would end the game."""
    me = state[st.TURN]
    rooms = (
        state[st.ROOM + (me + 1 & 3)],
        state[st.ROOM + (me + 2 & 3)],
        state[st.ROOM + (me + 3 & 3)],
    )
    ahead = state[st.ROOM + me] + 26 >= max(rooms)
    adds = state[st.MOON] == st.ADD or (state[st.MOON] == st.CHOOSE and ahead)
    return int(ahead) + 2 * int(min(rooms) <= 26 and adds)


@inner
def encode_game(state: Ints, out: Ints, at: int, first: int) -> None:
    """Fill `out` from `at`, for a table in which these groups start at row `first`."""
    if not state[st.FOR_GAME]:
        for index in range(3):
            out[at + index] = first + row(_RIVAL, index, _LEVEL, _ENDLESS, 0, 0)
        out[at + 3] = first + row(_LEAD, 0, _LEVEL, _ENDLESS, 0, 0)
        out[at + 4] = first + row(_MOON, 0, _ENDLESS, 0, 0, 0)
        out[at + 5] = first + row(_TRICK, 0, 0, _ENDLESS, 0, 0)
        return
    own, rivals = _room(state, state[st.TURN]), _rivals(state)
    best, queen_out = max(rivals), state[st.LIVE] >> QUEEN & 1
    for index in range(3):
        room = rivals[index]
        gap, leads = _band(_GAPS, own - room), int(room == best)
        out[at + index] = first + row(_RIVAL, index, gap, _band(_ROOMS, room), leads, 0)
    least = _band(_ROOMS, min(own, min(rivals)))
    out[at + 3] = first + row(_LEAD, 0, _band(_GAPS, own - best), least, queen_out, 0)
    holder = facts.moon_standing(state)
    holder = min(holder, 1) if holder < st.NOBODY else holder - 2
    moon, subtracts = _own_moon(state), int(state[st.MOON] == st.SUBTRACT)
    out[at + 4] = first + row(_MOON, 0, _band(_ROOMS, own), moon, subtracts, holder)
    taker = state[st.WINNER] if state[st.TABLE] else state[st.TURN]
    left = _band(_ROOMS, _room(state, taker) - st.penalty(state[st.TABLE]))
    out[at + 5] = first + row(_TRICK, 0, _place(state, taker), left, _standing(state), queen_out)


CARD_AXES = one_of(3), one_of(5), up_to(2), STANDING


@inner
def card_facts(state: Ints, card: int, ahead: int) -> tuple[int, int, int, int]:
    """A card's points, who would get it, how near that puts them to the end, and one's standing."""
    if not state[st.FOR_GAME]:
        return 0, 4, 0, 0
    taker = state[st.TURN] if ahead else state[st.WINNER]
    if state[st.PASSING]:
        taker = taker + state[st.STEPS] & 3
    left = _room(state, taker) - st.penalty(state[st.TABLE] | 1 << card)
    worth = int(card // 13 == HEARTS) + 2 * int(card == QUEEN)
    return worth, _place(state, taker), int(left <= 13) + int(left <= 0), _standing(state)
