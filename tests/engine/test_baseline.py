import pytest

from hearts.engine import baseline
from hearts.formats.position import read_position
from hearts.rules.cards import codes
from tests.support.cards import cases, random_views


def passed(hand, **rules):
    view = read_position({"seat": "S", "pass": "left", "dealt": hand, "rules": rules})
    return " ".join(codes(baseline.choose(view)))


def test_every_choice_is_legal_under_any_rules():
    for seed in range(60):
        for view in random_views(seed):
            choice = set(baseline.choose(view))
            assert choice <= view.legal
            assert len(choice) == (3 if view.must_pass else 1)


def test_it_passes_an_unguarded_queen_and_high_hearts():
    assert passed("2C 4C 6C 9C 3D 5D 7D 8D KH AH 2S 3S QS") == "KH AH QS"


def test_it_keeps_a_well_guarded_queen():
    assert "S" not in passed("JC KC 9D QD AD TH KH 2S 4S 6S 8S 9S QS")


def test_it_keeps_the_jack_of_diamonds_where_that_scores():
    hand = "2C 3C 4C 5C JD 2H 3H 4H 5H 2S 3S 4S 5S"
    assert "JD" in passed(hand)
    assert "JD" not in passed(hand, jack_of_diamonds=True)


@pytest.mark.parametrize("kind", sorted({case["kind"] for case in cases("judgement")}))
def test_it_avoids_the_well_known_blunders(kind):
    for case in cases("judgement"):
        if case["kind"] == kind:
            assert baseline.choose(read_position(case["position"]))[0].code in case["accept"]
