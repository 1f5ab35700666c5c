"""The mimic's inputs for a card: the policy's, less the score, plus what simple players go by."""

from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import EACH_SUIT, HEART_CARDS, size
from hearts.engine.kernels.jit import Ints, inner
from hearts.engine.kernels.layout import FLAG, Layout, one_of, row, up_to
from hearts.engine.kernels.seat_inputs import PLAY, PLAY_ROWS, SITUATIONS, encode_play

MIMIC = Layout()
MIMIC_ROWS = PLAY_ROWS + 2
MIMIC.include(PLAY)
_FACE = MIMIC.add(SITUATIONS, one_of(4), up_to(12))
_HEIGHT = MIMIC.add(SITUATIONS, up_to(4), up_to(3), FLAG, FLAG)


@inner
def encode_mimic(state: Ints, card: int, exits: int, out: Ints) -> None:
    case, _ = encode_play(state, card, exits, out)
    legal, lower = st.legal(state), ((1 << card % 13) - 1) * EACH_SUIT
    above, below = size(legal & ~lower & ~(EACH_SUIT << card % 13)), size(legal & lower)
    early = int(state[st.TRICKS] < 4)
    out[PLAY_ROWS] = row(_FACE, case, card // 13, card % 13, 0, 0)
    out[PLAY_ROWS + 1] = row(_HEIGHT, case, above, below, int(legal & HEART_CARDS > 0), early)
