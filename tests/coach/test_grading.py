from dataclasses import replace

import pytest

from hearts import coach, engine
from hearts.coach import Grade, Theme
from hearts.coach.grades import judge
from hearts.formats.record import Record
from hearts.formats.spelling import parse_cards
from hearts.messages import Voice
from hearts.rules.seats import Seat
from tests.support.cards import finished_deal
from tests.support.coach import south

HAND = "3C KC 4D 9D KD 2H 8H AH 4S 9S JS 3S KS"
QUEEN_ON_THE_TRICK = south(HAND, "2C 4C 3C AC  5S QS 6S")


def test_taking_the_queen_needlessly_is_a_blunder():
    graded = coach.grade(QUEEN_ON_THE_TRICK, parse_cards("KS"))
    assert (graded.grade, graded.mistake, graded.trick) == (Grade.BLUNDER, Theme.AVOID_THE_QUEEN, 2)
    assert 6 < graded.lost < 17
    assert graded.expected > graded.expected_best + 6


def test_forced_and_equivalent_cards_get_no_blame():
    forced = coach.grade(south(HAND, "2C AC KC 5C 4C"), parse_cards("3C"))
    assert (forced.forced, forced.grade, forced.lost) == (True, Grade.BEST, 0)
    view = south("3C QC KC 9D KD 2H 8H AH 4S 9S JS 3S KS", "2C AC")
    assert {coach.grade(view, [card]).grade for card in parse_cards("QC KC")} == {Grade.BEST}


@pytest.mark.parametrize(
    ("loss", "error", "grade"),
    [
        (0.4, 0.0, Grade.FINE),
        (4.0, 2.0, Grade.FINE),
        (2.0, 0.2, Grade.INACCURACY),
        (4.0, 0.2, Grade.MISTAKE),
        (17.3, 1.0, Grade.BLUNDER),
    ],
)
def test_a_loss_inside_the_noise_gets_no_blame(loss, error, grade):
    option = engine.analyse(QUEEN_ON_THE_TRICK, 0, 0).options[0]
    found, lost = judge(replace(option, loss=loss, loss_error=error))
    assert found is grade
    assert lost == (0 if grade is Grade.FINE else pytest.approx(loss * 0.75))


def test_a_review_reports_progress_and_leads_with_the_costliest_decision():
    made = Record.of_deal(finished_deal(1)).decisions(Seat.S)
    steps = []
    review = coach.review(
        [(one.view, one.cards) for one in made], progress=lambda *at: steps.append(at)
    )
    assert steps == [(done, 14) for done in range(1, 15)]
    assert [decision.trick for decision in review.decisions] == list(range(14))
    worst = review.decisions[review.key]
    assert worst.lost == max(decision.lost for decision in review.decisions) > 0
    assert worst.mistake.habit in review.lesson


def test_another_seats_card_is_explained_from_its_own_view():
    voice = Voice(Seat.S, ["Ann", "Bo", "Cy", "Di"])
    good = voice(coach.explain(QUEEN_ON_THE_TRICK, parse_cards("JS")))
    assert good.startswith("Put yourself in Cy’s seat.")
    assert "Stay under the Q♠" in good
    assert "was a slip" in voice(coach.explain(QUEEN_ON_THE_TRICK, parse_cards("KS")))
