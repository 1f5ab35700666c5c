"""The coach's panel in a solo game."""

import json
import re

import pytest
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
    """Every option in the server's advice is marked as a big mistake."""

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
    button(page, "Got it").click()
    page.reload()
    button(page, "Got it").click()
    expect(coach(page)).to_contain_text(re.compile("Pass (her|it|them|the)|use the pass"))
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

    page.set_viewport_size({"width": 1280, "height": 800})
    expect(coach(page).get_by_label("Cards still out")).to_be_visible()
    choose(page, "switch", "Memory panel")
    expect(coach(page).get_by_label("Cards still out")).to_have_count(0)
    choose(page, "radio", "Always")
    expect(coach(page)).to_contain_text("Play the")
    expect(suggested(page)).to_have_count(1)
    choose(page, "radio", "Off")
    expect(coach(page)).to_contain_text("The coach is off.")
    expect(suggested(page)).to_have_count(0)


def test_a_warning_that_cannot_be_checked_in_time_says_so(visit):
    page = visit()

    def connect(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: '"hint"' in text or server.send(text))

    page.route_web_socket(re.compile("/socket$"), connect)
    page.evaluate("""localStorage.setItem("hearts.coach", '{"mode": "warn"}')""")
    page.reload()
    pass_three(start_game(page))
    expect(page.get_by_role("dialog", name="Not checked yet")).to_be_visible()
    button(page, "Pass anyway").click()
    expect(playable(page).first).to_be_visible()


def test_a_lesson_shares_the_panel_with_the_plan_only_where_both_fit(visit):
    page = start_game(visit(size=(430, 932)))
    said = coach(page).locator(".spoken > p")
    expect(said).to_have_count(2)
    page.set_viewport_size({"width": 360, "height": 640})
    expect(said).to_have_text([re.compile("^The goal")])


UNSCROLLED = """panel => [...panel.querySelectorAll("*")].every(
    one => one.scrollHeight <= one.clientHeight + 1 || getComputedStyle(one).overflowY == "visible"
)"""


def test_in_french_on_a_short_phone_a_hint_keeps_its_reason_and_the_pass_its_row(visit):
    page = visit(size=(360, 640), locale="fr-FR")
    button(page, "Lancer une partie").click()
    expect(coach(page).locator(".lesson")).to_be_visible()
    coach(page).locator(".hint").click()
    expect(coach(page).locator(".spoken > p").first).to_contain_text(
        re.compile(r"Passez [^.]+\.\s+\w")
    )
    assert coach(page).evaluate(UNSCROLLED)
    words, passing = page.get_by_text("Choisissez 3 cartes").last, button(page, "Passer 3 cartes")
    assert words.bounding_box()["x"] + words.bounding_box()["width"] <= passing.bounding_box()["x"]


@pytest.mark.parametrize("hinted", [False, True], ids=["only playing", "a hint each turn"])
def test_a_first_hand_teaches_each_rule_at_its_moment_and_keeps_the_plan_in_sight(visit, hinted):
    page = start_game(visit())
    # Or a lesson would count as read while a slow server kept it on screen between turns.
    page.evaluate("performance.now = () => 0")
    taught = {}

    def read(held, headline):
        for text in coach(page).locator(".lesson").all_inner_texts():
            assert text not in taught.values()
            taught[held] = text
        if hinted:
            button(page, "Hint").click()
            expect(coach(page)).to_contain_text(re.compile(rf"{headline} [^.]+\.\s+\w"))
        assert coach(page).evaluate(UNSCROLLED), coach(page).inner_text()

    expect(coach(page)).to_contain_text("Plan:")
    read(14, "Pass the")
    pass_three(page)
    next_hand = button(page, "Next hand")
    while True:
        expect(playable(page).or_(next_hand).first).to_be_visible()
        if next_hand.count():
            break
        held = hand(page).count()
        read(held, "Play the")
        (suggested(page) if hinted else playable(page).last).click()
        expect(hand(page)).not_to_have_count(held)
    expect(coach(page)).to_contain_text(re.compile("Scoring.*A game ends when"))
    assert taught[14].startswith("The goal.")
    assert "2♣" in taught[13] or taught[13].startswith("Discarding.")
    assert any(text.startswith("Winning a trick.") for text in taught.values())
    assert "Q♠" in " ".join([*list(taught.values())[1:], coach(page).inner_text()])
