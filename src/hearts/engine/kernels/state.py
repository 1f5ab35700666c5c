"""A deal as an array of integers, and the rules that step it.

A state built from a seat's view has only that seat's hand. Sampling fills in the others.
"""

from hearts.engine.kernels.bits import (
    DECK,
    HEART_CARDS,
    HEARTS,
    JACK,
    PENALTY_CARDS,
    QUEEN,
    TWO_OF_CLUBS,
    highest,
    size,
    suit_cards,
)
from hearts.engine.kernels.jit import Floats, Ints, inner

# Four slots each, by seat. `ROOM` is how far below the game's target it began the deal. `STYLE` is
# how it plays, and `OPINION` what it calls the others, three bits each, clockwise. The last four
# sort its played cards by how they were played.
HAND, PASSED, POINTS, VOIDS, ROOM, STYLE, OPINION, LEADS, DUCKS, RAISES, DISCARDS = range(0, 44, 4)
(
    LIVE,  # cards not yet played
    TURN,
    PASSING,
    STEPS,  # how many seats clockwise the pass goes
    TRICKS,
    TABLE,  # cards on the trick in progress
    BEST,
    WINNER,
    BROKEN,
    QUEEN_TAKER,
    JACK_TAKER,
    TAKERS,  # the seats that have taken a trick, as bits
    JACK_COUNTS,
    POINTS_FIRST,
    QUEEN_BREAKS,
    SUN_COUNTS,
    NO_TRICKS_COUNTS,
    MOON,  # how it is scored
    LANDING,  # the room that is left to a total exactly on the target
    PLAY_ON,
    FOR_GAME,  # whether the game's score is in view
    LUCK,  # fixes the choices of seats that play partly by chance
    SLOTS,
) = range(44, 67)

ADD, SUBTRACT, CHOOSE = range(3)
NOBODY = 4
SEVERAL = 5


@inner
def copy(source: Ints, target: Ints) -> None:
    for slot in range(SLOTS):
        target[slot] = source[slot]


@inner
def begin(state: Ints) -> None:
    """Start a deal in a zeroed state whose hands, pass and house rules are filled in."""
    state[LIVE] = DECK
    state[QUEEN_TAKER] = state[JACK_TAKER] = NOBODY
    state[PASSING] = 1
    if state[STEPS] == 0:
        _exchange(state)


@inner
def _exchange(state: Ints) -> None:
    state[PASSING] = 0
    for seat in range(4):
        state[HAND + seat] |= state[PASSED + (seat - state[STEPS] & 3)]
        if state[HAND + seat] >> TWO_OF_CLUBS & 1:
            state[TURN] = seat


