import pytest

pytest.importorskip("pyspiel")

from benchmarks import ismcts
from benchmarks.open_spiel_game import card_of
from tests.support.cards import random_views


@pytest.mark.parametrize("seed", range(4))
def test_the_bot_sees_our_position_and_chooses_legally(seed):
    for view in random_views(seed):
        state = ismcts.state_for(view)
        assert state.current_player() == (0 if view.must_pass else view.seat)
        assert set(map(card_of, state.legal_actions())) == view.legal
        assert view.legal.issuperset(ismcts.choose(view, seed, 8, ismcts.EXPLORATION))
