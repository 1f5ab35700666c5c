import json
import re
from dataclasses import replace

import pytest

import hearts
from hearts import coach
from hearts.formats.record import Record, write_record
from hearts.formats.saved_game import parse_records
from hearts.messages import say
from hearts.rules.cards import codes
from hearts.rules.seats import Seat
from tests.support.history import NAMES, blundered, file_hand, moon
from tests.support.player import Player, gather, play_deal


@pytest.fixture
def own(server, browser):
    return {"kind": "own", "id": file_hand(server, browser.cookies["hearts"])}


def ask(browser, path, source, **more):
    return browser.post(f"/api/review{path}", json={"source": source, **more})


def grades_of(browser, source):
    lines = ask(browser, "/grades", source).raise_for_status().text.splitlines()
    return json.loads(lines[-1])["grades"]


def from_file(record, seat=None):
    return {"kind": "file", "record": record, "seat": seat}


def test_a_hand_played_at_the_table_can_be_reviewed_and_downloaded(browser):
    with Player(browser) as player:
        player.create()
        play_deal(player)
    [row] = player.room["game"]["sheet"]
    review = ask(browser, "", {"kind": "own", "id": row["review"]}).json()

    seen = [(p["seat"], p["card"], p["winning"]) for t in player.deal["tricks"] for p in t["plays"]]
    assert [(step["seat"], step["card"], step["winning"]) for step in review["steps"]] == seen
    for letter, seat in review["seats"].items():
        assert sorted(seat["held"]) == sorted(card for who, card, _ in seen if who == letter)
        assert seat["passed"] == review["seats"][seat["pass_to"]]["received"]
        assert seat["computer"] == (letter != review["seat"])
    assert hearts.replay(review["record"]).scores == row["scores"]
    game = browser.get(f"/api/history/{review['filing']['game']}")
    assert [record.scores for record in parse_records(game.text)] == [row["scores"]]


def test_grades_lead_with_the_worst_decision_and_are_kept(browser, own, quick_coach):
    grades = grades_of(browser, own)
    assert (grades["key"], grades["lost"]) == (blundered()[1], 12)
    assert "Q♠" in grades["lesson"]
    assert [each["trick"] for each in grades["decisions"]] == list(range(14))
    assert grades_of(browser, own) == grades
    assert [view.seat for view in quick_coach] == [Seat.S] * 14


def test_nobody_is_blamed_for_what_a_computer_played_for_them(server, browser):
    notes = {"covered": [-1, blundered()[1]]}
    source = {"kind": "own", "id": file_hand(server, browser.cookies["hearts"], notes=notes)}
    grades = grades_of(browser, source)
    assert (len(grades["decisions"]), grades["lost"], grades["key"]) == (12, 0, None)


def test_a_hand_is_private_until_shared_and_its_link_never_names_the_room(server, browser, own):
    stranger = server.browser()
    stranger.post("/api/rooms", json={}).raise_for_status()
    game = ask(browser, "", own).json()["filing"]["game"]
    for refused in (
        ask(stranger, "", own),
        ask(stranger, "/grades", own),
        ask(stranger, "/why", own, seat="N", decision=-1),
        ask(stranger, "/what-if", own, decision=-1, cards=["2C", "3C", "4C"]),
        stranger.get(f"/api/history/{game}/summary"),
        stranger.post(f"/api/history/{own['id']}/summary"),
        ask(stranger, "/replay", own, decision=-1),
        stranger.post(f"/api/hands/{own['id']}/share"),
        stranger.post("/api/puzzles", json={"id": f"{own['id']}.-1", "cards": ["2C"]}),
        stranger.get(f"/api/history/{game}"),
    ):
        assert refused.status_code == 404

    link = browser.post(f"/api/hands/{own['id']}/share").json()["link"]
    shared = {"kind": "shared", "token": link.rpartition("/shared/")[2]}
    stranger.delete(f"/api/hands/{own['id']}/share")
    seen = ask(stranger, "", shared)
    assert len(seen.json()["steps"]) == 52
    assert game.partition("-")[0] not in seen.text + link
    assert grades_of(stranger, shared) == grades_of(browser, own)

    browser.delete(f"/api/hands/{own['id']}/share")
    assert "stopped sharing" in ask(stranger, "", shared).json()["error"]["message"]


def test_a_computer_explains_its_own_cards_only(browser, own):
    steps = ask(browser, "", own).json()["steps"]
    place = next(at for at, step in enumerate(steps) if step["seat"] == "N")
    assert "Nora" in ask(browser, "/why", own, seat="N", decision=place).json()["text"]
    assert ask(browser, "/why", own, seat="E", decision=place).status_code == 400


