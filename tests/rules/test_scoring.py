import pytest

from hearts.rules.board import Board
from hearts.rules.errors import IllegalError
from hearts.rules.house import HouseRules
from hearts.rules.scoring import deal_scores
from hearts.rules.seats import Direction, Seat
from hearts.rules.trick import Trick
from tests.support.cards import cards

LOW_HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
ALL_POINTS = f"{LOW_HEARTS} AH QS"


def scores(*piles, **rules):
    return deal_scores([cards(pile) for pile in piles], HouseRules(**rules))


def test_a_heart_is_one_and_the_queen_thirteen():
    assert scores(LOW_HEARTS, "AH JD KS AS", "QS", "") == (12, 1, 13, 0)


def test_the_moon_gives_the_others_twenty_six():
    assert scores("AC", ALL_POINTS, "", "") == (26, 0, 26, 26)


def test_or_takes_it_from_the_shooter():
    assert scores("", ALL_POINTS, "", "", moon="subtract") == (0, -26, 0, 0)


def test_one_card_short_is_no_moon():
    assert scores(f"{LOW_HEARTS} QS", "AH", "", "") == (25, 1, 0, 0)
    assert scores(f"{LOW_HEARTS} AH", "QS", "", "") == (13, 13, 0, 0)


@pytest.mark.parametrize(
    ("piles", "moon", "expected"),
    [
        ((LOW_HEARTS, "AH JD", "QS", ""), "add", (12, -9, 13, 0)),
        ((f"{ALL_POINTS} JD", "", "", ""), "add", (-10, 26, 26, 26)),
        ((ALL_POINTS, "JD", "", ""), "add", (0, 16, 26, 26)),
        ((f"{ALL_POINTS} JD", "", "", ""), "subtract", (-36, 0, 0, 0)),
        ((ALL_POINTS, "JD", "", ""), "subtract", (-26, -10, 0, 0)),
    ],
)
def test_the_jack_is_minus_ten_for_its_taker_moon_or_not(piles, moon, expected):
    assert scores(*piles, jack_of_diamonds=True, moon=moon) == expected


@pytest.mark.parametrize(
    ("piles", "rules", "expected"),
    [
        ((ALL_POINTS, "", "", ""), {}, (0, 52, 52, 52)),
        ((ALL_POINTS, "", "", ""), {"moon": "subtract"}, (-52, 0, 0, 0)),
        ((ALL_POINTS, "2C", "", ""), {}, (0, 26, 26, 26)),
        ((f"{ALL_POINTS} JD", "", "", ""), {"jack_of_diamonds": True}, (-10, 52, 52, 52)),
        ((ALL_POINTS, "", "", ""), {"no_tricks_bonus": True}, (0, 47, 47, 47)),
    ],
)
def test_a_sun_is_a_moon_with_every_trick(piles, rules, expected):
    assert scores(*piles, shoot_the_sun=True, **rules) == expected


def test_no_trick_is_minus_five_on_top_of_anything_else():
    assert scores(LOW_HEARTS, "AH QS", "2C", "", no_tricks_bonus=True) == (12, 14, 0, -5)
    assert scores(ALL_POINTS, "2C", "", "", no_tricks_bonus=True) == (0, 26, 21, 21)


def moon_by_north(totals=(0, 0, 0, 0), others=("2C", "3C", "4C"), tricks=13, **rules):
    taken = tuple(map(cards, (ALL_POINTS, *others)))
    done = (Trick(Seat.N),) * tricks
    return Board(Direction.NONE, HouseRules(**rules), totals, done, taken=taken)


@pytest.mark.parametrize(
    ("totals", "rules", "way"),
    [
        ((0, 0, 0, 0), {}, "add"),
        ((90, 73, 0, 0), {}, "add"),
        ((90, 74, 0, 0), {}, "subtract"),
        ((25, 74, 0, 0), {}, "add"),
        ((26, 74, 0, 9), {}, "add"),
        ((27, 74, 0, 9), {}, "subtract"),
        ((90, 74, 0, 9), {"exact_target": "halves"}, "add"),
        ((90, 80, 0, 0), {"tie": "play_on"}, "add"),
        ((90, 80, 0, 1), {"tie": "play_on"}, "subtract"),
    ],
)
def test_by_default_a_shooter_adds_unless_that_loses_the_game(totals, rules, way):
    assert moon_by_north(totals, moon="choose", **rules).moon_way == way


def test_the_default_counts_a_sun_and_the_bonuses():
    alone = {"others": ("", "", ""), "moon": "choose"}
    assert moon_by_north((90, 50, 0, 0), shoot_the_sun=True, **alone).result == (-52, 0, 0, 0)
    assert moon_by_north((90, 78, 0, 0), no_tricks_bonus=True, **alone).result == (0, 21, 21, 21)


def test_a_choice_stands_and_is_asked_for_once():
    board = moon_by_north(moon="choose")
    chosen = board.choose_moon("subtract")
    assert (board.chooser, chosen.chooser, chosen.result) == (Seat.N, None, (-26, 0, 0, 0))
    with pytest.raises(IllegalError):
        moon_by_north().choose_moon("subtract")


@pytest.mark.parametrize(
    ("rule", "others", "goes_on"),
    [
        ("shoot_the_sun", ("", "", ""), True),
        ("shoot_the_sun", ("2C", "", ""), False),
        ("no_tricks_bonus", ("2C", "3C", ""), True),
        ("no_tricks_bonus", ("2C", "3C", "4C"), False),
        ("queen_breaks_hearts", ("", "", ""), False),
    ],
)
def test_a_deal_goes_on_while_a_sun_or_a_bonus_is_open(rule, others, goes_on):
    board = moon_by_north(others=others, tricks=10, **{rule: True})
    assert (board.points_remain, board.result) == (goes_on, (0, 26, 26, 26))
    assert not moon_by_north(others=others, **{rule: True}).points_remain
