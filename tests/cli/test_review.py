import json

import pytest

from hearts.formats.saved_game import write_game
from hearts.rules.house import HouseRules
from tests.support.cards import cases
from tests.support.command import run
from tests.support.history import use_quick_coach, whole_game

RECORD = cases("scores")[0]["record"] | {"names": {"N": "[b]Ann", "E": "Bo", "S": "Cy", "W": "Di"}}


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "hand.json"
    path.write_text(json.dumps(RECORD | {"seat": "N"}), encoding="utf-8-sig")
    return path


def test_the_records_own_seat_is_graded_in_a_table(file):
    status, out, _ = run("review", file)
    assert status == 0
    assert out.startswith("Hand 1: [b]Ann scored")
    assert out.count("Hand 1") == 1
    assert "forced" in out


def test_json_grades_every_decision_of_the_seat_asked_for(file):
    status, out, _ = run("review", file, "--seat", "bo", "--json")
    (review,) = json.loads(out)["reviews"]
    assert (status, review["seat"]) == (0, "E")
    assert [decision["trick"] for decision in review["decisions"]] == list(range(14))
    assert review["decisions"][0]["chosen"] == RECORD["passed"]["E"]
    assert review["lost"] == pytest.approx(sum(d["lost"] for d in review["decisions"]), abs=0.1)


@pytest.mark.parametrize(
    ("arguments", "named"), [(["--seat", "Zed"], "--seat"), (["--hand", "2"], "--hand is 2")]
)
def test_bad_options_are_named(file, arguments, named):
    status, _, err = run("review", file, *arguments)
    assert status == 2
    assert named in err


def test_a_broken_file_names_the_line():
    status, _, err = run("review", "-", stdin=b'{"pass": "left",\n"dealt": }')
    assert status == 2
    assert "Line 2" in err


def test_a_position_is_told_from_a_record():
    position = b'{"seat": "S", "pass": "none", "dealt": ["2C"], "plays": []}'
    status, _, err = run("review", "-", stdin=position)
    assert status == 2
    assert "looks like a position" in err


def test_a_finished_game_has_a_story_for_each_hand_and_a_summary(tmp_path, monkeypatch):
    use_quick_coach(monkeypatch)
    records = whole_game(HouseRules(target=50))
    path = tmp_path / "game.json"
    path.write_text(json.dumps(write_game(records)))
    answer = json.loads(run("review", path, "--json")[1])
    assert all(review["story"].count(". ") == 2 for review in answer["reviews"])
    [game] = answer["games"]
    assert [tuple(row.values()) for row in game["totals"]] == [one.totals for one in records]
    assert {decision["chosen"][0] for decision in game["decisions"]} == {"QS"}

    out = " ".join(run("review", path)[1].split())
    assert all(
        text in out for text in (answer["reviews"][0]["story"], game["result"], game["work_on"])
    )
    assert json.loads(run("review", path, "--json", "--hand", len(records))[1])["games"] == []
