"""What a deal's scores are worth to someone who wants to win the game."""

import numpy as np

from hearts.engine.kernels import state as st
from hearts.engine.kernels.jit import Floats, Ints, inner

WIN_WORTH = 50.0
"""Points that a win is worth: in a close game, a point moves its chance by about 2%."""
WINS, PROSPECTS = 4, 8
"""A deal's prospects are each seat's score, then `WIN_WORTH` times its chance of winning."""

# A seat's odds fall by a factor of e for each so many points that it trails. That number's square
# grows with the room left below the target; these fit the winners of 40,000 simulated games.
_NEXT_DEAL, _PER_POINT_OF_ROOM = 46, 4
_PER_POINT_IN_PLAY = 2


@inner
def _leave_room(state: Ints, relief: int, out: Floats) -> int:
    """Put each seat's room below the target after its score. Returns the winners, as bits."""
    for seat in range(4):
        room = state[st.ROOM + seat] - out[seat] + relief
        out[WINS + seat] = state[st.LANDING] if room == 0 and st.settled(state) else room
    most = max(out[WINS], out[WINS + 1], out[WINS + 2], out[WINS + 3])
    over, lowest = False, 0
    for seat in range(4):
        over |= out[WINS + seat] <= 0
        lowest |= int(out[WINS + seat] == most) << seat
    return lowest if over and not (state[st.PLAY_ON] and lowest & lowest - 1) else 0


@inner
def tally(state: Ints, out: Floats) -> tuple[int, int]:
    """The scores so far, with a moon added, and the room that they leave.

    Returns what comes off every score if the moon is subtracted instead, and the game's winners
    as bits.
    """
    st.score(state, out)
    winners, shooter = _leave_room(state, 0, out), st.shooter(state)
    if shooter == st.NOBODY or state[st.MOON] == st.ADD:
        return 0, winners
    if state[st.MOON] == st.CHOOSE and (not winners or winners >> shooter & 1):
        return 0, winners
    return st.moon_worth(state), _leave_room(state, st.moon_worth(state), out)


@inner
def prospects(state: Ints, out: Floats) -> None:
    """The scores so far, and the chances that they leave; no chances if the score is out of view.

    They are exact when a settled deal ends the game, with a shared win split.
    """
    if not state[st.FOR_GAME]:
        st.score(state, out)
        for seat in range(4):
            out[WINS + seat] = 0
        return
    _, winners = tally(state, out)
    least = min(out[WINS], out[WINS + 1], out[WINS + 2], out[WINS + 3])
    most = max(out[WINS], out[WINS + 1], out[WINS + 2], out[WINS + 3])
    doubt = 1e-4 + _PER_POINT_IN_PLAY * st.penalty(state[st.LIVE] | state[st.TABLE])
    if not winners:
        doubt += _NEXT_DEAL + _PER_POINT_OF_ROOM * max(least, 0)
    total = 0.0
    for seat in range(4):
        out[WINS + seat] = np.exp((out[WINS + seat] - most) / np.sqrt(doubt))
        total += out[WINS + seat]
    for seat in range(4):
        out[WINS + seat] *= WIN_WORTH / total
