"""The game away from the usual Chromium and SQLite: on PostgreSQL, and in Firefox."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_play import PLAY_OUT
from tests.support import firefox
from tests.support.browser import (
    INSTANT,
    PATIENCE_MS,
    PHONE,
    hand,
    pass_three,
    playable,
    start_game,
)
from tests.support.server import running_server

CARDS = "//*[@aria-label='Your hand']//button"


# Automatic, so that it starts before Playwright takes the thread's event loop.
@pytest.fixture(scope="module", autouse=True)
def site(tmp_path_factory, postgres):
    with running_server(tmp_path_factory.mktemp("site"), database=postgres.fresh_url()) as running:
        yield running


def test_on_postgresql_a_game_outlasts_a_crash_of_the_database(visit, postgres):
    page = start_game(visit())
    pass_three(page)
    playable(page).first.click()
    expect(hand(page)).to_have_count(12)
    expect(playable(page).first).to_be_visible()
    postgres.restart()
    page.reload()
    expect(hand(page)).to_have_count(12)
    playable(page).first.click()
    expect(hand(page)).to_have_count(11)


@pytest.mark.skipif(not firefox.PROGRAM, reason="NOT TESTED IN FIREFOX: name it in HEARTS_FIREFOX")
def test_in_firefox_a_hand_is_played_to_its_end(site, tmp_path):
    with firefox.running_firefox(tmp_path) as tab:
        tab.open(site.url, PHONE)
        tab.evaluate(f"localStorage['hearts.settings'] = '{json.dumps(INSTANT)}'")
        tab.open(site.url, PHONE)
        tab.click("//button[normalize-space()='Start a game']")
        for _ in range(3):
            tab.click(f"{CARDS}[@aria-disabled='false'][not(@aria-pressed='true')]")
        assert tab.evaluate("document.documentElement.scrollWidth")["value"] <= PHONE[0]
        tab.click("//button[starts-with(normalize-space(), 'Pass 3')]")
        assert tab.evaluate(f"({PLAY_OUT})({PATIENCE_MS})")["value"] == "Next hand"
        assert tab.faults == []