def test_a_computers_reason_never_names_the_reader(browser, own, monkeypatch):
    def explain(view, cards, seed):
        return say("what-if-moon", seat=view.seat), say("what-if-moon", seat=Seat.S)

    monkeypatch.setattr(coach, "explain", explain)
    text = ask(browser, "/why", own, seat="N", decision=-1).json()["text"]
    assert text == "You shoot the moon. The real you shoots the moon."


def test_what_if_plays_the_better_card_on_the_real_deal(browser, own):
    record, place = blundered()
    [made] = [each for each in record.decisions(Seat.S) if each.play == place]
    duck = min(made.view.legal)
    answer = ask(browser, "/what-if", own, decision=place, cards=[duck.code]).json()
    line = answer["line"]
    assert [step["card"] for step in line["steps"][: place + 1]] == [
        card.code for card in (*record.plays[:place], duck)
    ]
    score = hearts.replay(line["record"]).scores["S"]
    assert (line["seats"]["S"]["score"], line["filing"]) == (score, None)
    assert re.match(rf"With the {duck.label}, you (still )?score {score}\b", answer["text"])

    barred = min(made.view.hand - made.view.legal).code
    refusal = ask(browser, "/what-if", own, decision=place, cards=[barred]).json()["error"]
    assert refusal["code"] == "follow-suit"


def test_a_moon_is_told_with_the_last_chance_to_stop_it(server, browser):
    record = moon()
    source = {"kind": "own", "id": file_hand(server, browser.cookies["hearts"], record)}
    story = grades_of(browser, source)["story"]
    assert story["text"].startswith(
        "Nora shot the moon, which gave you 26 points. Your last chance"
    )
    assert (record.plays[story["last_chance"]].code, story["stopper"]) == ("7S", "AS")
    assert grades_of(browser, source)["story"] == story


def test_a_friends_choices_are_not_explained_to_anyone_else(server, browser):
    notes = {"computers": {"N": "casual"}}
    source = {"kind": "own", "id": file_hand(server, browser.cookies["hearts"], notes=notes)}
    seats = ask(browser, "", source).json()["seats"]
    assert [letter for letter, seat in seats.items() if seat["askable"]] == ["N"]
    refusal = ask(browser, "/why", source, seat="E", decision=-1).json()["error"]
    assert refusal["code"] == "not-askable"


def test_friends_each_get_a_review_of_their_own_seat(server, browser):
    with Player(browser) as host, Player(server.browser()) as friend:
        room = gather(host, friend)
        play_deal(host, friend)
    mine, theirs = (
        {"kind": "own", "id": each.room["game"]["sheet"][0]["review"]} for each in (host, friend)
    )
    review = ask(friend.browser, "", theirs).json()
    assert (review["seat"], review["filing"]["table"]) == ("W", room)
    assert [letter for letter, seat in review["seats"].items() if seat["askable"]] == ["N", "E"]
    assert ask(friend.browser, "/grades", mine).status_code == 404
    assert mine["id"] not in "".join(friend.heard)

    browser.delete("/api/account")
    assert ask(friend.browser, "", theirs).json()["steps"] == review["steps"]


def test_a_move_taken_back_marks_the_hand(browser):
    with Player(browser) as player:
        player.create()
        player.move()
        player.until(lambda room: room["game"]["deal"]["hand"]["to_act"])
        player.do("undo", decision=player.hand["decision"])
        play_deal(player)
    [hand] = browser.get("/api/history").json()["games"][0]["hands"]
    assert hand["taken_back"]
    assert ask(browser, "", {"kind": "own", "id": hand["id"]}).json()["taken_back"]
    assert browser.get("/api/progress").json()["points_per_hand"] is None


def test_mistakes_in_a_replay_are_graded_but_not_set_as_practice(server, browser):
    hand = file_hand(server, browser.cookies["hearts"], kind="practice", taken_back=True)
    assert grades_of(browser, {"kind": "own", "id": hand})["lost"] == 12
    progress = browser.get("/api/progress").json()
    assert (progress["habits"], progress["to_practise"], progress["losses"]) == ([], 0, [])


