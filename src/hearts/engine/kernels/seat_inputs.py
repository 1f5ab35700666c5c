"""The policy's inputs: the position, and each card, as the seat on turn knows them.

Nothing here reads another seat's hand, or a pass that this seat neither made nor received.
"""

from hearts.engine.kernels import facts, game_inputs
from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import (
    DIAMONDS,
    EACH_SUIT,
    HEART_CARDS,
    HEARTS,
    HIGH_DIAMONDS,
    HIGH_SPADES,
    JACK,
    LOW_DIAMONDS,
    LOW_SPADES,
    QUEEN,
    SPADES,
    TWO_OF_CLUBS,
    highest,
    lowest,
    ranks,
    size,
    suit_cards,
)
from hearts.engine.kernels.jit import Ints, inner
from hearts.engine.kernels.layout import FLAG, PATTERN, Layout, one_of, row, up_to

_UP_TO_NINE = 0xFF * EACH_SUIT
_QUEEN_UP = (7 << 10) * EACH_SUIT
_PLACE = one_of(facts.PLACES)

POSITION = Layout()
POSITION_ROWS = 45
_BOTTOM = POSITION.add(4, PATTERN)
_TOP = POSITION.add(4, PATTERN)
_LENGTHS = POSITION.add(4, up_to(7), up_to(12))
_VOIDS = POSITION.add(4, FLAG, FLAG, FLAG, up_to(2))
_SHOWN = POSITION.add(4, up_to(3), up_to(3), up_to(3))
_PASSED = POSITION.add(4, up_to(2), FLAG, one_of(4))
_RECEIVED = POSITION.add(4, up_to(2), up_to(2), one_of(4))
_POINTS = POSITION.add(4, up_to(10), FLAG)
_AMBITION = POSITION.add(3, up_to(2), up_to(3), one_of(3), FLAG)
_SPADE_SIGNS = POSITION.add(3, up_to(2), FLAG, FLAG, FLAG)
_OWN_SPADES = POSITION.add(1, _PLACE, up_to(5), up_to(2))
_OUT_SPADES = POSITION.add(1, _PLACE, up_to(8), up_to(2))
_JACK = POSITION.add(1, one_of(facts.PLACES + 1), up_to(3), up_to(3))
_TRICK = POSITION.add(1, up_to(3), one_of(5), one_of(4), FLAG)
_STAGE = POSITION.add(1, up_to(14), FLAG, one_of(6))
_STAKE = POSITION.add(1, one_of(facts.STAKES), one_of(4), FLAG, FLAG)
_LOSERS = POSITION.add(1, up_to(4), up_to(8), FLAG)

POLICY = Layout()
POLICY_ROWS = POSITION_ROWS + game_inputs.GAME_ROWS + 1
POLICY.include(POSITION)
_GAME = POLICY.include(game_inputs.GAME)
_TRICK_RULES = POLICY.add(1, *facts.TRICK_RULES_AXES)

# A card's groups have a copy for each of these situations.
_PASS, _LEAD, _FOLLOW, _LAST, _DISCARD, SITUATIONS = range(6)
_SUIT_KIND = one_of(4)
_ROLE = one_of(9)

PLAY = Layout()
PLAY_ROWS = 11
_AMONG_HIDDEN = PLAY.add(SITUATIONS, _SUIT_KIND, up_to(7), up_to(6))
_AMONG_OWN = PLAY.add(SITUATIONS, _SUIT_KIND, up_to(4), up_to(3))
_SUIT_BOTTOM = PLAY.add(SITUATIONS, PATTERN)
_SUIT_TOP = PLAY.add(SITUATIONS, PATTERN)
_SUIT_LENGTHS = PLAY.add(SITUATIONS, up_to(6), up_to(12))
_ROLE_QUEEN = PLAY.add(SITUATIONS, _ROLE, _PLACE)
_ROLE_GUARDS = PLAY.add(SITUATIONS, _ROLE, up_to(5))
_OUTCOME = PLAY.add(SITUATIONS, one_of(4), one_of(facts.STAKES), one_of(5))
_BEHIND = PLAY.add(SITUATIONS, up_to(2), FLAG, FLAG, up_to(4))
_KNOWN = PLAY.add(SITUATIONS, up_to(2), up_to(2), FLAG, FLAG)
_TIMING = PLAY.add(SITUATIONS, up_to(11), FLAG, up_to(2))

CARD = Layout()
CARD_ROWS = PLAY_ROWS + 2
CARD.include(PLAY)
_FOR_GAME = CARD.add(SITUATIONS, *game_inputs.CARD_AXES)
_FOR_TRICKS = CARD.add(SITUATIONS, one_of(4), one_of(4), one_of(3))


@inner
def _void(state: Ints, steps: int, suit: int) -> int:
    return int(state[st.VOIDS + (state[st.TURN] + steps & 3)] >> suit & 1)


