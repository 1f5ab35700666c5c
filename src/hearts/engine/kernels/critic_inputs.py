"""The critic's inputs. It sees four hands, so it judges only self-play and imagined deals."""

from hearts.engine.kernels import facts, game_inputs
from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import (
    HEARTS,
    HIGH_SPADES,
    JACK,
    LOW_DIAMONDS,
    LOW_SPADES,
    QUEEN,
    highest,
    ranks,
    size,
    squeeze,
    suit_cards,
)
from hearts.engine.kernels.jit import Ints, inner
from hearts.engine.kernels.layout import FLAG, Layout, one_of, row, up_to
from hearts.engine.kernels.styles import STYLE

_OWNER = one_of(5)

CRITIC = Layout()
_DEAL_ROWS = 47
CRITIC_ROWS = _DEAL_ROWS + game_inputs.GAME_ROWS + 3
_LOW_END = CRITIC.add(16, up_to(5), up_to(4), up_to(2))
_HIGH_END = CRITIC.add(16, up_to(5), up_to(3), up_to(2))
_POINTS = CRITIC.add(4, up_to(10), FLAG, FLAG)
_LOSERS = CRITIC.add(4, up_to(3), up_to(7), FLAG)
_QUEEN = CRITIC.add(1, _OWNER, up_to(5), up_to(2), up_to(3))
_HIGH_SPADES = CRITIC.add(1, _OWNER, _OWNER, _OWNER)
_JACK = CRITIC.add(1, one_of(6), _OWNER, up_to(3))
_TRICK = CRITIC.add(1, up_to(3), one_of(5), one_of(4), one_of(facts.STAKES))
_ANSWERS = CRITIC.add(1, one_of(5), one_of(5), one_of(5), FLAG)
_STAGE = CRITIC.add(1, up_to(13), FLAG, one_of(6))
_PASS = CRITIC.add(1, one_of(4), up_to(12), FLAG)
_GAME = CRITIC.include(game_inputs.GAME)
_TRICK_RULES = CRITIC.add(1, *facts.TRICK_RULES_AXES)
_STYLES = CRITIC.add(2, STYLE, STYLE, one_of(6))


@inner
def _holding(state: Ints, away: int) -> int:
    """A seat's hand, with the cards that are on their way to it."""
    seat = state[st.TURN] + away & 3
    coming = state[st.PASSED + (seat - state[st.STEPS] & 3)] if state[st.PASSING] else 0
    return int(state[st.HAND + seat] | coming)


@inner
def _owner(state: Ints, card: int) -> int:
    for away in range(4):
        if _holding(state, away) >> card & 1:
            return away
    return st.NOBODY


@inner
def _answer(state: Ints, away: int) -> int:
    """Whether a seat yet to play is void, must duck, must raise or may choose; else 4."""
    if not 0 < size(state[st.TABLE]) < 4 - away:
        return 4
    best = state[st.BEST]
    cards = _holding(state, away) & suit_cards(best // 13)
    return int(cards & (1 << best) - 1 > 0) + 2 * int(cards >> best > 0)


@inner
def encode_critic(state: Ints, out: Ints) -> None:
    me, live, standing = state[st.TURN], state[st.LIVE], facts.moon_standing(state)
    picked = 0
    for away in range(4):
        seat, hand, side_losers = me + away & 3, _holding(state, away), 0
        for suit in range(4):
            among = ranks(live, suit)
            own, length, copy = squeeze(ranks(hand, suit), among), size(among), 4 * away + suit
            first = own & -own
            rest = own ^ first
            a = size(first - 1) if own else 0
            b = size((rest & -rest) - 1) // 3 if rest else 0
            out[copy] = row(_LOW_END, copy, size(own), (2 * a + 1) // 3, b, 0)
            a = length - 1 - highest(own) if own else 0
            out[16 + copy] = row(_HIGH_END, copy, size(own), a, size(own << 5 >> length), 0)
            side_losers += 0 if suit == HEARTS else facts.losers(hand, live, suit)
        took_queen, may_shoot = int(state[st.QUEEN_TAKER] == seat), int(standing in (away, 4))
        hearts = state[st.POINTS + seat] - 13 * took_queen
        out[32 + away] = row(_POINTS, away, hearts, took_queen, may_shoot, 0)
        heart_losers = facts.losers(hand, live, HEARTS)
        out[36 + away] = row(_LOSERS, away, heart_losers, side_losers, may_shoot, 0)
        picked += size(state[st.PASSED + seat])
    queen = _owner(state, QUEEN)
    hand = _holding(state, queen) if queen < st.NOBODY else 0
    shortest = min(size(ranks(hand, 0)), size(ranks(hand, 1)), size(ranks(hand, 2)))
    out[40] = row(_QUEEN, 0, queen, size(hand & LOW_SPADES), size(hand & HIGH_SPADES), shortest)
    out[41] = row(_HIGH_SPADES, 0, queen, _owner(state, QUEEN + 1), _owner(state, QUEEN + 2), 0)
    out[42] = row(_JACK, 0, 5, 0, 0, 0)
    if state[st.JACK_COUNTS]:
        jack, top = _owner(state, JACK), highest(live & suit_cards(1) | 1)
        guards = size(_holding(state, jack) & LOW_DIAMONDS) if jack < st.NOBODY else 0
        out[42] = row(_JACK, 0, jack, _owner(state, top), guards, 0)
    led, ahead = 4, 0
    if state[st.TABLE]:
        led, ahead = state[st.BEST] // 13, state[st.WINNER] - me & 3
    out[43] = row(_TRICK, 0, size(state[st.TABLE]), led, ahead, facts.stake(state))
    a, b, c = _answer(state, 0), _answer(state, 1), _answer(state, 2)
    out[44] = row(_ANSWERS, 0, a, b, c, int(state[st.BEST] > QUEEN and led < 4))
    stage = 0 if state[st.PASSING] else 1 + state[st.TRICKS]
    out[45] = row(_STAGE, 0, stage, state[st.BROKEN], standing, 0)
    out[46] = row(_PASS, 0, state[st.STEPS], picked, state[st.POINTS_FIRST] * (stage <= 1), 0)
    game_inputs.encode_game(state, out, _DEAL_ROWS, _GAME)
    out[CRITIC_ROWS - 3] = facts.trick_rules_row(state, _TRICK_RULES)
    for away in range(2):
        a, b = state[st.STYLE + (me + away & 3)], state[st.STYLE + (me + away + 2 & 3)]
        out[CRITIC_ROWS - 2 + away] = row(_STYLES, away, a, b, standing, 0)
