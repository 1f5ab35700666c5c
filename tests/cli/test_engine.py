import json
import subprocess

import pytest

from hearts.engine import Level
from hearts.formats.position import read_position
from tests.support.cards import cases
from tests.support.command import HEARTS, run

PLAYS = cases("legal")[::15]
TO_PASS = {"seat": "S", "pass": "left", "dealt": "3C 9C KC 4D 7D JD 2H 8H AH 4S 9S QS KS"}
POSITIONS = [TO_PASS, *(case["position"] for case in PLAYS)]


def lines(values):
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values)


def answers(data, *options):
    status, out, err = run("engine", *options, stdin=data)
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize("level", Level)
def test_each_position_gets_its_legal_cards_and_a_choice_among_them(level):
    passing, *playing = found = answers(lines(POSITIONS).encode(), "--level", level)
    assert passing["legal"] == TO_PASS["dealt"].split()
    assert [answer["legal"] for answer in playing] == [case["legal"] for case in PLAYS]
    assert [len(set(answer["choice"])) for answer in found] == [3] + [1] * len(PLAYS)
    assert all(set(answer["choice"]) <= set(answer["legal"]) for answer in found)


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_with_a_seed_the_order_of_the_questions_changes_nothing(level):
    options = ("--level", level, "--seed", 7)
    forward = answers(lines(POSITIONS).encode(), *options)
    assert answers(lines(POSITIONS[::-1]).encode(), *options) == forward[::-1]


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_explaining_adds_reasons_and_keeps_the_choice(level):
    data, options = lines(POSITIONS[:4]).encode(), ("--level", level, "--seed", -3)
    explained = answers(data, *options, "--explain")
    for plain, answer in zip(answers(data, *options), explained, strict=True):
        assert answer["choice"] == plain["choice"]
        assert answer["reason"]
        assert set(answer["choice"]) <= set(answer["options"][0]["cards"])
        assert all({"cards", "points", "error", "reason"} <= set(o) for o in answer["options"])
    for position, answer in zip(POSITIONS, explained, strict=False):
        plan = answer["plan"]
        assert (plan is not None) == read_position(position).board.points_remain
        assert plan is None or set(plan) == {"kind", "text", "keep"}
        assert plan is None or set(plan["keep"]).isdisjoint(answer["choice"])
    for answer in explained[1:]:
        covered = [card for option in answer["options"] for card in option["cards"]]
        assert sorted(covered) == sorted(answer["legal"])


def test_a_bad_line_gets_an_error_and_the_engine_reads_on():
    bad = [b"{oops", b"[]", b"\xff\xfe", b"[" * 5000, b"x" * 200_000, b'{"seat": "S"}']
    data = b"\n".join([*bad, b"", lines([TO_PASS]).encode()])
    *refused, last = answers(data, "--level", "strong")
    assert [answer["error"]["code"] for answer in refused] == [
        *("bad-json", "bad-value", "bad-json", "too-deep", "too-large", "missing-field")
    ]
    assert refused[2]["error"]["message"].startswith("Line 3")
    assert refused[0]["error"]["message"].endswith("on one line.")
    assert len(last["choice"]) == 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows(encoding):
    typed = TO_PASS | {"dealt": TO_PASS["dealt"].replace("S", "♠")}
    data = lines([typed, typed]).replace("\n", "\r\n").encode(encoding)
    options = ("--level", "strong", "--seed", 1)
    assert answers(data, *options) == answers(lines([TO_PASS] * 2).encode(), *options)


def test_an_answer_arrives_before_the_input_ends():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*HEARTS, "engine", "--level", "strong"], **pipes) as engine:
        engine.stdin.write(lines([TO_PASS]).encode())
        engine.stdin.flush()
        assert len(json.loads(engine.stdout.readline())["choice"]) == 3
    assert engine.returncode == 0
