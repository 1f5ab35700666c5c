"""What scripts read keeps the names and types that it had in release 0.1.0. Only add to these."""

import json
from numbers import Real
from pathlib import Path
from types import NoneType

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.command import run
from tests.support.player import Player, play_deal
from tests.support.server import running_server

DOCS = Path(__file__).parent.parent / "docs"
GRADES = {"best", "fine", "inaccuracy", "mistake", "blunder"}
MISTAKES = {
    *("pass", "caught-queen", "kept-queen", "spades", "took-points", "kept-high", "missed-void"),
    *("lost-exit", "missed-moon", "allowed-moon", "jack", "game", "other"),
}
SCORES = dict.fromkeys("NESW", int)

OPTION = {"cards": [str], "points": Real, "error": Real, "reason": str}
ADVICE = {
    "legal": [str],
    "choice": [str],
    "reason": str,
    "options": [OPTION | {"grade": GRADES, "behind": Real, "queen": (Real, NoneType)}],
    "alerts": [str],
}
DECISION = {
    "trick": int,
    "chosen": [str],
    "best": [str],
    "forced": bool,
    "grade": GRADES,
    "lost": Real,
    "points": Real,
    "mistake": MISTAKES | {None},
    "reason": str,
}
REVIEW = {"hand": int, "seat": str, "score": int, "lost": Real, "lesson": str}
REVIEWS = {"reviews": [REVIEW | {"decisions": [DECISION]}]}
GAME = {"id": str, "kind": str, "seat": str, "won": bool, "scores": SCORES, "finished_at": Real}
HAND = {
    "game": str,
    "number": int,
    "kind": str,
    "finished_at": Real,
    "taken_back": bool,
    "shared": bool,
    "record": {"pass": str, "dealt": dict, "plays": [str], "scores": SCORES, "seat": str},
    "notes": dict,
    "grades": (dict, NoneType),
}
EXPORT = {
    "version": {1},
    "rooms": [{"id": str, "kind": str, "updated_at": Real}],
    "games": [GAME],
    "hands": [HAND],
}
METRICS = {
    "hearts_tables": ("gauge", set()),
    "hearts_sockets": ("gauge", set()),
    "hearts_loop_lag_seconds": ("gauge", set()),
    "hearts_reply_seconds": ("histogram", set()),
    "hearts_search_effort": ("histogram", {"purpose"}),
    "hearts_refusals": ("counter", {"code"}),
    "hearts_faults": ("counter", {"kind"}),
}


def assert_shape(value, shape, place=""):
    """A shape is a type, a set of values, a list of one shape, or a dict of the fields needed."""
    if isinstance(shape, dict):
        for name, inner in shape.items():
            assert name in value, f"{place}.{name} is gone"
            assert_shape(value[name], inner, f"{place}.{name}")
    elif isinstance(shape, list):
        assert isinstance(value, list), place
        for each in value:
            assert_shape(each, shape[0], f"{place}[]")
    else:
        assert value in shape if isinstance(shape, set) else isinstance(value, shape), place


def names_in(shape):
    if isinstance(shape, dict):
        return {*shape}.union(*map(names_in, shape.values()))
    return names_in(shape[0]) if isinstance(shape, list) else set()


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    """Someone who has finished a game."""
    with (
        running_server(tmp_path_factory.mktemp("interfaces"), metrics=True) as server,
        Player(server.browser()) as ann,
    ):
        ann.create(rules={"target": 25})
        play_deal(ann)
        while not ann.room["game"]["over"]:
            ann.do("next", deal=ann.deal["serial"])
            play_deal(ann)
        metrics = server.services.metrics
        for labelled in (metrics.effort, metrics.refusals, metrics.faults):
            labelled.labels("any")
        yield ann


def test_advice():
    advice = json.loads(run("advise", DOCS / "examples/position.json", "--json")[1])
    assert advice["options"]
    assert_shape(advice, ADVICE)


def test_reviews():
    reviews = json.loads(run("review", DOCS / "examples/hand.json", "--seat", "W", "--json")[1])
    assert any(decision["mistake"] for decision in reviews["reviews"][0]["decisions"])
    assert_shape(reviews, REVIEWS)


def test_the_data_export(player):
    export = player.browser.get("/api/account/export").json()
    assert all(export[name] for name in EXPORT)
    assert_shape(export, EXPORT)


def test_health(player):
    assert player.browser.get("/healthz").json()["status"] == "ok"
    assert player.browser.head("/healthz").status_code == 200


def test_metrics(player):
    families = text_string_to_metric_families(player.browser.get("/metrics").text)
    found = {
        family.name: (family.type, {name for s in family.samples for name in s.labels} - {"le"})
        for family in families
    }
    assert {name: found.get(name) for name in METRICS} == METRICS


def test_the_manual_names_them_all():
    page = (DOCS / "interfaces.md").read_text(encoding="utf-8")
    fields = set().union(*map(names_in, (ADVICE, REVIEWS, EXPORT)), GRADES, MISTAKES)
    assert [name for name in fields if f"`{name}`" not in page] == []
    assert [name for name in METRICS if f"`{name}" not in page] == []
