import pytest

from hearts.rules.cards import DECK
from hearts.rules.errors import IllegalError, MalformedError
from hearts.rules.game import Game
from hearts.rules.house import HouseRules
from hearts.rules.seats import Direction, Seat


def game(*sheet, **rules):
    return Game(HouseRules(**rules), sheet)


def test_it_ends_on_reaching_the_target_and_the_lowest_wins():
    assert game((99, 20, 5, 6)).winners == ()
    assert game((99, 20, 5, 6), (1, 0, 25, 0)).winners == (Seat.W,)
    assert game((25, 1, 0, 26), target=25).winners == (Seat.S,)


def test_a_tie_for_lowest_is_a_shared_win():
    assert game((104, 13, 26, 13)).winners == (Seat.E, Seat.W)


def test_a_moon_stands_even_if_it_loses_the_game():
    assert game((80, 90, 8, 30), (0, 26, 26, 26)).winners == (Seat.S,)


def test_the_next_deal_knows_the_totals_and_turns_the_pass():
    board = game((13, 13, 0, 0), (1, 2, 3, 20)).next_deal(DECK).board
    assert (board.scores, board.direction) == ((14, 15, 3, 20), Direction.ACROSS)


def test_there_is_no_deal_after_the_end():
    with pytest.raises(IllegalError, match="over"):
        game((100, 0, 2, 2)).next_deal(DECK)


@pytest.mark.parametrize("target", [24, 501])
def test_the_target_has_bounds(target):
    with pytest.raises(MalformedError, match="25 to 500"):
        HouseRules(target=target)


@pytest.mark.parametrize(("rule", "left"), [("ends", 75), ("halves", 37), ("resets", 0)])
def test_a_total_exactly_on_the_target_is_cut_before_the_end_is_judged(rule, left):
    landed = game((70, 40, 50, 60), (5, 21, 0, 0), target=75, exact_target=rule)
    assert landed.totals == (left, 61, 50, 60)
    assert landed.winners == ((Seat.S,) if rule == "ends" else ())


def test_a_cut_total_carries_on_and_can_win():
    sheet = (90, 90, 60, 70), (10, 0, 16, 0), (0, 26, 0, 0)
    assert game(*sheet, exact_target="halves").totals == (50, 116, 76, 70)
    assert game((100, 101, 60, 70), exact_target="halves").winners == (Seat.N,)


def test_a_tie_is_played_on_until_one_seat_is_lowest_alone():
    tied = game((104, 13, 26, 13), tie="play_on")
    assert (tied.winners, tied.next_deal(DECK).board.scores) == ((), (104, 13, 26, 13))
    assert game(*tied.sheet, (26, 0, 0, 0), tie="play_on").winners == ()
    assert game(*tied.sheet, (25, 1, 0, 0), tie="play_on").winners == (Seat.W,)
