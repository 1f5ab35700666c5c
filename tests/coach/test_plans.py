import pytest

from hearts import coach, engine
from hearts.coach import Theme, aims
from hearts.messages import Voice
from hearts.rules.cards import codes
from hearts.rules.house import HouseRules
from hearts.rules.seats import SEATS, Seat
from tests.support.cards import random_play, random_views
from tests.support.coach import advised, south, south_to_pass, words

SHORT_QUEEN = "3C 5C 6C 7C KC 8D 9D 2H 3H 4H 4S 9S QS"
WINNERS = "AC KC QC AD KD QD AH KH QH JH AS KS QS"


def plan(view):
    return coach.notes(view).plan


def test_the_plan_names_the_danger_the_way_out_and_the_cards_to_keep():
    found = plan(south(SHORT_QUEEN, "2C"))
    assert found.kind is Theme.GUARD_THE_QUEEN
    assert words(found.speech) == (
        "Your danger is the Q♠, with only two spades to guard her. "
        "Empty your diamonds and drop her there. Keep the 4♠ and 9♠."
    )
    assert codes(found.keep) == ["4S", "9S"]


@pytest.mark.parametrize(
    ("hand", "kind"),
    [
        ("3C 5C 6C 7C KC 8D 9D 2H 3H 4H 4S 9S AS", Theme.AVOID_THE_QUEEN),
        ("3C 5C 6C 7C KC 8D 9D 2H 3H 4H 4S 9S JS", Theme.FLUSH_THE_QUEEN),
        ("3C 5C 6C 7C 8C 9C 2D 3D TH JH QH KH AH", Theme.MAKE_A_VOID),
        ("3C 4C 5C 6C 2D 3D 4D 5D 2H 3H 4H 5H 6H", Theme.DUCK),
        (WINNERS, Theme.SHOOT_THE_MOON),
    ],
)
def test_each_kind_of_hand_gets_its_plan(hand, kind):
    assert plan(south(hand, "2C 7C" if "7C" not in hand else "2C 4C")).kind is kind


def test_the_pass_has_a_plan_that_leaves_out_what_the_hint_passes():
    view = south_to_pass(SHORT_QUEEN)
    assert "Pass her, or empty a suit" in words(plan(view).speech)
    revised = advised(view, "4S 8D 9D").plan
    assert codes(revised.keep) == ["9S"]
    assert words(revised.change) == "The 4♠ can go after all."


@pytest.mark.parametrize(
    ("choice", "title"), [("8D 9D KC", "Hold the Q♠ for now"), ("8D 9D QS", "Get rid of the Q♠")]
)
def test_the_title_at_the_pass_does_with_the_queen_what_the_hint_does(choice, title):
    assert words(advised(south_to_pass(SHORT_QUEEN), choice).plan.title) == title


def test_a_moon_that_is_spoiled_is_given_up_with_its_cause():
    hand = "3C AC KC AD KD QD AH KH QH JH AS KS QS"
    assert plan(south(hand, "2C 4C")).kind is Theme.SHOOT_THE_MOON
    after = plan(south(hand, "2C 4C AC 5C  3C 2H 6C QC"))
    assert after.kind is not Theme.SHOOT_THE_MOON
    assert words(after.change) == "East took a heart, so the moon is off."


def test_a_threatened_moon_is_the_plan_only_while_it_is_possible():
    hand = "3C 2D 3D 4D 5D 6D 2H 4H AH 2S 3S 4S 5S"
    start = "2C 4C 3C AC  KC 5C 3H 2H  QC 6C 5H 4H"
    threat = plan(south(hand, f"{start}  7C", leader="N"))
    assert (threat.kind, threat.aim.seat, codes(threat.keep)) == (
        Theme.STOP_THE_MOON,
        Seat.W,
        ["AH"],
    )
    assert plan(south(hand, f"{start}  7C JC 6H")).kind is not Theme.STOP_THE_MOON


def test_the_plan_shown_unasked_never_asks_the_engine_to_weigh_a_card(monkeypatch):
    monkeypatch.setattr(engine, "analyse", None)
    aims._known.cache_clear()
    assert plan(south(WINNERS, "2C 4C")).kind is Theme.SHOOT_THE_MOON
    assert len({plan(view) for view in random_views(2)}) > 10


def test_the_plan_does_not_depend_on_what_was_asked_before():
    views = random_views(2)
    in_order = [plan(view) for view in views]
    aims._known.cache_clear()
    assert [plan(view) for view in reversed(views)] == in_order[::-1]


@pytest.mark.parametrize("seed", range(8))
def test_every_seat_has_a_plan_at_every_moment_while_points_remain(seed):
    rules = HouseRules(shoot_the_sun=True, no_tricks_bonus=True) if seed % 2 else None
    for deal in random_play(seed, rules):
        for seat in SEATS:
            view = deal.view(seat)
            found = plan(view)
            assert (found is not None) == deal.board.points_remain
            if found is not None:
                assert set(found.keep) <= view.hand
                assert len(Voice(seat)(found.title)) <= 36
                assert len(Voice(seat)(found.body).split()) <= 40
                same = all(old is None or found.aim.same_as(old) for old in aims.past(view))
                assert (found.change is None) == same
