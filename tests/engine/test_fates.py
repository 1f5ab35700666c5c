"""Never throwing a game."""

from dataclasses import replace
from random import Random

import pytest

from hearts import engine
from hearts.engine import Fate, Level
from hearts.engine.fates import fates
from hearts.formats.position import read_position
from hearts.rules import scoring
from hearts.rules.cards import codes
from tests.support.cards import any_rules, cases, random_play


@pytest.mark.parametrize("level", [Level.STRONG, Level.EXPERT])
def test_a_trick_that_settles_the_game_is_played_right(level):
    for case in cases("game-end"):
        assert codes(engine.choose(read_position(case["position"]), level, 0))[0] in case["accept"]


@pytest.mark.parametrize("effort", [0, 0.1])
def test_an_analysis_knows_which_cards_settle_the_game(effort):
    for case in cases("game-end"):
        analysis = engine.analyse(read_position(case["position"]), 0, effort)
        best, worst = analysis.options[0], analysis.options[-1]
        assert analysis.for_the_game
        assert best.fate > worst.fate
        assert not effort or (worst.loss >= 5 and best.win > worst.win)


def endings(deal, seat, fate):
    """Whether the fate holds on this very deal: in every line, or in some line of the winner's."""
    board = deal.board
    if board.finished:
        winners = scoring.winners(board.totals, board.rules)
        return bool(winners) and (seat in winners) == (fate is Fate.WON)
    enough = any if board.turn is seat and fate is Fate.WON else all
    legal = deal.view(board.turn).legal
    return enough(endings(deal.play(board.turn, card), seat, fate) for card in legal)


def test_what_is_called_certain_holds_on_the_true_deal_under_any_rules():
    checked = dict.fromkeys(Fate, 0)
    for seed in range(70):
        chance = Random(seed)
        deal = list(random_play(seed, any_rules(chance)))[-chance.randint(6, 14)]
        totals = tuple(chance.randint(62, 99) for _ in range(4))
        deal = replace(deal, board=replace(deal.board, scores=totals))
        seat = deal.board.turn
        for card, fate in fates(deal.view(seat)).items():
            checked[fate] += 1
            assert fate is Fate.OPEN or endings(deal.play(seat, card), seat, fate), (seed, card)
    assert min(checked.values()) > 10
