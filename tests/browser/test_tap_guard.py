"""A double tap does one thing, and quick taps that are meant all count."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import button
from tests.support.real_page import key, region, tap, type_in
from tests.support.realtable import DEALT, OPENING, TRICKS

# Both taps are made in one go, so that no frame and no moment can pass between them.
SCROLL_TO_AND_TAP = """(lower, upper) => {
    const { x, y } = upper.getBoundingClientRect();
    const tap = { clientX: x + 20, clientY: y + 20, detail: 1, bubbles: true };
    upper.dispatchEvent(new MouseEvent("click", tap));
    scrollBy(0, lower.getBoundingClientRect().y - y);
    lower.dispatchEvent(new MouseEvent("click", tap));
}"""


def double_tap(page, control, drift=(0, 0), apart=0.2):
    """Two taps whose time stamps are `apart` seconds apart, however slow the machine is."""
    control.click(trial=True)
    box, browser = control.bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    now = page.evaluate("Date.now() / 1000")
    for right, down, at in ((0, 0, now), (*drift, now + apart)):
        for kind in ("mousePressed", "mouseReleased"):
            where = {"x": x + right, "y": y + down, "timestamp": at}
            event = {"type": kind, "button": "left", "clickCount": 1, **where}
            browser.send("Input.dispatchMouseEvent", event)
        page.wait_for_timeout(1000 * apart)


@pytest.fixture
def page(visit):
    page = visit("/real", has_touch=True, guarded=True)
    expect(key(page, "2C")).to_be_visible()
    return page


def test_the_second_tap_misses_whatever_has_arrived_or_changed_its_meaning(page):
    *first, last = DEALT.split()
    tap(page, *first)
    double_tap(page, key(page, last))
    expect(page.get_by_text("Pass to Left: 0 of 3")).to_be_visible()

    type_in(page, OPENING.removeprefix(DEALT).strip(), "across " + " ".join(TRICKS))
    expect(region(page, "Result")).to_contain_text("You scored")
    double_tap(page, button(page, "Next hand"), drift=(-9, -12))
    expect(page.get_by_text("Tap your cards: 0 of 13")).to_be_visible()

    double_tap(page, button(page, "Scores"))
    expect(page.get_by_role("dialog")).to_be_visible()
    double_tap(page, button(page, "New game"))
    expect(button(page, "Clear and start")).to_be_visible()


def test_quick_taps_on_controls_that_stay_put_all_count(page):
    width = key(page, "2C").bounding_box()["width"]
    double_tap(page, key(page, "2C"), drift=(width / 2 + 6, 0), apart=0.12)
    tap(page, "4C")
    expect(page.get_by_text("Tap your cards: 3 of 13")).to_be_visible()
    double_tap(page, button(page, "Undo"), apart=0.12)
    expect(page.get_by_text("Tap your cards: 1 of 13")).to_be_visible()


def test_a_control_that_is_scrolled_under_the_finger_takes_the_next_tap(visit):
    page = visit("/real", size=(360, 400), guarded=True)
    upper, lower = (key(page, code).element_handle() for code in ("2C", "2D"))
    upper.scroll_into_view_if_needed()
    lower.evaluate(SCROLL_TO_AND_TAP, upper)
    expect(page.get_by_text("Tap your cards: 2 of 13")).to_be_visible()


def test_the_keyboard_and_a_script_reach_a_control_that_has_just_arrived(page):
    tap(page, DEALT, "KS")
    expect(page.get_by_text("Pass to Left: 1 of 3")).to_be_visible()
    tap(page, "KS", "KS", "QS", "AH", "5D AD TH")
    button(page, "Across").tap()
    key(page, "2C").press("Enter")
    expect(page.get_by_text("Trick 1: Right to play")).to_be_visible()
