from playwright.sync_api import expect

from hearts.coach import Theme
from hearts.learn import collection, course
from tests.support.browser import assert_accessible, assert_fits, button


def tap(page, card):
    page.locator(f"button[data-card='{card.code}']").click()


def wrong_card(puzzle):
    return min(puzzle.view.legal - puzzle.right - puzzle.given)


def test_a_chapter_from_its_idea_to_its_tick(visit):
    chapter, page = course.chapters()[Theme.DUCK], visit("/learn")
    coach = page.get_by_role("region", name="Coach")
    page.get_by_role("link", name="Start: Ducking").click()
    expect(page.get_by_text("points a hand")).to_be_visible()
    button(page, "Show me").click()
    for step in chapter.steps[:-1]:
        tap(page, step.choice[0]) if step.choice else button(page, "Next").click()
    button(page, "Now you try").click()

    tap(page, wrong_card(chapter.positions[0]))
    expect(coach).to_contain_text("Not quite")
    expect(button(page, "Next position")).to_be_hidden()
    assert_fits(page)
    assert_accessible(page)
    for puzzle in chapter.positions:
        tap(page, min(puzzle.right))
        expect(coach).to_contain_text("That's it")
        button(page, "Finish" if puzzle is chapter.positions[-1] else "Next position").click()
    expect(page.get_by_role("link", name="Next: The first trick")).to_be_visible()
    page.goto("/learn")
    expect(page.get_by_role("link", name="Done: Ducking")).to_be_visible()


def test_a_missed_pass_shows_the_answer_and_links_to_its_chapter(visit):
    page = visit("/puzzles")
    button(page, "Themes").click()
    with page.expect_response("**/api/puzzles?theme=pass") as offered:
        page.get_by_role("link", name="Passing").click()
    puzzle = collection.puzzles()[offered.value.json()["puzzle"]["id"]]
    expect(page.get_by_role("button", pressed=True)).to_have_count(2)
    tap(page, wrong_card(puzzle))
    button(page, "Pass 3 cards").click()
    expect(page.get_by_role("region", name="Coach")).to_contain_text("Better by")
    expect(page.get_by_role("link", name="Passing")).to_have_attribute("href", "/learn/pass")
    expect(page.get_by_text("Rating")).to_contain_text("−")
    button(page, "Next puzzle").click()
    expect(page.get_by_role("region", name="Coach")).to_contain_text("Two cards are picked")
    page.goto("/")
    expect(page.get_by_role("link", name="Lesson: Ducking")).to_be_visible()
    page.goto("/progress")
    expect(page.get_by_text("0 of 1 solved")).to_be_visible()
