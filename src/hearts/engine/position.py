"""A seat's view in the kernels' terms, and the network's first impression of it."""

from collections.abc import Iterable

import numpy as np

from hearts.engine.backend import run
from hearts.engine.endgame import moon_loses, near_the_end
from hearts.engine.kernels import entry
from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import DECK as ALL
from hearts.engine.kernels.evidence import History
from hearts.engine.kernels.jit import Ints
from hearts.engine.kernels.network import Network
from hearts.engine.kernels.styles import SKILLED
from hearts.rules.board import Board
from hearts.rules.cards import DECK, Card, Hand
from hearts.rules.scoring import totals_after
from hearts.rules.seats import SEATS
from hearts.rules.view import SeatView

Choice = tuple[Card, ...]
_BEAM = (5, 8, 8)
_MOONS = {"add": st.ADD, "subtract": st.SUBTRACT, "choose": st.CHOOSE}


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


def blank(board: Board) -> Ints:
    """A state with the rules, the game's score and the pass, before any card is dealt."""
    state, rules = np.zeros(st.SLOTS, np.int64), board.rules
    state[st.LIVE] = ALL
    state[st.QUEEN_TAKER] = state[st.JACK_TAKER] = st.NOBODY
    state[st.STEPS] = board.direction.steps
    state[st.JACK_COUNTS] = rules.jack_of_diamonds
    state[st.POINTS_FIRST] = rules.points_on_first_trick
    state[st.QUEEN_BREAKS] = rules.queen_breaks_hearts
    state[st.SUN_COUNTS] = rules.shoot_the_sun
    state[st.NO_TRICKS_COUNTS] = rules.no_tricks_bonus
    state[st.MOON] = _MOONS[rules.moon]
    state[st.LANDING] = rules.target - totals_after((rules.target,), (0,), rules)[0]
    state[st.PLAY_ON] = rules.tie == "play_on"
    state[st.FOR_GAME] = near_the_end(board)
    state[st.ROOM : st.ROOM + 4] = [rules.target - total for total in board.scores]
    return state


def history(view: SeatView) -> History:
    """The deal as the seat has seen it, ending with that seat on turn. No card may be unseen."""
    board = view.board
    tricks = board.all_tricks if board.opened else ()
    cards = np.array([card for trick in tricks for card in trick.cards], np.int64)
    seen = History(np.empty((len(cards) + 1, st.SLOTS), np.int64), cards, blank(board))
    state = seen.states[-1]
    state[:] = seen.then
    state[st.PASSING] = not board.opened
    if board.opened and not view.passed:
        # A pass that was never entered is played as no pass.
        state[st.STEPS] = 0
    state[st.PASSED + view.giver] = mask(view.received)
    state[st.PASSED + view.seat] = mask(view.passed)
    state[st.HAND + view.seat] = mask(view.hand)
    if board.opened:
        state[st.TURN] = tricks[0].leader
        run(
            entry.replay,
            seen,
            np.array([trick.leader for trick in tricks[1:]] + [tricks[-1].winner], np.int64),
        )
        if board.misplays:
            for seat in SEATS:
                state[st.VOIDS + seat] = sum(1 << suit for suit in board.voids(seat))
    state[st.TURN] = view.seat
    return seen


def _chances(net: Network, state: Ints, cards: int) -> dict[Card, float]:
    count = run(entry.rate, net, state, cards)
    rated = [DECK[card] for card in net.cards[:count].tolist()]
    return dict(zip(rated, net.logits[SKILLED, :count].tolist(), strict=True))


def _likeliest(priors: dict[Choice, float], most: int) -> dict[Choice, float]:
    return dict(sorted(priors.items(), key=lambda item: -item[1])[:most])


def priors(net: Network, view: SeatView, legal: Hand) -> dict[Choice, float]:
    """How likely the network is to make each choice, likeliest first.

    A play lists its card, then the lower ones that are equivalent. Passes are the best few.
    """
    state, seat = history(view).states[-1], view.seat
    if st.point_holder(state) == seat and moon_loses(view.board, seat):
        # The network would take the points of such a moon, so it is shown that there is none.
        state[st.POINTS + seat.after(2)] = 1
    if not view.must_pass:
        chances, plays = _chances(net, state, mask(legal)), {}
        run: Choice = ()
        for card in sorted(legal):
            run = (card, *run)
            if card in chances:
                plays[run], run = chances[card], ()
        return _likeliest(plays, len(plays))
    passes: dict[Choice, float] = {(): 1.0}
    for width in _BEAM:
        longer: dict[Choice, float] = {}
        for picked, before in passes.items():
            state[st.PASSED + seat] = mask(picked)
            state[st.HAND + seat] = kept = mask(legal) - mask(picked)
            for card, chance in _chances(net, state, kept).items():
                cards = tuple(sorted((*picked, card)))
                longer[cards] = longer.get(cards, 0) + before * chance
        passes = _likeliest(longer, width)
    return passes
