import asyncio

import pytest

from hearts.device.search import OneThread


def moves(costs):
    """The effort and seconds of searches that would take so long at full effort."""
    now, done = [0.0], []
    search = OneThread(lambda: now[0])

    async def play():
        for cost in costs:

            def work(effort, cost=cost):
                now[0] += cost * effort
                done.append((effort, cost * effort))

            await search.run(work, "move")

    asyncio.run(play())
    return done


def test_a_quick_device_soon_searches_fully():
    assert [effort for effort, _ in moves([0.2] * 5)] == [0.25, 0.5, 0.75, 1, 1]


@pytest.mark.parametrize("dearest", [1, 2, 4])
def test_on_a_slow_device_no_move_takes_over_a_second_even_after_easy_ones(dearest):
    hand = [dearest] * 3 + [dearest / 3, 0] * 12 + [0] * 100
    assert max(seconds for _, seconds in moves(hand * 3)) <= 1


def test_effort_recovers_from_a_pause():
    efforts = [effort for effort, _ in moves([600] + [0.2] * 70)]
    assert (efforts[1], efforts[-1]) == (0.03, 1)
