"""Each of the benchmark's properties passes the coach's own advice, and catches a planted fault."""

from dataclasses import replace

import pytest

from benchmarks.coach import properties as p
from benchmarks.coach.case import Case
from benchmarks.coach.truth import Truth
from hearts import coach
from hearts.coach import Theme
from hearts.coach.advice import advice_from
from hearts.coach.lessons import Lesson
from hearts.coach.reasons import Reason
from hearts.formats.position import read_position
from hearts.messages import say
from hearts.rules.cards import BY_CODE, Suit
from hearts.rules.deal import Deal
from hearts.rules.seats import Seat
from tests.support.cards import cases
from tests.support.coach import deal_behind, searched, south, south_to_pass

HAND = "3C KC 4D 9D KD 2H 8H AH 4S 9S JS 3S KS"
C = BY_CODE


def case(view, best, deal=None, **found):
    advice = advice_from(view, searched(view, {best: found}))
    truth = Truth(deal or deal_behind(view), view.seat)
    return Case(truth, coach.notes(view), advice, None)


def ducking():
    """Two seats have a point, and South ducks the J♦."""
    return case(south(HAND, "2C AC KC 5C  5D 4D 3H AD  4C QC 3C 4H  JD"), "9D")


def leading():
    return case(south(HAND, "2C 4C KC 5C"), "KD")


def discarding():
    return case(south("3C 5C 4C 6C 7C 8C 9C 2H AH 4S 9S JS KS", "2C AC 9C TC  JD"), "KS")


def passing():
    view = south_to_pass(HAND)
    rest = sorted(view.hidden)
    dealt = [frozenset(rest[start::3]) for start in range(3)]
    return case(view, "KS AH 9D", Deal(view.board, (*dealt[:2], view.dealt, dealt[2])))


def hunting():
    """The Q♠ is the only spade out."""
    plays = "2C AC KC 5C  2S 3S 5S 6S  7S 8S KS TS  JS AS 2D 3D  AD 5D 6D 4D"
    return case(south(HAND, f"{plays}  8D 7D TD KD"), "9S")


def stopping():
    """West has four hearts, and South throws the one card that could win another."""
    plays = "2C 4C 3C AC  KC 5C 3H 2H  QC 6C 5H 4H  JC 8C 7C"
    one = case(south("3C 2D 3D 4D 5D 6D 2H 4H AH 2S 3S 4S 5S", plays), "AH", moon=(0, 0, 0, 0.5))
    return replace(one, rival_moon=0.5)


def cashing():
    """West has four hearts, and South could win the lead for the A♥."""
    plays = "2C 4C 3C AC  KC 5C 3H 2H  QC 6C 5H 4H  KD 8D 7D"
    view = south("3C 2D 3D 4D 5D AD 2H 4H AH 2S 3S 4S 5S", plays)
    analysis = searched(view, {"5D": {}, "AD": {"moon": (0, 0, 0, 0.2), "loss": 4.0}})
    truth = Truth(deal_behind(view), view.seat)
    return Case(truth, coach.notes(view), advice_from(view, analysis), None)


def trailing():
    """North is winning the trick, three points from the end, and South trails."""
    hand, plays = "3C 5C 4C 6C 7C 8C 9C 2H AH 4S 9S JS 3S", "2C AC 9C TC  2D 3S 3D AD  KD 5D"
    return case(south(hand, plays, scores=(97, 10, 50, 50)), "AH")


def keeping():
    view = south_to_pass(HAND)
    return case(view, "KC AH KD", passing().truth.deal)


def ending():
    """South plays last, and its card decides whether the game ends."""
    found = ((read_position(one["position"]), one["accept"][0]) for one in cases("game-end"))
    return case(*next(one for one in found if len(one[0].board.trick.cards) == 3))


def advising(one, **changes):
    return replace(one, advice=replace(one.advice, **changes))


def saying(one, *messages):
    first, *rest = one.advice.options
    return advising(one, options=(replace(first, reason=Reason(Theme.DUCK, messages)), *rest))


def blaming(one, theme, message):
    first, *_, last = one.advice.options
    return advising(one, options=(first, replace(last, lost=3, reason=Reason(theme, (message,)))))


def moon(one):
    plan = one.advice.plan
    return replace(plan, aim=replace(plan.aim, kind=Theme.SHOOT_THE_MOON), change=None)


def after_a_moon(one):
    silent = replace(one.notes, plan=replace(one.notes.plan, change=None))
    return replace(one, before=moon(one), notes=silent)


def shooting(one):
    return advising(one, plan=moon(one))


