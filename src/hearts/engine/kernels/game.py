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
def prospects(state: Ints, out: Floats) -> None:
    """The scores so far, and the chances that they leave; no chances if the score is out of view.

    They are exact when a settled deal ends the game, with a shared win split.
    """
    st.score(state, out)
    least, most = np.inf, -np.inf
    for seat in range(4):
        out[WINS + seat] = state[st.FOR_GAME] * (state[st.ROOM + seat] - out[seat])
        least, most = min(least, out[WINS + seat]), max(most, out[WINS + seat])
    if not state[st.FOR_GAME]:
        return
    if state[st.MOON_SUBTRACTS] and st.shooter(state) != st.NOBODY:
        least += 26
    doubt = 1e-4 + _PER_POINT_IN_PLAY * st.penalty(state[st.LIVE] | state[st.TABLE])
    if least > 0:
        doubt += _NEXT_DEAL + _PER_POINT_OF_ROOM * least
    total = 0.0
    for seat in range(4):
        out[WINS + seat] = np.exp((out[WINS + seat] - most) / np.sqrt(doubt))
        total += out[WINS + seat]
    for seat in range(4):
        out[WINS + seat] *= WIN_WORTH / total
