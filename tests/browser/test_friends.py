"""Rooms for friends. The server runs in this process, so that a test can shorten its waits."""

import re
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.relay import Relay
from hearts.rooms import clock
from hearts.server import network
from tests.support.browser import (
    DESKTOP,
    assert_accessible,
    assert_fits,
    button,
    hand,
    pass_three,
    playable,
    start_game,
    until,
)
from tests.support.server import running_server

SMALL_PHONE = (360, 640)


# Automatic, so that it starts before Playwright takes the thread's event loop.
@pytest.fixture(scope="module", autouse=True)
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("friends")) as running:
        yield running


@pytest.fixture(scope="module")
def site(server):
    return server


def textbox(page, name):
    return page.get_by_role("textbox", name=name)


def open_room(visit, **options):
    host = visit("/", **options)
    host.get_by_text("Play with friends").click()
    textbox(host, "Your name").fill("Ana")
    return host, textbox(host, "Invite link").input_value()


def sit(page, name):
    textbox(page, "Your name").fill(name)
    button(page, "Take this seat").first.click()


def play_until(pages, done):
    """Whoever can play a card does."""
    for _ in until(pages[0], done):
        for page in pages:
            if playable(page).count():
                held = hand(page).count()
                playable(page).first.click()
                expect(hand(page)).not_to_have_count(held)


def note_announcements(page):
    """Collect them in an attribute, since each is on show for only a moment."""
    page.evaluate("""() => new MutationObserver(() => {
        const html = document.documentElement;
        for (const { textContent } of document.querySelectorAll("[role=status]"))
            if (!html.dataset.told?.includes(textContent)) html.dataset.told += textContent;
    }).observe(document.body, { subtree: true, childList: true, characterData: true })""")


def held_cards(page):
    return hand(page).evaluate_all("cards => cards.map(card => card.dataset.card)")


def test_four_friends_finish_a_hand_through_a_take_over_a_reload_and_a_drop_out(visit, monkeypatch):
    ana, link = open_room(visit)
    ben = visit(link, size=SMALL_PHONE)
    sit(ben, "<b>Ben</b>")
    cy = visit("/join", size=DESKTOP)
    textbox(cy, "Room code").fill(
        ana.get_by_text(re.compile(r"^[A-Z0-9]{6}$")).inner_text().lower()
    )
    button(cy, "Join").click()
    expect(button(cy, "Take this seat")).to_have_count(2)
    sit(cy, "李小龙")
    expect(button(ana, "Take this seat")).to_have_count(1)
    expect(ana.get_by_role("list", name="Seats")).to_contain_text("<b>Ben</b>")
    assert_accessible(ana)
    assert_fits(ben)
    button(ana, "Start game").click()
    for page in (ana, ben, cy):
        pass_three(page)
    play_until([ana, ben, cy], lambda: 0 < hand(ana).count() <= 9)

    note_announcements(ana)
    di = visit(link)
    expect(button(di, "Take this seat")).to_have_count(1)
    expect(hand(di)).to_have_count(0)
    sit(di, "Di")
    expect(ana.locator("html")).to_have_attribute("data-told", re.compile("Di took over from Pip"))
    expect(di.get_by_role("status", name="Catch-up")).to_contain_text(
        re.compile(r"this hand, total 0.*Passed.*Got", re.DOTALL)
    )
    assert_accessible(di)
    play_until([ana, ben, cy, di], lambda: hand(ana).count() <= 7)

    before = held_cards(ben)
    ben.reload()
    expect(hand(ben)).to_have_count(len(before))
    assert held_cards(ben) == before

    monkeypatch.setattr(clock, "GRACE", 0.5)
    cy.close()
    expect(ana.get_by_text(re.compile("A computer is covering for .?李小龙"))).to_be_visible()
    monkeypatch.undo()
    play_until([ana, ben, di], button(ana, "Next hand").is_visible)
    for page in (ana, ben, di):
        expect(page.get_by_role("region", name="End of the hand")).to_contain_text("李小龙")

    di.get_by_role("link", name="Review hand").click()
    reminder = di.get_by_role("complementary", name="Your table")
    expect(reminder).to_contain_text("Your seat is kept")
    for wait in ("LINGER", "GRACE"):
        monkeypatch.setattr(clock, wait, 0.5)
    button(ana, "Next hand").click()
    expect(reminder).to_contain_text("A computer is playing for you")
    monkeypatch.undo()
    reminder.get_by_role("link", name="Back to the table").click()
    expect(hand(di)).to_have_count(13)

    cy = cy.context.new_page()
    cy.goto(link)
    expect(playable(cy)).to_have_count(13)


