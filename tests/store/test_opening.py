import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine, text

from hearts.store import DatabaseInUseError, Store, UnusableDatabaseError, migrations
from hearts.store.schema import metadata
from hearts.store.sqlite import sqlite_engine


@contextmanager
def connected(url):
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool)
    with engine.begin() as connection:
        yield connection


def test_the_migrations_build_the_declared_schema(database_url):
    Store.open(database_url).close()
    with connected(database_url) as connection:
        options = {"version_table": migrations.VERSION_TABLE}
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, metadata) == []


def test_the_first_releases_sums_gain_the_hands_with_a_move_taken_back(database_url):
    with connected(database_url) as connection:
        migrations.upgrade(connection, "0001")
        connection.execute(text("INSERT INTO players (id, created_at, points) VALUES ('p', 0, 3)"))
        connection.execute(
            text(
                "INSERT INTO hands (player, id, game_id, number, kind, seat, points, taken_back,"
                " finished_at, notes, record) VALUES ('p', :id, 'g', 1, 'solo', 'S', :points,"
                " :back, 0, '{}', '{}')"
            ),
            [{"id": "a", "points": 3, "back": False}, {"id": "b", "points": 13, "back": True}],
        )
        migrations.upgrade(connection)
        sums = connection.execute(text("SELECT points, taken_back_points FROM players")).one()
    assert sums == (16, 13)


def test_every_migration_is_listed():
    scripts = ScriptDirectory(str(Path(migrations.__file__).parent))
    assert tuple(each.revision for each in scripts.walk_revisions())[::-1] == migrations.REVISIONS


def test_a_later_start_imports_neither_alembic_nor_psycopg(sqlite_url):
    Store.open(sqlite_url).close()
    program = (
        "import sys; from hearts.store import Store; Store.open(sys.argv[1]).close();"
        "print({'alembic', 'psycopg'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program, sqlite_url]).strip() == b"set()"


def test_a_newer_database_is_refused(database_url):
    Store.open(database_url).close()
    with connected(database_url) as connection:
        connection.execute(text("UPDATE hearts_version SET version_num = '9999'"))
    with pytest.raises(UnusableDatabaseError, match="newer version"):
        Store.open(database_url)
    with connected(database_url) as connection:
        assert connection.scalar(text("SELECT version_num FROM hearts_version")) == "9999"


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("CREATE TABLE hearts_version AS SELECT '9999' AS version_num", "newer version"),
        ("CREATE TABLE recipes (name)", "another program"),
        (None, "not a database"),
    ],
)
def test_a_refused_file_keeps_every_byte(sqlite_url, tmp_path, script, complaint):
    file = tmp_path / "hearts.sqlite3"
    if script:
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(script)
    else:
        file.write_text("A shopping list. " * 100)
    before = file.read_bytes()
    with pytest.raises(UnusableDatabaseError, match=complaint):
        Store.open(sqlite_url)
    assert file.read_bytes() == before


def test_a_second_server_is_refused_until_the_first_is_killed(sqlite_url):
    program = (
        "import sys; from hearts.store import Store; store = Store.open(sys.argv[1]);"
        "print(flush=True); sys.stdin.read()"
    )
    command = [sys.executable, "-c", program, sqlite_url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        with pytest.raises(DatabaseInUseError, match="Another Hearts server"):
            Store.open(sqlite_url)
        first.kill()
    Store.open(sqlite_url).close()


def test_servers_that_start_together_share_one_migration(postgres):
    url = postgres.fresh_url()
    with ThreadPoolExecutor(3) as threads:
        stores = list(threads.map(Store.open, [url] * 3))
    for store in stores:
        assert store.shared
        store.close()


def test_what_cannot_be_opened_is_explained_in_one_line_without_the_password(tmp_path):
    (tmp_path / "file").touch()
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        closed = f"127.0.0.1:{not_listening.getsockname()[1]}"
        for url, complaint in {
            f"sqlite:///{tmp_path}/file/games.db": "Cannot open the database",
            f"sqlite:///{tmp_path}": "Cannot open the database",
            "sqlite:///:memory:": "kept in a file",
            "games.db": "cannot be read",
            f"mysql://ann:sesame@{closed}/hearts": "unknown kind",
            f"postgresql://ann:sesame@{closed}/hearts": "refused",
        }.items():
            with pytest.raises(UnusableDatabaseError, match=complaint) as caught:
                Store.open(url)
            assert "\n" not in str(caught.value)
            assert "sesame" not in str(caught.value)


def test_sqlite_commits_reach_the_disk_itself_on_macos_too(tmp_path):
    engine = sqlite_engine(tmp_path / "hearts.sqlite3")
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()
