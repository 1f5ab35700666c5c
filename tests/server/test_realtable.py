import json
from itertools import count
from pathlib import Path

import pytest

import hearts
from hearts.tables import real_tables
from tests.support.realtable import DEALT, OPENING, SCORES, TRICKS
from tests.support.server import running_server

HAND = (OPENING, "across", *TRICKS)
NEARLY_OVER = {
    "type": "setup",
    "names": {"W": "Lena"},
    "totals": {"N": 10, "E": 10, "S": 10, "W": 90},
}
_ids = count()


def taps(*given):
    """Taps with ids of their own. A string is a typed line."""
    return [
        {
            "id": f"t{next(_ids)}",
            **({"type": "typed", "text": tap} if isinstance(tap, str) else tap),
        }
        for tap in given
    ]


def post(browser, path, **body):
    return browser.post(f"/api/{path}", json=body).raise_for_status().json()


def enter(browser, *given):
    return post(browser, "real/taps", taps=taps(*given))


def totals(browser):
    progress = browser.get("/api/progress").raise_for_status().json()
    return progress["hands"], progress["games"], progress["wins"]


@pytest.fixture
def browser(server):
    return server.browser()


def test_a_visitor_gets_a_blank_table_of_their_own(server, browser):
    enter(server.browser(), DEALT)
    table = post(browser, "real/open")
    assert (table["table"], table["stage"], table["entries"]["dealt"]) == (None, "dealt", [])


def test_a_batch_sent_again_counts_once_and_a_refused_tap_gets_its_reason(browser):
    batch = taps("3C", "zz", {"type": "undo"}, "9C")
    first = post(browser, "real/taps", taps=batch)
    assert list(first["refused"]) == [batch[1]["id"]]
    again = post(browser, "real/taps", taps=batch + taps("KC"))
    assert again["entries"]["dealt"] == ["9C", "KC"]


def test_advice_is_for_the_decision_named_and_waits_on_a_contradiction(browser):
    decision = enter(browser, OPENING, "across", "2C AC")["decision"]
    assert post(browser, "real/advice", decision=decision)["choice"][0] in ("3C", "9C", "KC")
    table = enter(browser, "8C")
    assert (table["decision"], table["coach"]) == (None, None)
    assert browser.post("/api/real/advice", json={"decision": decision}).status_code == 409


def test_the_advice_on_the_pass_stands_while_its_cards_are_tapped(browser):
    decision = enter(browser, DEALT)["decision"]
    assert enter(browser, "AH QS")["decision"] == decision
    assert len(post(browser, "real/advice", decision=decision)["choice"]) == 3
    assert enter(browser, {"type": "setup", "direction": "right"})["decision"] != decision


def test_a_finished_hand_is_reviewed_downloaded_and_counted(browser):
    table = enter(browser, *HAND)
    source = {"kind": "own", "id": table["sheet"][0]["review"]}
    assert browser.post("/api/review", json={"source": source}).is_success
    (record,) = browser.get(f"/api/history/{table['game']}").json()["records"]
    assert list(record["dealt"]) == ["S"]
    assert tuple(hearts.replay(record).scores.values()) == SCORES
    assert totals(browser) == (1, 0, 0)


def test_undoing_the_last_card_takes_the_hand_and_the_game_out_of_the_history(browser):
    assert enter(browser, NEARLY_OVER, *HAND)["winners"] == ["S"]
    assert totals(browser) == (1, 1, 1)
    enter(browser, {"type": "undo"})
    assert totals(browser) == (0, 0, 0)


def test_a_corrected_hand_keeps_its_link_and_an_unchanged_one_its_grades(server, browser):
    hand = enter(browser, *HAND)["sheet"][0]["review"]
    token = post(browser, f"hands/{hand}/share")["link"].rpartition("/")[2]
    source = {"kind": "shared", "token": token}
    browser.post("/api/review/grades", json={"source": source}).raise_for_status()
    graded = browser.get("/api/history").json()

    enter(browser, {"type": "undo"})
    enter(browser, HAND[-1])
    assert browser.get("/api/history").json() == graded
    enter(browser, {"type": "undo"})
    enter(browser, {"type": "setup", "names": {"W": "Lena"}}, HAND[-1])
    assert "Lena" in server.browser().post("/api/review", json={"source": source}).text


def test_hands_kept_by_typed_scores_count_in_progress(browser):
    scores = {"type": "scores", "scores": {"N": 5, "E": 6, "S": 2, "W": 13}}
    table = enter(browser, NEARLY_OVER, scores)
    assert totals(browser) == (1, 1, 1)
    progress = browser.get("/api/progress").json()
    assert (progress["points_per_hand"], progress["ungraded"]) == (2, 0)
    (game,) = browser.get("/api/history").json()["games"]
    assert (game["id"], game["result"]["total"]) == (table["game"], 12)
    export = browser.get("/api/account/export").json()
    assert ([hand["points"] for hand in export["scores_only"]], export["hands"]) == ([2], [])
    enter(browser, {"type": "undo"})
    assert totals(browser) == (0, 0, 0)


