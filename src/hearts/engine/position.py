"""A seat's view in the kernels' terms, and the network's first impression of it."""

import threading
from collections.abc import Iterable
from math import exp

import numpy as np

from hearts.engine import weights
from hearts.engine.endgame import near_the_end
from hearts.engine.kernels import queries
from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import DECK as ALL
from hearts.engine.kernels.jit import Ints
from hearts.engine.kernels.network import Network, workspace
from hearts.rules.cards import DECK, Card, Hand
from hearts.rules.seats import SEATS
from hearts.rules.view import SeatView

Choice = tuple[Card, ...]
_BEAM = (5, 8, 8)
_local = threading.local()


def network() -> Network:
    """The shipped network, with this thread's working memory."""
    net: Network | None = getattr(_local, "network", None)
    if net is None:
        net = _local.network = workspace(*weights.shipped())
    return net


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


def root(view: SeatView) -> Ints:
    """The state as the seat knows it, with that seat on turn. No card may have gone unseen."""
    return np.asarray(history(view)[0][-1])


def history(view: SeatView) -> tuple[Ints, Ints]:
    """The public state before each card so far, followed by the root; and those cards."""
    board, rules = view.board, view.board.rules
    tricks = board.all_tricks if board.opened else ()
    cards = np.array([card for trick in tricks for card in trick.cards], np.int64)
    states = np.zeros((len(cards) + 1, st.SLOTS), np.int64)
    state = states[-1]
    state[st.LIVE] = ALL
    state[st.QUEEN_TAKER] = state[st.JACK_TAKER] = st.NOBODY
    state[st.JACK_COUNTS] = rules.jack_of_diamonds
    state[st.POINTS_FIRST] = rules.points_on_first_trick
    state[st.QUEEN_BREAKS] = rules.queen_breaks_hearts
    if near_the_end(board):
        state[st.FOR_GAME], state[st.MOON_SUBTRACTS] = True, rules.moon == "subtract"
        state[st.ROOM : st.ROOM + 4] = [rules.target - total for total in board.scores]
    state[st.PASSING] = not board.opened
    # A pass that was never entered is played as no pass.
    state[st.STEPS] = board.direction.steps if view.passed or not board.opened else 0
    state[st.PASSED + view.giver] = mask(view.received)
    state[st.PASSED + view.seat] = mask(view.passed)
    state[st.HAND + view.seat] = mask(view.hand)
    if board.opened:
        state[st.TURN] = tricks[0].leader
        takers = np.array([trick.leader for trick in tricks[1:]] + [0], np.int64)
        queries.replay(state, cards, takers, states)
        if board.misplays:
            for seat in SEATS:
                state[st.VOIDS + seat] = sum(1 << suit for suit in board.voids(seat))
    state[st.TURN] = view.seat
    return states, cards


def _chances(state: Ints, cards: int) -> dict[Card, float]:
    net = network()
    count = queries.rate(net, state, cards)
    logits = net.logits[:count].tolist()
    top = max(logits)
    odds = [exp(logit - top) for logit in logits]
    total = sum(odds)
    rated = net.cards[:count].tolist()
    return {DECK[card]: share / total for card, share in zip(rated, odds, strict=True)}


def _likeliest(priors: dict[Choice, float], most: int) -> dict[Choice, float]:
    return dict(sorted(priors.items(), key=lambda item: -item[1])[:most])


def priors(view: SeatView, legal: Hand) -> dict[Choice, float]:
    """How likely the network is to make each choice, likeliest first.

    A play lists its card, then the lower ones that are equivalent. Passes are the best few.
    """
    state = root(view)
    if not view.must_pass:
        chances, plays = _chances(state, mask(legal)), {}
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
            state[st.PASSED + view.seat] = mask(picked)
            state[st.HAND + view.seat] = kept = mask(legal) - mask(picked)
            for card, chance in _chances(state, kept).items():
                cards = tuple(sorted((*picked, card)))
                longer[cards] = longer.get(cards, 0) + before * chance
        passes = _likeliest(longer, width)
    return passes
