import asyncio
import threading
from contextlib import closing

import pytest

from hearts.store import Change, ConflictError, Store, UnavailableError
from hearts.store.sqlite import Sqlite

pytestmark = pytest.mark.anyio


async def test_servers_hear_each_other_and_outlast_a_database_crash(postgres):
    url = postgres.fresh_url()
    with closing(Store.open(url)) as writer, closing(Store.open(url)) as reader:
        heard = asyncio.Queue()
        reader.listen(lambda *news: heard.put_nowait(news), lambda: heard.put_nowait("gap"))
        async with asyncio.timeout(90):
            assert await heard.get() == "gap"
            room = await writer.rooms.create("friends", Change([{"n": 1}]))
            await writer.rooms.append(room.id, 1, Change([{"n": 2}]))
            assert await heard.get() == (room.id, 2)
            with pytest.raises(ConflictError):
                await reader.rooms.append(room.id, 1, Change([{"n": 0}]))

            postgres.stop()
            assert not await writer.healthy()
            with pytest.raises(UnavailableError):
                await writer.rooms.append(room.id, 2, Change([{"n": 0}]))
            postgres.start()

            assert await heard.get() == "gap"
            # The reader's pooled connection died unnoticed, which must not cost a move.
            await reader.rooms.append(room.id, 2, Change([{"n": 3}]))
            assert await heard.get() == (room.id, 3)
            assert (await writer.rooms.read(room.id)).events == [{"n": 1}, {"n": 2}, {"n": 3}]


async def test_a_full_disk_refuses_a_write_and_recovers(tmp_path):
    database = Sqlite(tmp_path / "hearts.sqlite3")

    async def allow_pages(count):
        pragma = f"PRAGMA max_page_count = {count}"
        await database.write(lambda connection: connection.exec_driver_sql(pragma).all())

    with closing(Store(database)) as store:
        room = await store.rooms.create("solo", Change([]))
        big = Change([{"cards": "QS" * 50_000}])
        await allow_pages(1)
        with pytest.raises(UnavailableError, match="full") as caught:
            await store.rooms.append(room.id, 1, big)
        assert "QS" not in str(caught.value)
        await allow_pages(10**6)
        assert await store.rooms.append(room.id, 1, big) == 2


async def test_waiting_writes_share_one_durable_commit(tmp_path):
    database = Sqlite(tmp_path / "hearts.sqlite3")
    busy, release, statements = threading.Event(), threading.Event(), []

    def hold_the_writer(connection):
        connection.connection.set_trace_callback(statements.append)
        busy.set()
        release.wait(30)
        return [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("journal_mode", "synchronous")
        ]

    with closing(Store(database)) as store:
        holding = asyncio.create_task(database.write(hold_the_writer))
        await asyncio.to_thread(busy.wait, 30)
        waiting = asyncio.gather(*(store.rooms.create("solo", Change([])) for _ in range(20)))
        await asyncio.sleep(0)
        release.set()
        assert await holding == ["wal", 2]
        await waiting
    assert statements.count("COMMIT") == 2


async def test_the_writer_carries_on_after_a_commit_fails(tmp_path):
    database = Sqlite(tmp_path / "hearts.sqlite3")

    def fail_at_commit(connection):
        connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
        connection.exec_driver_sql("INSERT INTO members VALUES ('no room', 'no player')")

    with closing(Store(database)) as store:
        with pytest.raises(UnavailableError):
            await database.write(fail_at_commit)
        room = await store.rooms.create("solo", Change([{"n": 1}]))
        assert (await store.rooms.read(room.id)).events == [{"n": 1}]
