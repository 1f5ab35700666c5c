"""Setting up a position to ask the coach."""

import json
import re

import pytest

from hearts.formats.position import write_position
from hearts.realtable import ME
from hearts.realtable.set_up import SetUp
from hearts.rules.cards import codes
from hearts.rules.seats import SEATS
from tests.support.history import dealt

HAND = ["3C", "9C", "KC", "4D", "7D", "JD", "2H", "8H", "AH", "4S", "9S", "QS", "KS"]
BLANK = {"seat": "S", "direction": "none", "rules": {}, "scores": [0] * 4, "leader": None}


def post(browser, path="", **draft):
    return browser.post(f"/api/position{path}", json={"draft": BLANK | draft})


def paste(browser, text, plays=""):
    return browser.post("/api/position/pasted", json={"text": text, "plays": plays})


@pytest.mark.parametrize("seed", range(4))
def test_any_position_from_any_seat_can_be_pasted(seed):
    for seat in SEATS:
        for made in dealt(seed).decisions(seat)[::2]:
            set_up = SetUp.read(json.dumps(write_position(made.view)), "")
            view = set_up.question
            assert (view.hand, set_up.possible) == (made.view.hand, made.view.legal)
            assert [(set_up.names[by], card) for by, card in view.board.plays] == [
                (by.compass, card) for by, card in made.view.board.plays
            ]
            assert set_up.names[ME] == seat.compass


def test_a_hand_is_tapped_in_stage_by_stage_and_the_coach_is_asked(browser):
    own = [*HAND, "QS", "KS", "AH", "5D", "6D", "5S"]
    stages = [post(browser, direction="left", cards=own[:n]).json() for n in (0, 13, 14, 16, 19)]
    assert [(one["stage"], len(one["possible"]), one["can_ask"]) for one in stages] == [
        ("dealt", 52, False),
        ("passed", 13, True),
        ("passed", 12, True),
        ("received", 39, False),
        ("leader", 0, False),
    ]
    draft = {"direction": "left", "cards": [*own, "2C"], "leader": "E"}
    assert post(browser, **draft).json()["possible"] == ["3C", "9C", "KC"]
    assert post(browser, "/advice", **draft).json()["choice"][0] in ("3C", "9C", "KC")
    assert post(browser, "/advice", **draft | {"leader": "N"}).status_code == 400
    assert browser.get("/api/account/export").json()["rooms"] == []


def test_typed_cards_are_read_as_people_write_them(browser):
    shown = paste(browser, "♠KQ94 ♥A82 ♦J74 ♣K93", "2c ac").json()
    assert (shown["hand"], shown["can_ask"], shown["draft"]["leader"]) == (HAND, True, "N")
    hidden = set(re.findall(r'"([2-9TJQKA][CDHS])"', json.dumps(shown))) - {*HAND, "2C", "AC"}
    assert not hidden
    assert codes(SetUp.read(" ".join(HAND), " ").question.legal) == HAND


@pytest.mark.parametrize(
    ("draft", "cause"),
    [
        ({"cards": ["3C", "3C"]}, "3♣ is in your hand twice"),
        ({"cards": [*HAND, "5D"], "direction": "left"}, "not among the cards you were dealt"),
        (
            {"cards": [*HAND, "2C", "KC"], "leader": "N"},
            "East played the K♣ in trick 1, but it is in",
        ),
        ({"cards": [*HAND, "2C", "4D"], "leader": "E"}, "Clubs were led"),
        ({"cards": [*HAND, "2C"]}, "who led the 2♣"),
        ({"cards": HAND, "scores": [0, 100, 0, 0]}, "game to 100 is already over"),
        ({"cards": HAND, "scores": [0, -1, 0, 0]}, "below zero"),
        ({"cards": HAND * 6}, "cards"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(browser, draft, cause):
    for path in ("", "/advice"):
        assert cause in post(browser, path, **draft).json()["error"]["message"]


def test_text_that_cannot_be_read_is_refused_with_the_cause(browser):
    for text, cause in [
        ("QS 1X", "1X"),
        ("QS KS", "13"),
        ('{"seat": }', "Line 1"),
        ("x" * 10**5, "text"),
    ]:
        assert cause in paste(browser, text).json()["error"]["message"]


@pytest.mark.parametrize(
    ("hand", "plays", "cause"),
    [
        (HAND[:12], "", "13 cards, and you typed 12"),
        ([*HAND, "5D"], "2C", "you typed 14"),
        ([*HAND[:12], "3C"], "", "3♣ is in your hand twice"),
        (HAND, "2C 1X", "1X"),
        (HAND, "AC", "start with the 2♣"),
        (HAND, "2C KC", "in your hand"),
        (HAND, "2C 2C", "2♣"),
        (["2C", *HAND[1:]], "2C AC", "not your turn"),
        (HAND, "2C " * 52, "past the last turn"),
    ],
)
def test_a_refusal_of_typed_cards_names_no_field_of_a_file(browser, hand, plays, cause):
    message = paste(browser, " ".join(hand), plays).json()["error"]["message"]
    assert cause in message
    assert not re.search('"(dealt|plays|leader)"', message)


def test_asking_is_rationed(server, browser):
    server.services.limits.reviews.burst = 1
    server.services.limits.reviews.per_second = 0.001
    asked = [post(browser, "/advice", cards=HAND, direction="left") for _ in range(2)]
    assert [reply.status_code for reply in asked] == [200, 429]
