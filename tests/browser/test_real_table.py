import re

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, assert_accessible, button
from tests.support.real_page import key, region, tap, type_in
from tests.support.realtable import DEALT, OPENING, PASSED, RECEIVED, TRICKS

COUNT_TAPS = """addEventListener("click", () => {
    sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, true)"""
KEY_BOXES = "keys => keys.map(key => key.getBoundingClientRect().toJSON())"


def keys(page):
    return page.get_by_role("group", name="Card picker").get_by_role("button")


def key_places(page):
    """Where the keys are, once they are seen to be big enough and in reach without scrolling."""
    places, screen = keys(page).evaluate_all(KEY_BOXES), page.viewport_size
    assert len(places) == 52
    assert all(min(box["width"], box["height"]) >= 40 for box in places)
    assert all(
        box["right"] <= screen["width"] and box["bottom"] <= screen["height"] for box in places
    )
    assert page.evaluate("document.documentElement.scrollHeight") == screen["height"]
    return places


def type_scores(page, **scores):
    button(page, "Scores").click()
    button(page, "Type this hand's scores").click()
    for name, score in scores.items():
        page.get_by_role("spinbutton", name=name).fill(str(score))
    button(page, "Save scores").click()


def expect_totals(page, *totals):
    cells = region(page, "Result").get_by_role("row", name="Total").get_by_role("cell")
    expect(cells).to_have_text(list(totals))


def test_a_whole_hand_on_a_phone_with_a_correction_and_a_lost_connection(visit):
    page = visit("/real", has_touch=True, guarded=True)
    page.add_init_script(COUNT_TAPS)
    page.evaluate(COUNT_TAPS)
    expect(page.get_by_text("everyone at the table agrees")).to_be_visible()
    places = key_places(page)

    tap(page, DEALT)
    expect(region(page, "Coach")).to_contain_text("Pass the")
    tap(page, PASSED, RECEIVED)
    button(page, "Across").tap()
    tap(page, "2C AC")
    expect(region(page, "Coach")).to_contain_text("Play the")
    tap(page, "KC 4C")
    for gone_or_held in ("AC", "9C"):
        expect(key(page, gone_or_held)).to_have_attribute("aria-disabled", "true")

    tap(page, "5C 9C 8S TC", *TRICKS[2:3], "4S KS")
    tap(page, "2S 3S 7C")
    expect(region(page, "Contradiction")).to_contain_text("Left showed out of clubs in trick 2")
    assert key_places(page) == places
    assert_accessible(page)
    button(page, "Change the 8♠ in trick 2").tap()
    tap(page, "6C", "JC QC 3C")

    page.route("**/api/**", lambda route: route.abort())
    tap(page, *TRICKS[5:7])
    expect(page.get_by_text("Trick 8: Your lead")).to_be_visible()
    page.reload()
    expect(page.get_by_text(re.compile(r"Offline, \d+ taps waiting"))).to_be_visible()
    tap(page, TRICKS[7])
    expect(page.get_by_text("Trick 9: Across to lead")).to_be_visible()
    page.unroute("**/api/**")
    expect(region(page, "Coach")).to_be_visible()
    assert key_places(page) == places

    tap(page, *TRICKS[8:])
    expect_totals(page, "0", "20", "1", "5")
    button(page, "Next hand").tap()
    expect(page.get_by_text("Hand 2, pass right")).to_be_visible()
    # 71 cards, who led, two taps to correct, and "Next hand".
    assert page.evaluate("Number(sessionStorage.taps)") == 75


