"""A hint owns up to the risk that it runs, and agrees with the plan beside it."""

import pytest

from hearts import coach
from hearts.coach import Theme
from hearts.coach.advice import advice_from
from tests.support.cards import cards
from tests.support.coach import advised, searched, south, words


def hint(view, card):
    return words(advised(view, card).speech)


def test_a_moon_that_loses_the_game_is_not_urged():
    def advice(west):
        hand = "AC KC QC JC AH KH QH JH 10H AS KS QS KD"
        return advised(south(hand, "2C 3C AC 4C", scores=(24, 33, 51, west)), "AS")

    losing = advice(74)
    assert "another player win a point would break it" in words(losing.plan.body)
    assert "would lose the game" in words(losing.speech)
    assert "lose the game" not in words(advice(60).speech)


def test_going_high_before_a_void_names_the_queen():
    hand = "4C JC KC AC 5H 6H 8H 2H 3H 4S 6S 3D 4D"
    view = south(hand, "2C QC JC 2D  7C", leader="N")
    assert "West has no clubs and could drop the Q♠" in hint(view, "AC")


def test_going_high_with_no_duck_names_the_queen():
    hand = "6C JC 9C 5H 6H 8H 2H 3H 4S 6S 3D 4D 5D"
    assert "could drop the Q♠" in hint(south(hand, "2C QC 9C 2D  4C"), "JC")


def test_a_moon_that_only_the_search_sees_is_the_plan_for_one_trick():
    view = south("3C KC 4D 9D KD 2H 8H AH 4S 9S JS 3S KS", "2C AC KC 5C  JD")
    advice = advice_from(view, searched(view, {"4D": {"moon": (0, 0, 0.52, 0)}}))
    assert not coach.notes(view).plan.about_a_moon
    assert advice.plan.kind is Theme.SHOOT_THE_MOON
    assert words(advice.plan.change) == "For this trick, keep a moon open: its chance is about 50%."
    assert "moon" in words(advice.speech)
    assert not advice.plan.new


def test_a_moon_that_the_search_doubts_is_set_aside_for_one_trick_and_not_called_off():
    view = south("3C AC KC AD KD QD AH KH QH JH AS KS QS", "2C 4C")
    advice = advice_from(view, searched(view, {"AC": {"moon": (0, 0, 0.02, 0)}}))
    assert coach.notes(view).plan.kind is Theme.SHOOT_THE_MOON
    assert words(advice.plan.change).endswith("set it aside for this trick.")
    assert "moon" not in words((*advice.plan.body, *advice.speech))


def test_a_card_that_the_plan_calls_for_is_not_passed_over_in_silence():
    view = south("3C 5C 4C 6C 7C 8C 9C 2H AH 4S 9S JS KS", "2C AC 9C TC  JD")
    said = words(advice_from(view, searched(view, {"AH": {}})).speech)
    assert "Why not the K♠? It can wait behind three low spades" in said


def test_the_plan_beside_a_hint_owns_that_the_card_is_an_exception():
    view = south("3C 5C 4C 6C 7C 8C 9C 2H AH 4S 9S JS KS", "2C AC 9C TC  JD")
    for card, exception in (("AH", True), ("KS", False)):
        plan = advice_from(view, searched(view, {card: {}})).plan
        assert words(plan.body).endswith("This trick is an exception.") is exception


@pytest.mark.parametrize(("queen_now", "taught"), [(0.0, "8D"), (0.2, "5C")])
def test_the_plans_card_is_not_taught_in_place_of_one_that_is_safer_from_the_queen(
    queen_now, taught
):
    view = south("AC 5C 6C 7C 8D 2H 3H 4H 5H 6H 4S 9S KS", "2C 3C AC 4C")
    analysis = searched(view, {"5C": {}, "8D": {"loss": 0.5, "queen_now": queen_now}})
    assert cards(taught) <= set(advice_from(view, analysis, teaching=True).options[0].cards)


def test_a_moon_is_the_plan_once_the_queen_is_won_and_top_hearts_can_draw_the_rest():
    hand = "4C AC 2D 6D 7H TH JH QH KH AH 4S JS AS"
    plays = "2C 3C AC 5C  AS QS 2S 5H  AH 2H 3H 4H"
    assert coach.notes(south(hand, plays)).plan.kind is Theme.SHOOT_THE_MOON


def test_a_lead_into_a_void_does_not_say_that_others_can_follow():
    hand = "3C JC AC 5H 6H 8H 2H 3H 4S 6S 3D 4D 5D"
    assert "can still follow" not in (said := hint(south(hand, "2C 4C AC 2D"), "JC"))
    assert "West has no clubs" in said


def test_the_queen_dropped_on_a_shooter_is_explained():
    hand = "3C 4C 5C 3H 9H QH AH 4S QS 3D 4D 5D 6D"
    plays = "2C 6C 3C AC  7C KC 2H 4C  QC 4H 5C 5H  JC 6H 6D 7H  AS KH"
    assert "Drop her even on North" in hint(south(hand, plays), "QS")


def _west_shooting():
    """West has three hearts and leads a spade, which only South's queen can beat."""
    plays = "2C 4C 3C AC  KC 5C 3H 2H  QC 6C 5H 2D  JS 8S 7S"
    return south("3C 2D 3D 4D 5D 6D 2H 4H AH 2S 3S 4S QS", plays)


def test_a_stop_that_is_declined_is_priced_and_the_plan_promises_no_other():
    view = _west_shooting()
    stop = {"loss": 5.0, "points": 16.4, "queen": (0, 0, 1, 0), "queen_now": 1.0}
    found = {"4S": {"moon": (0, 0, 0, 1.0), "points": 26.0}, "QS": stop}
    advice = advice_from(view, searched(view, found))
    for said in (advice.speech, advice.verdict(cards("QS")).reason.speech):
        assert "take the Q♠: about 16 points" in words(said)
    assert "costs too much" in words(advice.plan.speech)
    assert not advice.plan.keep


def test_no_stopper_is_promised_against_a_moon_that_always_comes_off():
    view = _west_shooting()
    certain = {"moon": (0, 0, 0, 1.0)}
    advice = advice_from(view, searched(view, {"4S": certain, "QS": certain}))
    assert advice.plan.kind is Theme.STOP_THE_MOON
    assert "A♥" not in words((*advice.plan.speech, *advice.speech))


@pytest.mark.parametrize(("clubs", "pressing"), [("3C 4C 5C 6C", False), ("3C 7D 8D 9D", True)])
def test_only_an_unguarded_card_is_said_to_win_sooner_or_later(clubs, pressing):
    view = south(f"{clubs} KC AC 2D 3D 2H 3H 4H 2S 3S", "2C 7C AC 4D")
    found = {"KC": {"trick": (0, 0, 1, 0)}}
    said = advice_from(view, searched(view, found)).options[0].reason.speech
    assert ("sooner or later" in words(said)) is pressing
