"""South holds every club, so with no pass it takes all 13 tricks."""

import pytest

from hearts import rooms
from hearts.formats.record import Record, write_record
from hearts.formats.replay import read_record
from hearts.rooms import commands, events, timing
from hearts.rules.cards import DECK
from hearts.rules.house import HouseRules
from hearts.rules.seats import Seat
from tests.support.rooms import Table, refused

CLUBS_SOUTH = DECK[26:] + DECK[:26]
CLUBS_NORTH = DECK


def after_a_moon(*others, deck=CLUBS_SOUTH, turn_seconds=None, **rules):
    chosen = HouseRules(**{"passing": "none", "moon": "choose"} | rules)
    table = Table(rules=chosen, turn_seconds=turn_seconds, friends=True)
    table.chance.sample = lambda *_: deck
    for person, seat in zip(others, (Seat.W, Seat.E), strict=False):
        table.join(person, seat)
    table.ask("ana", commands.Start())
    table.play_deal()
    return table


def choose(table, person, way):
    decision = table.room.decision(table.room.member(person).seat)
    return table.ask(person, commands.ChooseMoon(decision, way))


def test_a_person_who_shoots_is_asked_before_the_hand_is_scored():
    table = after_a_moon("ben")
    seen = table.seen_by("ben")
    deal = seen.game.deal
    assert (deal.phase, deal.number, deal.moon.seat) == ("choosing", 1, "S")
    assert [(each.way, each.totals["S"], each.totals["W"]) for each in deal.moon.options] == [
        ("add", 0, 26),
        ("subtract", -26, 0),
    ]
    assert (seen.waiting_for, seen.game.sheet, table.filed) == (["S"], [], [])
    assert table.reloaded() == table.room
    with refused(table, "not-finished"):
        table.ready("ben")
    with refused(table, "no-choice"):
        choose(table, "ben", "subtract")

    choose(table, "ana", "subtract")
    assert table.room.game.totals == (0, 0, -26, 0)
    assert table.reloaded() == table.room
    (filed,) = table.filed
    assert read_record(write_record(Record.of_deal(filed.deal))).result == (0, 0, -26, 0)
    with refused(table, "stale"):
        choose(table, "ana", "add")


def test_the_choice_is_kept_in_a_checkpoint():
    table = after_a_moon()
    choose(table, "ana", "subtract")
    stored = rooms.to_json(rooms.Event(0, events.Checkpoint(table.room)))
    assert rooms.from_json(stored).fact.room == table.room


def test_a_computer_takes_the_default_at_once():
    table = after_a_moon(deck=CLUBS_NORTH)
    assert (table.room.game.sheet, len(table.filed)) == (((0, 26, 26, 26),), 1)


@pytest.mark.parametrize(
    "absence",
    [
        lambda table: table.wait(15 + timing.PACING),
        lambda table: (table.disconnect("ana"), table.wait(timing.GRACE)),
        lambda table: table.ask("ana", commands.Stand()),
        lambda table: table.ask("ana", commands.Leave()),
    ],
    ids=["times out", "is covered", "stands", "leaves"],
)
def test_the_table_does_not_wait_for_ever_for_a_shooter_who(absence, request):
    timer = 15 if "times out" in request.node.name else None
    table = after_a_moon("ben", turn_seconds=timer)
    absence(table)
    assert (table.room.game.sheet, len(table.filed)) == (((26, 26, 0, 26),), 1)
    assert not table.room.live.hurried


def test_a_shooter_who_is_back_in_time_still_chooses():
    table = after_a_moon("ben")
    table.disconnect("ana")
    table.wait(timing.GRACE - 1)
    table.connect("ana")
    choose(table, "ana", "subtract")
    assert table.room.game.sheet == ((0, 0, -26, 0),)


def test_a_hand_is_played_out_for_a_sun_and_the_sheet_says_what_happened():
    table = after_a_moon(
        moon="add", shoot_the_sun=True, no_tricks_bonus=True, target=47, exact_target="halves"
    )
    game = table.seen_by("ana").game
    (row,) = game.sheet
    assert (row.moon, row.sun, row.trickless, row.landed) == ("S", True, [*"NEW"], [*"NEW"])
    assert (row.scores["N"], row.totals["N"], game.over) == (47, 23, False)


def test_a_tie_is_played_on_past_the_target():
    table = after_a_moon(moon="add", target=40, tie="play_on")
    for deck, tied in ((CLUBS_NORTH, True), (CLUBS_NORTH, False)):
        table.chance.sample = lambda *_, deck=deck: deck
        table.ready("ana")
        table.play_deal()
        game = table.seen_by("ana").game
        assert (game.sheet[-1].playing_on, game.winners) == (tied, [] if tied else ["N"])