def test_a_short_phone_goes_on_to_the_next_hand_offline_and_loses_no_score(visit):
    page = visit("/real", size=(360, 640), has_touch=True)
    expect(keys(page)).to_have_count(52)
    places = key_places(page)
    type_in(page, OPENING, "across " + " ".join(TRICKS[:11]), "KH")
    expect(region(page, "Coach")).to_contain_text("Play the")
    assert key_places(page) == places
    coach = region(page, "Coach").bounding_box()
    assert coach["y"] + coach["height"] <= places[0]["top"]

    page.route("**/api/**", lambda route: route.abort())
    button(page, "Undo").tap()
    expect(page.get_by_text("Offline, 1 tap waiting")).to_be_visible()
    button(page, "Undo").tap()
    expect(page.get_by_text("Undoing further needs the connection")).to_be_visible()
    type_in(page, TRICKS[11], "10s 7d js 2s")
    button(page, "Next hand").tap()
    page.get_by_role("radio", name="Across").check()
    page.unroute("**/api/**")
    expect(page.get_by_text("Hand 2, pass across")).to_be_visible()

    button(page, "Go back to it").tap()
    expect(region(page, "Contradiction")).to_contain_text("already gone in trick 4")
    button(page, "This one").tap()
    tap(page, "AS")
    expect_totals(page, "0", "20", "1", "5")
    button(page, "Back to hand 2").tap()
    expect(page.get_by_text("Hand 2, pass across")).to_be_visible()


def test_a_game_ends_offline_and_the_next_is_begun_with_nothing_typed_lost(visit):
    page = visit("/real", has_touch=True)
    button(page, "Names and rules").click()
    page.get_by_role("spinbutton", name="Left").fill("70")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.route("**/api/**", lambda route: route.abort())
    type_scores(page, You=3, Left=13, Across=5, Right=4)
    expect(page.get_by_role("alert")).to_contain_text("add up to 25")
    page.get_by_role("spinbutton", name="Right").fill("5")
    button(page, "Save scores").click()
    expect_totals(page, "3", "83", "5", "5")

    button(page, "Next hand").click()
    button(page, "Scores").click()
    button(page, "Give a penalty").click()
    page.get_by_role("spinbutton", name="Left").fill("26")
    button(page, "Save penalty").click()
    expect(region(page, "Result")).to_contain_text("You win!")
    expect(region(page, "Result").get_by_role("row", name="Penalty")).to_contain_text("26")
    button(page, "Play again").click()
    tap(page, "2C")
    type_in(page, "3c 1x", "4c 2y")
    page.reload()
    expect(page.get_by_text("Tap your cards: 1 of 13")).to_be_visible()

    page.unroute("**/api/**")
    expect(region(page, "Left out")).to_contain_text("4c 2y")
    expect(page.get_by_label("Type cards")).to_have_value("3c 1x")
    expect(page.get_by_text("Hand 1, pass left")).to_be_visible()
    assert page.request.get("/api/progress").json()["wins"] == 1


def test_scores_being_typed_outlast_a_penalty_which_is_for_the_same_hand(visit):
    page = visit("/real")
    type_scores(page, Left=13, Right=13)
    button(page, "Next hand").click()
    type_scores(page, You=20, Across=32)
    expect(page.get_by_role("alert")).to_contain_text("add up to 52")
    button(page, "Give a penalty").click()
    expect(page.get_by_role("radio", name="Hand 2")).to_be_checked()
    page.get_by_role("spinbutton", name="Across").fill("26")
    button(page, "Save penalty").click()
    expect(page.get_by_role("spinbutton", name="You")).to_have_value("20")
    page.get_by_role("spinbutton", name="Across").fill("6")
    button(page, "Save scores").click()
    expect_totals(page, "20", "13", "32", "13")


def test_a_pasted_hand_a_chosen_moon_and_rules_that_wait_for_the_next_hand(visit):
    page = visit("/real")
    button(page, "Names and rules").click()
    page.get_by_role("radio", name="Comeback").check()
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.get_by_label("Type cards").fill("This is my hand\n♠KJ4\n♥QJT4\n♦T6\n♣KJ85")
    button(page, "Enter").click()
    expect(page.get_by_text("Pass to Left: 0 of 3")).to_be_visible()
    type_scores(page, Left=52)
    button(page, "Left −52").click()
    expect(region(page, "Result")).to_contain_text("Left shot the sun")

    button(page, "Names and rules").click()
    page.get_by_role("radio", name="Omnibus").check()
    expect(page.get_by_role("switch", name="Score hand 1 again")).not_to_be_checked()
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect_totals(page, "0", "−52", "0", "0")


