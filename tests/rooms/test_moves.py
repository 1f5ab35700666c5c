from dataclasses import replace
from itertools import count, permutations

import pytest

from hearts import rooms
from hearts.rooms import commands
from hearts.rooms.decider import CHECKPOINT_EVERY
from hearts.rules.cards import ALL_CARDS, BY_CODE
from hearts.rules.house import HouseRules
from hearts.rules.seats import Direction, Seat
from tests.support.rooms import Table, lowest, refused

FOUR = ("ana", "ben", "cy", "di")


def south_must_follow(table):
    def narrowed(board):
        view = table.deal.view(Seat.S)
        return view.must_play and board.trick.cards and view.legal != view.hand

    table.play_until(narrowed)
    return table.deal.view(Seat.S)


def test_four_passes_chosen_at_once_are_accepted_in_any_order():
    deals = set()
    for order in permutations(FOUR):
        table = Table.started(*FOUR[1:])
        chosen = {person: table.choice(person) for person in order}
        for person in order:
            assert not table.deal.board.opened
            table.ask(person, chosen[person])
        deals.add(table.deal)
    (deal,) = deals
    assert deal.board.opened


def test_a_resent_request_is_done_once_even_after_a_restart():
    table = Table.started("ben")
    action = table.choice("ana")
    table.ask("ana", action, "first")
    table.room = table.reloaded()
    with refused(table, "repeated"):
        table.ask("ana", action, "first")
    with refused(table, "already-passed"):
        table.ask("ana", action, "second")
    assert table.ask("ben", table.choice("ben"), "first")


def test_a_play_for_an_earlier_trick_is_stale():
    table = Table(friends=False)
    table.play_until(lambda board: board.turn is Seat.S)
    decision = table.room.decision(Seat.S)
    table.move("ana")
    table.computers()
    with refused(table, "stale"):
        table.ask("ana", replace(table.choice("ana"), decision=decision))


def test_an_illegal_play_is_refused_with_the_rule():
    table = Table(friends=False)
    view = south_must_follow(table)
    decision = table.room.decision(Seat.S)
    with refused(table, "follow-suit") as caught:
        table.ask("ana", commands.Play(decision, min(view.hand - view.legal)))
    assert view.board.trick.suit.plural in caught.value.message
    with refused(table, "not-held"):
        table.ask("ana", commands.Play(decision, min(ALL_CARDS - view.hand)))
    with refused(table, "not-passing"):
        table.ask("ana", commands.Pass(decision, lowest(view)))


@pytest.mark.parametrize("places", [(), (0, 1), (0, 0, 1), (0, 1, 2, 3)])
def test_a_pass_is_three_different_cards(places):
    table = Table(friends=False)
    held = sorted(table.deal.hand(Seat.S))
    cards = tuple(held[place] for place in places)
    with refused(table, "pass-size"):
        table.ask("ana", commands.Pass(table.room.decision(Seat.S), cards))


def test_only_a_seated_member_moves_and_only_in_turn():
    table = Table()
    table.connect("ben")
    play = commands.Play(rooms.DecisionId(1, 0, 1), BY_CODE["2C"])
    with refused(table, "not-started"):
        table.ask("ana", play)
    table.ask("ana", commands.Start())
    for person, code in [("ana", "not-playing"), ("ben", "not-seated"), ("eve", "not-member")]:
        with refused(table, code):
            table.ask(person, play)
    table.play_until(lambda board: board.opened and board.turn is not Seat.S)
    with refused(table, "not-your-turn"):
        table.ask("ana", replace(play, decision=table.room.decision(Seat.S)))
    with refused(table, "not-finished"):
        table.ready("ana")


def test_a_computer_answers_a_turn_once():
    table = Table(friends=False)
    turn = rooms.computer_turns(table.room)[0]
    table.do(rooms.ComputerMove(turn, lowest(turn.view)))
    with refused(table, "stale"):
        table.do(rooms.ComputerMove(turn, lowest(turn.view)))


