import pytest

import hearts
from hearts.formats.position import read_position
from hearts.rules.cards import codes
from tests.support.cards import cases


def each_case(name):
    return pytest.mark.parametrize("case", cases(name), ids=lambda case: case["kind"])


@each_case("legal")
def test_legal_cards(case):
    assert codes(read_position(case["position"]).legal) == case["legal"]


@each_case("scores")
def test_scores(case):
    assert hearts.replay(case["record"]).scores == case["scores"]


@each_case("refusals")
def test_refusals_name_the_card_or_field(case):
    with pytest.raises(hearts.HeartsError) as refusal:
        read_position(case["position"])
    assert any(word.lower() in str(refusal.value).lower() for word in case["mentions"])