def test_a_replay_resumes_at_the_decision_and_counts_in_no_average(browser, own):
    record, place = blundered()
    [made] = [each for each in record.decisions(Seat.S) if each.play == place]
    assert ask(browser, "/replay", own, decision=place - 1).status_code == 400
    with Player(browser) as player:
        player.enter(ask(browser, "/replay", own, decision=-1).json()["id"])
        assert (player.deal["phase"], player.hand["cards"]) == ("passing", codes(record.dealt[2]))
        player.enter(ask(browser, "/replay", own, decision=place).json()["id"])
        assert player.hand["legal"] == codes(made.view.legal)
        assert player.room["options"]["level"] == "casual"
        play_deal(player)
    progress = browser.get("/api/progress").json()
    assert (progress["games"], progress["hands"], progress["taken_back"]) == (0, 2, 1)
    assert progress["points_per_hand"] == record.result[Seat.S]
    games = browser.get("/api/history").json()["games"]
    assert [game["kind"] for game in games] == ["practice", "solo"]


def test_a_file_opens_as_people_save_it_and_any_seat_can_be_graded(browser, quick_coach):
    written = write_record(blundered()[0])
    text = json.dumps(written | {"plays": [card.lower() for card in written["plays"]]}, indent=1)
    opened = browser.post("/api/review/file", content=text.replace("\n", "\r\n").encode("utf-16"))
    assert opened.json() == {"records": [written]}
    assert ask(browser, "", from_file(written)).json()["seat"] == "S"
    assert len(grades_of(browser, from_file(written, "W"))["decisions"]) == 14
    assert {view.seat for view in quick_coach} == {Seat.W}
    assert browser.get("/api/progress").json()["hands"] == 0


def test_a_bad_file_is_refused_with_the_cause(browser):
    written = write_record(blundered()[0])
    bad = written | {"plays": ["ZZ", *written["plays"][1:]]}
    for complaint, reply in [
        ("empty", browser.post("/api/review/file", content=b"")),
        ("not a text file", browser.post("/api/review/file", content=b"\x89PNG\0" + b"[" * 99)),
        ("Line 2", browser.post("/api/review/file", content=b'{\n"pass": left}')),
        ("ZZ", browser.post("/api/review/file", content=json.dumps(bad))),
        ("ZZ", ask(browser, "/grades", from_file(bad))),
    ]:
        assert reply.status_code == 400
        assert complaint in reply.json()["error"]["message"]


@pytest.mark.parametrize("cards_entered", [0, 22, 52])
def test_a_real_table_hand_shows_only_what_was_seen(browser, cards_entered):
    full = blundered()[0]
    view = full.view(Seat.S, list(full.boards())[cards_entered])
    written = write_record(Record.of_view(view, full.result, NAMES))
    unseen = next(made.play for made in full.decisions(Seat.N)[2:] if made.play % 4)
    if cards_entered > unseen:
        written["plays"][unseen] = None
        written["takers"] = {str(unseen // 4 + 1): full.board.tricks[unseen // 4].winner.name}
    source = from_file(written, "N")

    review = ask(browser, "", source).json()
    assert (review["partial"], review["seat"]) == (True, "S")
    assert [step["card"] for step in review["steps"]] == written["plays"]
    known = {*written["plays"], *codes(view.dealt | view.received)}
    assert {card for seat in review["seats"].values() for card in seat["held"]} == known - {None}
    assert not any(seat["askable"] for seat in review["seats"].values())
    own_plays = sum(step["seat"] == "S" for step in review["steps"])
    assert len(grades_of(browser, source)["decisions"]) == 1 + own_plays
    assert ask(browser, "/replay", source, decision=-1).json()["error"]["code"] == "partial"
    other = ask(browser, "/what-if", source, decision=-1, cards=written["passed"]["S"])
    assert (review["all_known"], other.json()["error"]["code"]) == (False, "partial")


def test_a_passed_card_that_may_have_gone_by_unseen_is_not_shown_as_held(browser):
    full = blundered()[0]
    written = write_record(Record.of_view(full.view(Seat.S, full.board), full.result, NAMES))
    card, place = next(
        (card, place)
        for card in written["passed"]["S"]
        if (place := written["plays"].index(card)) % 4
    )
    written["plays"][place] = None
    written["takers"] = {str(place // 4 + 1): full.board.tricks[place // 4].winner.name}
    west = ask(browser, "", from_file(written)).json()["seats"]["W"]
    assert (len(west["held"]), card in west["held"], card in west["received"]) == (12, False, True)


def test_a_game_joined_late_downloads_with_each_hands_own_totals(server, browser):
    record = blundered()[0]
    later = replace(record, board=replace(record.board, scores=(3, 10, 13, 26)))
    source = {"kind": "own", "id": file_hand(server, browser.cookies["hearts"], later, number=3)}
    game = ask(browser, "", source).json()["filing"]["game"]
    assert parse_records(browser.get(f"/api/history/{game}").text) == [later]
