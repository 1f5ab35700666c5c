"""Every screen can be read and worked with the browser's text at up to twice its size.

The tour is made in a pseudo-language, whose longer words are the harder case, and in which any
hard-coded word stands out.
"""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hearts.rules.house import HouseRules
from tests.browser import test_play
from tests.browser.test_play import play_hand
from tests.support.browser import INSTANT, button, hand, pass_three, playable, start_game
from tests.support.history import NAMES, dealt, file_game, file_hand, use_quick_coach, whole_game
from tests.support.legibility import VIEWS, assert_legible, faults_in_views, faults_of
from tests.support.pseudo import forget, pseudo
from tests.support.pseudo_pages import hard_coded, speak_pseudo
from tests.support.real_page import region, type_in
from tests.support.realtable import OPENING, TRICKS
from tests.support.server import running_server

ROUTES = Path(__file__).parents[2] / "web/src/pages.ts"
UNFOLD = "for (const fold of document.querySelectorAll('details')) fold.open = true"
LONG_NAME = "Wilhelmina Mountford"
TYPED = [LONG_NAME, LONG_NAME[::-1], *NAMES, "A comment"]
PHONES = [(360, 640, 100), (360, 640, 200)]

FAULTS = {
    "Small": "<p style='font-size: 13px'>Fine print</p>",
    "Small, 14.0 px for 16": "<p class=coach style='font-size: 14px'>Duck</p>",
    "Clipped": "<p style='height: 10px; overflow: hidden'>Cut in half</p>",
    "Spills": "<button style='width: 20px; font: inherit'>Overflowing</button>",
    "Overlap": "<p>Below</p><p style='margin-top: -2.2em'>Above</p>",
    "Under a card": "<p>Name</p><svg viewBox='0 0 100 140' style='margin-top: -4em'></svg>",
    "Off the screen": "<p style='margin-left: -30px'>Gone left</p>",
    "The page scrolls sideways": "<hr style='width: 900px'>",
    "Out of reach": "<a href=#>Covered</a><div style='position: fixed; inset: 0'></div>",
}


def test_the_check_finds_each_kind_of_fault(browser):
    page = browser.new_page(viewport={"width": 360, "height": 640})
    for fault, html in FAULTS.items():
        page.set_content(f"<!doctype html>{html}")
        assert any(found.startswith(fault) for found in faults_of(page)), fault

    page.set_content("<!doctype html><p>Follows the browser</p>")
    assert hard_coded(page, ["the"]) == ["Follows", "browser"]
    assert_legible(page)
    page.set_content("<!doctype html><p style='font-size: 16px'>Never grows</p>")
    with pytest.raises(AssertionError, match=r"200%: Small, 16\.0 px for 28"):
        assert_legible(page)
    page.close()


@pytest.fixture(scope="module", autouse=True)
def site(tmp_path_factory):
    """In this process, to file hands beforehand. `autouse` starts it before Playwright's loop."""
    with pytest.MonkeyPatch.context() as patch:
        use_quick_coach(patch)
        with running_server(tmp_path_factory.mktemp("print")) as server:
            yield server


@pytest.fixture(scope="module", autouse=True)
def longer_words(site, browser):
    with pytest.MonkeyPatch.context() as patch:
        speak_pseudo(patch, browser)
        names = re.sub(r"[A-Z][a-z]+ [a-z]+(?=['\"])", lambda n: pseudo(n[0]), test_play.PLAY_OUT)
        patch.setattr(test_play, "PLAY_OUT", names)
        yield
    forget()


class Tour:
    """Collects the faults of one screen after another, to report them all at the end."""

    def __init__(self):
        self.faults = []

    def look(self, page, name, views=VIEWS):
        self.faults += [f"{name}, {fault}" for fault in faults_in_views(page, views)]
        self.faults += [f"{name}, hard-coded: {word}" for word in hard_coded(page, TYPED)]

    def sheets(self, page, *openers):
        for opener in openers:
            page.get_by_role("button", name=opener).first.dispatch_event("click")
            expect(page.get_by_role("dialog").first).to_be_visible()
            self.look(page, opener, [*PHONES, (844, 390, 200)])
            page.keyboard.press("Escape")


@pytest.fixture
def tour():
    taken = Tour()
    yield taken
    assert not taken.faults, "\n".join(taken.faults)


def test_every_page_with_a_plain_address(visit, tour):
    page = visit()
    for path in [*re.findall(r'"(/[\w-]*)":', ROUTES.read_text()), "/nowhere", "/t/gone"]:
        page.goto(path, wait_until="networkidle")
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        page.evaluate(UNFOLD)
        tour.look(page, path, [*PHONES, (844, 390, 200)])