def test_a_host_opens_a_solo_game_removes_someone_and_locks_the_room(visit):
    ana = visit("/")
    ana.get_by_text("Start a game").click()
    button(ana, "Menu").click()
    ben = visit(ana.url)
    expect(ben.get_by_role("heading", name="This is a solo game")).to_be_visible()
    button(ana, "Invite friends to this game").click()
    expect(textbox(ana, "Invite link")).to_be_visible()
    button(ben, "Try again").click()
    sit(ben, "Ben")
    expect(playable(ben)).to_have_count(13)

    button(ana, "Manage Ben").click()
    button(ana, "Free seat").click()
    button(ben, "Join in").click()
    expect(ben.get_by_text("only that seat is open to you")).to_be_visible()
    expect(button(ben, "Take this seat")).to_have_count(1)
    button(ana, "Manage Ben").click()
    assert_accessible(ana)
    button(ana, "Remove").click()
    expect(ana.get_by_text("They cannot come back")).to_be_visible()
    button(ana, "Yes, remove").click()
    expect(ben.get_by_text("The host removed you")).to_be_visible()
    lock = ana.get_by_role("switch", name="Lock the room")
    lock.click()
    expect(lock).to_be_checked()
    expect(ana.get_by_text("The room is locked")).to_be_visible()
    cy = visit(ana.url)
    expect(cy.get_by_role("heading", name="This room is locked")).to_be_visible()
    cy.goto("/t/no-such-room")
    expect(cy.get_by_role("heading", name="This room is not here")).to_be_visible()


def test_a_pass_made_during_a_silent_loss_of_the_network_arrives_after_it(visit, site):
    with Relay(urlsplit(site.url).port) as relay:
        ana = start_game(visit(relay.url))
        relay.cut()
        pass_three(ana)
        expect(ana.get_by_text("Reconnecting")).to_be_visible()
        relay.mend()
        expect(ana.get_by_text("Your turn", exact=True)).to_be_visible()
        expect(ana.get_by_text("Reconnecting")).to_be_hidden()


def test_opening_a_game_can_be_undone_and_giving_up_a_seat_is_asked_about(visit):
    ana = start_game(visit("/"))
    button(ana, "Menu").click()
    button(ana, "Invite friends to this game").click()
    button(ana, "Just watch").click()
    expect(ana.get_by_text("A computer will play your seat")).to_be_visible()
    expect(button(ana, "Yes, watch")).to_be_in_viewport()
    button(ana, "Stay").click()
    button(ana, "Go back to playing alone").click()
    expect(button(ana, "Invite friends to this game")).to_be_visible()


def test_starting_and_leaving_give_up_while_offline_and_do_not_happen_later(visit):
    ana, _ = open_room(visit)
    textbox(ana, "Your name").press("Enter")
    expect(ana.get_by_role("list", name="Seats")).to_contain_text("Ana")
    ana.context.set_offline(True)
    button(ana, "Start game").click()
    button(ana, "Leave the room").click()
    expect(ana.get_by_role("alert").filter(has_text="cannot be reached")).to_have_count(2)
    ana.context.set_offline(False)
    expect(ana.get_by_text("Reconnecting")).to_have_count(0)
    button(ana, "Start game").click()
    expect(playable(ana)).to_have_count(13)


@pytest.mark.parametrize("pasted", [False, True])
def test_a_private_link_moves_a_seat_to_another_device(visit, pasted):
    ana, link = open_room(visit)
    button(ana, "Start game").click()
    expect(playable(ana)).to_have_count(13)
    cards = held_cards(ana)
    ana.goto("/settings")
    button(ana, "Make a private link").click()
    private = textbox(ana, "Private link").input_value()
    phone = visit("/settings" if pasted else private)
    if pasted:
        phone.get_by_role("link", name="Paste a private link").click()
        textbox(phone, "Private link").fill(private.partition("#")[0])
        button(phone, "Continue on this device").click()
        expect(phone.get_by_role("alert")).to_contain_text("not a whole private link")
        textbox(phone, "Private link").fill(f"Here it is: {private}.")
    button(phone, "Continue on this device").click()
    expect(phone.get_by_text("Start a game")).to_be_visible()
    phone.goto(link)
    expect(playable(phone)).to_have_count(13)
    assert held_cards(phone) == cards


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_sharing_on_the_network_needs_no_restart_and_no_clipboard(visit, monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: "127.0.0.2")
    ana, _ = open_room(visit)
    expect(ana.get_by_text("works on this computer alone")).to_be_visible()
    button(ana, "Share on this network").click()
    expect(ana.get_by_role("img", name="QR code")).to_be_visible()
    ana.evaluate("delete Navigator.prototype.clipboard")
    button(ana, "Copy").click()
    expect(button(ana, "Copied")).to_be_visible()

    link = textbox(ana, "Invite link").input_value()
    assert link.startswith("http://127.0.0.2:")
    sit(visit(link), "Ben")
    expect(ana.get_by_role("list", name="Seats")).to_contain_text("Ben")
