import pytest

from benchmarks.judgement import fresh_cases, stored_cases
from benchmarks.judgement_kinds import KINDS, accepted
from hearts.formats.position import read_position, write_position


@pytest.mark.parametrize("kind", KINDS)
def test_the_rules_reproduce_the_stored_labels(kind):
    stored = stored_cases(kind)
    assert stored
    assert [accepted(kind, view) for view, _ in stored] == [good for _, good in stored]


@pytest.mark.parametrize("kind", KINDS)
def test_fresh_positions_are_possible_and_offer_a_wrong_card(kind):
    for view, good in fresh_cases(kind, 2, seed=1):
        assert read_position(write_position(view)) == view
        assert frozenset() < good < view.legal
