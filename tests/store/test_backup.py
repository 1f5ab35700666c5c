import gzip
import sqlite3
from contextlib import closing

import pytest

from hearts.cli.main import main
from hearts.store import Change, FinishedGame, FinishedHand, Mistake, Store

pytestmark = pytest.mark.anyio


@pytest.fixture
def run(capsys):
    """Run a command, and give its exit status and all that it printed."""

    def command(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(each) for each in arguments])
        return stopped.value.code, "".join(capsys.readouterr())

    return command


async def fill(store):
    secret = "a cookie"
    player = await store.players.adopt(secret)
    hand = FinishedHand(player.id, 1, 1, "S", {"plays": ["2C"]}, 9, True, id="hand")
    game = FinishedGame(player.id, 1, "S", True, {"S": 9})
    change = Change([{"n": 1}], members=[player.id], hands=[hand], games=[game])
    await store.rooms.create("friends", change)
    await store.archive.share(player.id, "hand")
    filed = await store.archive.hand(player.id, "hand")
    await store.grades.save(filed, {"v": 1}, 0.1, [Mistake("hand", 4, "queen", 0.1)])
    return secret


async def everything(store, secret):
    player = await store.players.find(secret)
    return (
        player,
        [await store.rooms.read(room.id) for room in await store.rooms.of(player.id)],
        await store.archive.hands(player.id, "", 10),
        await store.archive.games(player.id),
        await store.grades.to_practise(player.id),
    )


async def test_a_running_database_is_restored_whole_into_either_kind(
    store, database_url, postgres, tmp_path, run
):
    secret = await fill(store)
    file = tmp_path / "backup.sqlite3"
    saved = run("backup", file, "--database", database_url)
    assert saved == (0, f"Saved 1 player, 1 room, 1 game, 1 hand to {file}.\n")

    for target in (f"sqlite:///{tmp_path}/new/hearts.sqlite3", postgres.fresh_url()):
        assert run("restore", file, "--database", target)[0] == 0
        with closing(Store.open(target)) as restored:
            assert await everything(restored, secret) == await everything(store, secret)
            [log] = (await everything(restored, secret))[1]
            assert await restored.rooms.append(log.room.id, 1, Change([])) == 2


async def test_nothing_is_ever_overwritten(sqlite_url, tmp_path, run):
    file = tmp_path / "backup.sqlite3"
    with closing(Store.open(sqlite_url)) as store:
        await fill(store)
        run("backup", file, "--database", sqlite_url)
        in_use = run("restore", file, "--database", sqlite_url)
    (tmp_path / "notes.txt").write_text("A shopping list. " * 100)
    before = file.read_bytes()
    elsewhere = f"sqlite:///{tmp_path}/elsewhere.sqlite3"
    for complaint, (status, printed) in {
        "already using": in_use,
        "already exists": run("backup", file, "--database", sqlite_url),
        "not empty": run("restore", file, "--database", sqlite_url),
        "no database file": run("backup", tmp_path / "second", "--database", elsewhere),
        "No such file": run("backup", tmp_path / "no" / "folder", "--database", sqlite_url),
        "not a database": run("restore", tmp_path / "notes.txt", "--database", elsewhere),
    }.items():
        assert status == 2
        assert complaint in printed
    assert file.read_bytes() == before
    assert not list(tmp_path.glob("second*"))


def with_a_row_lost(file):
    """Lower the count of rows on a page, which SQLite then reads without complaint."""
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = connection.execute(query, ["members"]).fetchone()
    data = bytearray(file.read_bytes())
    data[(page - 1) * size + 4] -= 1
    return data


def another_programs(file):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("CREATE TABLE recipes (name)")
        return connection.serialize()


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (with_a_row_lost, "damaged"),
        (lambda file: file.read_bytes()[:30_000], "cut short"),
        (lambda file: gzip.compress(file.read_bytes()), "unpack it"),
        (lambda file: b"", "no Hearts data"),
        (another_programs, "no Hearts data"),
    ],
)
async def test_a_bad_file_is_named_and_nothing_is_made(spoil, complaint, sqlite_url, tmp_path, run):
    file, folder = tmp_path / "backup.sqlite3", tmp_path / "new"
    with closing(Store.open(sqlite_url)) as store:
        await fill(store)
        run("backup", file, "--database", sqlite_url)
    file.write_bytes(spoil(file))
    folder.mkdir()
    for status, printed in (
        run("restore", file, "--database", f"sqlite:///{folder}/hearts.sqlite3"),
        run("backup", folder / "copy.sqlite3", "--database", f"sqlite:///{file}"),
    ):
        assert status == 2
        assert complaint in printed
    assert not list(folder.iterdir())
