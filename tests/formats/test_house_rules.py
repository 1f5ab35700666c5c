from typing import get_args

import pytest

import hearts
from hearts.formats.fields import read_rules, write_rules
from hearts.formats.position import read_position
from hearts.formats.record import write_record
from hearts.formats.replay import read_record
from hearts.formats.saved_game import read_game
from hearts.rules.house import RULES, HouseRules
from tests.support.cards import cases

MOON = cases("scores")[0]["record"] | {"rules": {"moon": "choose"}}  # by West
ADDED, SUBTRACTED = (26, 26, 26, 0), (0, 0, 0, -26)
PASS = {"seat": "S", "pass": "left", "dealt": "KJ4.QJT4.T6.KJ85"}


def by_seat(*scores):
    return dict(zip("NESW", scores, strict=True))


@pytest.mark.parametrize("key", RULES)
def test_every_value_of_a_rule_is_declared_and_survives_a_file(key):
    rule = RULES[key]
    assert tuple(rule.metadata.get("choices", ())) == get_args(rule.type)
    for value in rule.metadata.get("choices") or [rule.metadata.get("le", True)]:
        rules = HouseRules(**{key: value})
        assert read_rules(write_rules(rules)) == rules


@pytest.mark.parametrize(
    ("change", "result"),
    [
        ({}, ADDED),
        ({"moon": "Subtract"}, SUBTRACTED),
        ({"scores": by_seat(80, 0, 10, 50)}, SUBTRACTED),
        ({"scores": by_seat(80, 0, 10, 50), "moon": "add"}, ADDED),
        ({"result": by_seat(*SUBTRACTED)}, SUBTRACTED),
        ({"rules": None, "moon": "add", "mood": "grim", "moon_shot": True}, ADDED),
    ],
)
def test_a_record_may_say_how_its_moon_was_scored(change, result):
    assert hearts.replay(MOON | change).scores == by_seat(*result)
    assert read_record(write_record(read_record(MOON | change))).result == result


@pytest.mark.parametrize(
    ("change", "mention"),
    [
        ({"moon": "choose"}, "add or subtract"),
        ({"rules": None, "moon": "subtract"}, '"rules.moon" is add'),
        ({"moon": "add", "result": by_seat(*SUBTRACTED)}, '"result" differs'),
    ],
)
def test_a_choice_that_does_not_fit_is_refused(change, mention):
    with pytest.raises(hearts.HeartsError, match=mention):
        hearts.replay(MOON | change)


def test_a_saved_game_carries_on_from_cut_totals_and_past_a_tie():
    hand = MOON | {"rules": {"exact_target": "halves", "tie": "play_on"}}
    first = hand | {"scores": by_seat(74, 80, 40, 50)}
    records = read_game({"version": 1, "records": [first, hand]})
    assert [record.result for record in records] == [ADDED, ADDED]
    assert [record.totals for record in records] == [(50, 106, 66, 50), (76, 132, 92, 50)]


@pytest.mark.parametrize(
    ("rules", "scores", "code"),
    [
        ({"tie": "play on"}, (120, 30, 30, 100), None),
        ({"tie": "play_on"}, (120, 30, 31, 90), "game-over"),
        ({}, (120, 30, 30, 90), "game-over"),
        ({"exact_target": "resets"}, (100, 30, 31, 90), "bad-score"),
        ({"exact_target": "halves", "tie": "play_on"}, (100, 30, 30, 90), "bad-score"),
        ({"no_tricks_bonus": True}, (-5, 13, 13, 0), None),
        ({"moon": "choose"}, (-26, 0, 0, 0), None),
        ({"shoot_the_sun": True}, (-26, 0, 0, 0), "bad-score"),
    ],
)
def test_a_position_has_only_scores_that_its_rules_allow(rules, scores, code):
    position = PASS | {"rules": rules, "scores": by_seat(*scores)}
    if code is None:
        assert read_position(position).board.scores == scores
        return
    with pytest.raises(hearts.HeartsError) as refusal:
        read_position(position)
    assert refusal.value.code == code
