"""A hint owns up to the risk that it runs, and agrees with the plan beside it."""

from hearts.messages import say
from hearts.rules.cards import BY_CODE
from tests.support.coach import advised, south, words


def hint(view, card):
    return words(advised(view, card).speech)


def test_a_moon_that_loses_the_game_is_not_urged():
    def advice(west):
        hand = "AC KC QC JC AH KH QH JH 10H AS KS QS KD"
        return advised(south(hand, "2C 3C AC 4C", scores=(24, 33, 51, west)), "AS")

    losing = advice(74)
    assert "let another player win a point" in words(losing.plan.body)
    assert "would lose the game" in words(losing.speech)
    assert "lose the game" not in words(advice(60).speech)


def test_going_high_before_a_void_names_the_queen():
    hand = "4C JC KC AC 5H 6H 8H 2H 3H 4S 6S 3D 4D"
    view = south(hand, "2C QC JC 2D  7C", leader="N")
    assert "West has no clubs and could drop the Q♠" in hint(view, "AC")


def test_going_high_with_no_duck_names_the_queen():
    hand = "6C JC 9C 5H 6H 8H 2H 3H 4S 6S 3D 4D 5D"
    assert "The Q♠ could be dropped" in hint(south(hand, "2C QC 9C 2D  4C"), "JC")


def test_a_side_chance_of_a_moon_does_not_replace_the_plan():
    assert words(say("edge-own-moon", other=BY_CODE["JC"])).startswith("Your plan stands")


def test_a_lead_into_a_void_does_not_say_that_others_can_follow():
    hand = "3C JC AC 5H 6H 8H 2H 3H 4S 6S 3D 4D 5D"
    assert "can still follow" not in (said := hint(south(hand, "2C 4C AC 2D"), "JC"))
    assert "West has no clubs" in said


def test_the_queen_dropped_on_a_shooter_is_explained():
    hand = "3C 4C 5C 3H 9H QH AH 4S QS 3D 4D 5D 6D"
    plays = "2C 6C 3C AC  7C KC 2H 4C  QC 4H 5C 5H  JC 6H 6D 7H  AS KH"
    assert "Drop her even on North" in hint(south(hand, plays), "QS")
