"""Solo games, played through the page."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP,
    INSTANT,
    PATIENCE_MS,
    assert_accessible,
    button,
    hand,
    pass_three,
    playable,
    start_game,
)


def names(cards):
    return cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")


def table_of(page):
    trick = page.get_by_role("group", name="Trick").get_by_role("img")
    return names(hand(page)), names(playable(page)), names(trick)


def play_cards(page, count):
    for _ in range(count):
        playable(page).first.click()
    expect(playable(page).first).to_be_visible()


# Taps run inside the page, because a round trip for each of a game's cards is slow.
PLAY_OUT = """async patience => {
    const named = name => [...document.querySelectorAll("button, a")].find(
        button => button.textContent.trim() === name);
    for (const start = Date.now(); Date.now() - start < patience; ) {
        const onward = ["Next hand", "Play again", "Compare lines"].find(named);
        if (onward) return onward;
        const card = document.querySelector("[aria-label='Your hand'] [aria-disabled=false]");
        (named("Finish hand") ?? card)?.click();
        await new Promise(done => setTimeout(done, 20));
    }
    throw new Error("The hand did not end.");
}"""


def play_hand(page):
    """Play to the end of the hand, accepting the offer to finish it. Returns the way on."""
    expect(playable(page).first).to_be_visible()
    if button(page, "Pass 3 cards").count():
        pass_three(page)
    return page.evaluate(PLAY_OUT, PATIENCE_MS)


def test_a_game_to_100_and_a_rematch(visit):
    page = start_game(visit())
    hands = 1
    while play_hand(page) == "Next hand":
        button(page, "Next hand").click()
        hands += 1

    expect(page.get_by_role("heading", name=re.compile("wins? the game|the win"))).to_be_visible()
    expect(page.get_by_role("link", name="Review hand", exact=True)).to_be_visible()
    expect(page.get_by_role("link", name="Game summary")).to_be_in_viewport()
    result = page.get_by_role("region", name="End of the game")
    hearts = names(result.get_by_role("img", name=re.compile("hearts?$")))
    assert sum(int(name.split()[0]) for name in hearts) == 13
    expect(result.get_by_role("img", name="Queen of spades")).to_have_count(1)
    said = page.get_by_role("region", name="Coach").get_by_role("paragraph")
    expect(said.filter(has_not_text=re.compile("^Your coach$"))).to_have_count(1)
    assert_accessible(page)
    button(page, "Scores").click()
    rows = page.get_by_role("dialog").get_by_role("row").all()[1:]
    *scores, totals = [
        [int(cell) for cell in row.get_by_role("cell").all_inner_texts()] for row in rows
    ]
    assert len(scores) == hands
    assert all(sum(row) in (26, 78) for row in scores)
    assert totals == [sum(column) for column in zip(*scores, strict=True)]
    assert max(totals) >= 100

    page.keyboard.press("Escape")
    button(page, "Play again").click()
    expect(page.get_by_role("heading", name="Hand 1", exact=True)).to_be_visible()
    expect(playable(page)).to_have_count(13)


def test_a_hand_by_keyboard_alone(visit):
    page = visit(size=DESKTOP)
    focus, press = page.locator(":focus"), page.keyboard.press
    button(page, "Start a game").wait_for()
    press("Tab")
    expect(focus).to_have_text("Start a game")
    press("Enter")

    expect(playable(page)).to_have_count(13)
    for key in ["ArrowRight", "Home", *["Space", "ArrowRight"] * 3, "End", "Tab"]:
        press(key)
    expect(focus).to_have_text("Pass 3 cards")
    press("Enter")

    for held in range(13, 0, -1):
        expect(page.get_by_text("Your turn", exact=True)).to_be_visible()
        expect(hand(page)).to_have_count(held)
        expect(hand(page).and_(focus)).to_have_count(1)
        press("ArrowDown")
        card = focus.get_attribute("aria-label").split(",")[0]
        press("Enter")
        expect(page.get_by_role("log")).to_contain_text(re.compile(f"You (lead|play) the {card}"))

    expect(focus).to_have_text("Next hand")
    expect(page.get_by_role("log")).to_contain_text("Totals:")
    press("Enter")
    expect(page.get_by_text("Passing right to Tilly")).to_be_visible()
    expect(hand(page).and_(focus)).to_have_count(1)


def test_a_barred_card_says_why_and_a_move_can_be_taken_back(visit):
    page = start_game(visit())
    pass_three(page)
    expect(playable(page).first).to_be_visible()
    expect(page.get_by_role("group", name="Your hand")).to_be_focused()
    assert sum("received" in name for name in names(hand(page))) == 3

    while playable(page).count() == hand(page).count():
        play_cards(page, 1)
    before = table_of(page)
    barred = hand(page).and_(page.locator("[aria-disabled=true]")).first
    barred.click(force=True)
    expect(page.get_by_role("alert")).to_contain_text(re.compile("follow|2|first trick|broken"))
    assert table_of(page) == before
    page.get_by_role("alert").click()
    expect(button(page, "Take back")).to_be_visible()

    play_cards(page, 1)
    button(page, "Take back").click()
    expect(hand(page)).to_have_count(len(before[0]))
    assert table_of(page) == before


def test_a_reload_and_the_home_page_resume_the_same_position(visit):
    page = start_game(visit())
    pass_three(page)
    play_cards(page, 2)
    before = table_of(page)

    page.reload()
    expect(hand(page)).to_have_count(11)
    assert table_of(page) == before

    page.goto("/")
    page.get_by_role("link", name="Continue").click()
    expect(hand(page)).to_have_count(11)
    assert table_of(page) == before


def test_the_home_page_does_not_list_computers_as_friends(visit):
    page = visit()
    button(page, "Play with friends").click()
    page.wait_for_url(re.compile("/t/"))
    page.goto("/")
    expect(page.get_by_role("link", name="Continue")).to_contain_text("Table for friends")


class Line:
    """Stands between a page and its room's socket, to lose or reword what the server says."""

    def __init__(self, page):
        self.sent, self.reword = [], lambda message: message
        page.route_web_socket(re.compile("/socket$"), self._connect)
        page.reload()

    def _connect(self, socket):
        self.socket, server = socket, socket.connect_to_server()

        def forward(text):
            self.sent.append(json.loads(text))
            server.send(text)

        def answer(text):
            if message := self.reword(json.loads(text)):
                socket.send(json.dumps(message))

        socket.on_message(forward)
        server.on_message(answer)


