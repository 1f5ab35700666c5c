"""What the coach says late in a game."""

import pytest

from hearts import coach
from hearts.coach import Theme
from hearts.formats.position import read_position
from hearts.messages import Voice
from hearts.rules.cards import BY_CODE
from tests.support.cards import cases
from tests.support.coach import advised, south, words
from tests.support.late_game import queen_on_east

HAND = "3C KC 4D 9D KD 2H 8H AH 4S 9S JS 3S KS"


@pytest.mark.parametrize("case", cases("game-end"), ids=lambda case: case["kind"])
def test_a_card_that_settles_the_game_is_explained_by_the_game(case):
    view = read_position(case["position"])
    voice, advice = Voice(view.seat), advised(view, case["accept"][0])
    assert advice.plan.kind is Theme.PLAY_FOR_THE_GAME
    assert "game" in voice(advice.speech)
    for card in view.legal.difference(BY_CODE[code] for code in case["accept"]):
        verdict = advice.verdict([card])
        assert (verdict.reason.theme, verdict.warn) == (Theme.PLAY_FOR_THE_GAME, True)
        assert "game" in voice(verdict.reason.speech)


@pytest.mark.parametrize("case", cases("game-end")[::3], ids=lambda case: case["kind"])
def test_the_card_that_saves_or_wins_the_game_is_advised_and_never_blamed(case):
    view = read_position(case["position"])
    advice = coach.advise(view, effort=0.25)
    assert advice.choice[0].code in case["accept"]
    assert "game" in Voice(view.seat)(advice.speech)
    assert not any(advice.verdict([BY_CODE[code]]).warn for code in case["accept"][:1])


def test_a_review_tells_a_thrown_game_as_a_chance_lost_and_not_as_points():
    case = cases("game-end")[0]
    view = read_position(case["position"])
    thrown = min(view.legal.difference(BY_CODE[code] for code in case["accept"]))
    cost = coach.review([(view, [thrown])]).lesson[0]
    assert Voice(view.seat)(cost).endswith("hurt your chances of winning.")


def test_standings_count_the_points_of_this_hand():
    plan = coach.notes(queen_on_east(60, 90, 45, 30)).plan
    assert words(plan.body).startswith(
        "East is 10 points from 100, so the game may end with this hand. You trail West"
    )


def test_a_total_that_would_be_halved_does_not_end_the_game():
    hand = "3C 4D 9D KD 2H 8H AH 4S 9S JS 3S KS QS"

    def against_the_queen(**rules):
        view = south(hand, "2C 4C 3C AC  5C KC 3H 2H  6C QC", scores=(30, 87, 60, 10), **rules)
        return advised(view, "AH").verdict([BY_CODE["QS"]]).reason.theme

    assert against_the_queen() is Theme.PLAY_FOR_THE_GAME
    assert against_the_queen(exact_target="halves") is not Theme.PLAY_FOR_THE_GAME


def test_the_last_hand_is_announced_while_there_is_time_to_act():
    def alert(plays):
        return coach.notes(south(HAND, plays, scores=(80, 10, 20, 30))).alert

    assert words(alert("2C")) == "This hand may end the game: North is 20 points from 100."
    assert alert("2C AC KC 5C  5D 4D 3D AD") is None


@pytest.mark.parametrize(("moon", "loses"), [("add", True), ("subtract", False), ("choose", False)])
def test_a_moon_that_loses_the_game_is_never_urged_without_a_word(moon, loses):
    hand = "AC KC QC AD KD QD AH KH QH JH AS KS QS"
    view = south(hand, "2C 3C", scores=(76, 20, 47, 50), moon=moon)
    plan = coach.notes(view).plan
    assert plan.kind is Theme.SHOOT_THE_MOON
    assert ("would end the game with you behind" in words(plan.body)) is loses