def test_the_home_page_lists_a_game_from_its_first_card_until_it_ends_or_is_left(browser):
    def listed():
        return [(game["mode"], game["deal"]) for game in browser.get("/api/games").json()["games"]]

    enter(browser, NEARLY_OVER)
    assert listed() == []
    enter(browser, *HAND[:-1])
    assert listed() == [("real", 1)]
    enter(browser, HAND[-1])
    assert listed() == []
    table = enter(browser, {"type": "undo"})["table"]
    browser.delete(f"/api/games/{table}").raise_for_status()
    assert listed() == []


def test_a_new_game_keeps_the_names_and_the_history_but_no_late_taps(browser):
    old = enter(browser, NEARLY_OVER, *HAND)["table"]
    new = post(browser, "real/new-game", table=old)
    assert (new["names"]["W"], new["totals"]["W"], new["can_undo"]) == ("Lena", 0, False)
    assert post(browser, "real/new-game", table=old)["table"] == new["table"] != old
    late = post(browser, "real/taps", table=old, taps=taps("3C"))
    assert (len(late["refused"]), late["entries"]["dealt"]) == (1, [])
    assert totals(browser) == (1, 1, 1)


def test_a_game_counts_though_more_was_entered_and_that_goes_into_the_next(browser):
    later = ({"type": "next"}, *HAND, {"type": "next"}, "3C")
    old = enter(browser, NEARLY_OVER, *HAND, *later)
    assert (old["winners"], old["totals"]["W"], totals(browser)) == (["S"], 110, (1, 1, 1))
    new = post(browser, "real/new-game", table=old["table"])
    assert (new["winners"], new["totals"]["W"], new["entries"]["dealt"]) == ([], 20, ["3C"])
    assert totals(browser) == (2, 1, 1)


def test_a_penalty_that_ends_the_game_is_counted_and_downloaded(browser):
    points = {"N": 0, "E": 0, "S": 0, "W": 80}
    table = enter(browser, *HAND, {"type": "penalty", "deal": 0, "points": points})
    assert totals(browser) == (1, 1, 1)
    (record,) = browser.get(f"/api/history/{table['game']}").json()["records"]
    assert record["penalty"] == points


def test_taps_that_the_first_release_left_waiting_in_a_browser_are_taken(browser):
    kept = Path(__file__).parents[2] / "web/src/realtable/kept-by-0.1.0.json"
    table = post(browser, "real/taps", taps=json.loads(kept.read_bytes())["queue"])
    assert (table["refused"], table["names"]["W"]) == ({}, "Lena")
    assert (table["totals"]["N"], table["entries"]["dealt"]) == (13, ["QS", "TH"])


def test_a_game_that_ended_on_an_earlier_night_gives_way(browser, monkeypatch):
    monkeypatch.setattr(real_tables, "_NIGHT_SECONDS", -1)
    enter(browser, NEARLY_OVER, *HAND[:-1])
    assert post(browser, "real/open")["stage"] == "plays"
    enter(browser, HAND[-1])
    assert post(browser, "real/open")["stage"] == "dealt"


def test_a_restart_loses_neither_the_entries_nor_undo(tmp_path):
    with running_server(tmp_path) as server:
        browser = server.browser()
        earlier = enter(browser, *HAND[:5])
        latest = enter(browser, HAND[5])
    with running_server(tmp_path) as server:
        browser = server.browser(cookies=browser.cookies)
        assert post(browser, "real/open") == latest
        assert enter(browser, {"type": "undo"})["entries"] == earlier["entries"]


def test_two_servers_take_turns_with_one_table(start, postgres):
    database = postgres.fresh_url()
    one = start(database=database).browser()
    enter(one, "3C")
    other = start(database=database).browser(cookies=one.cookies)
    enter(other, "9C")
    assert enter(one, "KC")["entries"]["dealt"] == ["3C", "9C", "KC"]


@pytest.mark.parametrize(
    "tap", [{"type": "cards", "cards": ["1X"]}, {"type": "fly"}, {"type": "open", "deal": -1}]
)
def test_a_malformed_tap_changes_nothing(browser, tap):
    reply = browser.post("/api/real/taps", json={"taps": taps("3C", tap)})
    assert (reply.status_code, reply.json()["error"]["code"]) == (400, "malformed")
    assert post(browser, "real/open")["entries"]["dealt"] == []
