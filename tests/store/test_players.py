import asyncio
import time
from contextlib import closing

import pytest

from hearts.store import Store

pytestmark = pytest.mark.anyio

SECRET = "the contents of a cookie"


async def test_a_secret_finds_its_player_and_an_id_does_not(store):
    player = await store.players.adopt(SECRET)
    assert await store.players.find(SECRET) == player
    for wrong in (player.id, "", "\0\ud800"):
        assert await store.players.find(wrong) is None


async def test_a_transfer_link_works_once_and_both_devices_stay_in(store):
    player = await store.players.adopt(SECRET)
    replaced = await store.players.offer_transfer(player.id)
    token = await store.players.offer_transfer(player.id)
    assert await store.players.accept_transfer(replaced) is None
    attempts = await asyncio.gather(*(store.players.accept_transfer(token) for _ in range(4)))
    [(accepted, new_secret)] = [each for each in attempts if each]
    assert accepted == await store.players.find(new_secret) == await store.players.find(SECRET)


async def test_a_transfer_link_lapses_after_an_hour(store, monkeypatch):
    player = await store.players.adopt(SECRET)
    token = await store.players.offer_transfer(player.id)
    later = time.time() + 3601
    monkeypatch.setattr(time, "time", lambda: later)
    assert await store.players.accept_transfer(token) is None


async def test_no_secret_reaches_the_disk(sqlite_url, tmp_path):
    with closing(Store.open(sqlite_url)) as store:
        player = await store.players.adopt(SECRET)
        token = await store.players.offer_transfer(player.id)
    on_disk = (tmp_path / "hearts.sqlite3").read_bytes()
    assert player.id.encode() in on_disk
    assert SECRET.encode() not in on_disk
    assert token.encode() not in on_disk


async def test_tabs_that_arrive_together_become_one_player(store):
    adopted = await asyncio.gather(*(store.players.adopt("one cookie") for _ in range(6)))
    assert set(adopted) == {await store.players.find("one cookie")}
