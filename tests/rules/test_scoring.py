import pytest

from hearts.rules.house import HouseRules
from hearts.rules.scoring import deal_scores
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