def test_advice_is_for_ones_own_decision_and_only_if_the_host_allows_it():
    table = Table.started("ben")
    table.connect("cy")
    decision = table.room.decision(Seat.W)
    assert rooms.coached_view(table.room, "ben", decision) == table.deal.view(Seat.W)
    with refused(table, "not-seated"):
        rooms.coached_view(table.room, "cy", decision)
    table.ask("ana", commands.Configure(rooms.Settings(coaches=False)))
    with refused(table, "no-coach"):
        rooms.coached_view(table.room, "ben", decision)
    assert table.seen_by("ben").coach is None


def test_finishing_early_scores_what_playing_on_would():
    for seed in count():
        table = Table.started("ben", seed=seed)
        with refused(table, "points-remain"):
            table.ask("ana", commands.Finish(table.room.decision(Seat.S)))
        table.play_until(lambda board: not board.points_remain)
        if not (board := table.deal.board).finished:
            break
    assert table.seen_by("ben").game.deal.hand.can_finish
    finish = commands.Finish(table.room.decision(Seat.W))
    table.ask("ben", finish)
    assert table.room.game.sheet == (board.result,)
    assert table.told()[-1] == "Ben finished the hand: no points were left."
    assert all(person.own_plays <= board.played for person in table.filed[0].participants)
    with refused(table, "stale"):
        table.ask("ana", finish)


def test_a_game_runs_to_its_target_and_a_rematch_keeps_the_table_together():
    table = Table.started("ben", rules=HouseRules(target=50))
    table.ask("ana", commands.Configure(rooms.Settings(HouseRules(passing="none"))))
    table.play_deal()
    while not table.room.over:
        table.ready("ana", "ben")
        table.play_deal()
    ended = table.seen_by("ben").game
    assert max(ended.totals.values()) >= 50 > max(ended.sheet[-2].totals.values())
    assert [row.direction for row in ended.sheet[:2]] == ["left", "right"]
    assert [seat.name for seat in table.filed[-1].winners] == ended.winners != []
    assert [filed.number for filed in table.filed] == list(range(1, len(ended.sheet) + 1))

    table.ready("ben")
    assert table.room.waiting_for == (Seat.S,)
    table.ready("ana")
    again = table.seen_by("ben")
    assert (again.game.number, again.game.sheet, again.you.seat) == (2, [], "W")
    assert again.game.deal.serial == len(ended.sheet) + 1
    assert table.deal.board.direction is Direction.NONE
    with refused(table, "stale"):
        table.ask("ana", commands.Ready(ended.deal.serial))


def test_loading_reads_a_bounded_tail_however_long_the_log():
    table = Table(friends=False, rules=HouseRules(target=25))
    while table.room.games < 8:
        table.play_deal()
        table.ready("ana")
        assert table.room.sequence - table.room.checkpoint < CHECKPOINT_EVERY
        assert table.reloaded() == table.room
    assert len(table.log) == table.room.sequence > 5 * CHECKPOINT_EVERY


def test_a_finished_deal_is_filed_with_what_each_person_chose():
    table = Table.started("ben")
    table.play_until(lambda board: len(board.tricks) == 5)
    table.ask("ben", commands.Stand())
    table.join("cy", Seat.W)
    table.connect("di")
    table.play_deal()
    (filed,) = table.filed
    assert [
        (p.person, p.seat, p.own_pass, len(p.own_plays), p.owns_game) for p in filed.participants
    ] == [
        ("ana", Seat.S, True, 13, True),
        ("ben", Seat.W, True, 5, False),
        ("cy", Seat.W, False, 8, True),
    ]
    reviews = [table.seen_by(person).game.sheet[0].review for person in FOUR]
    assert reviews == [*(person.review for person in filed.participants), None]
    assert len(set(reviews)) == 4
