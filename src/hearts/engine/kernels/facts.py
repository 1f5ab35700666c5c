"""Small facts about a state, from the side of the seat on turn, that several encodings share."""

from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import (
    HEART_CARDS,
    JACK,
    QUEEN,
    highest,
    lowest,
    ranks,
    size,
    squeeze,
)
from hearts.engine.kernels.jit import Ints, inner
from hearts.engine.kernels.layout import PATTERN_CARDS, Group, one_of, row, up_to

# Where a card is. 1 to 3 are the seats clockwise, when it was passed there.
MINE, HIDDEN, ON_TABLE, GONE, PLACES = 0, 4, 5, 6, 7
STAKES = 5
TRICK_RULES_AXES = one_of(6), one_of(3), one_of(8), up_to(2)


@inner
def whereabouts(state: Ints, card: int) -> int:
    seat, bit = state[st.TURN], 1 << card
    if state[st.HAND + seat] & bit:
        return MINE
    if state[st.LIVE] & bit:
        return int(state[st.STEPS]) if state[st.PASSED + seat] & bit else HIDDEN
    return ON_TABLE if state[st.TABLE] & bit else GONE


@inner
def received(state: Ints) -> int:
    """The cards passed to the seat on turn; none until they are exchanged."""
    return (
        0 if state[st.PASSING] else int(state[st.PASSED + (state[st.TURN] - state[st.STEPS] & 3)])
    )


@inner
def played_by(state: Ints, seat: int) -> int:
    following = state[st.DUCKS + seat] | state[st.RAISES + seat]
    return int(state[st.LEADS + seat] | following | state[st.DISCARDS + seat])


@inner
def moon_standing(state: Ints) -> int:
    """How many seats clockwise the only holder of points sits; or `NOBODY` or `SEVERAL`."""
    holder = st.point_holder(state)
    return int(holder - state[st.TURN] & 3) if holder < st.NOBODY else holder


@inner
def trick_rules_row(state: Ints, group: Group) -> int:
    """Who may yet shoot the sun, and who may yet take no trick, where those count."""
    me, sun = state[st.TURN], 0
    if st.sun_stands(state):
        sun = 1 + (lowest(state[st.TAKERS]) - me & 3) if state[st.TAKERS] else 5
    spared = st.trickless(state) * 17 >> me & 15
    own = state[st.NO_TRICKS_COUNTS] + (spared & 1)
    stage = state[st.TRICKS] // 4 if sun or spared else 0
    return row(group, 0, sun, own, spared >> 1, stage)


@inner
def stake(state: Ints) -> int:
    """What lies on the trick: nothing, a heart, more hearts, the queen, or the jack."""
    table = state[st.TABLE]
    if table >> QUEEN & 1:
        return 3
    return 4 if table >> JACK & state[st.JACK_COUNTS] else int(min(size(table & HEART_CARDS), 2))


@inner
def patterns(own: int, live: int) -> tuple[int, int]:
    """Which of a suit's lowest live cards are one's own, and which of its highest."""
    squeezed, length = squeeze(own, live), size(live)
    shown = min(length, PATTERN_CARDS)
    return squeezed & (1 << shown) - 1 | 1 << shown, squeezed >> length - shown | 1 << shown


@inner
def losers(hand: int, live: int, suit: int) -> int:
    """How many of a hand's cards in a suit could lose a trick if it were led from the top."""
    own = ranks(hand, suit)
    out = ranks(live, suit) & ~own
    masters = size(own >> highest(out) + 1)
    return 0 if masters >= size(out) else int(min(size(own), size(out)) - masters)
