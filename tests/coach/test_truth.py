"""A small seeded run of the benchmark's check that the coach says nothing false."""

from dataclasses import replace

import pytest

from benchmarks.coach.games import game
from benchmarks.coach.tally import Tally
from benchmarks.coach.truth import Truth, statements
from hearts import coach
from hearts.coach.alerts import Alert
from hearts.coach.reason import Reason, Topic
from hearts.engine import Level
from tests.support.cards import random_play


def test_nothing_false_is_said_in_a_deal_between_weak_and_strong_players():
    tally = Tally()
    tally.add_deal(next(game(7, 0, list(Level))))
    assert tally.facts > 300
    assert tally.falsehoods == []
    assert tally.topics[Topic.GENERIC] <= 0.1 * tally.topics.total()


@pytest.mark.parametrize("effort", [0, 0.1])
def test_nothing_false_is_said_in_lopsided_deals_played_at_random(effort):
    for seed in range(4 if effort else 12):
        for deal in random_play(seed):
            for seat in deal.waiting_for[:1]:
                view = deal.view(seat)
                said = coach.advise(view, effort=effort), coach.notes(view)
                assert list(Truth(deal, seat).falsehoods(*said)) == []


def test_the_check_catches_a_wrong_number():
    caught = 0
    for deal in random_play(2):
        for seat in deal.waiting_for[:1]:
            view = deal.view(seat)
            for reason, _ in statements(coach.advise(view, effort=0), coach.notes(view)):
                for fact in (fact for fact in reason.facts if fact.number is not None):
                    assert not Truth(deal, seat).bears_out(replace(fact, number=fact.number + 1))
                    caught += 1
    assert caught > 20


def test_the_check_wants_a_fact_behind_every_card_player_and_count():
    deal = next(random_play(0))
    seat = deal.waiting_for[0]
    bare = Alert("moon-threat", Reason(Topic.GENERIC, "East has the 7♦ and two low clubs."))
    notes = replace(coach.notes(deal.view(seat)), alerts=(bare,))
    assert len(list(Truth(deal, seat).falsehoods(None, notes))) == 3
