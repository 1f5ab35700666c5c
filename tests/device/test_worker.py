"""The game with no server: what a device keeps, and what its tabs make of each other."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from hearts.device import worker
from hearts.device.search import OneThread
from hearts.history.grading import Grader
from hearts.store.migrations import REVISIONS
from tests.releases.make import FOLDER, get, keep_an_evening, post
from tests.support.device import Storage, open_tab
from tests.support.player import play_deal
from tests.support.server import PATIENCE


@pytest.fixture
def storage():
    return Storage()


@pytest.fixture
def tab(storage):
    with open_tab(storage) as opened:
        yield opened


def edited(image, statement):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.deserialize(image)
        return database.execute(statement).fetchall(), database.serialize()


def test_a_move_that_was_shown_outlasts_its_tab(storage):
    with open_tab(storage) as tab:
        room = tab.create()
        tab.move()
        tab.move()
        kept, shown = Storage(storage.image), tab.hand
    with open_tab(kept) as tab:
        tab.enter(room)
        assert tab.hand == shown
        assert len(shown["cards"]) == 12
        assert tab.ask("hint", decision=shown["decision"])["advice"]["choice"][0] in shown["legal"]


def test_with_storage_full_a_move_is_neither_shown_nor_kept_until_there_is_room(storage, tab):
    tab.create()
    before, move = tab.hand, tab.choice() | {"id": "once"}
    storage.full = True
    refusal = tab.reply_to(tab.send(move))
    assert refusal["code"] == "unavailable"
    assert "storage is full" in refusal["message"]
    assert tab.hand == before
    assert tab.browser.post("/api/rooms", json={}).status_code == 503
    assert len(get(tab.browser, "games")["games"]) == 1
    storage.full = False
    assert tab.reply_to(tab.send(move))["type"] == "ack"
    assert tab.hand != before


def test_of_two_tabs_that_answer_one_decision_the_first_to_save_wins(storage, tab):
    room = tab.create()
    with open_tab(storage) as other:
        other.enter(room)
        storage.before_next_save = other.move
        late = tab.ask("pass", decision=tab.hand["decision"], cards=tab.hand["legal"][-3:])
        assert late["type"] == "refusal"
        tab.until(lambda _: tab.hand == other.hand)
        tab.move()
        other.hear_of_other_tabs()
        other.until(lambda _: other.hand == tab.hand)


def test_two_tabs_that_save_different_games_at_once_keep_both(storage, tab):
    first = tab.create()
    with open_tab(storage) as other:
        storage.before_next_save = other.create
        last = tab.create()
        listed = {game["id"] for game in get(other.browser, "games")["games"]}
        assert listed == {first, last, other.room["room"]}


def test_what_needs_a_server_says_so(tab):
    refusal = tab.browser.post("/api/join", json={"code": "BCDFGH"})
    assert refusal.status_code == 501
    assert "needs a Hearts server" in refusal.json()["error"]["message"]
    assert tab.enter("elsewhere") == {"type": "gone", "reason": "unknown"}


def test_a_later_releases_games_are_refused_and_left_untouched(storage, tab):
    tab.create()
    tab.drop()
    assert get(tab.browser, "games")["games"]
    _, later = edited(storage.image, "UPDATE hearts_version SET version_num = '9999'")
    with open_tab(newer := Storage(later)) as old:
        for _ in range(2):
            assert old.browser.post("/api/rooms", json={}).json()["error"]["code"] == "outdated"
    assert newer.image == later


def test_an_image_with_an_earlier_schema_is_migrated():
    storage = Storage((FOLDER / "0.1.0.sqlite3").read_bytes())
    before, _ = edited(storage.image, "SELECT id, record FROM hands")
    with open_tab(storage) as tab:
        tab.create()
    assert edited(storage.image, "SELECT * FROM hearts_version")[0] == [(REVISIONS[-1],)]
    assert edited(storage.image, "SELECT id, record FROM hands")[0] == before


def test_deleting_leaves_nothing_in_the_image(storage, tab):
    keep_an_evening(tab.browser)
    tab.create(name="Wilhelmina")
    assert b"Wilhelmina" in storage.image
    tab.browser.delete("/api/account").raise_for_status()
    tab.drop()
    assert b"Wilhelmina" not in storage.image
    assert get(tab.browser, "progress")["hands"] == 0


def test_only_the_logs_of_games_that_are_over_or_left_expire(storage, monkeypatch):
    with open_tab(storage) as tab:
        left = tab.create()
        play_deal(tab)
        tab.browser.delete(f"/api/games/{left}")
        real = post(tab.browser, "real/taps", taps=[{"id": "a", "type": "typed", "text": "2C"}])
        unfinished = tab.create()
    monkeypatch.setattr(worker, "_SETTLING_SECONDS", 0)
    monkeypatch.setattr(worker, "_FINISHED_SECONDS", -1)
    with open_tab(storage) as tab:
        while get(tab.browser, "progress")["ungraded"]:
            pass
        assert get(tab.browser, "progress")["hands"] == 1
    rooms, _ = edited(storage.image, "SELECT id FROM rooms")
    assert {room for (room,) in rooms} == {real["table"], unfinished}


def test_a_tab_killed_while_it_grades_soon_leaves_the_hand_to_the_next(storage, monkeypatch):
    begun = threading.Event()

    async def unfinished(*_):
        begun.set()
        await asyncio.Future()

    with open_tab(storage) as tab:
        tab.create()
        play_deal(tab)
    monkeypatch.setattr(worker, "_SETTLING_SECONDS", 0)
    monkeypatch.setattr(Grader, "_grade", unfinished)
    with open_tab(storage):
        assert begun.wait(PATIENCE)
    [(held_for,)], _ = edited(storage.image, "SELECT grade_at - strftime('%s', 'now') FROM hands")
    assert held_for < 15


def test_grading_waits_while_someone_waits_at_a_table():
    async def scenario():
        search, done = OneThread(), []
        with search.awaited():
            grading = asyncio.create_task(search.queued(lambda: done.append("grade")))
            await asyncio.sleep(0.01)
            await search.run(lambda _: done.append("move"), "move")
        await grading
        return done

    assert asyncio.run(scenario()) == ["move", "grade"]
