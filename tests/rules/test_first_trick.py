from hearts.rules.legality import Bar
from tests.support.cards import allowed, board_after


def test_hearts_and_the_queen_are_barred():
    assert allowed("4D 2H AH QS KS", after="2C") == ("4D KS", Bar.FIRST_TRICK)


def test_the_bar_lasts_to_the_fourth_card_and_no_longer():
    assert allowed("4D 2H QS", after="2C 3C 4C") == ("4D", Bar.FIRST_TRICK)
    assert allowed("4D 2H QS", after="2C 3C 4C 5C  6C") == ("4D 2H QS", None)


def test_a_hand_of_only_point_cards_may_play_any():
    assert allowed("2H AH QS", after="2C") == ("2H AH QS", None)


def test_a_heart_forced_out_there_breaks_hearts():
    assert board_after("2C 2H").hearts_broken


def test_a_house_rule_lifts_the_bar_but_not_following_suit():
    assert allowed("4D 2H QS", after="2C", points_on_first_trick=True) == ("4D 2H QS", None)
    assert allowed("4C 2H", after="2C", points_on_first_trick=True) == ("4C", Bar.FOLLOW_SUIT)


def test_the_jack_of_diamonds_is_not_barred():
    assert allowed("JD 2H", after="2C", jack_of_diamonds=True) == ("JD", Bar.FIRST_TRICK)
