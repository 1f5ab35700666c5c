from dataclasses import replace

import pytest

from hearts.store import Change, FinishedGame, FinishedHand, Mistake, Totals, game_id, hand_id

pytestmark = pytest.mark.anyio

SCORES = {"N": 101, "E": 40, "S": 9, "W": 58}


@pytest.fixture
async def played(store):
    """A player, their room, and the first of two hands of a game that they won."""
    player = await store.players.adopt("player")
    first = FinishedHand(player.id, 1, 1, "S", {"plays": ["2C"]}, 9)
    second = replace(first, number=2, points=4, taken_back=True)
    game = FinishedGame(player.id, 1, "S", True, SCORES)
    change = Change([], members=[player.id], hands=[first, second], games=[game])
    return player.id, (await store.rooms.create("real", change)).id, first


async def test_finished_play_outlives_its_room(store, played):
    player, room, _ = played
    stranger = await store.players.adopt("stranger")
    assert await store.rooms.expire(3600) == await store.players.expire(3600) == 0
    assert await store.rooms.expire(-1) == await store.players.expire(-1) == 1
    assert await store.rooms.read(room) is await store.players.find("stranger") is None
    assert await store.archive.totals(player) == Totals(
        1, 1, hands=2, taken_back=1, points=13, taken_back_points=4
    )
    assert [line.number for line in await store.archive.recent(player, 10)] == [2, 1]
    assert [game.scores for game in await store.archive.games(player)] == [SCORES]
    assert len(await store.archive.hands_of_game(player, game_id(room, 1))) == 2
    assert await store.archive.hand(stranger.id, hand_id(room, 1, 1)) is None


async def test_a_correction_replaces_a_hand_and_its_grades_but_not_its_link(store, played):
    player, room, first = played
    name = hand_id(room, 1, 1)
    token = await store.archive.share(player, name)
    before = await store.archive.hand(player, name)
    assert await store.grades.save(before, {"v": 1}, 3.0, [Mistake(name, 5, "queen", 3.0)])

    await store.rooms.append(room, 1, Change([], hands=[first]))
    assert (await store.archive.shared(token)).grades == {"v": 1}

    await store.rooms.append(
        room, 2, Change([], hands=[replace(first, record={"plays": []}, points=1)])
    )
    assert not await store.grades.save(before, {"v": 1}, 3.0, [])
    after = await store.archive.shared(token)
    assert (after.points, after.grades, after.finished_at) == (1, None, before.finished_at)
    assert await store.grades.mistakes(player, 0) == []
    assert await store.archive.totals(player) == Totals(
        1, 1, hands=2, taken_back=1, points=5, taken_back_points=4
    )

    await store.rooms.append(room, 3, Change([], withdrawn_hands=[(1, 1)], withdrawn_games=[1]))
    assert await store.archive.shared(token) is None
    assert await store.archive.totals(player) == Totals(
        0, 0, hands=1, taken_back=1, points=4, taken_back_points=4
    )


async def test_a_withdrawn_hand_comes_back_as_it_was_or_goes_with_its_room(store, played):
    player, room, first = played
    name, withdrawal = hand_id(room, 1, 1), Change([], withdrawn_hands=[(1, 1)])
    token = await store.archive.share(player, name)
    mistake = Mistake(name, 5, "queen", 3.0)
    await store.grades.save(await store.archive.hand(player, name), {"v": 1}, 3.0, [mistake])
    before = await store.archive.shared(token), await store.archive.totals(player)

    await store.rooms.append(room, 1, withdrawal)
    await store.rooms.append(room, 2, withdrawal)
    assert [line.number for line in await store.archive.recent(player, 10)] == [2]
    assert await store.grades.to_practise(player) == (None, 0)
    await store.rooms.append(room, 3, Change([], hands=[first]))
    assert (await store.archive.shared(token), await store.archive.totals(player)) == before
    assert await store.grades.to_practise(player) == (mistake, 1)

    await store.rooms.append(room, 4, withdrawal)
    await store.rooms.delete(room)
    await store.rooms.create("real", Change([], hands=[first]), room)
    assert await store.archive.shared(token) is None


async def test_totals_follow_a_corrected_game_and_a_hand_below_zero(store, played):
    player, room, first = played
    lost = FinishedGame(player, 1, "S", False, SCORES)
    change = Change([], hands=[replace(first, number=2, points=-10)], games=[lost])
    await store.rooms.append(room, 1, change)
    assert await store.archive.totals(player) == Totals(
        1, 0, hands=2, taken_back=0, points=-1, taken_back_points=0
    )


async def test_only_its_owner_shares_a_hand_and_can_stop(store, played):
    player, room, _ = played
    name = hand_id(room, 1, 1)
    assert await store.archive.share("someone else", name) is None
    token = await store.archive.share(player, name)
    assert await store.archive.share(player, name) == token
    await store.archive.unshare(player, name)
    assert await store.archive.shared(token) is None


async def test_each_ungraded_hand_is_offered_once_per_lease(store, played):
    expired = await store.grades.claim(lease=-1)
    claims = [await store.grades.claim(lease=600) for _ in range(3)]
    assert expired in claims
    assert sorted(hand.number for hand in claims[:2]) == [1, 2]
    assert claims[2] is None


async def test_a_mistake_keeps_its_schedule_when_its_hand_is_graded_again(store, played):
    player, room, first = played
    hand = await store.archive.hand(player, hand_id(room, 1, 1))
    small, big = Mistake(hand.id, -1, "pass", 2.0), Mistake(hand.id, 8, "queen", 9.0)
    await store.grades.save(hand, {}, 11.0, [small, big])
    assert await store.grades.to_practise(player) == (big, 2)
    await store.grades.reschedule(player, hand.id, -1, lambda streak: (0, 600))
    await store.grades.reschedule(player, hand.id, 8, lambda streak: (streak + 1, 0))

    await store.rooms.append(room, 1, Change([], hands=[replace(first, record={}, points=1)]))
    assert await store.grades.to_practise(player) == (None, 0)
    await store.grades.save(await store.archive.hand(player, hand.id), {}, 11.0, [small, big])
    assert await store.grades.to_practise(player) == (big, 1)
    await store.grades.reschedule(player, hand.id, 8, lambda streak: (0, None if streak else 0))
    assert await store.grades.to_practise(player) == (None, 0)


async def test_deleting_a_player_spares_the_people_they_played_with(store, played):
    player, own_room, first = played
    friend = await store.players.adopt("friend")
    both = Change([], members=[player, friend.id], hands=[first, replace(first, player=friend.id)])
    shared_room = await store.rooms.create("friends", both)
    token = await store.archive.share(player, hand_id(own_room, 1, 1))

    await store.players.delete(player)
    await store.rooms.append(shared_room.id, 1, both)

    assert await store.rooms.read(own_room) is await store.archive.shared(token) is None
    assert await store.archive.totals(player) == Totals(0, 0, 0, 0, 0, 0)
    assert await store.rooms.of(player) == []
    assert (await store.archive.totals(friend.id)).hands == 1
