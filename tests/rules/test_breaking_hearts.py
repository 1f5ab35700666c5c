from hearts.rules.legality import Bar
from tests.support.cards import allowed, board_after

FIRST = "2C 3C 4C 5C"
QUEEN_PLAYED = f"{FIRST}  6C QS 7C 8C"


def test_a_heart_may_not_be_led_at_first():
    assert allowed("9D 2H QS", after=FIRST) == ("9D QS", Bar.HEARTS_UNBROKEN)


def test_a_discarded_heart_breaks_them():
    assert allowed("9D 2H", after=f"{FIRST}  6C 3H 7C 8C") == ("9D 2H", None)


def test_the_queen_breaks_them_only_under_a_house_rule():
    assert allowed("9D 2H", after=QUEEN_PLAYED) == ("9D", Bar.HEARTS_UNBROKEN)
    assert allowed("9D 2H", after=QUEEN_PLAYED, queen_breaks_hearts=True) == ("9D 2H", None)


def test_a_hand_of_only_hearts_may_lead_any_and_that_breaks_them():
    assert allowed("2H AH", after=FIRST) == ("2H AH", None)
    assert board_after(f"{FIRST} 2H").hearts_broken


def test_with_only_hearts_and_the_queen_the_queen_must_be_led():
    assert allowed("2H AH QS", after=FIRST) == ("QS", Bar.HEARTS_UNBROKEN)
