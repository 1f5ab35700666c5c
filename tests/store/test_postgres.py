"""PostgreSQL as operators have it: pooled, at every kind of address, and in other encodings."""

import asyncio
import os
import shutil
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

import psycopg
import pytest

from hearts.store import Store, UnusableDatabaseError
from hearts.store.address import locate
from hearts.store.database import Listener
from hearts.store.postgres import Postgres
from tests.support.databases import free_port

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


@pytest.fixture
def pooled_url(postgres):
    """A new database behind pgbouncer, whose settings are its defaults: session pooling."""
    if not PGBOUNCER:
        pytest.skip("NOT TESTED THROUGH PGBOUNCER: it is not installed")
    direct, port = postgres.fresh_url(), free_port()
    settings = postgres.folder / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=hearts\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nauth_type = any\n"
        "unix_socket_dir =\nlog_connections = 0\nlog_disconnections = 0\n"
    )
    command = [PGBOUNCER, settings]
    with subprocess.Popen(command, user=postgres.user, stderr=subprocess.PIPE, text=True) as pool:
        assert any("process up" in line for line in pool.stderr)
        yield direct.replace(f":{postgres.port}/", f":{port}/")
        pool.kill()


@pytest.mark.anyio
async def test_through_pgbouncer_the_time_outs_hold_and_news_arrives(pooled_url):
    with closing(Postgres(locate(pooled_url))) as database:
        shown = await database.read(lambda each: each.exec_driver_sql("SHOW lock_timeout").scalar())
        assert shown == "15s"
        listening, news = asyncio.Event(), asyncio.Queue()
        loop = asyncio.get_running_loop()
        database.listen(Listener(loop, lambda *change: news.put_nowait(change), listening.set))
        async with asyncio.timeout(60):
            await listening.wait()
            await database.write(lambda each: database.announce(each, "room", 7))
            assert await news.get() == ("room", 7)


@pytest.mark.anyio
async def test_every_form_of_address_leads_to_the_same_database(postgres):
    usual = postgres.fresh_url()
    name, port, folder = urlsplit(usual).path[1:], postgres.port, str(postgres.folder)
    with closing(Store.open(usual)) as store:
        player = await store.players.adopt("a" * 40)
    for url in (
        f"postgres://hearts@127.0.0.1:{free_port()},127.0.0.1:{port}/{name}",
        f"postgresql://hearts@{folder.replace('/', '%2F')}:{port}/{name}",
        f"postgresql:///{name}?host={folder}&port={port}&user=hearts",
        f"postgresql+psycopg://hearts:p@ss@127.0.0.1:{port}/{name}?options=-csearch_path=public",
    ):
        with closing(Store.open(url)) as store:
            assert await store.players.find("a" * 40) == player, url


@pytest.mark.parametrize("sign", [*"@/:?#&= [", "%", "@@", "@x/"])
def test_a_password_is_read_whole_and_never_shown(sign):
    url = f"postgresql://ann:open{sign}sesame@127.0.0.1:{free_port()}/hearts"
    assert locate(url).parameters["password"] == f"open{sign}sesame"
    with pytest.raises(UnusableDatabaseError, match="refused") as caught:
        Store.open(url)
    assert "sesame" not in f"{caught.value} {locate(url)!r}"


def test_an_escaped_password_and_an_ipv6_host():
    found = locate("postgresql://ann:a%40b@[::1]:5433/hearts?application_name=x@y").parameters
    assert (found["password"], found["host"], found["user"]) == ("a@b", "::1", "ann")


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ann:sesame/hearts",
        "postgresql://ann:open?sesame=1@127.0.0.1/hearts",
        "postgresql://127.0.0.1/hearts&password=sesame",
        "postgresql://127.0.0.1/hearts?user=ann?password=sesame",
        "postgresql://127.0.0.1/hearts?password=open&sesame",
        "postgresql://ann:sesame@[::1/hearts",
        "host=127.0.0.1 password=sesame",
    ],
)
def test_an_address_that_cannot_be_read_is_not_quoted(url):
    with pytest.raises(UnusableDatabaseError, match="cannot be read") as caught:
        Store.open(url)
    assert "sesame" not in str(caught.value)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_new_database_must_be_unicode(postgres, encoding):
    url = postgres.fresh_url(f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")
    with pytest.raises(UnusableDatabaseError, match=f"{encoding}.*--encoding=UTF8"):
        Store.open(url)


@pytest.mark.anyio
async def test_a_database_that_is_in_use_opens_whatever_its_encoding(postgres):
    url = postgres.fresh_url()
    Store.open(url).close()
    with psycopg.connect(url) as connection:
        connection.execute(
            "UPDATE pg_database SET encoding = pg_char_to_encoding('SQL_ASCII')"
            " WHERE datname = current_database()"
        )
    with closing(Store.open(url)) as store:
        assert await store.healthy()


def test_a_missing_client_library_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(UnusableDatabaseError, match="libpq"):
        locate("postgresql:///hearts")
