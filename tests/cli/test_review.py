import json

import pytest

from tests.support.cards import cases
from tests.support.command import run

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
