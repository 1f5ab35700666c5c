"""What the coach says late in a game, for analyses that are given."""

from dataclasses import replace

import pytest

from hearts.coach import reasons
from hearts.coach.reason import Topic
from hearts.coach.situation import Situation
from hearts.coach.wording import COMPASS
from hearts.engine import Analysis, Option
from hearts.formats.spelling import parse_cards
from hearts.rules.seats import Seat
from tests.support.late_game import QUEEN_ON_EAST, queen_on_east

NONE = (0.0,) * 4
BLANK = Option((), 0.5, 0, 0.1, 0, 0.1, NONE, NONE, 0, 0, NONE, NONE, NONE, 0, 0, 0)
TO_PASS = {"seat": "S", "pass": "left", "dealt": QUEEN_ON_EAST["dealt"]}


def situation(*totals, passing=False):
    return Situation(queen_on_east(*totals, seen=TO_PASS if passing else QUEEN_ON_EAST), COMPASS)


def option(cards, **figures):
    return replace(BLANK, cards=tuple(parse_cards(cards)), **figures)


def said(now, best, other, for_the_game=True):
    analysis = Analysis((best, other), 80, for_the_game)
    return reasons.why(now, analysis, best), reasons.why_not(now, analysis, other)


def test_standings_count_the_points_of_this_hand():
    now = situation(90, 60, 45, 30)
    assert now.nearing(now.game_ender)[0] == "North is 9 points from 100"
    assert situation(45, 90, 46, 60).game_leader is Seat.S
    assert situation(99, 60, 45, 30).nearing(Seat.N)[0] == "North is on 100"


def test_a_tie_is_not_called_a_lead():
    why, _ = said(situation(79, 80, 80, 80), option("7S", win=0.4), option("QS", win=0.2, loss=9))
    assert why.text.startswith("Nobody has fewer points than you")


@pytest.mark.parametrize(
    ("points", "moon", "price"),
    [(1, 0, "cost you a little"), (12, 0, "cost you dearly"), (12, 0.6, "risks someone's moon")],
)
def test_the_price_of_playing_for_the_game_is_told_truly(points, moon, price):
    best = option("7S", win=0.3, points=points, moon=(moon, 0, 0, 0))
    why, why_not = said(situation(60, 90, 45, 30), best, option("QS", win=0.1, loss=9))
    assert price in why.text
    assert "about 30% of games, against 10% for the Q♠" in why.text
    assert why_not.text == "It wins about 10% of games, against 30% for the 7♠."


def test_a_card_that_is_barely_dearer_is_still_blamed_for_the_game():
    other = option("QS", win=0.1, loss=9, points=0.6)
    assert said(situation(60, 90, 45, 30), option("7S", win=0.3), other)[1].topic is Topic.GAME


def test_a_pass_for_the_game_says_so():
    best, other = option("4D 5D 6D", win=0.3, points=2), option("3C 3H QS", win=0.2, loss=5)
    why, why_not = said(situation(60, 90, 45, 30, passing=True), best, other)
    assert "about 30% of games, against 20% for passing the 3♣, 3♥ and Q♠" in why.text
    assert why_not.text == "It wins about 20% of games, against 30% for the best pass."


def test_a_moon_that_loses_the_game_is_never_urged_without_a_word():
    best, other = option("4D 5D 6D", moon=(0, 0, 0.9, 0)), option("3C 3H QS", loss=5)
    why, _ = said(situation(76, 20, 47, 50, passing=True), best, other, for_the_game=False)
    assert "A moon would lose the game" in why.text


def test_letting_a_moon_go_is_explained():
    best, other = option("7S", points=26, moon=(1, 0, 0, 0)), option("QS", points=15, loss=3)
    why, why_not = said(situation(0, 0, 0, 0), best, other, for_the_game=False)
    assert why.text.startswith("North may shoot the moon, but stopping it costs too much")
    assert why_not.text.startswith("It may stop a moon, but you alone would pay")
