"""One person and three computers, over the real socket."""

import json

import pytest

import hearts
from tests.support.player import Player, play_deal
from tests.support.server import running_server


def filed_hand(server, player, review):
    store = server.services.store
    owner = server.call(store.players.find(player.browser.cookies["hearts"]))
    return server.call(store.archive.hand(owner.id, review))


def test_a_game_is_played_to_its_end_and_filed(start, person, database_url):
    server = start(database=database_url)
    ann = person(server)
    ann.create(rules={"target": 25})
    play_deal(ann)
    while not ann.room["game"]["over"]:
        ann.do("next", deal=ann.deal["serial"])
        play_deal(ann)

    for row in ann.room["game"]["sheet"]:
        hand = filed_hand(server, ann, row["review"])
        assert hearts.replay(dict(hand.record)).scores == row["scores"]
        assert hand.points == row["scores"]["S"]
        assert hand.notes["covered"] == []
    totals = server.call(server.services.store.archive.totals(hand.player))
    assert (totals.games, totals.wins) == (1, int("S" in ann.room["game"]["winners"]))
    assert ann.browser.get("/api/games").json() == {"games": []}


def test_a_move_and_the_computers_answers_take_one_commit(server, person):
    ann = person(server)
    room = ann.create()
    ann.move()
    before = server.call(server.services.store.rooms.read(room)).room.sequence
    ann.move()
    assert server.call(server.services.store.rooms.read(room)).room.sequence == before + 1
    assert ann.hand["to_act"]


def test_a_restart_resumes_the_same_position(tmp_path):
    with running_server(tmp_path) as server, Player(server.browser()) as ann:
        room = ann.create()
        for _ in range(4):
            ann.move()
    with (
        running_server(tmp_path) as server,
        Player(server.browser(cookies=ann.browser.cookies)) as again,
    ):
        (listed,) = again.browser.get("/api/games").json()["games"]
        assert (listed["id"], listed["deal"], listed["seat"]) == (room, 1, 2)
        assert again.enter(room)["game"] == ann.room["game"]


def test_a_repeated_command_is_done_once(server, person):
    ann = person(server)
    ann.create()
    request = ann.choice() | {"id": "twice"}
    assert ann.reply_to(ann.send(request))["type"] == "ack"
    after = ann.room
    assert ann.reply_to(ann.send(request))["code"] == "repeated"
    assert ann.room == after


def test_stale_and_illegal_commands_get_a_reason_and_a_fresh_view(server, person):
    ann = person(server)
    ann.create()
    stale = ann.choice()
    ann.move()
    before = ann.room
    not_held = ann.choice() | {"card": ann.hand["passed"][0]}
    for request in (stale, not_held):
        ann.room = None
        refusal = ann.reply_to(ann.send(request))
        assert refusal["type"] == "refusal"
        assert refusal["message"].endswith(".")
        assert ann.room == before


@pytest.mark.parametrize(
    "text", ["", "{", "[]", "null", b"\xff\x00", "[" * 5000, '{"type": "shuffle"}', '"\\ud800"']
)
def test_a_malformed_message_is_refused_and_play_goes_on(server, person, text):
    ann = person(server)
    ann.create()
    ann.socket.send(text)
    refusal = ann.hear()
    assert (refusal["type"], refusal["id"], refusal["code"]) == ("refusal", None, "malformed")
    ann.move()


def test_a_hint_is_legal_and_the_same_when_asked_again(start, person):
    ann = person(start(search_threads=1))
    ann.create()
    ann.move()
    first, second = (ann.ask("hint", decision=ann.hand["decision"])["advice"] for _ in range(2))
    assert first == second
    assert first["choice"][0] in ann.hand["legal"]
    unheld = ann.ask("hint", decision=ann.hand["decision"], cards=ann.hand["passed"][:1])
    assert unheld["type"] == "refusal"
    assert unheld["code"] != "internal"


def test_a_hint_is_noted_without_a_snapshot(server, person):
    ann = person(server)
    ann.create()
    before = len(ann.heard)
    assert ann.ask("hint", decision=ann.hand["decision"])["type"] == "hint"
    assert len(ann.heard) == before + 1
    unnoted = ann.room
    assert ann.enter(unnoted["room"]) == unnoted | {"sequence": unnoted["sequence"] + 1}


@pytest.mark.parametrize("room", ["nosuchroom", "%00", "%F0%9F%82%A1", "x" * 2000])
def test_an_unknown_room_says_so(start, person, room):
    assert person(start()).enter(room) == {"type": "gone", "reason": "unknown"}


def test_a_solo_game_is_private(server, person):
    room = person(server).create()
    stranger = person(server)
    stranger.enter(room)
    assert [json.loads(text) for text in stranger.heard] == [{"type": "gone", "reason": "private"}]
    assert stranger.browser.get(f"/api/rooms/{room}/invite").status_code == 404
    stranger.browser.delete(f"/api/games/{room}")
    assert server.call(server.services.store.rooms.read(room)).room.summary["people"][2]


def test_leaving_a_game_takes_it_off_the_list(server, person):
    ann = person(server)
    kept, left = ann.create(), ann.create()
    assert ann.browser.delete(f"/api/games/{left}").status_code == 204
    assert ann.hear() == {"type": "gone", "reason": "left"}
    assert [game["id"] for game in ann.browser.get("/api/games").json()["games"]] == [kept]
