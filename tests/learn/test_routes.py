"""The course and the puzzles as a browser uses them, and what becomes of the progress."""

import json
import re

import pytest

from hearts.coach import Theme
from hearts.learn import collection, course
from hearts.rules.cards import codes
from hearts.rules.seats import Seat
from tests.support.history import blundered, file_hand, use_quick_coach
from tests.support.server import running_server

DUCKING = course.chapters()[Theme.DUCK].positions


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        use_quick_coach(patch)
        with running_server(tmp_path_factory.mktemp("learn")) as running:
            yield running


def visitor(server):
    browser = server.browser()
    browser.get("/api/status")
    return browser


@pytest.fixture
def browser(server):
    return visitor(server)


def send(browser, name, cards):
    return browser.post("/api/puzzles", json={"id": name, "cards": cards})


def answer(browser, puzzle, *, right):
    card = min(puzzle.right if right else puzzle.view.legal - puzzle.right - puzzle.given)
    return send(browser, puzzle.id, codes(puzzle.given | {card})).json()


def on_offer(browser, theme=""):
    return collection.puzzles()[browser.get(f"/api/puzzles?theme={theme}").json()["puzzle"]["id"]]


def standing(browser):
    """The positions solved in the first chapter, and the rating."""
    solved = browser.get("/api/learn").json()["chapters"][0]["solved"]
    return solved, browser.get("/api/puzzles").json()["rating"]


def cards_named(puzzle):
    del puzzle["scene"]["memory"]["out"]
    return set(re.findall(r'"([2-9TJQKA][CDHS])"', json.dumps(puzzle)))


def test_a_puzzle_holds_neither_its_answer_nor_an_unseen_card(browser):
    sent = browser.get("/api/puzzles").json()["puzzle"]
    view = collection.puzzles()[sent["id"]].view
    assert set(sent) == {"id", "scene", "given"}
    assert cards_named(sent).isdisjoint(codes(view.hidden - view.passed))
    assert len(sent["scene"]["tricks"]) == len(view.board.tricks)
    chapter = browser.get("/api/learn/duck").json()
    assert all(set(position) == set(sent) for position in chapter["positions"])


def test_only_the_first_answer_is_rated(browser):
    puzzle, (_, start) = on_offer(browser), standing(browser)
    assert on_offer(browser) == puzzle
    missed = answer(browser, puzzle, right=False)
    assert (missed["solved"], missed["idea"]["theme"]) == (False, puzzle.theme)
    assert missed["rating"]["value"] < start["value"]
    again = answer(browser, puzzle, right=True)
    assert (again["solved"], again["rating"]) == (True, None)
    assert standing(browser)[1] == missed["rating"]
    assert on_offer(browser) != puzzle
    assert answer(browser, on_offer(browser), right=True)["rating"]["solved"] == 1


def test_a_chapter_is_done_once_each_position_is_solved_and_is_not_rated(browser):
    assert not answer(browser, DUCKING[0], right=False)["solved"]
    assert standing(browser)[0] == 0
    for puzzle in DUCKING:
        assert browser.get("/api/learn").json()["next"] == "duck"
        assert answer(browser, puzzle, right=True)["solved"]
    assert browser.get("/api/learn").json()["next"] == "first-trick"
    assert standing(browser)[1]["tried"] == 0


def test_what_is_no_answer_is_refused_and_does_not_count(browser):
    passing, playing = on_offer(browser, "pass"), on_offer(browser, "duck")
    others = codes(passing.view.legal - passing.given)[:3]
    for refused, words in [
        (send(browser, passing.id, others), "already picked"),
        (send(browser, playing.id, codes(playing.view.hand)[:2]), "one card"),
        (send(browser, playing.id, codes(playing.view.hidden)[:1]), ""),
        (send(browser, "nothing", ["2C"]), "no such puzzle"),
        (browser.get("/api/learn/bridge"), "no such chapter"),
        (browser.get("/api/puzzles?theme=bridge"), "no such chapter"),
    ]:
        assert refused.is_client_error
        assert words in refused.json()["error"]["message"]
    assert standing(browser)[1]["tried"] == 0


def test_progress_is_exported_imported_moved_and_deleted(server, browser):
    fresh = standing(browser)
    answer(browser, DUCKING[0], right=True)
    answer(browser, on_offer(browser), right=True)
    earned, export = standing(browser), browser.get("/api/account/export").json()

    other = visitor(server)
    for _ in range(2):
        other.post("/api/account/import", json=export).raise_for_status()
    assert standing(other) == earned != fresh

    answer(other, DUCKING[1], right=True)
    token = browser.post("/api/transfer", json={}).json()["link"].split("#")[1]
    other.post("/api/transfer/accept", json={"token": token, "bring_games": True})
    assert standing(browser) == standing(other) == (2, earned[1])

    browser.delete("/api/account")
    assert standing(other) == fresh


def test_an_own_mistake_comes_back_with_only_what_the_player_knew(server, browser):
    assert browser.get("/api/puzzles?theme=mine").json()["puzzle"] is None
    record, place = blundered()
    [made] = [each for each in record.decisions(Seat.S) if each.play == place]
    hand = file_hand(server, browser.cookies["hearts"])
    browser.post("/api/review/grades", json={"source": {"kind": "own", "id": hand}})

    puzzle = browser.get("/api/puzzles?theme=mine").json()["puzzle"]
    scene, name = puzzle["scene"], puzzle["id"]
    assert scene["legal"] == codes(made.view.legal)
    assert cards_named(puzzle).isdisjoint(codes(made.view.hidden - made.view.passed))

    barred = next(card for card in scene["cards"] if card not in scene["legal"])
    assert send(browser, name, [barred]).json()["error"]["message"] == scene["refusal"]
    assert send(visitor(server), name, ["QS"]).status_code == 404
    assert browser.get("/api/puzzles").json()["due"] == 1
    assert not send(browser, name, ["QS"]).json()["solved"]
    right = send(browser, name, scene["legal"][:1]).json()
    assert (right["solved"], right["own"]["chosen"], right["rating"]) == (True, ["QS"], None)
    assert browser.get("/api/puzzles?theme=mine").json()["puzzle"] is None