@inner
def _lowest_shown(state: Ints, steps: int, suit: int) -> int:
    """How low a seat has gone in a suit: one who has played only high cards may be short."""
    rank = lowest(ranks(facts.played_by(state, state[st.TURN] + steps & 3), suit))
    return int((rank < 13) + (rank < 9) + (rank < 5))


@inner
def encode_position(state: Ints, out: Ints) -> None:
    me, live, steps = state[st.TURN], state[st.LIVE], state[st.STEPS]
    hand = state[st.HAND + me]
    hidden, passed, got = live & ~hand, state[st.PASSED + me] & live, facts.received(state)
    standing, queen = facts.moon_standing(state), facts.whereabouts(state, QUEEN)
    side_losers = 0
    for suit in range(4):
        own, out_there, gave = ranks(hand, suit), ranks(hidden, suit), ranks(passed, suit)
        bottom, top = facts.patterns(own, own | out_there)
        out[suit] = row(_BOTTOM, suit, bottom, 0, 0, 0)
        out[4 + suit] = row(_TOP, suit, top, 0, 0, 0)
        out[8 + suit] = row(_LENGTHS, suit, size(own), size(out_there), 0, 0)
        a, b, c = _void(state, 1, suit), _void(state, 2, suit), _void(state, 3, suit)
        out[12 + suit] = row(_VOIDS, suit, a, b, c, size(own))
        a, b = _lowest_shown(state, 1, suit), _lowest_shown(state, 2, suit)
        out[16 + suit] = row(_SHOWN, suit, a, b, _lowest_shown(state, 3, suit), 0)
        out[20 + suit] = row(_PASSED, suit, size(gave), int(gave > own), steps, 0)
        came = ranks(got, suit)
        height = int(came >= 1 << 6) + int(came >= 1 << 10)
        out[24 + suit] = row(_RECEIVED, suit, size(came), height, steps, 0)
        side_losers += 0 if suit == HEARTS else facts.losers(hand, live, suit)
    for away in range(4):
        seat = me + away & 3
        took_queen = int(state[st.QUEEN_TAKER] == seat)
        hearts = state[st.POINTS + seat] - 13 * took_queen
        out[28 + away] = row(_POINTS, away, hearts, took_queen, 0, 0)
        if away:
            leads, discards = state[st.LEADS + seat], state[st.DISCARDS + seat]
            may_shoot = 1 if standing == away else 2 * int(standing == st.NOBODY)
            a, b = size(discards & _UP_TO_NINE & ~HEART_CARDS), size(leads & _QUEEN_UP)
            out[31 + away] = row(_AMBITION, away - 1, a, b, may_shoot, size(discards & HEART_CARDS))
            a, b = size(leads & LOW_SPADES), size(facts.played_by(state, seat) & HIGH_SPADES)
            unknown = int(queen == facts.HIDDEN)
            out[34 + away] = row(_SPADE_SIGNS, away - 1, a, b, size(discards), unknown)
    out[38] = row(_OWN_SPADES, 0, queen, size(hand & LOW_SPADES), size(hand & HIGH_SPADES), 0)
    out[39] = row(_OUT_SPADES, 0, queen, size(hidden & LOW_SPADES), size(hidden & HIGH_SPADES), 0)
    out[40] = row(_JACK, 0, facts.PLACES, 0, 0, 0)
    if state[st.JACK_COUNTS]:
        a, b = size(hand & LOW_DIAMONDS), size(hand & HIGH_DIAMONDS)
        out[40] = row(_JACK, 0, facts.whereabouts(state, JACK), a, b, 0)
    led, ahead, following = 4, 0, 0
    if state[st.TABLE]:
        led, ahead = state[st.BEST] // 13, state[st.WINNER] - me & 3
        following = size(hand & suit_cards(led))
    out[41] = row(_TRICK, 0, size(state[st.TABLE]), led, ahead, following)
    stage = size(passed) if state[st.PASSING] else 3 + state[st.TRICKS]
    out[42] = row(_STAGE, 0, stage, state[st.BROKEN], standing, 0)
    a, b = state[st.POINTS_FIRST] * (stage <= 3), state[st.QUEEN_BREAKS] * (1 - state[st.BROKEN])
    out[43] = row(_STAKE, 0, facts.stake(state), ahead, a, b)
    may_shoot = int(standing in (0, st.NOBODY))
    out[44] = row(_LOSERS, 0, facts.losers(hand, live, HEARTS), side_losers, may_shoot, 0)


@inner
def encode_policy(state: Ints, out: Ints) -> None:
    encode_position(state, out)
    game_inputs.encode_game(state, out, POSITION_ROWS, _GAME)
    out[POLICY_ROWS - 1] = facts.trick_rules_row(state, _TRICK_RULES)


