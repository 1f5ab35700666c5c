import json
import re

import pytest
from playwright.sync_api import expect

import hearts
from hearts.rules.house import HouseRules
from hearts.rules.seats import Seat
from tests.support.browser import DESKTOP, assert_accessible, assert_fits, button, playable
from tests.support.history import blundered, file_game, file_hand, moon, use_quick_coach, whole_game
from tests.support.server import running_server


@pytest.fixture(scope="module", autouse=True)
def site(tmp_path_factory):
    """A server in this process, so that a hand can be filed and its grades known beforehand.

    It is `autouse` to outlast Playwright, which holds this thread's event loop.
    """
    with pytest.MonkeyPatch.context() as patch:
        use_quick_coach(patch)
        with running_server(tmp_path_factory.mktemp("review")) as server:
            yield server


def give_hand(site, page, record=None):
    [cookie] = page.context.cookies()
    return file_hand(site, cookie["value"], record)


def region(page, name):
    return page.get_by_role("region", name=name)


def link(page, name):
    return page.get_by_role("link", name=name)


def choose_file(page, name, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Open a saved hand or game").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_from_history_to_the_lesson_a_computers_reason_and_a_replay(site, visit):
    record, place = blundered()
    page = visit("/progress")
    expect(page.get_by_text("No hands yet")).to_be_visible()
    give_hand(site, page)
    page.reload()
    link(page, "Hand 1").click()

    for name in ("Nora", "Eli", "Wes", None):
        cards = page.get_by_role("group", name=f"Cards of {name}" if name else "Your hand")
        expect(cards.get_by_role("img")).to_have_count(13)
    expect(region(page, "Story")).to_contain_text(f"You scored {record.result[Seat.S]}: the Q♠")
    expect(region(page, "Lesson")).to_contain_text(f"trick {place // 4 + 1}")
    expect(page.get_by_role("img", name="Expected points after each")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)

    button(page, "Show me").click()
    commentary = region(page, "Commentary")
    expect(commentary.get_by_text("Blunder")).to_be_in_viewport()
    expect(commentary).to_contain_text("You took the trick")
    button(page, "Why did Nora play this?").click()
    expect(commentary.locator("p:focus")).to_contain_text("Nora")

    button(page, "Replay from here").click()
    [made] = [each for each in record.decisions(Seat.S) if each.play == place]
    expect(playable(page)).to_have_count(len(made.view.legal))
    page.go_back()
    expect(commentary).to_contain_text("Blunder")

    for _ in range(13):
        page.keyboard.press("Shift+ArrowRight")
    expect(commentary).to_contain_text(f"Scores: You {record.result[Seat.S]},")
    expect(button(page, "Next card")).to_be_disabled()


def test_the_last_chance_to_stop_a_moon_is_shown_and_played_out(site, visit):
    page = visit()
    page.goto(f"/review/{give_hand(site, page, moon())}")
    expect(region(page, "Story")).to_contain_text("Your last chance was trick 7")
    button(page, "Show the chance").click()
    expect(page.get_by_role("img", name="stops the moon")).to_be_in_viewport()

    button(page, "What if: A♠?").click()
    expect(region(page, "Commentary")).to_contain_text("Nora does not shoot the moon")
    button(page, "Step through it").click()
    cards = page.get_by_role("group", name="Your hand")
    expect(cards.get_by_role("img", name="7 of spades")).to_be_visible()
    assert_accessible(page)
    button(page, "Next trick").click()
    button(page, "Back to the real hand").click()
    expect(cards.get_by_role("img", name="Ace of spades")).to_be_visible()


def test_a_finished_game_is_summed_up_and_leads_to_its_worst_decision(site, visit):
    page = visit()
    file_game(site, page.context.cookies()[0]["value"], whole_game(HouseRules(target=50)))
    page.goto("/progress")
    link(page, "Game summary").click()
    expect(page.get_by_role("img", name="Totals after each hand")).to_be_visible()
    expect(region(page, "To work on")).to_contain_text("Dodging the queen")
    assert_fits(page)
    assert_accessible(page)
    link(page, "Show me").first.click()
    expect(region(page, "Commentary").get_by_text("Blunder")).to_be_in_viewport()


def test_a_position_is_pasted_carried_on_by_tapping_and_put_to_the_coach(visit):
    page = visit("/progress")
    link(page, "Set up a position").click()
    button(page, "Type or paste").click()
    page.get_by_label("Your 13 cards").fill("♠KQ94 ♥A82 ♦J74 ♣K9")
    button(page, "Set it up").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("12")
    page.get_by_label("Your 13 cards").fill("♠KQ94 ♥A82 ♦J74 ♣K93")
    button(page, "Set it up").click()

    page.get_by_role("radio", name="None").check()
    button(page, "North, across").click()
    picker, status = page.get_by_role("group", name="Card picker"), page.get_by_role("status")
    picker.get_by_role("button", name="2 of clubs").click()
    expect(status).to_contain_text("tap East's card")
    picker.get_by_role("button", name="King of clubs").press("Enter")
    expect(status).to_contain_text("East played the K♣ in trick 1, but it is in your hand")
    picker.get_by_role("button", name="Ace of clubs").click()
    expect(status).to_contain_text("ask the coach")

    page.reload()
    button(page, "Ask the coach").click()
    expect(region(page, "Coach")).to_contain_text(re.compile("Play the\\s+[39K]♣"))
    assert_fits(page)
    assert_accessible(page)
    button(page, "Undo").click()
    expect(button(page, "Ask the coach")).to_be_disabled()


def test_sharing_downloading_and_opening_a_hand(site, visit):
    page = visit(size=DESKTOP)
    page.goto(f"/review/{give_hand(site, page)}")
    button(page, "Share").click()
    with page.expect_download() as download:
        link(page, "Download this hand").click()
    saved = download.value.path().read_bytes()
    assert hearts.replay(json.loads(saved)).scores == blundered()[0].scores
    button(page, "Make a link to this hand").click()

    friend = visit(page.get_by_label("Link to this hand").input_value())
    expect(region(friend, "Commentary")).to_contain_text("Sam passed Wes")
    button(page, "Stop sharing").click()
    expect(button(page, "Make a link to this hand")).to_be_visible()
    friend.reload()
    expect(friend.get_by_role("alert")).to_contain_text("stopped sharing")

    friend.goto("/file/1")
    choose_file(friend, "cut.json", saved[:100])
    expect(friend.get_by_role("alert")).to_contain_text(re.compile("cut.json did not open.*Line 1"))
    choose_file(friend, "two.json", saved * 2)
    expect(region(friend, "Lesson")).to_contain_text("Q♠")
    friend.get_by_role("radio", name="Nora").check()
    link(friend, "Hand 2").click()
    expect(friend.get_by_role("heading", name="Review of hand 2")).to_be_visible()
    expect(region(friend, "Commentary").locator("header")).to_contain_text("Nora passed Eli")


def test_a_mistake_is_practised_and_then_erased_with_everything_else(site, visit):
    page = visit()
    for _ in range(2):
        source = {"kind": "own", "id": give_hand(site, page)}
        page.request.post("/api/review/grades", data={"source": source})
    page.goto("/progress")
    expect(page.get_by_role("img", name="Over 2 hands")).to_be_visible()
    expect(page.get_by_text("2 times · 24 points")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)

    link(page, "Practise 2 positions").click()
    page.get_by_role("button", name="Queen of spades").click()
    expect(region(page, "Coach")).to_contain_text("Not quite")
    assert_accessible(page)
    button(page, "Next puzzle").click()
    playable(page).first.click()
    expect(region(page, "Coach")).to_contain_text("That's it")
    link(page, "See the hand").click()
    expect(region(page, "Commentary")).to_contain_text("Blunder")
    link(page, "Learn this idea in three minutes").click()
    expect(page.get_by_role("heading", name="Dodging the queen")).to_be_visible()

    page.goto("/settings")
    with page.expect_download() as download:
        link(page, "Download my data").click()
    assert len(json.loads(download.value.path().read_text())["hands"]) == 2
    page.goto("/progress")
    choose_file(page, "data.json", download.value.path().read_bytes())
    expect(link(page, "Hand 2")).to_be_visible()
    page.goto("/settings")
    button(page, "Delete my data").click()
    button(page, "Delete everything").click()
    link(page, "Your progress").click()
    expect(page.get_by_text("No hands yet")).to_be_visible()
