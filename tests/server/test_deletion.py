"""Deleting one's data: nothing is left to read, and other tabs are told what happened."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.player import gather, play_deal


def stored_bytes(folder):
    return b"".join(file.read_bytes() for file in folder.glob("hearts.sqlite3*"))


def test_no_name_can_be_read_in_the_files_afterwards(server, person, tmp_path):
    ann, ben = person(server), person(server)
    ben.create(name="Benedikt")
    ann.create(name="Annabella")
    play_deal(ann)
    for friends in (False, True):
        left = ann.create(friends=friends, name="Annabella")
        ann.browser.delete(f"/api/games/{left}").raise_for_status()
    ann.create(friends=True, name="Annabella")
    setup = {"id": "1", "type": "setup", "names": {"W": "Annabella's aunt"}}
    ann.browser.post("/api/real/taps", json={"taps": [setup]}).raise_for_status()
    # As a build of SQLite that does not overwrite leaves it.
    with closing(sqlite3.connect(tmp_path / "hearts.sqlite3")) as database:
        database.executescript(
            "PRAGMA secure_delete = OFF; CREATE TABLE old AS SELECT * FROM log; DROP TABLE old"
        )
    assert b"Annabella" in stored_bytes(tmp_path)

    ann.browser.delete("/api/account").raise_for_status()

    assert b"Annabella" not in stored_bytes(tmp_path)
    assert b"Benedikt" in stored_bytes(tmp_path)
    ben.move()


@pytest.mark.parametrize("with_friend", [False, True])
def test_a_second_tab_is_told_of_the_deletion(start, person, database_url, with_friend):
    server = start(database=database_url)
    ann, ben = person(server), person(server)
    gather(ann, ben) if with_friend else ann.create()
    ann.browser.delete("/api/account").raise_for_status()
    assert ann.reply_to(None) == {"type": "gone", "reason": "erased"}
    if with_friend:
        ben.until(lambda room: room["seats"]["S"]["member"] is None)


def test_taps_from_a_second_tab_bring_no_deleted_game_back(server):
    browser = server.browser()
    tap = {"id": "1", "type": "typed", "text": "3C"}
    table = browser.post("/api/real/taps", json={"taps": [tap]}).json()["table"]
    browser.delete("/api/account").raise_for_status()
    late = browser.post("/api/real/taps", json={"table": table, "taps": [tap]}).json()
    assert late["table"] is None
    assert "deleted" in late["refused"]["1"]
