from hearts import rooms
from hearts.rooms import commands
from hearts.rooms.timing import GRACE, HOST_GRACE, LEASE, LINGER, PACING
from hearts.rules.seats import Seat
from tests.support.rooms import Table, refused


def test_a_computer_covers_after_the_grace_and_gives_the_seat_back():
    table = Table.started("ben")
    table.disconnect("ben")
    table.wait(GRACE - 1)
    west = table.seen_by("ana").seats["W"]
    assert (west.away, west.covered, west.cover_in) == (True, False, 1)
    table.wait(1)
    table.computers()
    assert table.room.waiting_for == (Seat.S,)
    table.connect("ben")
    assert table.room.waiting_for == (Seat.S, Seat.W)
    assert table.told() == ["Ben is away. A computer is covering.", "Ben is back."]


def test_a_reload_within_the_grace_changes_nothing_about_the_seat():
    table = Table.started("ben")
    chosen = table.choice("ben")
    table.disconnect("ben")
    table.wait(GRACE - 1)
    table.connect("ben")
    table.wait(GRACE)
    assert table.ask("ben", chosen)
    assert table.told() == []


def test_someone_who_returns_keeps_their_own_pass_but_not_a_late_command():
    table = Table.started("ben", "cy")
    table.move("ben")
    passed, late = table.deal.passed[Seat.W], table.choice("cy")
    for person in ("ben", "cy"):
        table.disconnect(person)
        table.wait(GRACE)
        table.connect(person)
    assert table.deal.passed[Seat.W] == passed
    with refused(table, "stale"):
        table.ask("cy", late)


def test_a_covered_seat_is_reserved_until_the_host_frees_it():
    table = Table.started("ben")
    table.disconnect("ben")
    table.wait(GRACE)
    table.connect("cy")
    assert "W" not in table.seen_by("cy").you.can_take
    table.ask("ana", commands.Unseat(table.key("ben")))
    table.ask("cy", commands.Sit(Seat.W))
    table.connect("ben")
    assert table.seen_by("ben").game.deal.hand is None


def test_with_no_player_here_the_game_pauses_and_the_pause_costs_nobody_time():
    table = Table.started("ben", turn_seconds=60)
    table.connect("watcher")
    table.disconnect("ana")
    table.disconnect("ben")
    deal = table.deal
    table.wait(3600)
    assert table.seen_by("watcher").paused
    assert (rooms.computer_turns(table.room), table.deal) == ([], deal)
    table.connect("ana")
    seen = table.seen_by("ana")
    assert (seen.seats["W"].cover_in, seen.seconds_left) == (GRACE, 60 + PACING)


def test_the_turn_timer_lets_a_computer_make_one_move():
    table = Table.started("ben", turn_seconds=15)
    table.play_until(lambda board: board.turn is Seat.W)
    late = table.choice("ben")
    table.wait(15 + PACING - 1)
    assert rooms.computer_turns(table.room) == []
    table.wait(1)
    with refused(table, "covered"):
        table.ask("ben", late)
    table.computers()
    assert table.deal.board.cards_left(Seat.W) == 12
    assert table.room.player(Seat.W).person == "ben"
    assert table.told() == ["Ben ran out of time, so a computer chose."]


def test_turning_the_timer_on_gives_a_full_turn():
    table = Table.started("ben")
    table.wait(3600)
    assert table.seen_by("ben").seconds_left is None
    table.ask("ana", commands.Configure(rooms.Settings(turn_seconds=30)))
    assert table.seen_by("ben").seconds_left == 30 + PACING


def test_nobody_is_hurried_from_the_scores_until_someone_asks_for_more():
    table = Table.started("ben", turn_seconds=15)
    table.play_deal()
    table.wait(3600)
    assert table.deal.board.finished
    assert table.seen_by("ana").waiting_for == ["S", "W"]


def test_someone_who_lingers_holds_up_neither_the_deal_nor_the_pass_for_long():
    table = Table.started("ben")
    table.play_deal()
    table.ready("ana")
    table.wait(LINGER - 1)
    assert table.seen_by("ana").waiting_for == ["W"]
    table.wait(1)
    assert table.room.live.serial == 2
    assert table.seen_by("ben").you.idle
    table.wait(GRACE)
    table.computers()
    assert table.room.waiting_for == (Seat.S,)
    table.ask("ben", commands.Resume())
    table.wait(3600)
    assert table.seen_by("ben").game.deal.hand.to_act


def test_the_deal_goes_ahead_when_the_last_one_awaited_stands_up():
    table = Table.started("ben")
    table.play_deal()
    table.ready("ana")
    table.ask("ben", commands.Stand())
    assert table.room.live.serial == 2


def test_someone_stands_in_for_a_host_who_is_away_until_the_host_is_back():
    table = Table()
    table.disconnect("ana")
    table.wait(600)
    table.join("ben", Seat.W)
    table.wait(HOST_GRACE - 1)
    assert table.room.host == "ana"
    table.wait(1)
    table.ask("ben", commands.Start())
    with refused(table, "absent-host"):
        table.ask("ben", commands.Remove(table.key("ana")))
    table.connect("ana")
    assert (table.room.host, table.room.absent_host) == ("ana", None)


def test_one_server_writes_no_heartbeats():
    table = Table.started("ben")
    assert rooms.next_deadline(table.room, "one") is None


def test_friends_on_two_servers_stay_present_until_one_server_dies():
    table = Table.started()
    table.join("ben", Seat.W, server="two")
    table.wait(3600)
    assert not table.room.member("ben").away
    assert table.reloaded() == table.room
    del table.connected["two"]
    table.wait(LEASE)
    assert table.room.member("ben").away
    table.wait(GRACE)
    assert table.room.member("ben").covered
    assert rooms.next_deadline(table.room, "one") is None


def test_a_second_tab_on_another_server_keeps_someone_present():
    table = Table.started("ben")
    table.connect("ben", server="two")
    table.connected["one"].remove("ben")
    table.tick()
    table.wait(3600)
    assert not table.room.member("ben").away


def test_a_server_struck_out_by_mistake_reports_its_people_again():
    table = Table.started()
    table.join("ben", Seat.W, server="two")
    stalled = table.connected.pop("two")
    table.wait(LEASE + GRACE)
    table.connected["two"] = stalled
    table.tick()
    assert table.room.player(Seat.W).person == "ben"


def test_time_for_which_the_server_was_down_is_not_held_against_anyone():
    table = Table.started("ben", turn_seconds=15)
    table.connected.clear()
    table.wait(3600)
    table.room = table.reloaded()
    table.connect("ana", server="restarted")
    assert table.seen_by("ana").seconds_left == 15 + PACING
    assert table.told() == []
