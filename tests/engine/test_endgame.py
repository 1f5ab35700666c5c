"""Playing for the game."""

from dataclasses import replace

import numpy as np
import pytest

from hearts import coach, engine
from hearts.engine import Level, guards, position
from hearts.engine.compiler import kernel
from hearts.engine.endgame import HORIZON
from hearts.engine.kernels import game
from hearts.engine.kernels import state as st
from hearts.formats.position import read_position
from hearts.rules.cards import QUEEN_OF_SPADES
from tests.support.cards import random_views
from tests.support.late_game import QUEEN_ON_EAST, queen_on_east


def with_totals(view, *totals):
    return replace(view, board=replace(view.board, scores=totals))


@kernel
def prospects(state, out):
    game.prospects(state, out)


def win_chances(totals, points, subtract=False):
    """After a deal in which the seats took these points, in a game to 100."""
    state, out = np.zeros(st.SLOTS, np.int64), np.zeros(game.PROSPECTS, np.float32)
    state[st.ROOM : st.ROOM + 4] = 100 - np.array(totals)
    state[st.POINTS : st.POINTS + 4] = points
    state[st.FOR_GAME], state[st.MOON] = True, st.SUBTRACT if subtract else st.ADD
    prospects(state, out)
    return (out[game.WINS :] / game.WIN_WORTH).tolist()


def test_a_finished_game_is_won_by_the_lowest_totals_alone():
    assert win_chances([87, 35, 36, 37], [13, 5, 4, 4]) == pytest.approx([0, 0.5, 0.5, 0])


def test_an_unfinished_game_favours_lower_totals_and_more_so_near_the_end():
    near = win_chances([86, 35, 46, 41], [13, 5, 4, 4])
    far = win_chances([56, 5, 16, 11], [13, 5, 4, 4])
    assert np.argsort(near).tolist() == [0, 2, 3, 1]
    assert 0.25 < far[1] < near[1] < 1


def test_a_moon_ends_the_game_only_when_it_is_added():
    totals, moon = [80, 50, 70, 60], [0, 0, 26, 0]
    assert win_chances(totals, moon) == pytest.approx([0, 0, 1, 0])
    assert 0.5 < win_chances(totals, moon, subtract=True)[2] < 0.99


def test_it_does_not_push_someone_out_when_that_hands_the_game_to_a_third():
    early, losing = queen_on_east(20, 30, 25, 30), queen_on_east(60, 90, 45, 30)
    winning = queen_on_east(60, 90, 30, 45)
    assert engine.choose(early, Level.EXPERT, 0) == (QUEEN_OF_SPADES,)
    assert engine.choose(winning, Level.EXPERT, 0) == (QUEEN_OF_SPADES,)
    assert engine.choose(losing, Level.EXPERT, 0) != (QUEEN_OF_SPADES,)
    assert engine.analyse(losing, 0).for_the_game
    assert not engine.analyse(early, 0).for_the_game


@pytest.mark.parametrize("level", [Level.STRONG, Level.EXPERT])
def test_far_behind_it_gives_up_a_moon_that_would_lose_the_game(level):
    hand = "3C 5C 2H 4H KH AH 5S 8S 9S JS QS KS AS"
    plays = "2C 5C AC 7C AD JD 2D 3C 6S 2S 4S AS JS KC 7S 3S KS TC TS QH 9S 9C TH KD"
    plays += " 8S 5H 7H JH 5S QD 6H 9H"
    view = read_position(
        {"seat": "S", "pass": "none", "dealt": hand, "leader": "E", "plays": plays}
    )
    behind = with_totals(view, 24, 33, 51, 74)
    assert str(engine.choose(view, level, 0)[0]) in ("KH", "AH", "QS")
    assert str(engine.choose(behind, level, 0)[0]) in ("2H", "4H")


def test_the_coach_blames_the_score_for_a_card_that_loses_the_game():
    advice = coach.advise(queen_on_east(60, 90, 45, 30))
    assert advice.options[0].reason.theme is coach.Theme.PLAY_FOR_THE_GAME
    assert advice.verdict([QUEEN_OF_SPADES]).reason.theme is coach.Theme.PLAY_FOR_THE_GAME


def test_the_game_is_not_blamed_when_no_card_changes_who_wins():
    hand = "2C AC KD AD TH JH QH KH AH JS QS KS AS"
    seen = {"seat": "S", "pass": "none", "dealt": hand, "leader": "S"}
    plays = "2C 3C 4C 5C 6C AC 7C 8C"
    scores = {"N": 99, "E": 0, "S": 99, "W": 99}
    analysis = engine.analyse(read_position(seen | {"plays": plays, "scores": scores}), 0)
    assert not analysis.for_the_game
    assert max(option.win for option in analysis.options) < 0.001


def test_no_guard_forces_the_queen_on_anyone_near_the_end():
    # North and West have a heart each, so there is no moon to think of.
    plays = ["2C", "AC", "9C", "3C", "KC", "8C", "2H", "7C", "4C", "5C", "3H", "QC"]
    plays += ["8S", "9S", "AS"]
    view = read_position(QUEEN_ON_EAST | {"plays": plays})
    assert guards.sensible(view) == {QUEEN_OF_SPADES}
    assert guards.sensible(with_totals(view, 60, 90, 45, 30)) == view.legal


def test_the_score_changes_nothing_until_the_end_is_near():
    for view in random_views(4)[::5]:
        far, near = (with_totals(view, 100 - HORIZON - more, 9, 30, 41) for more in (1, 0))
        assert engine.analyse(far, 0, 0).options == engine.analyse(view, 0, 0).options
        assert not position.blank(far.board)[st.FOR_GAME]
        assert position.blank(near.board)[st.FOR_GAME]
        assert position.blank(near.board)[st.ROOM : st.ROOM + 4].tolist() == [HORIZON, 91, 70, 59]