def test_a_lost_connection_keeps_a_half_chosen_pass_and_plays_a_card_once(visit):
    page = visit()
    line = Line(page)
    start_game(page)
    hand(page).nth(5).click()
    line.socket.close(code=1012)
    button(page, "Hint").click()
    expect(hand(page).and_(page.get_by_label("suggested"))).to_have_count(3)
    expect(hand(page).nth(5)).to_have_attribute("aria-pressed", "true")
    hand(page).nth(5).click()
    pass_three(page)
    expect(playable(page).first).to_be_visible()

    line.reword = lambda message: None
    playable(page).first.click()
    expect(hand(page)).to_have_count(12)
    line.socket.close(code=1012)
    line.reword = lambda message: message
    expect(playable(page).first).to_be_visible()

    first, *resent = [command for command in line.sent if command["type"] == "play"]
    # A server that is slow to answer is asked yet again.
    assert resent == [first] * max(1, len(resent))
    expect(hand(page)).to_have_count(12)


def test_cards_wait_until_the_table_has_caught_up(visit):
    page = visit(settings=INSTANT | {"speed": "normal"})
    page.clock.install()
    start_game(page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + PATIENCE_MS / 1000)
    pass_three(page)
    expect(page.get_by_role("log")).to_contain_text("You pass")
    expect(hand(page)).to_have_count(10)
    expect(playable(page)).to_have_count(0)

    page.clock.run_for(4000)
    expect(hand(page)).to_have_count(13)
    expect(playable(page).first).to_be_visible()


def test_a_moon_has_its_moment(visit):
    def west_shoots(message):
        if message["type"] == "snapshot":
            game, scores = message["game"], {"N": 26, "E": 26, "S": 26, "W": 0}
            game["deal"]["phase"] = "scored"
            game["sheet"] = [{"scores": scores, "totals": scores, "moon": "W", "review": None}]
        return message

    page = visit(settings=INSTANT | {"sound": True})
    Line(page).reword = west_shoots
    button(page, "Start a game").click()
    expect(page.get_by_role("heading", name="Pip shoots the moon!")).to_be_visible()
    assert_accessible(page)
