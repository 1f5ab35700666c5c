"""Playing batches of deals, and keeping what is needed to learn from them."""

from typing import NamedTuple

import numpy as np

from hearts.engine.compiler import kernel
from hearts.engine.kernels import game
from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import nth, size
from hearts.engine.kernels.jit import Floats, Ints
from hearts.engine.kernels.network import Network, expect, pick, rate_cards, to_chances
from hearts.engine.kernels.playouts import in_style
from hearts.engine.kernels.styles import CAREFUL, HOPEFUL, SKILLED, STYLES, UNKNOWN
from training.habits import by_habit

LEARNER, IN_STYLE, HABIT, ERRATIC = range(4)
MOST_DECISIONS = 64
_ERRATIC_SHARE = 0.3
_MIXED_TABLES = 0.25
_LEAGUE_TABLES = 0.65
_LEAGUE = (0.46, 0.08, 0.12, 0.1, 0.09, 0.15)
"""Each style's share of the seats at those tables."""
_MIMIC_TEMPERATURE = 0.7
_DEAL_SPREAD = 8.0
_MOST_ROOM = 52
_CARE = 0.2
"""What a point counts for beside the chance of winning; it gives decided games a signal too."""


class Experience(NamedTuple):
    """A row for each decision that was not forced."""

    states: Ints
    chosen: Ints
    """The place of the choice among the options; -1 where another kind of player chose."""
    chances: Floats
    """The policy's chance for each option, from the lowest card up; then zeros."""
    advantages: Floats
    targets: Floats
    """The change still to come in the prospects, with seats clockwise from the one deciding."""
    ends: Ints
    """For each deal, the row after its last."""
    scores: Floats
    """For each deal, its final prospects."""


def empty_experience(deals: int) -> Experience:
    rows = deals * MOST_DECISIONS
    return Experience(
        np.zeros((rows, st.SLOTS), np.int64),
        np.zeros(rows, np.int64),
        np.zeros((rows, 13), np.float32),
        np.zeros(rows, np.float32),
        np.zeros((rows, game.PROSPECTS), np.float32),
        np.zeros(deals, np.int64),
        np.zeros((deals, game.PROSPECTS), np.float32),
    )


def shuffle(rng: np.random.Generator, deals: int, house_rules: bool) -> Ints:
    """Fresh deals, with every pass direction and, if asked, a share of each house rule."""
    states = np.zeros((deals, st.SLOTS), np.int64)
    decks = rng.permuted(np.tile(np.arange(52), (deals, 1)), axis=1)
    states[:, st.HAND : st.HAND + 4] = (1 << decks).reshape(deals, 4, 13).sum(axis=2)
    states[:, st.STEPS] = np.arange(deals) % 4
    if house_rules:
        switches = [st.JACK_COUNTS, st.POINTS_FIRST, st.QUEEN_BREAKS, st.PLAY_ON]
        switches += [st.SUN_COUNTS, st.NO_TRICKS_COUNTS]
        states[:, switches] = rng.random((deals, len(switches))) < 0.12
        states[:, st.MOON] = rng.choice([st.ADD, st.SUBTRACT, st.CHOOSE], deals, p=[0.8, 0.1, 0.1])
    states[:, st.LUCK] = rng.integers(1 << 32, size=deals)
    return states


def show_scores(rng: np.random.Generator, states: Ints, share: float) -> None:
    """Set a share of the deals late in a game, with totals as spread out as real ones."""
    deals = len(states)
    totals = rng.standard_normal((deals, 4)) * _DEAL_SPREAD * rng.uniform(2, 10, (deals, 1)) ** 0.5
    least = 1 + _MOST_ROOM * rng.random((deals, 1)) ** 1.5
    states[:, st.ROOM : st.ROOM + 4] = least + totals.max(axis=1, keepdims=True) - totals
    states[:, st.FOR_GAME] = rng.random(deals) < share


def seat_players(rng: np.random.Generator, states: Ints) -> Ints:
    """Mostly self-play; some tables have weaker players, to reach the positions people make."""
    deals = len(states)
    mixed = rng.choice([LEARNER, HABIT, ERRATIC], (deals, 4), p=[0.5, 0.35, 0.15])
    players = np.where(rng.random((deals, 1)) < _MIXED_TABLES, mixed, LEARNER)
    states[:, st.STYLE : st.STYLE + 4] = np.array([SKILLED, SKILLED, CAREFUL, HOPEFUL])[players]
    return players


def seat_league(rng: np.random.Generator, states: Ints) -> Ints:
    """Tables of every style, at which seats have opinions of each other as search forms them."""
    deals = len(states)
    league = rng.random((deals, 1)) < _LEAGUE_TABLES
    styles = league * rng.choice(STYLES, (deals, 4), p=_LEAGUE)
    truth = styles[:, (np.arange(4)[:, None] + np.arange(1, 4)) % 4]
    called = np.where(rng.random(truth.shape) < 0.1, rng.integers(STYLES, size=truth.shape), truth)
    called[rng.random(truth.shape) < rng.choice([0.1, 0.5, 1], (deals, 4, 1))] = UNKNOWN
    states[:, st.STYLE : st.STYLE + 4] = styles
    states[:, st.OPINION : st.OPINION + 4] = called @ (1, 1 << 3, 1 << 6)
    # A policy that learned from every table would shoot moons that only weak players allow.
    learning = ~league | (rng.random((deals, 1)) < _MIXED_TABLES)
    return np.where((styles == SKILLED) & learning, LEARNER, IN_STYLE)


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
                    count, chances = rate_cards(net, state, cards, SKILLED), net.logits[SKILLED]
                    to_chances(chances, count, 1.0)
                    for index in range(13):
                        out.chances[at, index] = chances[index] if index < count else 0
                    chosen = pick(chances, count, luck[at])
                    card = net.cards[chosen]
                elif player == IN_STYLE:
                    card = in_style(net, state, cards, _MIMIC_TEMPERATURE)
                elif player == ERRATIC and luck[at] < _ERRATIC_SHARE:
                    card = nth(cards, int(luck[at] / _ERRATIC_SHARE * size(cards)))
                else:
                    card = by_habit(state, st.legal(state))
                st.copy(state, out.states[at])
                out.chosen[at] = chosen
                at += 1
            st.step(state, card)
        out.ends[deal] = at
        game.prospects(state, out.scores[deal])
    return at


@kernel
def credit(net: Network, seen: Experience, decay: float, work: Floats) -> None:
    """Fill in targets and advantages, from returns that blend the critic in at rate 1 - `decay`.

    A seat's payoff is the others' mean score minus its own; or, with the game's score in view,
    mostly its chance of winning.
    """
    ahead, forecast, so_far = work[0], work[1], work[2]
    for deal in range(len(seen.ends)):
        for index in range(game.PROSPECTS):
            ahead[index] = seen.scores[deal, index]
        for at in range(seen.ends[deal] - 1, (seen.ends[deal - 1] if deal else 0) - 1, -1):
            state = seen.states[at]
            expect(net, state, forecast)
            game.prospects(state, so_far)
            advantage = ahead[game.WINS + state[st.TURN]] - forecast[game.WINS + state[st.TURN]]
            care = _CARE if state[st.FOR_GAME] else 1.0
            for place in range(game.PROSPECTS):
                index = place & game.WINS | state[st.TURN] + place & 3
                surprise = ahead[index] - forecast[index]
                if place < game.WINS:
                    advantage += care * (surprise / 3 if place else -surprise)
                seen.targets[at, place] = ahead[index] - so_far[index]
                ahead[index] = forecast[index] + decay * surprise
            seen.advantages[at] = advantage
