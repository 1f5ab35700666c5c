"""Every chapter against the engine and the rules."""

import pytest

from hearts import engine
from hearts.coach import Theme
from hearts.formats import refusals
from hearts.learn import course, pages
from hearts.learn.puzzle import options_of
from hearts.rules.legality import check_pass
from hearts.rules.view import SeatView

SEED = 77


@pytest.mark.parametrize("theme", Theme)
def test_the_engine_agrees_with_every_position(theme):
    chapter = course.chapters()[theme]
    assert len(chapter.positions) == 5
    for puzzle in (chapter.example, *chapter.positions):
        view, given = puzzle.view, puzzle.given
        passes = [sorted(given | {card}) for card in view.legal - given] if given else []
        options = options_of(engine.analyse(view, SEED, 0.5, passes), given)
        right = [option.loss for card, option in options.items() if card in puzzle.right]
        wrong = [option.loss for card, option in options.items() if card not in puzzle.right]
        assert len(right) == len(puzzle.right), puzzle.id
        assert max(right) < min(wrong), puzzle.id


@pytest.mark.parametrize("theme", Theme)
def test_the_worked_example_plays_the_answer_and_could_have_happened(theme):
    chapter = course.chapters()[theme]
    view, line = chapter.example.view, chapter.line
    assert chapter.example.card_in(line if view.must_pass else line[:1]) in chapter.example.right
    assert chapter.stops[-1] == len(line)
    if view.must_pass:
        check_pass(view.dealt, line)
        return
    for card in line:
        refusals.check_play(view, card)
        view = SeatView(view.seat, view.board.play(card), view.dealt, view.passed, view.received)
    refusals.check_some_deal_fits(view)


@pytest.mark.parametrize("theme", Theme)
def test_a_chapter_is_a_short_read(theme):
    page = pages.chapter(theme, [])
    steps = [step.text for step in page.example]
    assert max(map(len, steps)) <= 240, "a step must fit the coach's panel on a phone"
    assert len(" ".join([page.idea, page.worth, page.unless, *steps]).split()) <= 280
