"""Deals of the day and challenges, through a server."""

import json
import re
from contextlib import ExitStack
from dataclasses import replace
from datetime import date, timedelta

import pytest

from hearts import engine
from hearts.formats.record import Record
from hearts.history import daily
from hearts.rules.cards import codes
from hearts.rules.house import HouseRules
from hearts.rules.seats import Direction, Seat
from tests.support.history import dealt, file_hand
from tests.support.player import Player, gather, play_deal
from tests.support.server import running_server

DAY = "2026-03-01"
CARD = re.compile(r'"([2-9TJQKA][CDHS])"')


@pytest.fixture
def person(server):
    with ExitStack() as stack:
        yield lambda at=server: stack.enter_context(Player(at.browser()))


def get(player, path, **query):
    return player.browser.get(path, params=query).raise_for_status().json()


def sit(player, path, **body):
    room = player.browser.post(path, json=body).raise_for_status().json()["id"]
    player.enter(room)
    return room


def finish(player):
    """Play the deal out with the lowest cards, and return the id of the hand."""
    play_deal(player)
    return player.room["game"]["sheet"][-1]["review"]


def link_to(player, hand):
    link = player.browser.post(f"/api/hands/{hand}/challenge").raise_for_status().json()["link"]
    return link.rpartition("/")[2]


def filed(server, player, record, **more):
    player.browser.get("/api/status")
    return file_hand(server, player.browser.cookies["hearts"], record, **more)


def test_a_days_cards_never_change():
    hand = daily.setting(date(2026, 3, 1), Direction.LEFT).deal.dealt[Seat.S]
    assert " ".join(codes(hand)) == "2C 2D 6D 8D KD AD 6H 7H 8H 9H KH AH 8S"
    days = (date(2026, 3, 1), date(2026, 3, 2))
    assert len({daily.setting(day, way).deal.dealt for day in days for way in Direction}) == 8


def test_the_same_play_gets_the_same_answers_and_par_on_any_server(person, tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("other"), search_threads=1) as other:
        seen = []
        for player in (person(), person(other)):
            sit(player, f"/api/today/{DAY}/across")
            lines = get(player, f"/api/par/{finish(player)}")["lines"]
            seen.append([line["review"]["record"] for line in lines])
            player.drop()
    assert seen[0] == seen[1]
    own, expert = seen[0]
    assert own["dealt"] == expert["dealt"]
    assert own["plays"] != expert["plays"]


def test_the_experts_own_choices_make_par(person):
    setting = daily.setting(date.fromisoformat(DAY), Direction.LEFT)
    line, ann = setting.expert_line(), person()
    sit(ann, f"/api/today/{DAY}/left")
    passed, *plays = line.decisions(Seat.S)
    ann.do("pass", decision=ann.hand["decision"], cards=codes(passed.cards))
    for made in plays:
        ann.do("play", decision=ann.hand["decision"], card=made.cards[0].code)
    played = [play["card"] for trick in ann.deal["tricks"] for play in trick["plays"]]
    assert played == [card.code for card in line.plays]
    result = get(ann, "/api/today", day=DAY)["deals"][0]["result"]
    assert result["points"] == result["par"] == line.result[Seat.S]


def test_a_first_try_has_no_help_and_no_way_out(person):
    ann = person()
    room = sit(ann, f"/api/today/{DAY}/left")
    assert set(CARD.findall("".join(ann.heard))) == set(ann.hand["cards"])
    ann.move()
    decision = ann.hand["decision"]
    assert ann.room["coach"] is None
    assert not ann.hand["can_undo"]
    assert ann.ask("hint", decision=decision)["code"] == "first-try"
    assert ann.ask("undo", decision=decision)["code"] == "first-try"
    assert ann.ask("leave")["code"] == "first-try"
    assert ann.ask("configure", options={"level": "beginner"})["code"] == "set-deal"
    assert ann.ask("open")["code"] == "set-deal"
    ann.browser.delete(f"/api/games/{room}")
    assert sit(ann, f"/api/today/{DAY}/left") == room
    deal = get(ann, "/api/today", day=DAY)["deals"][0]
    assert deal == {"direction": "left", "begun": True, "result": None}


