import io
import json
from contextlib import redirect_stdout

import pytest

from hearts.cli.advice_table import plain_console
from tests.support.command import run

HAND = "3C 9C KC 4D 7D JD 2H 8H AH 4S 9S QS KS"
POSITION = {
    "seat": "S",
    "pass": "left",
    "dealt": HAND.split(),
    "passed": ["AH", "QS", "KS"],
    "received": ["5D", "AD", "TH"],
    "leader": "N",
    "plays": ["2C", "AC"],
}


def answer(*arguments, stdin=b""):
    status, out, err = run("advise", "--json", *arguments, stdin=stdin)
    assert (status, err) == (0, "")
    return json.loads(out)


def test_a_file_standard_input_and_typed_cards_agree(tmp_path):
    file = tmp_path / "position.json"
    file.write_text(json.dumps(POSITION, indent=1), encoding="utf-16", newline="\r\n")
    typed = ["--passed", "ace of hearts; ♠Q, k♠", "--received", "5d ad 10h", "--plays", "2♣ A♣"]
    expected = answer(file)
    first = expected["options"][0]
    assert (first["cards"][:1], first["grade"], first["behind"]) == (expected["choice"], "best", 0)
    assert sorted(card for one in expected["options"] for card in one["cards"]) == [
        "3C",
        "9C",
        "KC",
    ]
    assert answer(stdin=json.dumps(POSITION).encode()) == expected
    assert answer(*HAND.split(), *typed) == expected
    assert answer("--hand", HAND.lower(), *typed) == expected


@pytest.mark.parametrize(
    "text", [HAND.replace(" ", "/"), "KQ94.A82.J74.K93", "My hand:\nS: KQ94 H: A82 D: J74 C: K93."]
)
def test_cards_are_read_from_a_file_or_as_arguments(tmp_path, text):
    file = tmp_path / "hand.txt"
    file.write_text(text, encoding="utf-8-sig")
    assert answer(file) == answer(text) == answer(HAND)


def test_the_table_answers_why_not():
    status, out, _ = run("advise", HAND, "--why-not", "2h 3c 4d", "--rule", "moon=subtract")
    assert status == 0
    assert "You pass left, to West." in out
    assert "Why not the 3♣, 4♦ and 2♥?" in out
    assert "±" in out


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ([HAND.replace("9C", "1C")], '"1C" is not a card'),
        ([HAND.replace("9C", "3C")], "3C twice"),
        (["QS", "KS"], "13 cards, not 2"),
        (["♠KQ94 ♥A82 ♦J7 ♣K93"], "not 12 (spades 4, hearts 3, diamonds 2, clubs 3)"),
        (["missing.json"], "Cannot read missing.json"),
        (["games/today"], "Cannot read games"),
        (["KQ94.A82.J74"], "four suits"),
        (["KS/QS/1S"], '"1S" is not a card'),
        ([HAND, "--pass", "up"], '"pass" must be'),
        ([HAND, "--scores", "1,2"], "--scores"),
        ([HAND, "--rule", "jokers"], "jokers"),
        ([HAND, "--plays", "2C AC", "--why-not", "4D"], "--why-not: You must follow suit"),
        ([HAND, "--plays", "2C 2C"], "2C"),
        (["--hand", "QS", "KS"], "quotes"),
        ([], "empty"),
    ],
)
def test_bad_input_is_named(arguments, named):
    status, out, err = run("advise", *arguments)
    assert (status, out) == (2, "")
    assert named in err


def test_suits_survive_a_pipe_in_a_legacy_code_page():
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", errors="replace")
    with redirect_stdout(pipe):
        plain_console().print("Q♠")
    assert pipe.buffer.getvalue().decode().strip() == "Q♠"
