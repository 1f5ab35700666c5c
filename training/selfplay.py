"""Playing batches of deals, and keeping what is needed to learn from them."""

from typing import NamedTuple

import numpy as np

from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import nth, size
from hearts.engine.kernels.jit import Floats, Ints, inner, kernel
from hearts.engine.kernels.network import Network, expect_scores, favourite, rate_cards
from training.habits import by_habit

LEARNER, GREEDY, HABIT, ERRATIC = range(4)
MOST_DECISIONS = 64
_ERRATIC_SHARE = 0.3
_MIXED_TABLES = 0.25


class Experience(NamedTuple):
    """A row for each decision that was not forced."""

    states: Ints
    chosen: Ints
    """The place of the choice among the options; -1 where another kind of player chose."""
    chances: Floats
    """The policy's chance for each option, from the lowest card up; then zeros."""
    advantages: Floats
    targets: Floats
    """The score still to come for each seat, clockwise from the one deciding."""
    ends: Ints
    """For each deal, the row after its last."""
    scores: Floats


def empty_experience(deals: int) -> Experience:
    rows = deals * MOST_DECISIONS
    return Experience(
        np.zeros((rows, st.SLOTS), np.int64),
        np.zeros(rows, np.int64),
        np.zeros((rows, 13), np.float32),
        np.zeros(rows, np.float32),
        np.zeros((rows, 4), np.float32),
        np.zeros(deals, np.int64),
        np.zeros((deals, 4), np.float32),
    )


def shuffle(rng: np.random.Generator, deals: int, house_rules: bool) -> Ints:
    """Fresh deals, with every pass direction and, if asked, a share of each house rule."""
    states = np.zeros((deals, st.SLOTS), np.int64)
    decks = rng.permuted(np.tile(np.arange(52), (deals, 1)), axis=1)
    states[:, st.HAND : st.HAND + 4] = (1 << decks).reshape(deals, 4, 13).sum(axis=2)
    states[:, st.STEPS] = np.arange(deals) % 4
    if house_rules:
        for rule in (st.JACK_COUNTS, st.POINTS_FIRST, st.QUEEN_BREAKS):
            states[:, rule] = rng.random(deals) < 0.12
    return states


def seat_players(rng: np.random.Generator, deals: int) -> Ints:
    """Mostly self-play; some tables have weaker players, to reach the positions people make."""
    mixed = rng.choice([LEARNER, HABIT, ERRATIC], (deals, 4), p=[0.5, 0.35, 0.15])
    return np.where(rng.random((deals, 1)) < _MIXED_TABLES, mixed, LEARNER)


@inner
def _draw(logits: Floats, count: int, luck: float, chances: Floats) -> int:
    top, total = logits[0], np.float32(0)
    for index in range(count):
        top = max(top, logits[index])
    for index in range(13):
        chances[index] = np.exp(max(logits[index] - top, np.float32(-25))) if index < count else 0
        total += chances[index]
    chosen = 0
    for index in range(count):
        chances[index] /= total
        if luck > 0:
            chosen = index
        luck -= chances[index]
    return chosen


@kernel
def play(net: Network, states: Ints, players: Ints, luck: Floats, out: Experience) -> int:
    """Play each deal until its points are taken. Returns the number of decisions."""
    at = 0
    for deal in range(len(states)):
        state = states[deal]
        st.begin(state)
        while not st.settled(state):
            cards = st.distinct(state)
            card = nth(cards, 0)
            if size(cards) > 1:
                player, chosen = players[deal, state[st.TURN]], -1
                if player == LEARNER:
                    count = rate_cards(net, state, cards)
                    chosen = _draw(net.logits, count, luck[at], out.chances[at])
                    card = net.cards[chosen]
                elif player == GREEDY:
                    card = favourite(net, state, cards)
                elif player == ERRATIC and luck[at] < _ERRATIC_SHARE:
                    card = nth(cards, int(luck[at] / _ERRATIC_SHARE * size(cards)))
                else:
                    card = by_habit(state, st.legal(state))
                st.copy(state, out.states[at])
                out.chosen[at] = chosen
                at += 1
            st.step(state, card)
        out.ends[deal] = at
        st.score(state, out.scores[deal])
    return at


@kernel
def credit(net: Network, seen: Experience, decay: float, work: Floats) -> None:
    """Fill in targets and advantages, from returns that blend the critic in at rate 1 - `decay`.

    A seat's payoff is the others' mean score minus its own.
    """
    ahead, forecast, so_far = work[0], work[1], work[2]
    for deal in range(len(seen.ends)):
        for seat in range(4):
            ahead[seat] = seen.scores[deal, seat]
        for at in range(seen.ends[deal] - 1, (seen.ends[deal - 1] if deal else 0) - 1, -1):
            state = seen.states[at]
            expect_scores(net, state, forecast)
            st.score(state, so_far)
            advantage = 0.0
            for away in range(4):
                seat = state[st.TURN] + away & 3
                surprise = ahead[seat] - forecast[seat]
                advantage += surprise / 3 if away else -surprise
                seen.targets[at, away] = ahead[seat] - so_far[seat]
                ahead[seat] = forecast[seat] + decay * surprise
            seen.advantages[at] = advantage
