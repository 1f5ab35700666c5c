import asyncio
from contextlib import closing

import pytest

from hearts.store import Change, ConflictError, FinishedHand, Store

pytestmark = pytest.mark.anyio


def events(*numbers, **more):
    return Change([{"n": number} for number in numbers], **more)


async def test_events_come_back_in_order_after_reopening(database_url):
    awkward = {"name": "\0 \ud800 Ælfrǣd 😀 ],["}
    with closing(Store.open(database_url)) as store:
        room = await store.rooms.create("solo", Change([awkward], summary=awkward))
        for sequence in range(1, 12):
            assert await store.rooms.append(room.id, sequence, events(sequence, 0)) == sequence + 1
    with closing(Store.open(database_url)) as store:
        log = await store.rooms.read(room.id)
        assert log.events == [awkward] + [{"n": n} for i in range(1, 12) for n in (i, 0)]
        assert (log.room.sequence, log.room.summary) == (12, awkward)
        assert (await store.rooms.read(room.id, after=11)).events == [{"n": 11}, {"n": 0}]
        assert (await store.rooms.read(room.id, after=12)).events == []
        for unknown in ("nowhere", "\0", "\ud800"):
            assert await store.rooms.read(unknown) is None


async def test_loading_starts_at_the_checkpoint_but_catching_up_misses_nothing(store):
    room = await store.rooms.create("solo", events(1))
    await store.rooms.append(room.id, 1, events(2))
    await store.rooms.append(room.id, 2, events(3, checkpoint=True))
    await store.rooms.append(room.id, 3, events(4))
    assert (await store.rooms.read(room.id)).events == events(3, 4).events
    assert (await store.rooms.read(room.id, after=1)).events == events(2, 3, 4).events


async def test_one_of_racing_writers_wins_and_other_rooms_are_unharmed(store):
    rooms = [await store.rooms.create("friends", events()) for _ in range(8)]
    attempts = [store.rooms.append(room.id, 1, events(n)) for n in range(4) for room in rooms]
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    for place, room in enumerate(rooms):
        own = outcomes[place :: len(rooms)]
        assert sum(isinstance(each, ConflictError) for each in own) == 3
        assert (await store.rooms.read(room.id)).events == [{"n": own.index(2)}]


async def test_an_append_is_saved_whole_or_not_at_all(store):
    player = await store.players.adopt("ann")
    room = await store.rooms.create("solo", events(1))
    good = FinishedHand(player.id, 1, 1, "S", {}, 0)
    bad = FinishedHand(player.id, 1, 2, "S", {"not JSON": object()}, 0)
    with pytest.raises(Exception, match="JSON serializable"):
        await store.rooms.append(room.id, 1, events(2, hands=[good, bad]))
    assert (await store.rooms.read(room.id)).room.sequence == 1
    assert await store.archive.recent(player.id, 10) == []


async def test_a_code_finds_a_room_only_once_it_is_open_to_friends(store):
    room = await store.rooms.create("solo", events())
    typed = f" {room.code[:3].lower()}-{room.code[3:]} "
    assert await store.rooms.find_code(typed) is None
    await store.rooms.append(room.id, 1, events(kind="friends"))
    assert await store.rooms.find_code(typed) == room.id


async def test_members_see_their_rooms_newest_first(store):
    ann, bo = await store.players.adopt("ann"), await store.players.adopt("bo")
    first = await store.rooms.create("friends", events(members=[ann.id, bo.id]))
    second = await store.rooms.create("solo", events(members=[ann.id], summary={"deal": 1}))
    assert [room.id for room in await store.rooms.of(ann.id)] == [second.id, first.id]
    await store.rooms.append(first.id, 1, events(members=[ann.id, "someone erased"]))
    assert [room.summary for room in await store.rooms.of(ann.id)] == [{}, {"deal": 1}]
    assert await store.rooms.of(bo.id) == []


async def test_a_deleted_room_is_announced_and_takes_no_more_appends(store):
    room = await store.rooms.create("solo", events())
    heard, listening = asyncio.Queue(), asyncio.Event()
    store.listen(lambda *news: heard.put_nowait(news), listening.set)
    async with asyncio.timeout(30):
        if store.shared:
            await listening.wait()
        await store.rooms.delete(room.id)
        announced, sequence = await heard.get()
    assert announced == room.id
    assert sequence > 10**9
    with pytest.raises(ConflictError):
        await store.rooms.append(room.id, 1, events())
