"""Faces, cues, and the settings that change what the table shows."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_play import Line, names, play_hand
from tests.support.browser import DESKTOP, INSTANT, button, hand, start_game

# Every text that is on the page while cards are held, apart from the coach's own panel.
RECORD_TEXT = """() => {
    window.seen = new Set();
    new MutationObserver(() => {
        if (!document.querySelector("[aria-label='Your hand']")) return;
        const page = document.body.cloneNode(true);
        page.querySelector("[aria-label=Coach]").remove();
        seen.add(page.textContent.replace(/\\s+/g, " "));
    }).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""
COUNT_NOTES = """window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at) }"""


@pytest.mark.parametrize("hidden", [False, True])
def test_big_moments_have_cues_and_running_points_can_be_hidden(visit, hidden):
    page = visit(size=(1280, 1000), settings=INSTANT | {"hidePoints": hidden, "sound": True})
    page.evaluate(f"() => {{ {COUNT_NOTES} }}")
    start_game(page).evaluate(RECORD_TEXT)
    play_hand(page)

    seen = " ".join(page.evaluate("[...seen]"))
    assert bool(re.search(r"(\d|[Nn]o) points?\b", seen)) is not hidden
    assert re.search(r"The queen falls|Hearts are broken(?!\.)", seen)
    assert page.evaluate("notes") >= 5
    expect(page.get_by_role("img", name="Queen of spades")).not_to_have_count(0)


def test_the_jack_of_diamonds_takes_points_off(visit):
    def scored(message):
        if message["type"] == "snapshot":
            game, scores = message["game"], {"N": 13, "E": 13, "S": -10, "W": 0}
            game["deal"]["phase"] = "scored"
            game["sheet"] = [{"scores": scores, "totals": scores, "moon": None, "review": None}]
        return message

    page = visit()
    Line(page).reword = scored
    button(page, "Start a game").click()
    expect(page.get_by_role("heading", name="You take 10 points off your score")).to_be_visible()


def test_the_hand_follows_the_chosen_order_of_suits(visit):
    page = visit("/settings", size=DESKTOP)
    page.get_by_role("radio", name="spades, hearts, diamonds, clubs").check()
    page.goto("/")
    suits = [name.split()[2].strip(",") for name in names(hand(start_game(page)))]
    assert suits == sorted(suits, key=["spades", "hearts", "diamonds", "clubs"].index)


def test_a_friend_sees_the_face_that_the_host_picks(visit):
    host = visit()
    button(host, "Play with friends").click()
    friend = visit(host.get_by_role("textbox", name="Invite link").input_value())
    seat = friend.get_by_role("list", name="Seats").get_by_role("listitem").filter(has_text="Host")
    host.get_by_role("textbox", name="Your name").fill("Pip")
    expect(seat.locator("[data-initial]")).to_have_attribute("data-initial", "P")
    button(host, "Change your face").click()
    beard = host.get_by_role("radio", name="A ginger beard")
    beard.check()
    drawing = beard.locator("..").locator("svg").inner_html()
    expect(seat.locator("svg")).to_have_js_property("innerHTML", drawing)
