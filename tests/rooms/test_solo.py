from random import Random

import pytest

from hearts import rooms
from hearts.rooms import commands
from hearts.rules.house import HouseRules
from hearts.rules.seats import SEATS, Seat
from tests.support.rooms import Table, lowest, refused


def take_back(table):
    seat = table.room.member("ana").seat
    table.ask("ana", commands.TakeBack(table.room.decision(seat)))


@pytest.fixture(scope="module")
def second_deal():
    table = Table(friends=False, rules=HouseRules(jack_of_diamonds=True))
    table.play_deal()
    table.ready("ana")
    table.play_deal()
    return table.deal


def practise(deal, seat, plays):
    return Table(events=rooms.create_practice("room", "ana", deal, seat, plays, 0, Random(1)))


def test_a_solo_game_starts_at_once_keeps_no_clocks_and_is_private():
    table = Table(friends=False, turn_seconds=15)
    sequence = table.room.sequence
    table.disconnect("ana")
    table.wait(3600)
    assert table.room.sequence == sequence
    assert table.seen_by("ana").game.deal.hand.to_act
    with refused(table, "private"):
        table.connect("ben")
    with refused(table, "solo"):
        table.ask("ana", commands.Sit(Seat.N))


def test_a_solo_game_opened_to_friends_goes_on_where_it_was():
    table = Table(friends=False)
    table.play_until(lambda board: len(board.tricks) == 3)
    deal = table.deal
    table.ask("ana", commands.Open())
    table.join("ben", Seat.N)
    assert table.deal == deal
    with refused(table, "not-solo"):
        take_back(table)
    table.disconnect("ana")
    assert table.seen_by("ben").seats["S"].away


def test_moves_are_taken_back_one_by_one_as_far_as_the_pass():
    table = Table(friends=False)
    with refused(table, "nothing-to-undo"):
        take_back(table)
    positions = []
    for _ in range(5):
        table.computers()
        positions.append(table.deal)
        table.move("ana")
    table.computers()
    for position in reversed(positions):
        assert table.seen_by("ana").game.deal.hand.can_undo
        take_back(table)
        assert table.deal == position
    assert not table.seen_by("ana").game.deal.hand.can_undo


def test_nothing_chosen_before_a_take_back_fits_after_it():
    table = Table(friends=False)
    table.play_until(lambda board: board.turn is Seat.S and len(board.trick.cards) < 3)
    chosen = table.choice("ana")
    table.ask("ana", chosen)
    (turn,) = rooms.computer_turns(table.room)
    take_back(table)
    with refused(table, "stale"):
        table.ask("ana", chosen)
    table.move("ana")
    with refused(table, "stale"):
        table.do(rooms.ComputerMove(turn, lowest(turn.view)))


def test_only_the_deal_with_a_take_back_is_marked_and_a_scored_one_is_final():
    table = Table(friends=False)
    table.move("ana")
    take_back(table)
    table.play_deal()
    with refused(table, "nothing-to-undo"):
        take_back(table)
    table.ready("ana")
    table.play_deal()
    assert [filed.taken_back for filed in table.filed] == [True, False]


def test_practice_starts_from_every_decision_of_every_seat(second_deal):
    plays = second_deal.board.plays
    for place, (seat, _) in enumerate(plays):
        table = practise(second_deal, seat, place)
        assert table.deal.board.plays == plays[:place]
        assert table.seen_by("ana").game.deal.hand.to_act
    for seat in SEATS:
        assert practise(second_deal, seat, None).room.waiting_for == (seat,)


def test_practice_cannot_start_where_the_seat_had_no_decision(second_deal):
    seat = second_deal.board.plays[0][0]
    for plays in (1, 52, 99, -52):
        with pytest.raises(rooms.Refused, match="no decision"):
            practise(second_deal, seat, plays)


def test_practice_is_one_deal_that_can_be_tried_again(second_deal):
    seat = second_deal.board.plays[20][0]
    table = practise(second_deal, seat, 20)
    position = table.deal
    with refused(table, "nothing-to-undo"):
        take_back(table)
    with refused(table, "practice"):
        table.ask("ana", commands.Open())
    table.play_deal()
    (filed,), game = table.filed, table.seen_by("ana").game
    before, result = second_deal.board.scores, table.deal.board.result
    assert game.over
    assert game.totals == {s.name: before[s] + result[s] for s in SEATS}
    assert (filed.mode, filed.winners) == (rooms.Mode.PRACTICE, ())
    assert len(filed.participants[0].own_plays) == 8
    table.ready("ana")
    assert table.deal == position
    assert table.reloaded() == table.room
