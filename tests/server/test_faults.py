"""Things going wrong. An acknowledged move is never lost, and an unsaved one never acknowledged."""

import logging
import sys
import threading
from contextlib import suppress

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.serving import ServerProcess
from hearts import engine
from hearts.server import client_socket
from hearts.server.logs import DiscreetFormatter
from hearts.store import UnavailableError
from tests.support.player import Player, gather, play_deal
from tests.support.server import PATIENCE

# Their answers come to some 40 MB, several times what a connection buffers.
_BURSTS = 200


@pytest.fixture(scope="module")
def process(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('faults')}/hearts.sqlite3"
    with ServerProcess(database, "--search-threads", "0") as server:
        yield server


@pytest.fixture
def ann(process):
    if not process.process.is_running():
        process.launch()
    with httpx.Client(base_url=process.url, trust_env=False) as browser, Player(browser) as player:
        yield player


def test_kill_9_in_mid_trick_resumes_the_same_position(process, ann):
    room = ann.create()
    for _ in range(3):
        ann.move()
    before = ann.room
    process.kill()
    process.launch()
    assert ann.enter(room) == before
    ann.move()


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_on_a_full_disk_a_move_is_refused_until_there_is_room(process, ann):
    process.wait_until_healthy()
    room = ann.create()
    before, request = ann.room, ann.choice() | {"id": "again"}
    limits = process.process.rlimit(psutil.RLIMIT_FSIZE)
    process.process.rlimit(psutil.RLIMIT_FSIZE, (1, limits[1]))
    try:
        assert ann.reply_to(ann.send(request))["code"] == "unavailable"
        assert ann.enter(room) == before
        assert process.get("/healthz").status_code == 503
    finally:
        process.process.rlimit(psutil.RLIMIT_FSIZE, limits)
    assert process.get("/healthz").status_code == 200
    assert ann.reply_to(ann.send(request))["type"] == "ack"
    assert ann.hand["passed"] == request["cards"]
    assert sum("Moves cannot be saved" in line for line in process.output) == 1


def test_sigterm_drains_and_the_output_holds_no_secret(process, ann):
    room = ann.create()
    ann.move()
    assert process.terminate() == 0
    with pytest.raises(ConnectionClosed) as closed:
        ann.hear()
    assert closed.value.rcvd.code == 1012
    output = "\n".join(process.output)
    assert "Traceback" not in output
    assert room not in output
    assert ann.browser.cookies["hearts"] not in output


def test_draining_first_answers_the_command_in_hand(start, person, monkeypatch):
    server = start(search_threads=1)
    ann = person(server)
    ann.create(friends=True, level="expert")
    searching, choose = threading.Event(), engine.choose

    def slow(view, level, seed, effort, reading):
        searching.set()
        while not server.services.tables.draining:
            threading.Event().wait(0.01)
        return choose(view, level, seed, 0)

    monkeypatch.setattr(engine, "choose", slow)
    request = ann.send({"type": "start"})
    assert searching.wait(PATIENCE)
    server.call(server.services.tables.drain())
    assert ann.reply_to(request)["type"] == "ack"
    assert ann.browser.get("/healthz").json()["error"]["code"] == "stopping"


def test_a_commit_that_reported_failure_but_happened_reaches_everyone(server, person, monkeypatch):
    ann, ben = person(server), person(server)
    gather(ann, ben)
    append = server.services.store.rooms.append

    async def cut_off(*arguments):
        monkeypatch.undo()
        await append(*arguments)
        raise UnavailableError

    monkeypatch.setattr(server.services.store.rooms, "append", cut_off)
    request = ann.choice() | {"id": "again"}
    assert ann.reply_to(ann.send(request))["code"] == "unavailable"
    ben.until(lambda room: room["waiting_for"] == ["W"])
    assert ann.reply_to(ann.send(request))["code"] == "repeated"


def test_a_search_thread_that_hangs_is_replaced(start, person, monkeypatch, cleanup):
    server = start(search_threads=1)
    server.services.search.patience = 0.2
    released, threads, choose = threading.Event(), [], engine.choose
    cleanup.callback(released.set)

    def hang_once(view, level, seed, effort, reading):
        if effort:
            threads.append(threading.current_thread())
            if len(threads) == 1:
                released.wait(PATIENCE)
        return choose(view, level, seed, 0)

    monkeypatch.setattr(engine, "choose", hang_once)
    ann = person(server)
    ann.create(level="expert")
    ann.move()
    assert len(threads) > 1
    assert threads[0] not in threads[1:]


@pytest.mark.parametrize("illegal", [False, True])
def test_a_broken_engine_stalls_no_table_and_logs_no_card(
    start, person, monkeypatch, caplog, illegal
):
    def broken(view, *_, **__):
        if illegal:
            return (min(view.hidden),)
        raise RuntimeError(f"holding {sorted(view.hand)}")

    monkeypatch.setattr(engine, "choose", broken)
    ann = person(start(search_threads=1))
    ann.create(level="expert")
    play_deal(ann)
    errors = [record for record in caplog.records if record.levelno == logging.ERROR]
    assert errors
    for record in errors:
        record.exc_text = None
        assert str(record.exc_info[1]) not in DiscreetFormatter().format(record)


def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(server, person, monkeypatch):
    monkeypatch.setattr(client_socket, "UNREAD_MESSAGES", 5)
    server.services.limits.commands.burst = 10**6
    ann, ben = person(server), person(server)
    room = gather(ann, ben)
    ben.enter(room, max_queue=1)
    ann.move()
    for _ in range(_BURSTS):
        # Each refusal comes with a snapshot, and so they fill the connection's buffers.
        with suppress(ConnectionClosed):
            for _ in range(100):
                ben.send({"type": "next", "deal": 0})
        ann.do("ping")
        if ann.room["seats"]["W"]["away"]:
            break
    assert ann.room["seats"]["W"]["away"]
    ben.enter(room)
    play_deal(ann, ben)
    assert ann.room["game"]["sheet"][0]["scores"] == ben.room["game"]["sheet"][0]["scores"]
