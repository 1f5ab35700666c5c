import json
import shlex
import sys
from contextlib import closing

import numpy as np
import pytest

from hearts.arena.program import Program
from hearts.engine.weights import SHIPPED
from hearts.rules.errors import HeartsError
from tests.support.command import run

FIRST_LEGAL = """
import json, sys
from hearts.formats.position import read_position, write_answer
for line in sys.stdin:
    view = read_position(json.loads(line))
    choice = sorted(view.legal)[: 3 if view.must_pass else 1]
    print(json.dumps(write_answer(view, choice)), flush=True)
"""


def command(code):
    return shlex.join([sys.executable, "-c", code])


def answering(line):
    return "cmd:" + command(f"import sys\nfor _ in sys.stdin: print({line!r}, flush=True)")


def figures(*options):
    status, out, _ = run("arena", "baseline", f"cmd:{command(FIRST_LEGAL)}", "--json", *options)
    assert status == 0
    summary = json.loads(out)
    for side in summary["sides"]:
        assert side.pop("wall_ms")["mean"] > 0
        side.pop("cpu_ms")
    return summary


def test_the_figures_are_the_same_in_parallel_or_resumed_after_a_crash(tmp_path):
    results = tmp_path / "match.jsonl"
    straight = figures("--hands", 12, "--jobs", 1)
    assert straight["hands"] == 12
    assert figures("--hands", 8, "--jobs", 2, "--results", results)["hands"] == 8
    results.write_bytes(results.read_bytes()[:-20])
    assert figures("--hands", 12, "--jobs", 1, "--results", results) == straight
    kept = results.read_bytes()
    results.write_bytes(kept.rstrip())
    assert figures("--hands", 12, "--results", results) == straight
    assert results.read_bytes() == kept
    kept += b"\n"
    results.write_bytes(kept)
    assert figures("--hands", 12, "--results", results) == straight
    assert results.read_bytes() == kept


def test_a_report_for_people():
    options = ("--games", 6, "--jobs", 1, "--rules", '{"target": 25}')
    status, out, err = run("arena", "baseline", "baseline", *options)
    assert status == 0
    assert "+0.00 ± 0.00" in out
    assert "50.0% ± 0.0% of 6 games" in out
    assert "Moons" in out
    assert "6 of 6" in err


@pytest.mark.parametrize(
    ("arguments", "mention"),
    [
        (["master"], '"master" is not a player'),
        (["expert:effort=lots"], "effort=lots"),
        (["strong:effort=2"], "Only expert searches"),
        (["strong:weights=no-such.npz"], "no-such.npz"),
        (["strong:weights="], "weights=FILE"),
        (["cmd:"], "Name a program"),
        (["cmd:no-such-hearts-program"], "Cannot run"),
        (["cmd:no-such-hearts-program", "--jobs", 2], "Cannot run"),
        (["cmd:" + command("pass")], "ended without an answer"),
        ([answering("hello")], "not valid JSON"),
        ([answering('{"error": {"message": "no idea"}}')], "no idea"),
        ([answering('{"choice": ["AS", "2H", "3C"]}')], "not in your hand"),
        (["baseline", "--games", 2, "--hands", 2], "not both"),
        (["baseline", "--rules", '{"jokers": true}'], "jokers"),
        (["baseline", "--rules", "target=50"], "takes a JSON object"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_player_or_option_is_named(arguments, mention):
    status, out, err = run("arena", "--jobs", 1, "baseline", *arguments)
    assert (status, out) == (2, "")
    assert mention in err


def test_a_silent_program_is_given_up_on():
    program = Program(command("import sys; sys.stdin.read()"), patience=0.1)
    with closing(program), pytest.raises(HeartsError, match="flush"):
        program.start()


def test_a_file_of_something_else_is_left_alone(tmp_path):
    results = tmp_path / "match.jsonl"
    match = ("arena", "baseline", "baseline", "--hands", 2, "--results", results)
    assert run(*match)[0] == 0
    for content, mention in [(results.read_text(), '"seed": 1'), ("notes", "not from hearts")]:
        results.write_text(content)
        status, _, err = run(*match, "--seed", 2)
        assert (status, results.read_text()) == (2, content)
        assert mention in err


def test_two_players_are_compared_against_one_opponent_on_the_same_cards(tmp_path):
    theirs, options = tmp_path / "theirs.jsonl", ("--games", 6, "--rules", '{"target": 25}')

    def arena(*more):
        return run("arena", *options, "--jobs", 1, *more)

    assert "Cannot use" in arena("baseline", "baseline", "--compare", theirs)[2]
    rival = json.loads(arena("beginner", "baseline", "--results", theirs, "--json")[1])
    assert rival["comparison"] is None
    kept = theirs.read_bytes()
    lead = json.loads(arena("baseline", "baseline", "--compare", theirs, "--json")[1])["comparison"]
    assert lead["margin"]["mean"] == pytest.approx(-rival["margin"]["mean"])
    assert lead["win_share"]["mean"] == pytest.approx(0.5 - rival["win_share"]["mean"])
    assert "lead over beginner" in arena("baseline", "baseline", "--compare", theirs)[1]
    for other, mention in [(["casual"], '"players"'), (["baseline", "--seed", 2], '"seed"')]:
        status, _, err = arena("baseline", *other, "--compare", theirs)
        assert status == 2
        assert mention in err
    assert theirs.read_bytes() == kept


def test_a_results_file_knows_its_weights(tmp_path, caplog):
    weights, results = tmp_path / "weights.npz", tmp_path / "match.jsonl"
    weights.write_bytes(SHIPPED.read_bytes())
    match = ("arena", f"strong:weights={weights}", "strong", "--jobs", 1, "--json", "--hands")
    assert json.loads(run(*match, 6, "--results", results)[1])["margin"]["mean"] == 0
    with np.load(SHIPPED) as stored:
        np.savez(weights, **{**stored, "card.table": np.zeros_like(stored["card.table"])})
    assert json.loads(run(*match, 24)[1])["margin"]["mean"] < -1
    status, _, err = run(*match, 8, "--results", results)
    assert status == 2
    assert "other weights" in " ".join(err.split())

    # As the first release wrote it.
    heading, rest = results.read_text().split("\n", 1)
    results.write_text(heading.partition(',"weights"')[0] + "}\n" + rest)
    assert json.loads(run(*match, 8, "--results", results)[1])["hands"] == 8
    assert "too old to say which weights" in caplog.text


def test_a_match_that_never_began_leaves_its_file_free(tmp_path):
    options = ("--hands", 2, "--results", tmp_path / "match.jsonl")
    assert run("arena", "baseline", "cmd:no-such-hearts-program", *options)[0] == 2
    assert run("arena", "baseline", "baseline", *options)[0] == 0


def test_a_program_at_home_is_asked_a_pass_and_a_play_before_it_is_timed(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    noting = "    print(view.must_pass, len(view.legal) > 1, file=open(sys.argv[1], 'a'))"
    (tmp_path / "bot.py").write_text(FIRST_LEGAL + noting)
    with closing(Program(f"{shlex.quote(sys.executable)} ~/bot.py ~/asked")) as program:
        program.start()
    assert (tmp_path / "asked").read_text().splitlines() == ["True True", "False True"]
