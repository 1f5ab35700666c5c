"""What changes with the language, and what does not, in a terminal and from a server."""

import json
from pathlib import Path

import pytest

from hearts.messages import ENGLISH, LANGUAGES, Voice, say, shown_names, speaking
from tests.support.command import run
from tests.support.player import Player, play_deal
from tests.support.server import running_server

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
PROSE = {"reason", "text", "alerts", "lesson", "comment", "advice", "message"}


def parted(value):
    """Its sentences, and all the rest."""
    said = []

    def strip(fields):
        prose = {name for name in PROSE & fields.keys() if not isinstance(fields[name], dict)}
        said.extend(fields[name] for name in sorted(prose) if fields[name])
        return {name: item for name, item in fields.items() if name not in prose}

    rest = json.loads(value, object_hook=strip)
    return [each for each in said if each], rest


def assert_retold(text, english, language):
    (said, rest), (in_english, same) = parted(text), parted(english)
    assert rest == same
    assert in_english
    for sentence, original in zip(said, in_english, strict=True):
        assert (sentence == original) == (language == ENGLISH), sentence


@pytest.fixture(scope="module")
def advice():
    return run("advise", EXAMPLES / "position.json", "--json")[1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_command_changes_only_its_sentences(language, advice):
    asked = ("advise", EXAMPLES / "position.json", "--language", f"{language.upper()}-x")
    assert_retold(run(*asked, "--json")[1], advice, language)
    heading = Voice(language=language)(say("cli-head-why"))
    assert heading in run(*asked)[1]

    status, _, errors = run("review", "--language", language, EXAMPLES / "missing.json")
    refusal = say("file-unreadable", path=str(EXAMPLES / "missing.json"), cause="", code="ENOENT")
    assert status == 2
    assert Voice(language=language)(refusal).rstrip(".") in errors


@pytest.mark.parametrize("command", ["advise", "review", "engine"])
def test_an_unknown_language_is_refused_with_those_that_there_are(command):
    status, _, errors = run(command, "--language", "klingon", *["-"][: command == "review"])
    assert status == 2
    assert f'--language is "klingon". Use one of: {", ".join(LANGUAGES)}.' in errors


def test_a_review_made_in_one_language_opens_in_every_other(tmp_path):
    with running_server(tmp_path) as server, Player(server.browser()) as ann:
        ann.create()
        play_deal(ann)
        source = {"kind": "own", "id": ann.room["game"]["sheet"][0]["review"]}

        def grades(language):
            address = f"/api/review/grades?language={language}"
            return ann.browser.post(address, json={"source": source}).text.splitlines()[-1]

        grades(LANGUAGES[-1])
        english = grades("unknown")
        for language in LANGUAGES:
            assert_retold(grades(language), english, language)
            refused = ann.browser.get(f"/api/learn/nothing?language={language}").text
            assert_retold(refused, ann.browser.get("/api/learn/nothing").text, language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_a_name_that_nobody_typed_is_translated(language):
    with speaking(language):
        stand_ins = Voice()(say("compass", point="S")), Voice()(say("place", point="W"))
        assert shown_names(["West", "{ you }", "South", "Left"]) == ("West", "{ you }", *stand_ins)
