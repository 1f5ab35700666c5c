"""Today's deals and a challenge, and which of the coach's ways count as help."""

import json

from playwright.sync_api import expect

from tests.browser.test_play import play_hand
from tests.support.browser import assert_accessible, button, hand, start_game, wait_until
from tests.support.real_page import region


def test_a_deal_of_the_day_and_a_challenge_to_it(visit):
    ann = visit()
    ann.get_by_role("link", name="Today's deals").click()
    button(ann, "Play: No pass").click()
    expect(hand(ann)).to_have_count(13)
    expect(region(ann, "Coach")).to_have_count(0)
    play_hand(ann)
    ann.get_by_role("link", name="Back to the deals").click()
    line = ann.get_by_role("textbox", name="Result to send").input_value()
    assert line.startswith("Hearts, ")
    assert " par (… / … / … / " in line
    assert_accessible(ann)

    ann.get_by_role("link", name=" par").click()
    expect(button(ann, "Next card")).to_be_visible()
    expect(ann.get_by_role("button", name="Expert")).to_have_attribute("aria-pressed", "true")
    assert_accessible(ann)
    button(ann, "Challenge").click()
    button(ann, "Challenge a friend").click()
    bo = visit(ann.get_by_role("textbox", name="Challenge link").input_value())
    bo.get_by_role("textbox", name="Your name").fill("Bo")
    button(bo, "Play the hand").click()
    play_hand(bo)
    expect(region(bo, "End of the hand")).to_contain_text("Your friend took")
    ann.reload()
    expect(region(ann, "Results")).to_contain_text("Bo")
    ann.goto("/")
    expect(ann.get_by_role("link", name="Today's deals")).to_contain_text("1 of 4 played")


def test_advice_held_for_a_warning_is_help_only_once_it_is_shown(visit):
    page, sent = visit(), []
    page.on("websocket", lambda it: it.on("framesent", lambda text: sent.append(json.loads(text))))
    page.evaluate("localStorage['hearts.coach'] = JSON.stringify({mode: 'warn'})")
    page.reload()
    start_game(page)
    wait_until(page, lambda: any(one["type"] == "hint" for one in sent))
    # A request that is slow to be answered is sent again.
    asked = {one["id"]: one for one in sent if one["type"] != "ping"}
    assert [(one["type"], one["unseen"]) for one in asked.values()] == [("hint", True)]
    button(page, "Hint").click()
    expect(page.get_by_label("suggested")).to_have_count(3)
    wait_until(page, lambda: any(one["type"] == "aided" for one in sent))