@inner
def _kind_and_role(state: Ints, card: int) -> tuple[int, int]:
    """What is special about a card's suit, and about the card within it."""
    suit, around = card // 13, state[st.LIVE] | state[st.TABLE]
    if suit == HEARTS:
        return 1, 1
    if suit == SPADES and around >> QUEEN & 1:
        return 2, 2 + int(card >= QUEEN) + int(card > QUEEN)
    if suit == DIAMONDS and around >> JACK & state[st.JACK_COUNTS]:
        return 3, 5 + int(card >= JACK) + int(card > JACK)
    return 0, 8 * int(card == TWO_OF_CLUBS)


@inner
def exit_suits(state: Ints) -> int:
    """The suits, as bits, in which the seat's lowest card is likely to lose if led."""
    hand = state[st.HAND + state[st.TURN]]
    exits = 0
    for suit in range(4):
        own, out = ranks(hand, suit), ranks(state[st.LIVE] & ~hand, suit)
        under = size(out & (own & -own) - 1)
        exits |= int(own > 0 and under <= 1 and under < size(out)) << suit
    return exits


@inner
def encode_play(state: Ints, card: int, exits: int, out: Ints) -> tuple[int, int]:
    """Returns the situation, and how the card would fare in the trick."""
    me, suit, bit = state[st.TURN], card // 13, 1 << card % 13
    hand, on_table, best = state[st.HAND + me], size(state[st.TABLE]), state[st.BEST]
    own, hidden = ranks(hand, suit), ranks(state[st.LIVE] & ~hand, suit)
    below, above = size(hidden & bit - 1), size(hidden & -bit)
    if on_table == 0:
        case, ahead = _PASS if state[st.PASSING] else _LEAD, 1
    elif suit != best // 13:
        case, ahead = _DISCARD, 0
    else:
        case, ahead = _LAST if on_table == 3 else _FOLLOW, int(card > best)
    kind, role = _kind_and_role(state, card)
    queen = facts.whereabouts(state, QUEEN)
    bottom, top = facts.patterns(own, own | hidden)
    out[0] = row(_AMONG_HIDDEN, case, kind, below, above, 0)
    out[1] = row(_AMONG_OWN, case, kind, size(own & bit - 1), size(own & -bit) - 1, 0)
    out[2] = row(_SUIT_BOTTOM, case, bottom, 0, 0, 0)
    out[3] = row(_SUIT_TOP, case, top, 0, 0, 0)
    out[4] = row(_SUIT_LENGTHS, case, size(own) - 1, size(hidden), 0, 0)
    out[5] = row(_ROLE_QUEEN, case, role, queen, 0, 0)
    out[6] = row(_ROLE_GUARDS, case, role, size(hand & LOW_SPADES), 0, 0)

    voids = threat = 0
    for away in range(1, 4 if case == _DISCARD else 4 - on_table):
        void = _void(state, away, suit) | int(hidden == 0)
        voids += void
        suspect = queen == away or (queen == facts.HIDDEN and not _void(state, away, SPADES))
        threat |= int(suspect and (void > 0 or suit == SPADES))
    # Behind; ahead for now; sure to win; or ahead but sure to be beaten.
    outcome = ahead
    if ahead:
        outcome = 2 if above == 0 or voids == 3 - on_table else 1 + 2 * int(below == 0)
    holder = st.point_holder(state)
    standing = holder - 1
    if holder < st.NOBODY:
        standing = 0 if holder == me else 1 + int(on_table > 0 and holder == state[st.WINNER])
    out[7] = row(_OUTCOME, case, outcome, facts.stake(state), standing, 0)
    out[8] = row(_BEHIND, case, voids, threat, ahead, size(hidden) // 2)
    gave = ranks(state[st.PASSED + me], suit) & hidden
    best_duck = int(not ahead and card == highest(hand & suit_cards(suit) & (1 << best) - 1))
    known = facts.received(state) >> card & 1
    out[9] = row(_KNOWN, case, size(gave & bit - 1), size(gave & -bit), best_duck, known)
    spent = int(own & bit - 1 == 0) << suit
    out[10] = row(_TIMING, case, state[st.TRICKS], ahead, size(exits & ~spent), 0)
    return case, outcome


@inner
def encode_card(state: Ints, card: int, exits: int, out: Ints) -> None:
    case, outcome = encode_play(state, card, exits, out)
    worth, taker, danger, lead = game_inputs.card_facts(state, card, int(outcome > 0))
    out[PLAY_ROWS] = row(_FOR_GAME, case, worth, taker, danger, lead)
    me, spared = state[st.TURN], st.trickless(state)
    # Whether the seat would lose its bonus by winning, and whether it would spare another's.
    bonus = (spared >> me & 1) + 2 * (spared >> state[st.WINNER] & int(state[st.TABLE] > 0))
    sun = int(st.sun_stands(state)) * (1 + int(state[st.TAKERS] & ~(1 << me) > 0))
    out[PLAY_ROWS + 1] = row(_FOR_TRICKS, case, outcome if bonus or sun else 0, bonus, sun, 0)
