"""Make this version's fixture, on a real server: `python -m tests.releases.make`.

It writes `VERSION.sqlite3`, and `VERSION.json` with what each player could see in it. The same
pair in `devices` is what a browser with no server keeps.
"""

import json
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

from hearts.store.backup import back_up
from tests.support.device import Storage, open_tab
from tests.support.player import Player, gather, play_deal
from tests.support.realtable import OPENING, TRICKS
from tests.support.server import running_server

FOLDER = Path(__file__).parent
DEVICES = FOLDER / "devices"


def post(browser, path, **body):
    return browser.post(f"/api/{path}", json=body).raise_for_status().json()


def get(browser, path):
    return browser.get(f"/api/{path}").raise_for_status().json()


def only(value, *names):
    return {name: value[name] for name in names}


def table_of(player, room):
    """What a player sees at a table, without any wording."""
    player.enter(room)
    deal = player.deal
    return {
        "options": player.room["options"],
        "you": only(player.room["you"], "name", "seat"),
        "game": only(player.room["game"], "sheet", "totals", "over", "winners"),
        "tricks": [[play["card"] for play in trick["plays"]] for trick in deal["tricks"]],
        "hand": only(player.hand, "cards", "passed", "received"),
    }


def seen_by(player, rooms):
    """Everything that the server keeps for a player."""
    browser = player.browser
    evening = post(browser, "real/open")
    return {
        "in_progress": sorted(game["id"] for game in get(browser, "games")["games"]),
        "tables": {room: table_of(player, room) for room in rooms},
        "real_table": only(evening, "table", "names", "totals", "stage", "entries"),
        "progress": only(get(browser, "progress"), "games", "wins", "hands", "points_per_hand"),
        "export": only(get(browser, "account/export"), "games", "hands"),
    }


def play_solo(ann):
    finished = ann.create(rules={"target": 25})
    play_deal(ann)
    while not ann.room["game"]["over"]:
        ann.do("next", deal=ann.deal["serial"])
        play_deal(ann)
    review = ann.room["game"]["sheet"][0]["review"]
    unfinished = ann.create(level="expert", rules={"jack_of_diamonds": True})
    for _ in range(5):
        ann.move()
    return [finished, unfinished], review


def play_together(ann, ben):
    """One whole hand, and the next as far as the host's pass."""
    room = gather(ann, ben, name="Zoë")
    play_deal(ann, ben)
    for player in (ann, ben):
        player.do("next", deal=player.deal["serial"])
    ann.until(lambda room: room["game"]["deal"]["phase"] == "passing")
    ann.move()
    return room


def keep_an_evening(browser):
    """One whole hand, and three cards of the next."""
    lines = [OPENING, "across", *TRICKS]
    taps = [{"type": "typed", "text": line} for line in lines]
    taps += [{"type": "next"}, {"type": "typed", "text": "3C 9C KC"}]
    table = post(browser, "real/taps", taps=[{"id": f"t{n}"} | tap for n, tap in enumerate(taps)])
    assert not table["refused"], table["refused"]


def make_device(name):
    with open_tab(storage := Storage()) as tab:
        solo, _ = play_solo(tab)
        keep_an_evening(tab.browser)
        while get(tab.browser, "progress")["ungraded"]:
            time.sleep(0.5)
        (DEVICES / f"{name}.json").write_text(json.dumps(seen_by(tab, solo)) + "\n")
    (DEVICES / f"{name}.sqlite3").write_bytes(storage.image)


def main():
    name = version("hearts-table")
    make_device(name)
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(folder) as server,
        Player(server.browser()) as ann,
        Player(server.browser()) as ben,
    ):
        solo, review = play_solo(ann)
        shared = post(ann.browser, f"hands/{review}/share")["link"].rpartition("/")[2]
        together = play_together(ann, ben)
        keep_an_evening(ann.browser)
        while any(get(player.browser, "progress")["ungraded"] for player in (ann, ben)):
            time.sleep(0.5)
        people = {
            player.browser.cookies["hearts"]: seen_by(player, rooms)
            for player, rooms in ((ann, [*solo, together]), (ben, [together]))
        }
        ann.drop()
        ben.drop()
        server.call(server.services.tables.drain())
        back_up(server.services.settings.database, FOLDER / f"{name}.sqlite3")
    expected = {"shared": shared, "people": people}
    (FOLDER / f"{name}.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main()
