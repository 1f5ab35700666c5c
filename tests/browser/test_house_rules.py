import json

from playwright.sync_api import expect

from hearts.formats.record import Record, write_record
from hearts.rules.board import Board
from hearts.rules.cards import DECK
from hearts.rules.deal import Deal
from hearts.rules.house import HouseRules
from hearts.rules.seats import Direction, Seat
from tests.support.browser import assert_accessible, button, playable

# As the first release kept them in the browser.
OLD_RULES = {
    "jack_of_diamonds": True,
    "points_on_first_trick": False,
    "queen_breaks_hearts": False,
    "moon": "add",
    "passing": "none",
    "target": 50,
}


def test_rules_kept_by_the_first_release_open_and_a_named_set_replaces_them(visit):
    page = visit()
    kept = json.dumps({"level": "casual", "rules": OLD_RULES})
    page.evaluate("kept => localStorage.setItem('hearts.next-game', kept)", kept)
    page.reload()
    page.get_by_role("button", name="house rules").click()
    expect(page.get_by_role("switch", name="Jack of diamonds")).to_be_checked()
    expect(page.get_by_role("radio", name="Share the win")).to_be_checked()

    page.get_by_role("radio", name="Comeback").check()
    expect(page.get_by_role("radio", name="Shooter picks")).to_be_checked()
    button(page, "Done").click()
    expect(page.get_by_role("button", name="Comeback rules")).to_be_visible()
    with page.expect_request("**/api/rooms") as asked:
        button(page, "Start a game").click()
    sent = asked.value.post_data_json["rules"]
    assert (sent["tie"], sent["jack_of_diamonds"], sent["target"]) == ("play_on", False, 100)
    expect(playable(page)).to_have_count(13)


def before_the_last_trick_of_a_sun(page):
    """Replay a hand in which South holds every club."""
    rules = HouseRules(
        moon="choose", shoot_the_sun=True, no_tricks_bonus=True, exact_target="halves"
    )
    deal = Deal.start(Board(Direction.NONE, rules, (53, 10, 60, 20)), DECK[26:] + DECK[:26])
    while (seat := deal.board.turn) is not None:
        deal = deal.play(seat, min(deal.view(seat).legal))
    record = write_record(Record.of_deal(deal, seat=Seat.S))
    asked = {"source": {"kind": "file", "record": record, "seat": "S"}, "decision": 48}
    opened = page.request.post("/api/review/replay", data=asked)
    assert opened.ok, opened.text()
    page.goto(f"/t/{opened.json()['id']}")


def test_a_shooter_is_asked_and_the_result_says_what_happened(visit):
    page = visit()
    before_the_last_trick_of_a_sun(page)
    playable(page).click()
    expect(button(page, "Take 52 off my score")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="You shoot the sun!")).to_be_visible()
    assert_accessible(page)

    button(page, "Add 52 to the others").click()
    result = page.get_by_role("region", name="End of the hand")
    expect(result).to_contain_text("All 13 tricks: 52 to everyone else.")
    expect(result).to_contain_text("took no trick: −5 each.")
    expect(result).to_contain_text("landed on exactly 100, which is halved to 50.")
