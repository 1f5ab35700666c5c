"""Several people at one table, on one process."""

import threading

import pytest

from hearts import engine
from hearts.rooms import clock
from tests.support.player import gather, play_deal
from tests.support.server import PATIENCE


def test_two_claims_on_one_seat_leave_one_sitter(server, person):
    room = person(server).create(friends=True)
    rivals = [person(server), person(server)]
    for rival in rivals:
        rival.enter(room)
    sent = [rival.send({"type": "sit", "seat": "N"}) for rival in rivals]
    replies = [rival.reply_to(request) for rival, request in zip(rivals, sent, strict=True)]
    assert sorted(reply.get("code", "ok") for reply in replies) == ["ok", "seat-taken"]


def test_four_passes_sent_at_once_all_count_and_one_sent_again_changes_nothing(server, person):
    players = [person(server) for _ in range(4)]
    room = gather(*players)
    passes = [player.choice() | {"id": "same"} for player in players]
    for player, request in zip(players, passes, strict=True):
        player.send(request)
    assert [player.reply_to("same")["type"] for player in players] == ["ack"] * 4
    for place, player in enumerate(players):
        player.until(lambda room: room["game"]["deal"]["phase"] == "playing")
        assert player.hand["received"] == passes[place - 1]["cards"]

    ann = players[0]
    before = ann.deal
    ann.enter(room)
    assert ann.reply_to(ann.send(passes[0]))["code"] == "repeated"
    assert ann.deal == before


def test_a_search_under_way_cannot_overrule_a_take_over(start, person, monkeypatch):
    server = start(search_threads=1)
    ann, ben = person(server), person(server)
    room = ann.create(friends=True, level="expert")
    ben.enter(room)
    searching, resume, choose = threading.Event(), threading.Event(), engine.choose

    def slow(view, level, seed, effort, reading):
        searching.set()
        resume.wait(PATIENCE)
        return choose(view, level, seed, 0)

    monkeypatch.setattr(engine, "choose", slow)
    ann.send({"type": "start"})
    assert searching.wait(PATIENCE)
    request = ben.send({"type": "sit", "seat": "N"})
    resume.set()
    assert ben.reply_to(request)["type"] == "ack"
    chosen = ben.choice()["cards"]
    ben.move()
    assert ben.hand["passed"] == chosen


def test_a_second_tab_shares_the_seat_and_keeps_it_present(server, person):
    ann, ben = person(server), person(server)
    room = gather(ann, ben)
    tab = person(server, cookies=ben.browser.cookies)
    assert tab.enter(room)["you"] == ben.room["you"]
    ben.drop()
    tab.move()
    ann.until(lambda room: "W" not in room["waiting_for"])
    assert not ann.room["seats"]["W"]["away"]


def test_a_computer_covers_for_someone_away_until_they_are_back(server, person, monkeypatch):
    monkeypatch.setattr(clock, "GRACE", 0.05)
    ann, ben = person(server), person(server)
    room = gather(ann, ben)
    ben.drop()
    ann.until(lambda room: room["seats"]["W"]["covered"])
    play_deal(ann)
    ben.enter(room)
    assert (ben.room["you"]["seat"], ben.room["seats"]["W"]["covered"]) == ("W", False)


def test_the_turn_timer_moves_for_someone_who_does_not(server, person, monkeypatch):
    monkeypatch.setattr(clock, "PACING", -9.95)
    ann = person(server)
    ann.create(friends=True, turn_seconds=10)
    ann.do("start")
    ann.until(lambda room: room["game"]["deal"]["phase"] != "passing")
    assert len(ann.hand["passed"]) == 3


def test_hints_are_private_and_follow_the_hosts_setting(server, person):
    ann, ben, watcher = person(server), person(server), person(server)
    watcher.enter(gather(ann, ben))
    decision = ann.hand["decision"]
    assert ann.ask("hint", decision=decision)["type"] == "hint"
    assert watcher.ask("hint", decision=decision)["code"] == "not-seated"
    ann.do("configure", options={"coaches": False})
    assert ann.ask("hint", decision=decision)["code"] == "no-coach"
    ben.do("ping")
    assert not any('"advice"' in text for text in ben.heard + watcher.heard)


def test_someone_removed_is_disconnected_and_kept_out(server, person):
    ann, ben = person(server), person(server)
    room = gather(ann, ben)
    ann.do("remove", member=ben.room["you"]["key"])
    assert ben.hear() == {"type": "gone", "reason": "removed"}
    assert ben.enter(room) == {"type": "gone", "reason": "removed"}
    assert ben.browser.get("/api/games").json() == {"games": []}


def test_each_person_gets_their_own_copy_of_a_finished_deal(server, person):
    ann, ben = person(server), person(server)
    gather(ann, ben)
    play_deal(ann, ben)
    store = server.services.store
    owners = [server.call(store.players.find(p.browser.cookies["hearts"])) for p in (ann, ben)]
    reviews = [player.room["game"]["sheet"][0]["review"] for player in (ann, ben)]
    assert server.call(store.archive.hand(owners[1].id, reviews[1])).seat == "W"
    assert server.call(store.archive.hand(owners[1].id, reviews[0])) is None


def test_a_short_code_finds_its_room_and_guessing_is_limited(server, person):
    ann, ben = person(server), person(server)
    room = ann.create(friends=True)
    code = ann.browser.get(f"/api/rooms/{room}/invite").json()["code"]
    typed = f" {code[:3].lower()}-{code[3:]} "
    assert ben.browser.post("/api/join", json={"code": typed}).json() == {"id": room}

    answers = [server.browser().post("/api/join", json={"code": "AAAAAA"}) for _ in range(30)]
    assert answers[0].json()["error"]["code"] == "unknown-code"
    assert answers[-1].status_code == 429
    assert int(answers[-1].headers["retry-after"]) >= 1


def test_a_private_link_moves_an_identity_once(server, person):
    ann, phone, thief = person(server), person(server), person(server)
    room = ann.create()
    token = ann.browser.post("/api/transfer").json()["link"].partition("/move#")[2]
    assert phone.browser.post("/api/transfer/accept", json={"token": token}).status_code == 204
    assert phone.enter(room)["game"] == ann.room["game"]
    assert thief.browser.post("/api/transfer/accept", json={"token": token}).status_code == 404
    assert thief.enter(room)["reason"] == "private"


@pytest.mark.parametrize("name", ["", "x" * 150])
def test_a_bad_name_is_refused_before_any_room_is_made(server, name):
    browser = server.browser()
    answer = browser.post("/api/rooms", json={"friends": True, "name": name + " "})
    assert answer.status_code == 400
    assert "name" in answer.json()["error"]["message"].lower()
    assert browser.get("/api/games").json() == {"games": []}
