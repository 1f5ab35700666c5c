import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

from hearts import coach
from hearts.history import stored_grades
from hearts.messages import Voice
from hearts.rules.seats import Seat
from tests.releases.make import FOLDER
from tests.support.history import NAMES, blundered, file_hand
from tests.support.server import running_server


def grades_of(browser, **source):
    reply = browser.post("/api/review/grades", json={"source": source})
    return json.loads(reply.text.splitlines()[-1])["grades"]


def test_grades_are_stored_as_messages_that_hold_no_name():
    turns = [(made.view, made.cards) for made in blundered()[0].decisions(Seat.S)]
    grades = coach.review(turns)
    text = json.dumps(stored_grades.write(grades))
    assert not any(word in text for word in (*NAMES, "North", "You "))
    read = stored_grades.read(json.loads(text))
    for before, after in zip(grades.decisions, read.decisions, strict=True):
        figures = {
            name: round(getattr(before, name), 2) for name in ("lost", "expected", "expected_best")
        }
        assert repr(after) == repr(replace(before, plan=None, **figures))
    assert (read.key, Voice()(read.lesson)) == (grades.key, Voice()(grades.lesson))


def test_the_first_releases_grades_open_as_written_and_export_like_new_ones(tmp_path, quick_coach):
    file = shutil.copy(FOLDER / "0.1.0.sqlite3", tmp_path / "hearts.sqlite3")
    saw = json.loads((FOLDER / "0.1.0.json").read_text())
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE mistakes SET streak = 1, practise_at = 4e9 WHERE lost < 5")
        due = database.execute("SELECT count(*) FROM mistakes WHERE lost >= 5").fetchone()[0]
        written = {
            name: json.loads(text)
            for name, text in database.execute("SELECT id, grades FROM hands")
        }

    with running_server(tmp_path, database=f"sqlite:///{file}", expire_days=10**6) as server:
        browser, opened = server.browser(), {}
        for secret in saw["people"]:
            browser.cookies = {"hearts": secret}
            progress = browser.get("/api/progress").json()
            assert progress["habits"]
            assert browser.get("/api/puzzles?theme=mine").json()["puzzle"]
            due -= progress["to_practise"]
            for game in browser.get("/api/history").json()["games"]:
                for hand in game["hands"]:
                    opened[hand["id"]] = grades_of(browser, kind="own", id=hand["id"])
        assert grades_of(server.browser(), kind="shared", token=saw["shared"]) in opened.values()
        assert (due, quick_coach, opened.keys()) == (0, [], written.keys())

        grades_of(browser, kind="own", id=file_hand(server, secret))
        old, new = sorted(
            browser.get("/api/account/export").json()["hands"], key=lambda hand: hand["kind"]
        )

    for name, grades in opened.items():
        assert grades.pop("story")["text"]
        for one, other in zip(grades["decisions"], written[name]["decisions"], strict=True):
            assert bool(one["mistake"]) == bool(other["mistake"])
            one["mistake"] = other["mistake"]
        assert grades | {"version": 1} == written[name]
    assert new["grades"].keys() == old["grades"].keys()
    blunder = max(new["grades"]["decisions"], key=lambda one: one["lost"])
    assert blunder.keys() == {*old["grades"]["decisions"][0], "theme"}
    assert (blunder["mistake"], blunder["comment"]) == ("caught-queen", "A comment.")