def test_what_is_still_out_stays_beside_the_advice_where_it_fits(visit):
    page = visit("/real", size=(844, 390))
    expect(key(page, "2C")).to_be_visible()
    type_in(page, OPENING, "across 2C AC")
    expect(region(page, "Coach")).to_contain_text("Play the")
    expect(region(page, "Coach").get_by_text("Still out")).to_be_in_viewport(ratio=1)


def test_every_answer_is_in_sight_on_a_short_phone_with_long_names(visit):
    page = visit("/real", size=(360, 640))
    button(page, "Names and rules").click()
    for place in ("On your left", "Across from you", "On your right"):
        page.get_by_label(place).fill(f"{place.split()[-1]} Montgomery-Wu")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    for lines, last in (
        ([OPENING], "I have it"),
        (["across " + TRICKS[0], "QS"], "Ignore my pass"),
        ([None, "5C 9C 8D TC", *TRICKS[2:4], "7C"], "Accept the misplay"),
    ):
        for line in lines:
            type_in(page, line) if line else button(page, "Undo").click()
        expect(button(page, last)).to_be_visible()
        for answer in button(page, last).locator("../*").all():
            expect(answer).to_be_in_viewport(ratio=1)


def test_a_shared_hand_keeps_its_link_through_an_undo_and_the_game_is_on_the_home_page(visit):
    page = visit("/real", has_touch=True)
    expect(key(page, "2C")).to_be_visible()
    type_in(page, OPENING, "across " + " ".join(TRICKS).removesuffix("AS"), "AS")
    page.get_by_role("link", name="Review this hand").click()
    button(page, "Share").click()
    button(page, "Make a link to this hand").click()
    shared = page.get_by_label("Link to this hand").input_value()

    page.goto("/")
    page.get_by_role("region", name="Games in progress").get_by_role("link").click()
    button(page, "Undo").tap()
    expect(region(page, "Coach")).to_be_visible()
    tap(page, "AS")
    expect(page.get_by_role("link", name="Review this hand")).to_be_visible()
    expect(region(visit(shared), "Commentary")).to_be_visible()


def test_typing_a_hand_in_the_middle_of_a_game_to_its_end(visit):
    page = visit("/real", size=DESKTOP)
    button(page, "Names and rules").click()
    page.get_by_label("On your left").fill("Lena")
    page.get_by_role("spinbutton", name="Lena").fill("120")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("a game to 100 is already over")
    page.get_by_role("spinbutton", name="Lena").fill("90")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_be_hidden()

    type_in(page, OPENING, "across 2♣, ace of clubs; kc 4c", "5c 1x")
    expect(page.get_by_text('"1x" is not a card')).to_be_visible()
    expect(page.get_by_label("Type cards")).to_have_value("5c 1x")
    page.get_by_label("Type cards").clear()
    type_in(page, "5c 9c")
    expect(page.get_by_text("Trick 2: Lena to play")).to_be_visible()
    button(page, "Didn't see it").click()
    key(page, "TC").click()
    button(page, "Across").click()
    type_in(page, "2d 3d")
    expect(region(page, "Coach")).to_contain_text("less sure")
    assert_accessible(page)

    button(page, "Correct").click()
    button(page, "Lost track? Type the scores").click()
    page.get_by_role("spinbutton", name="Lena").fill("13")
    button(page, "Save scores").click()
    expect(page.get_by_role("alert")).to_contain_text("add up to 13")
    page.get_by_role("spinbutton", name="Right").fill("13")
    button(page, "Save scores").click()
    expect(region(page, "Result")).to_contain_text("Across and You share the win", ignore_case=True)

    button(page, "Undo").click()
    expect(page.get_by_text("Trick 3: Your play")).to_be_visible()
