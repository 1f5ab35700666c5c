from itertools import count

import pytest

from hearts import coach
from hearts.messages import Voice
from hearts.rules.cards import QUEEN_OF_SPADES
from hearts.rules.house import STANDARD
from hearts.rules.seats import SEATS, Seat
from tests.support.cards import finished_deal, random_play
from tests.support.coach import south, south_to_pass

HAND = "3C KC 4D 9D KD 2H 8H AH 4S 9S JS QS KS"


def lessons(view, names=None):
    """Each lesson's text by its id, the most pressing first."""
    found = {}
    for lesson in coach.notes(view).lessons:
        found.setdefault(lesson.id, Voice(view.seat, names)(lesson.text))
    return found


def test_the_goal_comes_before_the_pass_which_names_its_recipient():
    due = lessons(south_to_pass(HAND), ["Ann", "Bo", "Cy", "you"])
    assert list(due) == ["goal", "passing"]
    assert "go to you," in due["passing"]


def test_a_game_with_no_pass_starts_with_the_goal_too():
    assert list(lessons(south(HAND, "2C AC")))[:2] == ["goal", "follow-suit"]


def test_the_queen_comes_first_when_she_falls_and_when_you_take_her():
    hand = "3C KC 4D 9D KD 2H 8H AH 4S 9S JS 3S KS"
    assert next(iter(lessons(south(hand, "2C 4C 3C AC  5S QS 6S")))) == "queen"
    lesson, text = next(iter(lessons(south(hand, "2C 4C 3C AC  5S QS 6S KS")).items()))
    assert lesson == "queen-taken"
    assert text.startswith("You won the trick with the Q♠")


def test_the_rule_that_binds_this_turn_comes_before_what_has_happened():
    due = lessons(south(HAND, "2C AC KC 5C  JD 9D 3H 2D  5D"))
    assert list(due)[:3] == ["follow-suit", "hearts-broken", "trick-winner"]
    assert due["hearts-broken"].startswith("West played the 3♥")
    assert due["trick-winner"].startswith("East’s J♦ was the highest")


def test_house_rules_change_what_is_taught():
    assert "first-trick" in lessons(south(HAND, "2C AC"))
    assert "first-trick" not in lessons(south(HAND, "2C AC", points_on_first_trick=True))
    assert "jack" in lessons(south(HAND, "2C AC KC 5C 5D", jack_of_diamonds=True))
    assert "no-tricks" in lessons(south(HAND, "2C AC KC 5C 5D", no_tricks_bonus=True))


@pytest.mark.parametrize("seed", [0, 1, 2, 4, 5, 6])
def test_one_lesson_a_turn_teaches_the_rules_in_a_first_hand(seed):
    states = list(random_play(seed, STANDARD))
    for seat in SEATS:
        taught = {}
        for deal in (*(one for one in states if seat in one.waiting_for[:1]), states[-1]):
            due = lessons(deal.view(seat))
            if new := next((lesson for lesson in due if lesson not in taught), None):
                taught[new] = due[new]
                assert len(due[new]) <= 175
        assert {"goal", "trick-winner"} <= set(taught)
        assert {"follow-suit", "discarding"} & set(taught)
        assert list(taught)[-1] == "scoring"
        last_trick = QUEEN_OF_SPADES in states[-1].board.tricks[-1].cards
        assert last_trick or {"queen", "queen-taken"} & set(taught)


def test_a_first_hand_that_ends_in_a_moon_teaches_scoring_too():
    """The moon's own lesson may have been learned already, when the moon became the plan."""
    deals = (finished_deal(seed) for seed in count())
    deal = next(deal for deal in deals if deal.board.shooter is not None)
    for seat in SEATS:
        due = lessons(deal.view(seat))
        assert list(due) == ["scoring", "moon"]
        assert due["scoring"].endswith("then the lowest wins.")


def test_the_last_hand_explains_why_the_game_is_over():
    *_, deal = random_play(3)
    view = deal.view(Seat.S)
    plays = " ".join(card.code for _, card in view.board.plays)
    dealt = " ".join(card.code for card in view.dealt)
    due = lessons(south(dealt, plays, view.board.tricks[0].leader.name, scores=(99, 99, 10, 99)))
    assert "reached 100, which ends the game" in due["game-over"]
