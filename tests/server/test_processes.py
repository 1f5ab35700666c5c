"""Several servers on one PostgreSQL database, with no sticky routing."""

import threading

import pytest

from benchmarks.serving import ServerProcess
from hearts import engine
from hearts.rooms import clock
from tests.support.player import gather, play_deal
from tests.support.server import PATIENCE


@pytest.fixture
def shared_url(postgres):
    return postgres.fresh_url()


@pytest.fixture
def pair(start, shared_url):
    return [start(database=shared_url, search_threads=1) for _ in range(2)]


def test_four_passes_at_once_all_count_and_the_deal_is_played_out(pair, person):
    players = [person(pair[place % 2]) for place in range(4)]
    gather(*players)
    passes = [player.choice() for player in players]
    sent = [player.send(request) for player, request in zip(players, passes, strict=True)]
    for player, request in zip(players, sent, strict=True):
        assert player.reply_to(request)["type"] == "ack"
    for place, player in enumerate(players):
        player.until(lambda room: room["game"]["deal"]["phase"] == "playing")
        assert player.hand["received"] == passes[place - 1]["cards"]
    play_deal(*players)
    assert len({str(player.room["game"]["totals"]) for player in players}) == 1


def test_two_claims_on_one_seat_leave_one_sitter(pair, person):
    room = person(pair[0]).create(friends=True)
    rivals = [person(server) for server in pair]
    for rival in rivals:
        rival.enter(room)
    sent = [rival.send({"type": "sit", "seat": "N"}) for rival in rivals]
    replies = [rival.reply_to(request) for rival, request in zip(rivals, sent, strict=True)]
    assert sorted(reply.get("code", "ok") for reply in replies) == ["ok", "seat-taken"]


def test_a_command_resent_to_another_process_is_done_once(pair, person):
    ann = person(pair[0])
    room = ann.create()
    request = ann.choice() | {"id": "twice"}
    ann.reply_to(ann.send(request))
    after = ann.room
    ann.enter(room, pair[1].url)
    assert ann.reply_to(ann.send(request))["code"] == "repeated"
    assert ann.room == after


def test_a_computers_reply_after_a_take_over_is_thrown_away(pair, person, monkeypatch):
    ann, ben = person(pair[0]), person(pair[1])
    ben.enter(ann.create(friends=True, level="expert"))
    searching, resume, choose = threading.Event(), threading.Event(), engine.choose

    def slow(view, level, seed, effort, reading):
        searching.set()
        resume.wait(PATIENCE)
        return choose(view, level, seed, 0)

    monkeypatch.setattr(engine, "choose", slow)
    pair[0].services.search.patience = PATIENCE
    request = ann.send({"type": "start"})
    assert searching.wait(PATIENCE)
    ben.do("sit", seat="N")
    resume.set()
    assert ann.reply_to(request)["type"] == "ack"
    ben.until(lambda room: room["game"])
    assert (ben.hand["passed"], ben.hand["to_act"]) == ([], True)


def test_when_a_process_dies_its_players_and_clocks_carry_on_elsewhere(
    start, person, shared_url, monkeypatch
):
    survivor = start(database=shared_url)
    ann, ben, cat = (person(survivor) for _ in range(3))
    with ServerProcess(shared_url, "--search-threads", "0") as doomed:
        ben.browser.base_url = cat.browser.base_url = doomed.url
        room = gather(ann, ben, cat)
        ben.move()
        passed = ben.hand["passed"]
        doomed.kill()
    monkeypatch.setattr(clock, "LEASE", 0.1)
    monkeypatch.setattr(clock, "GRACE", 0.1)
    ben.enter(room, survivor.url)
    assert ben.hand["passed"] == passed
    ann.until(lambda room: room["seats"]["N"]["covered"])
    play_deal(ann, ben)


def test_a_database_restart_loses_nothing_and_stalls_nobody(pair, person, postgres):
    ann, ben = person(pair[0]), person(pair[1])
    gather(ann, ben)
    ann.move()
    request = ben.choice() | {"id": "again"}
    postgres.stop()
    try:
        assert ben.reply_to(ben.send(request))["code"] == "unavailable"
        assert ben.browser.get("/healthz").status_code == 503
        assert ben.browser.post("/api/rooms", json={}).json()["error"]["code"] == "unavailable"
    finally:
        postgres.start()
    assert ben.reply_to(ben.send(request))["type"] == "ack"
    ann.until(lambda room: room["game"]["deal"]["phase"] == "playing")
    assert ann.hand["passed"] == ben.hand["received"]
    assert ben.browser.get("/healthz").status_code == 200
