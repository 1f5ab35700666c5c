"""The coach's panel in a solo game."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    assert_fits,
    button,
    hand,
    pass_three,
    playable,
    start_game,
)


def coach(page):
    return page.get_by_role("region", name="Coach")


def suggested(page):
    return hand(page).and_(page.get_by_label("suggested"))


def choose(page, role, name):
    """Change a setting in the coach's sheet."""
    coach(page).get_by_role("button", name=re.compile("More from|Why not…")).click()
    page.get_by_role(role, name=name).click()
    button(page, "Close").click()


def warn_of_everything(page):
    """The deal is random, so every option in the server's advice is marked as a big mistake."""

    def connect(socket):
        def answer(text):
            message = json.loads(text)
            for option in message.get("advice", {}).get("options", ()):
                option["warn"] = True
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(answer)

    page.route_web_socket(re.compile("/socket$"), connect)
    page.reload()


def test_lessons_hints_warnings_and_every_mode(visit):
    page = visit()
    warn_of_everything(page)
    start_game(page)
    expect(coach(page)).to_contain_text("The goal.")
    button(page, "Next tip").click()
    button(page, "Got it").click()
    page.reload()
    expect(coach(page).get_by_label("Cards still out")).to_be_visible()
    expect(suggested(page)).to_have_count(0)

    for index in (0, 6, 12):
        hand(page).nth(index).click()
    button(page, "Hint").click()
    expect(coach(page)).to_contain_text("Pass the")
    expect(suggested(page)).to_have_count(3)
    assert_fits(page)

    button(page, "Why not…?").click()
    options = page.get_by_role("list", name="Your options")
    expect(options).to_contain_text("Best")
    expect(options).not_to_contain_text("points expected")
    page.get_by_role("switch", name="Show the numbers").click()
    expect(options).to_contain_text("points expected")
    assert_accessible(page)
    page.get_by_role("switch", name="Lessons").click()
    page.get_by_role("radio", name="Warn me").click()
    button(page, "Close").click()

    button(page, "Pass 3 cards").click()
    button(page, "Think again").click()
    expect(hand(page).and_(page.locator("[aria-pressed=true]"))).to_have_count(3)
    button(page, "Pass 3 cards").click()
    button(page, "Pass anyway").click()
    expect(coach(page)).not_to_contain_text("Pass the")
    expect(playable(page).first).to_be_visible()

    choose(page, "switch", "Memory panel")
    expect(coach(page).get_by_label("Cards still out")).to_have_count(0)
    choose(page, "radio", "Always")
    expect(coach(page)).to_contain_text("Play the")
    expect(suggested(page)).to_have_count(1)
    choose(page, "radio", "Off")
    expect(coach(page)).to_contain_text("The coach is off.")
    expect(suggested(page)).to_have_count(0)


def test_a_lesson_read_over_two_quick_turns_gives_way_to_the_next(visit):
    page = start_game(visit())
    page.evaluate("() => { window.elapsed = 0; performance.now = () => elapsed; }")
    pass_three(page)
    expect(coach(page)).to_contain_text("Your new cards.")
    button(page, "Next tip").click()
    for held in (12, 11):
        expect(coach(page)).to_contain_text("The first card.")
        page.evaluate("elapsed += 2000")
        playable(page).first.click()
        expect(hand(page)).to_have_count(held)
        expect(playable(page).first).to_be_visible()
    expect(coach(page)).not_to_contain_text("The first card.")
