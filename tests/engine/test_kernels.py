"""The compiled rules against the readable ones."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from hearts.engine import position
from hearts.engine.compiler import kernel
from hearts.engine.kernels import game
from hearts.engine.kernels import state as st
from hearts.rules import scoring
from hearts.rules.seats import SEATS
from tests.support.cards import any_rules, random_play


@kernel
def trace(state, moves, seen, scores):
    st.begin(state)
    for at in range(len(moves)):
        seen[0, at], seen[1, at], seen[2, at] = st.legal(state), state[st.TURN], st.settled(state)
        st.step(state, moves[at])
    return game.tally(state, scores)


def test_kernels_follow_the_rules_move_for_move():
    happened = set()
    for seed in range(400):
        chance = Random(seed)
        deals = list(random_play(seed, any_rules(chance)))
        last = deals[-1]
        # Totals from which this deal often lands someone on the target, or ends in a tie.
        before = [min(99, chance.choice((100, 104, 60, 60)) - each) for each in last.board.result]
        board = replace(last.board, scores=tuple(before))
        state = position.blank(board)
        state[st.HAND : st.HAND + 4] = [position.mask(hand) for hand in last.dealt]
        picks = [card for cards in last.passed for card in cards]
        moves = np.array(picks + [card for _, card in board.plays])
        seen, scores = np.zeros((3, len(moves)), np.int64), np.zeros(game.PROSPECTS, np.float32)

        relief, winners = trace(state, moves, seen, scores)

        views = [deal.view(deal.board.turn) for deal in deals if deal.board.turn is not None]
        legal, turns, settled = seen[:, len(picks) :].tolist()
        assert legal == [position.mask(view.legal) for view in views]
        assert turns == [view.seat for view in views]
        assert settled == [not view.board.points_remain for view in views]
        assert tuple(scores[:4] - relief) == board.result
        assert tuple(100 - scores[4:]) == board.totals
        assert winners == position.mask(scoring.winners(board.totals, board.rules))
        happened |= {("sun", board.sun), ("bonus", bool(board.trickless))}
        happened |= {(board.rules.moon, board.moon_way)}
        happened |= {("tie", scoring.playing_on(board.totals, board.rules))}
    rare = {
        ("sun", True),
        ("bonus", True),
        ("tie", True),
        ("choose", "subtract"),
        ("choose", "add"),
    }
    assert rare <= happened


@pytest.mark.parametrize("seat", SEATS)
def test_the_kernels_are_given_no_other_hand(seat):
    for deal in random_play(1):
        view = deal.view(seat)
        states = position.history(view).states
        assert not states[:, [st.HAND + other for other in SEATS if other != seat]].any()
        assert states[-1, st.HAND + seat] == position.mask(view.hand)
