"""Every release's database still opens, whole. A fixture is never changed once it is released."""

import json
import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version

import pytest

from hearts import rooms
from hearts.store.backup import restore
from tests.releases.make import FOLDER, post, seen_by
from tests.support.player import Player, play_deal
from tests.support.server import running_server

RELEASES = sorted(file.stem for file in FOLDER.glob("*.sqlite3"))
STORED_PROSE = "0.1.0"
"""The one release that stored grades as finished English."""
WORDED = ("lesson", "comment", "advice")


def like(value, earlier):
    """`value` without the fields that have been added since `earlier`."""
    if isinstance(value, dict) and isinstance(earlier, dict):
        return {name: like(value[name], earlier[name]) for name in earlier if name in value}
    if isinstance(value, list) and isinstance(earlier, list) and len(value) == len(earlier):
        return list(map(like, value, earlier))
    return value


def without_wording(value):
    """Grades are stored as messages, whose words may change: what counts is that each is said."""
    if isinstance(value, dict):
        return {k: bool(v) if k in WORDED else without_wording(v) for k, v in value.items()}
    return list(map(without_wording, value)) if isinstance(value, list) else value


@pytest.fixture(params=RELEASES)
def release(request, tmp_path):
    """A copy of the release's database, and what its players saw in it."""
    file = shutil.copy(FOLDER / f"{request.param}.sqlite3", tmp_path / "hearts.sqlite3")
    seen = json.loads((FOLDER / f"{request.param}.json").read_text())
    return file, seen | {"release": request.param}


def test_this_version_has_a_fixture():
    assert version("hearts-table") in RELEASES, "run python -m tests.releases.make"


def test_every_stored_event_replays(release):
    query = (
        "SELECT room, events FROM log JOIN rooms ON room = id"
        " WHERE kind != 'real' ORDER BY log.sequence"
    )
    loaded = {}
    with closing(sqlite3.connect(release[0])) as database:
        for room, events in database.execute(query):
            loaded[room] = rooms.load(map(rooms.from_json, json.loads(events)), loaded.get(room))
    assert sorted(room.over for room in loaded.values()) == [False, False, True]


def test_players_find_everything_as_they_left_it_and_play_on(release, database_url, tmp_path):
    file, expected = release
    exact = expected["release"] == STORED_PROSE
    if not database_url.startswith("sqlite"):
        restore(file, database_url)
    with (
        running_server(tmp_path, database=database_url, expire_days=10**6) as server,
        Player(server.browser()) as ann,
        Player(server.browser()) as ben,
    ):
        for player, (secret, saw) in zip((ann, ben), expected["people"].items(), strict=True):
            player.browser.cookies["hearts"] = secret
            sees = like(seen_by(player, saw["tables"]), saw)
            assert sees == saw if exact else without_wording(sees) == without_wording(saw)
        play_deal(ann, ben)

        saw = expected["people"][ann.browser.cookies["hearts"]]
        ann.enter(list(saw["tables"])[1])
        play_deal(ann)
        undone = post(ann.browser, "real/taps", taps=[{"id": "later", "type": "undo"}])
        assert undone["entries"] != saw["real_table"]["entries"]
        for game in ann.browser.get("/api/history").json()["games"]:
            for hand in game["hands"]:
                post(ann.browser, "review", source={"kind": "own", "id": hand["id"]})
        post(server.browser(), "review", source={"kind": "shared", "token": expected["shared"]})