@inner
def legal(state: Ints) -> int:
    hand: int = state[HAND + state[TURN]]
    if state[PASSING]:
        return hand
    if state[TABLE]:
        allowed = hand & suit_cards(state[BEST] // 13)
        if not allowed and state[TRICKS] == 0 and not state[POINTS_FIRST]:
            allowed = hand & ~PENALTY_CARDS
    elif state[TRICKS] == 0:
        allowed = hand & 1 << TWO_OF_CLUBS
    else:
        allowed = hand if state[BROKEN] else hand & ~HEART_CARDS
    return allowed if allowed else hand


@inner
def distinct(state: Ints) -> int:
    """The legal cards that differ in effect."""
    return without_twins(state, legal(state))


@inner
def without_twins(state: Ints, cards: int) -> int:
    """The cards, less each that is equivalent to the next one up among them."""
    if state[PASSING]:
        return cards
    plain = cards & ~(1 << QUEEN | state[JACK_COUNTS] << JACK)
    live = state[LIVE] | state[TABLE]
    left = plain
    while left:
        card = highest(left)
        left ^= 1 << card
        below = live & suit_cards(card // 13) & (1 << card) - 1
        if below:
            cards &= ~(plain & 1 << highest(below))
    return cards


@inner
def place(state: Ints, card: int) -> None:
    """Put a card on the trick, without gathering it."""
    seat, bit, suit = state[TURN], 1 << card, card // 13
    if not state[TABLE]:
        manner = LEADS
    elif suit != state[BEST] // 13:
        manner = DISCARDS
        state[VOIDS + seat] |= 1 << state[BEST] // 13
    else:
        manner = RAISES if card > state[BEST] else DUCKS
    if manner in (LEADS, RAISES):
        state[BEST], state[WINNER] = card, seat
    if suit == HEARTS or (card == QUEEN and state[QUEEN_BREAKS]):
        state[BROKEN] = 1
    state[manner + seat] |= bit
    state[HAND + seat] &= ~bit
    state[LIVE] &= ~bit
    state[TABLE] |= bit
    state[TURN] = seat + 1 & 3


@inner
def penalty(cards: int) -> int:
    return int(size(cards & HEART_CARDS) + 13 * (cards >> QUEEN & 1))


@inner
def gather(state: Ints) -> None:
    winner, cards = state[WINNER], state[TABLE]
    state[POINTS + winner] += penalty(cards)
    if cards >> QUEEN & 1:
        state[QUEEN_TAKER] = winner
    if cards >> JACK & 1:
        state[JACK_TAKER] = winner
    state[TAKERS] |= 1 << winner
    state[TABLE] = 0
    state[TRICKS] += 1
    state[TURN] = winner


@inner
def step(state: Ints, card: int) -> None:
    """Play a card, or pick one to pass. A pass is three picks, and seats pick in turn."""
    if not state[PASSING]:
        place(state, card)
        if size(state[TABLE]) == 4:
            gather(state)
        return
    seat = state[TURN]
    state[HAND + seat] &= ~(1 << card)
    state[PASSED + seat] |= 1 << card
    if size(state[PASSED + seat]) == 3:
        state[TURN] = seat + 1 & 3
        if state[PASSED + state[TURN]]:
            _exchange(state)


@inner
def sun_stands(state: Ints) -> bool:
    """Whether a sun counts, and every trick so far has gone to one seat."""
    return bool(state[SUN_COUNTS]) and size(state[TAKERS]) <= 1


@inner
def trickless(state: Ints) -> int:
    """The seats that have taken no trick, as bits, where that earns a bonus."""
    return int(state[NO_TRICKS_COUNTS] * (15 - state[TAKERS]))


@inner
def settled(state: Ints) -> bool:
    """Whether nothing is left at stake."""
    if (state[LIVE] | state[TABLE]) & (PENALTY_CARDS | state[JACK_COUNTS] << JACK):
        return False
    return bool(state[TRICKS] == 13) or not (sun_stands(state) or trickless(state) > 0)


@inner
def point_holder(state: Ints) -> int:
    """The one seat with points, `NOBODY` or `SEVERAL`."""
    holder = NOBODY
    for seat in range(4):
        if state[POINTS + seat]:
            holder = seat if holder == NOBODY else SEVERAL
    return holder


@inner
def shooter(state: Ints) -> int:
    holder = point_holder(state)
    return holder if holder < NOBODY and state[POINTS + holder] == 26 else NOBODY


@inner
def moon_worth(state: Ints) -> int:
    return 52 if state[TRICKS] == 13 and sun_stands(state) else 26


@inner
def score(state: Ints, out: Floats) -> None:
    """Each seat's score so far, with a moon added to the others.

    A subtracted moon is as much less for everyone, so it matters only to when the game ends.
    """
    shot_by, spared = shooter(state), trickless(state) if state[TRICKS] == 13 else 0
    for seat in range(4):
        points = (
            state[POINTS + seat] if shot_by == NOBODY else moon_worth(state) * (seat != shot_by)
        )
        jack = state[JACK_COUNTS] * (state[JACK_TAKER] == seat)
        out[seat] = points - 10 * jack - 5 * (spared >> seat & 1)
