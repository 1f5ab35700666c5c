"""A small seeded run of the benchmark's checks that the coach says nothing false or misleading."""

import re
from dataclasses import replace
from fnmatch import fnmatch

import pytest

from benchmarks.coach.case import Case
from benchmarks.coach.claims import KEYS, verdicts
from benchmarks.coach.games import RULES, Moment, game
from benchmarks.coach.tally import Tally
from benchmarks.coach.truth import Truth
from hearts import coach
from hearts.engine import Level
from hearts.formats.position import read_position
from hearts.messages import ENGLISH, Message
from hearts.messages.catalogue import source
from tests.support.cards import cases, random_play
from tests.support.coach import deal_behind


def case_at(deal, effort=0):
    seat = deal.waiting_for[0]
    view = deal.view(seat)
    return Case(Truth(deal, seat), coach.notes(view), coach.advise(view, effort=effort), None)


@pytest.mark.parametrize("rules", sorted(set(RULES), key=RULES.index), ids=range(4))
def test_nothing_misleads_in_a_deal_between_weak_and_strong_players(rules):
    tally = Tally()
    tally.add_deal(next(game(7, 0, [Level.STRONG, *list(Level)[:3]], rules)), effort=0.25)
    assert tally.facts > 500
    assert dict(tally.faults) == {}
    assert max(tally.words) <= 45


@pytest.mark.parametrize("seed", range(8))
def test_nothing_misleads_in_lopsided_deals_played_at_random(seed):
    tally = Tally()
    deals = [deal for deal in random_play(seed, RULES[seed % len(RULES)]) if deal.waiting_for]
    tally.add_deal([Moment(deal, deal.waiting_for[0], Level.BEGINNER, ()) for deal in deals], 0)
    assert dict(tally.faults) == {}


@pytest.mark.parametrize("case", cases("coach"), ids=lambda case: case["fault"])
def test_nothing_misleads_where_the_first_coach_did(case):
    view, tally = read_position(case["position"]), Tally()
    truth = Truth(deal_behind(view), view.seat)
    tally.check(Case(truth, coach.notes(view), coach.advise(view), None))
    assert tally.facts > 0
    assert dict(tally.faults) == {}


def test_every_claim_is_about_a_message_that_exists():
    keys = re.findall(r"^([\w-]+) =", source(ENGLISH), re.MULTILINE)
    patterns = [pattern for _, listed in KEYS for pattern in listed]
    assert [one for one in patterns if not any(fnmatch(key, one) for key in keys)] == []


def test_the_check_catches_a_wrong_count():
    caught = 0
    for deal in list(random_play(2))[:-1]:
        for said in case_at(deal).said():
            for name in {"above", "below", "out", "left", "stake"} & dict(
                said.message.arguments
            ).keys():
                wrong = dict(said.message.arguments) | {name: said[name] + 1}
                message = Message(said.message.key, tuple(wrong.items()))
                assert not all(verdicts(replace(said, message=message)))
                caught += 1
    assert caught > 15
