import pytest

from hearts import rooms
from hearts.rooms import commands
from hearts.rooms.seating import MAX_MEMBERS
from hearts.rules.cards import codes
from hearts.rules.seats import Seat
from tests.support.rooms import Table, lowest, refused


def test_the_second_claim_on_a_seat_is_refused():
    table = Table()
    table.connect("cy")
    table.join("ben", Seat.N)
    with refused(table, "seat-taken") as caught:
        table.ask("cy", commands.Sit(Seat.N, "Cy"))
    assert caught.value.message == "Ben has that seat."
    assert table.seen_by("cy").you.can_take == ["E", "W"]


def test_a_name_gives_no_claim_to_a_seat():
    table = Table.started("ben")
    table.disconnect("ben")
    table.wait(600)
    table.connect("other")
    with refused(table, "seat-taken"):
        table.ask("other", commands.Sit(Seat.W, "Ben"))
    table.ask("other", commands.Sit(Seat.N, "ben"))
    assert table.room.names == ("ben 2", "Tilly", "Player 1", "Ben")


def test_people_change_seats_freely_in_the_lobby_and_computers_fill_the_rest():
    table = Table()
    table.ask("ana", commands.Stand())
    with refused(table, "no-players"):
        table.ask("ana", commands.Start())
    table.ask("ana", commands.Sit(Seat.E))
    table.ask("ana", commands.Sit(Seat.N))
    table.ask("ana", commands.Start())
    assert [turn.seat for turn in rooms.computer_turns(table.room)] == [Seat.E, Seat.S, Seat.W]
    with refused(table, "started"):
        table.ask("ana", commands.Start())


def test_a_latecomer_chooses_the_pass_again_until_the_cards_are_exchanged():
    table = Table.started()
    table.computers()
    table.join("ben", Seat.W)
    table.move("ana")
    assert table.room.waiting_for == (Seat.W,)
    highest = tuple(sorted(table.deal.dealt[Seat.W])[-3:])
    table.ask("ben", commands.Pass(table.room.decision(Seat.W), highest))
    assert table.deal.view(Seat.N).received == set(highest)


def test_a_latecomer_in_mid_trick_is_announced_and_caught_up():
    table = Table.started()
    table.play_deal()
    table.ready("ana")
    table.play_until(lambda board: len(board.tricks) > 9 and board.turn is Seat.N)
    table.join("ben", Seat.N)
    view, seen = table.deal.view(Seat.N), table.seen_by("ben")
    assert seen.game.deal.hand.to_act
    assert seen.you.catch_up.model_dump() == {
        "passed": codes(view.passed),
        "received": codes(view.received),
        "points": view.board.points[Seat.N],
        "total": table.room.game.totals[Seat.N],
    }
    assert table.told() == ["Ben took over from Milo."]
    assert table.seen_by("ana").you.catch_up is None


@pytest.mark.parametrize("stands_again", [False, True])
def test_a_computers_reply_after_a_take_over_is_stale(stands_again):
    table = Table.started()
    table.play_until(lambda board: board.turn is Seat.N)
    (turn,) = rooms.computer_turns(table.room)
    table.join("ben", Seat.N)
    if stands_again:
        table.ask("ben", commands.Stand())
    with refused(table, "stale"):
        table.do(rooms.ComputerMove(turn, lowest(turn.view)))


@pytest.mark.parametrize("way_out", [commands.Stand(), commands.Leave()])
def test_whoever_has_seen_a_seats_cards_can_take_no_other_during_that_deal(way_out):
    table = Table.started("ben")
    table.ask("ben", way_out)
    table.connect("ben")
    assert table.seen_by("ben").you.can_take == ["W"]
    with refused(table, "seen-cards"):
        table.ask("ben", commands.Sit(Seat.N))
    table.play_deal()
    table.ask("ben", commands.Sit(Seat.N))
    table.ready("ana", "ben")
    with refused(table, "seen-cards"):
        table.ask("ben", commands.Sit(Seat.W))


def test_with_no_seat_free_a_latecomer_watches():
    table = Table.started("ben", "cy", "di")
    table.connect("eve")
    seen = table.seen_by("eve")
    assert (seen.you.can_take, seen.game.deal.hand, seen.coach) == ([], None, None)


@pytest.mark.parametrize(
    "action",
    [
        commands.Start(),
        commands.Open(),
        commands.Configure(rooms.Settings(coaches=False)),
        commands.Lock(True),
        commands.Remove(1),
        commands.Unseat(1),
        commands.Promote(2),
    ],
)
def test_a_guest_has_none_of_the_hosts_powers(action):
    table = Table()
    table.join("ben", Seat.W)
    with refused(table, "not-host"):
        table.ask("ben", action)


def test_someone_removed_stays_out_and_a_computer_takes_their_seat():
    table = Table.started("ben")
    key = table.key("ben")
    table.ask("ana", commands.Remove(key))
    assert rooms.shut_out(table.room, "ben") == "removed"
    assert Seat.W in [turn.seat for turn in rooms.computer_turns(table.room)]
    with refused(table, "removed"):
        table.connect("ben")
    with refused(table, "no-member"):
        table.ask("ana", commands.Remove(key))
    with refused(table, "yourself"):
        table.ask("ana", commands.Remove(table.key("ana")))


def test_a_locked_room_admits_only_its_members():
    table = Table.started("ben")
    table.ask("ana", commands.Lock(True))
    table.disconnect("ben")
    table.connect("ben")
    with refused(table, "locked"):
        table.connect("cy")
    table.ask("ana", commands.Lock(False))
    table.connect("cy")
    assert rooms.shut_out(table.room, "cy") is None


def test_hosting_passes_to_a_player_who_is_here_when_the_host_leaves():
    table = Table()
    table.connect("watcher")
    table.join("ben", Seat.W)
    table.join("cy", Seat.N)
    table.disconnect("ben")
    table.ask("ana", commands.Leave())
    assert rooms.shut_out(table.room, "ana") == "left"
    assert table.room.host == "cy"


def test_a_full_room_makes_space_only_from_watchers_who_have_gone():
    table = Table()
    for number in range(MAX_MEMBERS - 1):
        table.connect(f"watcher {number}")
    with refused(table, "full"):
        table.connect("ben")
    table.disconnect("watcher 3")
    table.connect("ben")
    assert table.room.member("watcher 3") is None


def test_reactions_reach_everyone_at_a_civil_rate():
    table = Table.started("ben")
    table.ask("ben", commands.React("ouch"))
    with refused(table, "too-fast"):
        table.ask("ben", commands.React("nice"))
    with refused(table, "bad-reaction"):
        table.ask("ana", commands.React("removed"))
    table.wait(2)
    table.ask("ben", commands.React("nice"))
    notices = table.seen_by("ana").notices
    assert [(n.seat, n.reaction, n.text) for n in notices] == [
        ("W", "ouch", "Ben: Ouch"),
        ("W", "nice", "Ben: Nice one"),
    ]