DUCK = say("duck", top=C["JD"])
PLANTED = {
    p.no_plan: (ducking, lambda one: advising(one, plan=None)),
    p.keeps_what_the_hint_plays: (
        ducking,
        lambda one: advising(one, plan=replace(one.advice.plan, keep=one.advice.choice)),
    ),
    p.shoots_while_the_hint_gives_up: (leading, shooting),
    p.speaks_of_an_impossible_moon: (ducking, shooting),
    p.changes_without_a_cause: (ducking, after_a_moon),
    p.drops_a_moon_without_a_word: (ducking, after_a_moon),
    p.leaves_the_plan_for_good: (leading, shooting),
    p.calls_it_safe_when_it_is_not: (
        ducking,
        lambda one: replace(saying(one, say("last-free-lead")), rival_moon=1.0),
    ),
    p.passes_under_a_higher_card_in_silence: (
        passing,
        lambda one: saying(one, say("pass-high", cards=(C["9D"],))),
    ),
    p.blames_without_a_cause: (
        ducking,
        lambda one: blaming(one, Theme.COUNT, say("against-slightly", better=C["9D"])),
    ),
    p.calls_a_card_as_good_and_blames_it: (
        ducking,
        lambda one: saying(one, say("usual-as-good", other=C["KD"])),
    ),
    p.teaches_a_habit_that_points_the_other_way: (
        ducking,
        lambda one: blaming(one, Theme.SHED_HIGH_CARDS, say("against-lead")),
    ),
    p.forgets_the_game: (ending, lambda one: saying(one, say("throw-point"))),
    p.a_lesson_names_a_card_to_play: (
        ducking,
        lambda one: replace(
            one,
            notes=replace(one.notes, lessons=(Lesson("", say("lesson-ducking", top=C["9D"])),)),
        ),
    ),
    p.makes_room_for_a_card_that_could_go_now: (
        discarding,
        lambda one: saying(one, say("void-for", suit=Suit.SPADES, left=2, danger=C["AH"])),
    ),
    p.strips_a_guard_that_is_not_there: (hunting, lambda one: saying(one, say("lead-flush"))),
    p.repeats_itself: (ducking, lambda one: saying(one, DUCK, DUCK)),
    p.expects_a_high_lead_to_lose: (
        leading,
        lambda one: saying(one, say("lead-low", above=1, below=9, suit=Suit.DIAMONDS)),
    ),
    p.cites_a_moon_that_the_plan_lacks: (
        ducking,
        lambda one: saying(one, DUCK, say("moon-unlikely", rival=Seat.N)),
    ),
    p.risks_the_queen_in_silence: (leading, lambda one: replace(one, queen_now=0.3)),
    p.keeps_a_top_spade_in_silence: (
        lambda: case(discarding().truth.view, "AH"),
        lambda one: saying(one, say("throw-top", suit=Suit.HEARTS)),
    ),
    p.fears_winning_while_a_moon_must_be_stopped: (
        stopping,
        lambda one: saying(one, say("throw-top", suit=Suit.HEARTS)),
    ),
    p.hopes_to_lose_a_trick_that_it_wins: (
        lambda: case(leading().truth.view, "9D", trick=(0, 0, 0.9, 0.1)),
        lambda one: saying(one, say("lead-beatable", above=4, suit=Suit.DIAMONDS)),
    ),
    p.counts_on_a_stopper_against_a_certain_moon: (
        lambda: replace(stopping(), rival_moon=1.0),
        lambda one: saying(one, say("stop-keep", rival=Seat.W, kept=C["6D"])),
    ),
    p.guards_against_a_moon_that_it_calls_unlikely: (
        stopping,
        lambda one: saying(
            advising(one, plan=replace(one.advice.plan, change=say("detour-stop"))),
            say("moon-unlikely", rival=Seat.W),
        ),
    ),
    p.feeds_the_player_whom_the_plan_spares: (
        trailing,
        lambda one: saying(one, say("throw-top", suit=Suit.HEARTS)),
    ),
    p.passes_over_a_top_spade_in_silence: (
        keeping,
        lambda one: saying(one, *one.hint[:-1]),
    ),
    p.names_a_stopper_beside_the_plans: (
        cashing,
        lambda one: saying(one, say("stop-keep", rival=Seat.W, kept=C["AD"])),
    ),
    p.blames_a_sure_stop_for_the_moon: (
        cashing,
        lambda one: blaming(one, Theme.STOP_THE_MOON, say("against-stop-harder", rival=Seat.W)),
    ),
    p.defends_a_moon_that_the_plan_lacks: (
        leading,
        lambda one: blaming(one, Theme.SHOOT_THE_MOON, say("against-shoot-loses-lead")),
    ),
    p.urges_a_stop_that_the_hint_declines: (
        cashing,
        lambda one: saying(
            one, say("stop-costs", rival=Seat.W, other=C["AD"], takes="queen", cost=17)
        ),
    ),
    p.runs_on: (ducking, lambda one: saying(one, *[DUCK] * 5)),
    p.keeps_a_card_to_duck_with_that_cannot: (
        discarding,
        lambda one: saying(one, say("duck-all", top=C["JD"], lower=C["AH"])),
    ),
}


@pytest.mark.parametrize("check", p.PROPERTIES, ids=lambda check: check.__name__)
def test_a_property_catches_the_fault_that_it_is_named_for(check):
    position, plant = PLANTED[check]
    sound = position()
    assert (check(sound), check(plant(sound))) == (False, True)
