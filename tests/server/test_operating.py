"""Starting, overload, memory, metrics and expiry."""

import asyncio
import threading
import time
from contextlib import ExitStack

import pytest

from hearts import engine
from hearts.api.errors import ApiError
from hearts.server import search
from hearts.server.expiry import expire
from hearts.server.metrics import Metrics
from hearts.server.tables import Tables
from tests.support.player import play_deal
from tests.support.server import PATIENCE


def gauge(server, name):
    return server.services.metrics.registry.get_sample_value(name)


def test_a_game_is_played_without_search_while_the_engine_compiles(
    start, person, monkeypatch, cleanup
):
    compiled, warm_up = threading.Event(), engine.warm_up
    monkeypatch.setattr(engine, "warm_up", lambda: warm_up() or compiled.wait(PATIENCE))
    monkeypatch.setattr(search, "_LOADING_SECONDS", 0)
    ann = person(server := start(wait=False, search_threads=1))
    cleanup.callback(compiled.set)
    sample = server.services.metrics.registry.get_sample_value
    ann.create(level="expert")
    ann.move()
    assert ann.ask("hint", decision=ann.hand["decision"])["advice"]["choice"]
    assert sample("hearts_search_effort_sum", {"purpose": "move"}) == 0
    assert ann.browser.get("/api/status").json() == {"engine": "warming"}
    assert ann.browser.get("/healthz").status_code == 503
    compiled.set()
    server.call(server.services.search.warmed.wait())
    ann.ask("hint", decision=ann.hand["decision"])
    assert sample("hearts_search_effort_sum", {"purpose": "hint"}) == 1
    assert ann.browser.get("/healthz").status_code == 200


@pytest.mark.anyio
async def test_a_crowd_and_grades_wait_for_the_compiler(pool, store, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(engine, "warm_up", lambda: compiled.wait(PATIENCE))
    monkeypatch.setattr(search, "_LOADING_SECONDS", 0)
    tables, warming = Tables(store, pool, Metrics(), most=5000), asyncio.create_task(pool.warm_up())
    with ExitStack() as held:
        for number in range(4):
            await tables.ready()
            held.enter_context(tables.hold(f"room{number}"))
        waiting = [asyncio.create_task(each) for each in (tables.ready(), pool.queued(list))]
        assert not (await asyncio.wait(waiting, timeout=0.05))[0]
        compiled.set()
        assert await asyncio.gather(warming, *waiting) == [None, None, []]


def test_an_engine_that_cannot_start_is_reported(start, person, monkeypatch):
    monkeypatch.setattr(engine, "warm_up", lambda: 1 / 0)
    ann = person(start(wait=False))
    assert ann.enter("any")["code"] == "no-engine"
    assert ann.browser.get("/api/status").json() == {"engine": "failed"}
    assert ann.browser.get("/healthz").status_code == 503


def test_a_full_server_refuses_new_games_and_keeps_the_old(start, person):
    server = start(max_tables=1)
    ann, ben = person(server), person(server)
    earlier = ben.browser.post("/api/rooms", json={}).json()["id"]
    ann.create()
    refused = ben.browser.post("/api/rooms", json={})
    assert (refused.status_code, refused.json()["error"]["code"]) == (503, "full")
    ben.enter(earlier)
    ben.move()
    ann.move()


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr(engine, "warm_up", lambda: None)
    pool = search.SearchPool(1, Metrics())
    yield pool
    pool.close()


def test_a_lagging_server_refuses_new_games(pool, store):
    tables = Tables(store, pool, Metrics(), most=5000)

    def lag(seconds):
        for _ in range(100):
            tables.note_lag(seconds)

    lag(1)
    tables.check_capacity()
    with ExitStack() as held:
        for number in range(100):
            held.enter_context(tables.hold(f"room{number}"))
        lag(0.02)
        tables.check_capacity()
        lag(1)
        with pytest.raises(ApiError) as refusal:
            tables.check_capacity()
        assert refusal.value.code == "full"
        lag(0)
        tables.check_capacity()


def test_idle_tables_leave_memory_and_come_back(server, person):
    async def rest():
        server.services.tables.rest_idle(0)

    ann = person(server)
    ann.create()
    ann.move()
    assert gauge(server, "hearts_tables") == 1
    server.call(rest())
    assert (gauge(server, "hearts_tables"), gauge(server, "hearts_sockets")) == (0, 1)
    ann.move()
    assert gauge(server, "hearts_tables") == 1
    ann.drop()
    deadline = time.monotonic() + PATIENCE
    while gauge(server, "hearts_sockets") and time.monotonic() < deadline:
        time.sleep(0.01)
    assert gauge(server, "hearts_tables") == 0


def test_metrics_count_replies_and_name_no_room(start, person):
    ann = person(start(metrics=True))
    room = ann.create(level="expert")
    ann.move()
    text = ann.browser.get("/metrics").text
    assert "hearts_reply_seconds_count 1.0" in text
    assert 'hearts_search_effort_sum{purpose="move"} 0.0' in text
    assert room not in text


def test_expiry_ends_a_room_and_keeps_its_finished_hands(server, person):
    ann = person(server)
    room = ann.create()
    play_deal(ann)
    store = server.services.store
    server.call(expire(store, days=1))
    ann.do("next", deal=1)
    server.call(expire(store, days=0))
    assert ann.hear() == {"type": "gone", "reason": "expired"}
    assert ann.enter(room)["type"] == "gone"
    owner = server.call(store.players.find(ann.browser.cookies["hearts"]))
    assert server.call(store.archive.totals(owner.id)).hands == 1
