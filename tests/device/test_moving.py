"""History on its way from a device to a server, and from a file to either."""

import pytest

from hearts.rules.house import HouseRules
from tests.releases.make import get, keep_an_evening, post
from tests.support.device import Storage, open_tab
from tests.support.history import file_game, whole_game
from tests.support.player import play_deal
from tests.support.server import running_server

SUMS = ("games", "wins", "hands", "points_per_hand")


@pytest.fixture
def tab():
    with open_tab(Storage()) as opened:
        yield opened


@pytest.fixture
def server(tmp_path, database_url):
    with running_server(tmp_path, database=database_url) as running:
        yield running


def deliver(tab, browser, *, receipt=True):
    """One round of what `web/src/offline/together.ts` does. Returns how many hands were new."""
    unsent = get(tab.browser, "device/unsent")
    added = post(browser, "account/import?correcting=true", **unsent["export"])["hands"]
    if receipt:
        tab.browser.post("/api/device/sent", json={"through": unsent["through"]}).raise_for_status()
    return added


def history(browser):
    """All that an export holds of finished play, but for grades; and its sums."""
    export, progress = get(browser, "account/export"), get(browser, "progress")
    hands = sorted((hand | {"grades": None} for hand in export["hands"]), key=lambda h: h["id"])
    return export["games"], export["scores_only"], hands, [progress[name] for name in SUMS]


def tap(browser, *taps):
    table = post(browser, "real/taps", taps=[{"id": f"later{n}"} | t for n, t in enumerate(taps)])
    assert not table["refused"]


def a_game_and_its_export(server):
    browser = server.browser()
    browser.get("/api/status")
    file_game(server, browser.cookies["hearts"], whole_game(HouseRules(target=25)))
    return browser, get(browser, "account/export")


def test_hands_join_the_servers_history_once_however_often_they_are_sent(tab, server):
    browser = server.browser()
    tab.create(rules={"target": 25})
    play_deal(tab)
    keep_an_evening(tab.browser)
    assert deliver(tab, browser, receipt=False) == 2
    assert deliver(tab, browser) == 0
    assert get(tab.browser, "device/unsent")["through"] is None
    while not tab.room["game"]["over"]:
        tab.do("next", deal=tab.deal["serial"])
        play_deal(tab)
        assert deliver(tab, browser) == 1
    assert history(browser) == history(tab.browser)
    assert get(browser, "progress")["games"] == 1
    post(browser, "review", source={"kind": "own", "id": tab.room["game"]["sheet"][0]["review"]})


def test_a_hand_finished_during_a_delivery_is_sent_by_the_next(tab, server):
    tab.create()
    play_deal(tab)
    through = get(tab.browser, "device/unsent")["through"]
    tab.do("next", deal=tab.deal["serial"])
    play_deal(tab)
    tab.browser.post("/api/device/sent", json={"through": through})
    assert deliver(tab, server.browser()) == 2


def test_a_correction_follows_its_hand_but_an_old_file_does_not_undo_it(tab, server):
    browser = server.browser()
    tap(tab.browser, {"type": "scores", "scores": {"N": 0, "E": 13, "S": 13, "W": 0}})
    deliver(tab, browser)
    old = get(browser, "account/export")
    again = {"id": "again", "type": "scores", "scores": {"N": 0, "E": 25, "S": 1, "W": 0}}
    tap(tab.browser, {"id": "back", "type": "undo"}, again)
    assert deliver(tab, browser) == 0
    assert post(browser, "account/import", **old) == {"hands": 0}
    assert history(browser) == history(tab.browser)
    assert get(browser, "progress")["points_per_hand"] == 1


def test_a_real_table_moves_to_the_device_as_it_stands(tab, server):
    browser = server.browser()
    keep_an_evening(browser)
    for _ in range(2):
        tab.browser.post("/api/device/real", json=get(browser, "account/real")).raise_for_status()
    here, there = (post(each, "real/open") for each in (tab.browser, browser))
    assert here == there
    assert here["entries"]


def test_answers_pass_both_ways(tab, server):
    browser = server.browser()
    answer = {"theme": "duck", "solved": True, "difficulty": None, "answered_at": 1.0}
    post(browser, "account/import", version=1, answers=[answer | {"id": "there"}])
    post(tab.browser, "account/import", version=1, answers=[answer | {"id": "here"}])
    deliver(tab, browser)
    post(tab.browser, "account/import", **get(browser, "account/answers"))
    for side in (browser, tab.browser):
        assert {each["id"] for each in get(side, "account/export")["answers"]} == {"here", "there"}


def test_an_export_moves_a_history_whole_even_without_its_ids(tab, server):
    browser, export = a_game_and_its_export(server)
    assert post(tab.browser, "account/import", **export) == {"hands": len(export["hands"])}
    assert history(tab.browser) == history(browser)
    for hand in export["hands"]:
        del hand["id"]
    assert post(browser, "account/import", **export) == {"hands": 0}
    assert post(server.browser(), "account/import", **export) == {"hands": len(export["hands"])}


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda export: export.update(version=2), "version"),
        (lambda export: export["hands"][-1]["record"]["plays"].pop(), "52 cards"),
        (lambda export: export["hands"][-1]["record"].pop("seat"), "seat"),
        (lambda export: export["hands"][-1]["notes"].update(computers={"N": "x"}), "computers"),
        (lambda export: export["games"][0]["scores"].pop("N"), "scores"),
    ],
)
def test_a_faulty_export_is_named_and_none_of_it_is_kept(tab, tmp_path, spoil, named):
    with running_server(tmp_path) as server:
        _, export = a_game_and_its_export(server)
    spoil(export)
    refusal = tab.browser.post("/api/account/import", json=export)
    assert refusal.status_code == 400
    assert named in refusal.json()["error"]["message"]
    assert history(tab.browser)[:3] == ([], [], [])
