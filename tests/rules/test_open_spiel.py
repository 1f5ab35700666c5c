"""OpenSpiel referees 2,000 seeded deals, half of them lopsided, under four house rules."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

pytest.importorskip("pyspiel")

from benchmarks.open_spiel_game import action, dealt_state
from hearts.rules.cards import HEARTS, PENALTY_CARDS, QUEEN_OF_SPADES
from hearts.rules.seats import SEATS
from tests.support.cards import random_play, random_rules

BATCH = 500
EDGE_CASES = {"moon", "only points", "only hearts", "queen and hearts", "no trick"}


def edge_case(view):
    board, hand = view.board, view.hand
    if view.must_pass or not hand <= PENALTY_CARDS:
        return None
    if not board.tricks:
        return "only points"
    if board.trick.cards or board.hearts_broken or not hand & HEARTS:
        return None
    return "queen and hearts" if QUEEN_OF_SPADES in hand else "only hearts"


@pytest.mark.parametrize("first", range(0, 2000, BATCH))
def test_turns_legal_cards_and_scores_agree(first):
    met = Counter()
    for seed in range(first, first + BATCH):
        states = list(
            random_play(seed, replace(random_rules(Random(seed)), no_tricks_bonus=seed % 3 == 0))
        )
        end = states[-1].board
        referee = dealt_state(end.rules, end.direction, states[0].dealt)
        for deal, after in pairwise(states):
            view = deal.view(deal.waiting_for[0])
            assert referee.current_player() == view.seat, seed
            assert referee.legal_actions() == sorted(map(action, view.legal)), seed
            met[edge_case(view)] += 1
            chosen = after.passed[view.seat] if view.must_pass else view.hand & after.board.played
            for card in chosen:
                referee.apply_action(action(card))
        assert referee.is_terminal(), seed
        # OpenSpiel withholds the no-tricks bonus in a moon; here it is paid on top.
        withheld = () if end.shooter is None else end.trickless
        refereed = [26 - referee.returns()[seat] - 5 * (seat in withheld) for seat in SEATS]
        assert refereed == list(end.result), seed
        met["no trick"] += bool(end.trickless) and not withheld
        met["moon"] += end.shooter is not None
    assert {case for case in EDGE_CASES if met[case]} == EDGE_CASES