def test_only_the_first_try_counts_and_it_moves_with_the_players_data(person):
    ann, elsewhere = person(), person()
    sit(ann, f"/api/today/{DAY}/none")
    first = finish(ann)
    assert ann.ask("next", deal=ann.deal["serial"])["code"] == "first-try"
    sit(ann, f"/api/today/{DAY}/none")
    assert ann.room["mode"] == "practice"
    assert ann.ask("hint", decision=ann.hand["decision"])["type"] == "hint"
    second = finish(ann)
    assert [get(ann, f"/api/par/{hand}")["counts"] for hand in (first, second)] == [True, False]
    day = get(ann, "/api/today", day=DAY)
    result = day["deals"][3]["result"]
    assert result["hand"] == first
    week = get(ann, "/api/today", day="2026-03-04")["earlier"]
    assert week == [{"day": DAY, "played": 1, "over_par": result["points"] - result["par"]}]

    export = get(ann, "/api/account/export")
    elsewhere.browser.post("/api/account/import", json=export).raise_for_status()
    assert get(elsewhere, "/api/today", day=DAY) == day
    elsewhere.browser.delete("/api/account").raise_for_status()
    assert get(elsewhere, "/api/today", day=DAY)["deals"][3]["result"] is None


@pytest.mark.parametrize(
    ("day", "cause"),
    [(daily.today() + timedelta(2), "come out"), ("soon", "not a date"), ("0001-01-01", "before")],
)
def test_a_day_that_has_no_deals_is_refused(browser, day, cause):
    for refused in (browser.get(f"/api/today?day={day}"), browser.post(f"/api/today/{day}/left")):
        assert refused.status_code == 404
        assert cause in refused.json()["error"]["message"]


def test_a_challenge_shows_no_card_until_it_is_played_and_then_both_results(server, person):
    ann, bo, record = person(), person(), dealt(0, HouseRules(jack_of_diamonds=True))
    hand = filed(server, ann, record)
    token = link_to(ann, hand)
    offer = get(bo, f"/api/challenges/{token}")
    assert not CARD.search(json.dumps(offer))
    assert (offer["level"], offer["rules"]["jack_of_diamonds"]) == ("casual", True)
    shared = bo.browser.post("/api/review", json={"source": {"kind": "shared", "token": token}})
    assert shared.status_code == 404
    assert bo.browser.get(f"/api/par/{hand}?challenge={token}").status_code == 404

    sit(bo, f"/api/challenges/{token}", name="Bo")
    assert bo.hand["cards"] == codes(record.dealt[Seat.S])
    bo.move()
    assert bo.hand["received"] == codes(record.passed[Seat.E])
    reply = finish(bo)
    assert get(bo, f"/api/challenges/{token}")["hand"] == reply
    his, hers = get(bo, f"/api/par/{reply}"), get(ann, f"/api/par/{hand}")
    par, own = his["lines"][1]["points"], bo.room["game"]["sheet"][0]["scores"]["S"]
    assert [(line["by"], line["name"], line["points"]) for line in hers["lines"]] == [
        ("you", "Sam", record.result[Seat.S]),
        ("expert", None, par),
        ("friend", "Bo", own),
    ]
    assert (his["lines"][2]["by"], his["lines"][2]["points"]) == ("challenger", record.result[2])
    assert "Nora" not in json.dumps(his)

    ann.browser.delete(f"/api/hands/{hand}/challenge").raise_for_status()
    assert bo.browser.get(f"/api/challenges/{token}").status_code == 404
    assert len(get(bo, f"/api/par/{reply}")["lines"]) == 2


def test_a_challenge_to_a_deal_of_the_day_is_that_deal(person, monkeypatch):
    monkeypatch.setattr(engine, "choose", lambda view, *_, **__: engine.baseline.choose(view))
    ann, bo = person(), person()
    sit(ann, f"/api/today/{DAY}/right")
    token = link_to(ann, finish(ann))
    sit(bo, f"/api/today/{DAY}/right")
    hand = finish(bo)
    assert get(bo, f"/api/challenges/{token}")["hand"] == hand
    assert get(bo, f"/api/par/{hand}", challenge=token)["lines"][2]["by"] == "challenger"


def test_whoever_sat_at_the_table_can_only_practise_its_deal(person):
    ann, bo = person(), person()
    gather(ann, bo)
    play_deal(ann, bo)
    sit(bo, f"/api/challenges/{link_to(ann, ann.room['game']['sheet'][0]['review'])}")
    assert bo.room["mode"] == "practice"


def test_a_real_tables_hand_is_a_challenge_if_every_card_was_seen(server, person):
    ann, bo, full = person(), person(), dealt(0)
    view = full.view(Seat.S, full.board)
    token = link_to(ann, filed(server, ann, Record.of_view(view, full.result), kind="real"))
    sit(bo, f"/api/challenges/{token}")
    assert bo.deal["direction"] == "none"
    assert bo.hand["cards"] == codes(view.dealt - view.passed | view.received)

    early = replace(view, board=list(full.boards())[20])
    hand = filed(server, ann, Record.of_view(early, full.result), kind="real")
    refused = ann.browser.post(f"/api/hands/{hand}/challenge")
    assert "52 cards" in refused.json()["error"]["message"]
