from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from hearts import engine
from hearts.engine import Level
from hearts.rules.board import Board
from hearts.rules.cards import ALL_CARDS, QUEEN_OF_SPADES
from hearts.rules.errors import IllegalError
from hearts.rules.seats import Seat
from tests.support.cards import any_rules, random_views

QUICK = 0.05


@pytest.mark.parametrize("level", Level)
def test_every_level_makes_legal_choices_under_any_rules(level):
    for seed in range(4):
        for view in random_views(seed, any_rules(Random(seed))):
            choice = engine.choose(view, level, seed, QUICK)
            assert len(set(choice)) == (3 if view.must_pass else 1)
            assert set(choice) <= view.legal


def test_an_analysis_covers_every_card_and_leads_with_the_experts_choice():
    for view in random_views(1):
        options = engine.analyse(view, 7, QUICK).options
        choice = engine.choose(view, Level.EXPERT, 7, QUICK)
        assert options[0].cards[: len(choice)] == choice
        assert [option.loss for option in options] == sorted(option.loss for option in options)
        if view.must_play:
            assert sorted(card for each in options for card in each.cards) == sorted(view.legal)
        for option in options:
            assert sum(option.trick) == pytest.approx(1)
            assert sum(option.queen) == pytest.approx(1)


def test_expected_scores_stay_within_what_the_rules_allow():
    for seed in range(6):
        for view in random_views(seed, any_rules(Random(seed))):
            rules = view.board.rules
            most = 52 if rules.shoot_the_sun else 26
            least = -10 * rules.jack_of_diamonds - 5 * rules.no_tricks_bonus
            least -= most * (rules.moon != "add")
            for option in engine.analyse(view, seed, QUICK).options:
                assert least <= min(option.scores) <= max(option.scores) <= most


def test_answers_depend_on_neither_order_nor_thread():
    views = random_views(2)[:20]
    alone = [engine.analyse(view, 3, QUICK) for view in views]
    with ThreadPoolExecutor(2) as pool:
        together = list(pool.map(lambda view: engine.analyse(view, 3, QUICK), views[::-1]))
    assert together[::-1] == alone


def test_any_three_cards_can_be_weighed_as_a_pass():
    view = random_views(0)[0]
    lowest = tuple(sorted(sorted(view.dealt, key=lambda card: card.rank)[:3]))
    assert lowest in [each.cards for each in engine.analyse(view, 0, QUICK, [lowest]).options]


def test_a_seat_out_of_turn_is_refused():
    view = random_views(3)[5]
    with pytest.raises(IllegalError, match="turn"):
        engine.choose(replace(view, seat=view.seat.after()), Level.STRONG, 0)


def test_the_queen_is_never_merged_with_her_neighbours():
    for seed in range(12):
        for view in random_views(seed)[4:]:
            for cards in (option.cards for option in engine.analyse(view, 0, 0).options):
                assert QUEEN_OF_SPADES not in cards or len(cards) == 1
                between = {card for card in ALL_CARDS if cards[-1] < card < cards[0]}
                assert not between & (view.hidden | set(view.board.trick.cards))


@pytest.mark.parametrize("seed", range(6))
def test_advice_goes_on_when_cards_went_by_unseen(seed):
    view, chance = random_views(seed)[20 + 5 * seed], Random(seed)
    known = view.board
    board = Board(known.direction, known.rules).open(known.all_tricks[0].leader)
    for trick in known.all_tricks:
        for place, card in enumerate(trick.cards):
            missed = board.turn is not view.seat and chance.random() < 0.25
            board = board.play(None if missed else card, taker=trick.winner if place == 3 else None)
    view = replace(view, board=board)
    options = engine.analyse(view, seed, QUICK).options
    held = np.sum(list(engine.holder_chances(view).values()), axis=0)
    assert sorted(card for option in options for card in option.cards) == sorted(view.legal)
    assert held == pytest.approx([board.cards_left(s) * (s is not view.seat) for s in Seat])
