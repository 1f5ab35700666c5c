"""How the pages look and load."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP,
    assert_accessible,
    assert_fits,
    button,
    hand,
    pass_three,
    playable,
    start_game,
    wait_until,
)

SMALL_PHONE = (360, 640)
SCREENS = [(360, 560), (390, 844), (640, 360), (844, 390), (768, 1024), DESKTOP]

FETCHED = "performance.getEntries().filter(e => e.encodedBodySize).map(e => e.name)"

# For each card, how many pixels across its middle a tap would reach it.
TAP_WIDTHS = """cards => cards.map(card => {
    const box = card.getBoundingClientRect(), y = box.top + box.height / 2;
    const xs = Array.from({length: box.width}, (_, x) => box.left + x + 0.5);
    return xs.filter(x => card.contains(document.elementFromPoint(x, y))).length;
})"""


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_pages_are_accessible_and_fit_a_small_phone(visit, theme):
    def check(heading):
        expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()
        assert_accessible(page)
        assert_fits(page)

    page = visit(size=SMALL_PHONE, color_scheme=theme)
    check("Hearts")
    page.get_by_role("button", name="standard rules").click()
    check("Level and house rules")
    button(page, "Done").click()
    page.get_by_role("link", name="Settings").click()
    check("Settings")
    button(page, "Back").click()
    page.get_by_role("link", name="How to play").click()
    check("How to play")

    start_game(page)
    check("Hand 1")
    pass_three(page)
    playable(page).first.click()
    expect(playable(page).first).to_be_visible()
    check("Hand 1")
    for sheet in ("Last trick", "Scores", "Menu"):
        button(page, sheet).click()
        check(sheet)
        page.keyboard.press("Escape")


def test_every_card_can_be_tapped_on_every_screen(visit):
    page = start_game(visit())
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for _ in range(3):  # The hand is laid out again a frame after its box changes.
            page.evaluate("new Promise(done => requestAnimationFrame(done))")
        hand(page).last.click(trial=True)
        every_card = f"cards => cards.length == 13 && Math.min(...({TAP_WIDTHS})(cards)) >= 44"
        page.wait_for_function(every_card, arg=hand(page).element_handles())
        assert_fits(page)
        expect(page.get_by_role("region", name="Coach")).to_be_in_viewport(ratio=0.99)
        expect(button(page, "Pass 3 cards")).to_be_in_viewport(ratio=0.99)


def test_settings_and_house_rules_last_and_take_effect(visit):
    page = visit("/settings")
    page.get_by_role("switch", name="Four-colour deck").check()
    page.get_by_role("switch", name="Tap twice to play").press("Space")
    page.goto("/")
    page.get_by_role("button", name="standard rules").click()
    page.get_by_text("Change single rules").click()
    page.get_by_role("radio", name="No passing").check()
    page.get_by_label("Play to").fill("7")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text("25 to 500")
    page.reload()

    button(page, "Start a game").click()
    playable(page).first.click()
    expect(playable(page).first).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_text("No pass", exact=True)).to_be_visible()
    playable(page).first.click()
    expect(hand(page)).to_have_count(12)
    inks = """[...'CDHS'].map(suit =>
        getComputedStyle(document.body).getPropertyValue('--ink-' + suit))"""
    assert len(set(page.evaluate(inks))) == 4


def test_the_first_load_with_every_card_is_at_most_300_kb(visit):
    page = start_game(visit())
    pass_three(page)
    expect(playable(page).first).to_be_visible()
    court = re.compile(r"/[JQK][CDHS]-.*svg$")
    wait_until(page, lambda: len(set(filter(court.search, page.evaluate(FETCHED)))) == 12)
    loaded = set(page.evaluate(FETCHED))

    # Browsers ask for Brotli only from loopback and https, so this counts the larger gzip files.
    def weight(address):
        reply = page.request.get(address, headers={"Accept-Encoding": "gzip"})
        return int(reply.headers["content-length"])

    total = sum(weight(address) for address in loaded if "/api/" not in address)
    print(f"First load: {total} bytes")
    assert total <= 300_000


def test_the_home_page_says_if_the_engine_could_not_start(visit):
    page = visit()
    page.route("**/api/status", lambda route: route.fulfill(json={"engine": "warming"}))
    page.reload()
    page.route("**/api/status", lambda route: route.fulfill(json={"engine": "failed"}))
    expect(page.get_by_text("could not start")).to_be_visible()


def test_the_manifest_and_its_icons_are_served(visit):
    page = visit("/no-such-page")
    expect(page.get_by_role("heading", name="No such page")).to_be_visible()
    manifest = page.request.get(page.locator("link[rel=manifest]").get_attribute("href")).json()
    assert manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        assert page.request.get(icon["src"]).headers["content-type"].startswith(icon["type"])