def test_a_game_alone(visit, tour):
    page = visit(settings=INSTANT | {"largePrint": True})
    page.get_by_role("button", name="standard rules").click()
    page.evaluate(UNFOLD)
    page.get_by_label("Play to").fill("26")
    page.keyboard.press("Tab")
    tour.look(page, "House rules", PHONES)
    button(page, "Done").click()
    start_game(page)
    tour.look(page, "Large print")
    button(page, "Menu").click()
    page.get_by_role("switch", name="Large print").uncheck()
    tour.look(page, "Menu", PHONES)
    page.keyboard.press("Escape")
    button(page, "Hint").click()
    expect(page.get_by_label("suggested")).to_have_count(3)
    tour.look(page, "The pass")
    tour.sheets(page, "Why not")

    pass_three(page)
    for held in range(12, 3, -1):
        playable(page).first.dispatch_event("click")
        expect(hand(page)).to_have_count(held)
    expect(playable(page).first).to_be_visible()
    tour.look(page, "A trick")
    tour.sheets(page, "Last trick")
    while play_hand(page) == pseudo("Next hand"):
        tour.look(page, "End of a hand", PHONES)
        button(page, "Next hand").click()
    tour.look(page, "End of the game")
    tour.sheets(page, "Scores")


def test_a_game_with_friends(visit, tour):
    host = visit()
    button(host, "Play with friends").click()
    link = host.get_by_role("textbox", name="Invite link").input_value()
    host.get_by_role("textbox", name="Your name").fill(LONG_NAME)
    button(host, "Change your face").click()
    # A room's code is drawn by chance, so the widest stands in for it.
    host.locator("b:text-matches('^[A-Z]{6}$')").evaluate("code => code.textContent = 'WWWWWW'")
    tour.look(host, "Lobby")
    button(host, "Start game").click()

    friend = visit(link)
    friend.get_by_role("textbox", name="Your name").fill(LONG_NAME[::-1])
    tour.look(friend, "Joining", PHONES)
    button(friend, "Take this seat").first.click()
    expect(friend.get_by_role("status", name="Catch-up")).to_be_visible()
    tour.look(friend, "Catching up")
    tour.sheets(host, "Menu", "React")
    host.goto("/")
    expect(host.get_by_role("link", name="Continue")).to_be_visible()
    tour.look(host, "Games in progress", PHONES)


def test_reviews_and_progress(site, visit, tour):
    page = visit()
    secret = page.context.cookies()[0]["value"]
    file_game(site, secret, whole_game(HouseRules(target=50)))
    page.goto(f"/review/{file_hand(site, secret, None)}")
    button(page, "Show me").click()
    tour.look(page, "Review")
    tour.sheets(page, "Share")
    page.goto("/progress")
    expect(page.get_by_role("link", name="Game summary")).to_be_visible()
    tour.look(page, "Progress")
    page.get_by_role("link", name="Game summary").click()
    expect(region(page, "To work on")).to_contain_text(pseudo("Dodging the queen"))
    tour.look(page, "Game summary")
    page.goto("/puzzles/mine")
    playable(page).first.click()
    expect(button(page, "Next puzzle")).to_be_visible()
    tour.look(page, "A puzzle's answer")
    tour.sheets(page, "Themes", "So far")
    page.goto("/learn/duck")
    expect(button(page, "Show me")).to_be_visible()
    tour.look(page, "A chapter", PHONES)
    button(page, "Show me").click()
    tour.look(page, "A worked example", PHONES)
    page.goto("/position")
    tour.sheets(page, "Type or paste", "Score and rules")


def test_deals_against_par_and_strength(site, visit, tour):
    page = visit("/today")
    secret = page.context.cookies()[0]["value"]
    for seed in range(14):
        source = {"kind": "own", "id": file_hand(site, secret, dealt(seed), notes={"aided": [-1]})}
        page.request.post("/api/review/grades", data={"source": source})
    button(page, "Play: Pass left").click()
    play_hand(page)
    expect(page.get_by_role("link", name="Back to the deals")).to_be_visible()
    tour.look(page, "End of a first try", PHONES)
    page.get_by_role("link", name="Back to the deals").click()
    expect(region(page, "Your result")).to_be_visible()
    tour.look(page, "Today's result", PHONES)
    page.get_by_role("link", name=" par").click()
    button(page, "Challenge").click()
    button(page, "Challenge a friend").click()
    friend = visit(page.get_by_role("textbox", name="Challenge link").input_value())
    tour.look(page, "A challenge's link", PHONES)
    page.keyboard.press("Escape")
    tour.look(page, "Against par")
    expect(button(friend, "Play the hand")).to_be_visible()
    tour.look(friend, "A challenge", PHONES)
    page.goto("/progress")
    page.get_by_text("By theme").click()
    tour.look(page, "Strength", PHONES)
    page.goto("/")
    expect(region(page, "Your next step")).to_be_visible()
    page.reload(wait_until="networkidle")
    tour.look(page, "Home, on returning")


def test_real_table(visit, tour):
    page = visit("/real")
    expect(page.get_by_role("group", name="Card picker")).to_be_visible()
    type_in(page, OPENING, "across " + " ".join(TRICKS[:11]), "KH")
    expect(region(page, "Coach")).to_contain_text(pseudo("Play the"))
    tour.look(page, "Real table")
    tour.sheets(page, "Scores", "Correct", "Names and rules")
    type_in(page, TRICKS[11].split(maxsplit=1)[1], TRICKS[12])
    expect(region(page, "Result")).to_be_visible()
    tour.look(page, "Real table's result")
