"""What a room owes people who wait, come late, stay behind or change identity."""

import pytest

from hearts.rooms import Enter, Mode, commands
from hearts.rooms.timing import GRACE, PATIENCE
from hearts.rules.house import HouseRules
from hearts.rules.seats import Seat
from tests.support.rooms import Table, refused


def play_game(table, *people):
    table.play_deal()
    while not table.room.over:
        table.ready(*people)
        table.play_deal()
    return table


def finished_game():
    return play_game(Table.started("ben", rules=HouseRules(target=25)), "ana", "ben")


def test_inviting_friends_can_be_undone_while_nobody_else_is_there():
    table = Table(friends=False)
    table.play_until(lambda board: len(board.tricks) == 1)
    table.ask("ana", commands.Open())
    table.connect("ben")
    with refused(table, "not-alone"):
        table.ask("ana", commands.Close())
    table.disconnect("ben")
    assert table.seen_by("ana").you.can_close
    table.ask("ana", commands.Close())
    assert table.reloaded().mode is Mode.SOLO
    assert table.seen_by("ana").game.deal.hand.can_undo
    with refused(table, "private"):
        table.do(Enter("ben"))
    table.play_deal()


def test_a_pass_taken_back_after_the_exchange_marks_the_hand():
    table = Table(friends=False)
    table.play_until(lambda board: board.opened)
    assert table.seen_by("ana").game.deal.hand.received
    table.ask("ana", commands.TakeBack(table.room.decision(Seat.S)))
    table.play_deal()
    assert table.filed[0].taken_back


@pytest.mark.parametrize(("ben", "locked"), [("here", True), ("away", False), ("gone", False)])
def test_a_room_stays_locked_only_while_someone_could_unlock_it(ben, locked):
    table = Table.started("ben")
    table.ask("ana", commands.Lock(True))
    if ben == "away":
        table.disconnect("ben")
    if ben == "gone":
        table.ask("ben", commands.Leave())
    table.ask("ana", commands.Leave())
    assert table.room.locked == locked


def test_with_no_timer_a_silent_player_is_asked_and_then_covered():
    table = Table.started("ben")
    table.move("ben")
    for _ in range(2):
        table.wait(PATIENCE - 1)
        assert not table.seen_by("ana").you.idle
        table.wait(1)
        assert table.seen_by("ana").you.idle
        table.ask("ana", commands.Resume())
    table.wait(PATIENCE + GRACE)
    table.computers()
    assert table.deal.board.opened


def test_a_player_who_keeps_nobody_waiting_is_never_hurried():
    table = Table.started("ben")
    table.connect("watcher")
    table.wait(3600)
    table.disconnect("ben")
    table.wait(3600)
    assert table.room.player(Seat.S).idle_since is None


def test_a_rematch_waits_for_a_player_who_is_there():
    table = finished_game()
    table.ready("ana")
    for _ in range(5):
        table.wait(PATIENCE + GRACE - 1)
        table.ask("ben", commands.Resume())
    assert table.room.over
    table.ready("ben")
    assert table.room.games == 2


def test_a_rematch_starts_without_a_player_who_has_gone():
    table = finished_game()
    table.disconnect("ben")
    table.wait(3600)
    table.ready("ana")
    table.wait(GRACE - 1)
    assert table.room.over
    table.wait(1)
    assert (table.room.games, table.room.member("ben").covered) == (2, True)


@pytest.mark.parametrize(("tricks", "counts"), [(0, True), (6, True), (7, False), (12, False)])
def test_a_game_is_not_won_by_sitting_down_near_its_end(tricks, counts):
    table = Table.started()
    table.play_until(lambda board: board.opened and len(board.tricks) == tricks)
    table.join("ben", Seat.N)
    table.play_deal()
    owners = {each.person: each.owns_game for each in table.filed[-1].participants}
    assert owners == {"ana": True, "ben": counts}


def test_nor_by_moving_to_a_better_seat_for_the_last_hand():
    table = Table.started(rules=HouseRules(target=500))
    for hand in range(3):
        if hand == 2:
            table.ask("ana", commands.Sit(Seat.N))
        if hand:
            table.ready("ana")
        table.play_deal()
    assert [deal.participants[0].owns_game for deal in table.filed] == [True, True, False]


def test_a_new_identity_takes_over_the_seat_the_hosting_and_the_reviews():
    table = Table.started("ben")
    table.play_deal()
    table.ready("ana", "ben")
    table.play_until(lambda board: len(board.tricks) == 3)
    before = table.seen_by("ana")
    table.ask("ana", commands.Become("tablet"))
    table.connect("tablet")
    after = table.seen_by("tablet")
    assert (after.you, after.game) == (before.you, before.game)
    table.play_deal()
    mine = next(each for each in table.filed[-1].participants if each.person == "tablet")
    assert (len(mine.own_plays), mine.own_pass, mine.owns_game) == (13, True, True)
    assert mine.review == table.seen_by("tablet").game.sheet[-1].review
    assert table.reloaded() == table.room


def test_an_identity_that_is_already_at_the_table_gets_no_second_seat():
    table = Table.started("ben")
    table.ask("ana", commands.Become("ben"))
    assert [(m.person, m.seat) for m in table.room.members] == [("ben", Seat.W)]
