"""Low, high and guarded are judged against the cards that are still out."""

import pytest

from hearts.coach import hazards
from hearts.coach.situation import Situation
from hearts.rules.cards import BY_CODE
from tests.support.cards import cards
from tests.support.coach import advised, south, words


@pytest.mark.parametrize(
    ("diamonds", "cover"),
    [
        ("2D 3D 4D JD QD", 3),
        ("7D 8D 9D JD QD", 0),
        ("2D 9D TD JD QD", 1),
    ],
)
def test_only_cards_that_most_of_those_out_beat_protect_a_high_one(diamonds, cover):
    now = Situation(south(f"{diamonds} 3C 4C 5C 2H 3H 2S 3S 4S"))
    assert hazards.cover(now, BY_CODE["QD"]) == cover


def test_a_card_that_can_never_be_forced_to_win_is_not_used_up():
    hand = "3D 4D 5D 6D 7D 8D QD 3C 9H 2S 6S 3S 4S"
    view = south(hand, "2C AC 3C 4C  AD 8D KD 5C  JD 7D TD 6C  2D")
    assert cards("QD").isdisjoint(hazards.dangers(Situation(view)))
    assert "never be forced to win" in words(advised(view, "QD").speech)


def test_the_queen_needs_no_guard_once_nobody_else_has_a_spade():
    hand = "3C 3D JD 4H TH QH 2S 3S 4S 5S 6S QS AS"
    view = south(hand, "2C AC 3C 4C  KS 2S 7S 8S  TS 5S 9S 5C  JS")
    advice = advised(view, "AS")
    assert "guard" not in words(advice.speech)
    assert not advice.plan.keep
