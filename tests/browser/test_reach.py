"""A room says who can open its link, and leads the host to the internet."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, button
from tests.support.cloudflared import URL
from tests.support.server import running_server


# Automatic, so that it starts before Playwright takes the thread's event loop.
@pytest.fixture(scope="module", autouse=True)
def site(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("reach")) as running:
        yield running


def test_the_host_is_led_to_a_link_for_another_town(visit, cloudflared):
    page = visit()
    page.get_by_text("Play with friends").click()
    expect(page.get_by_text("works on this computer alone")).to_be_visible()
    page.get_by_text("Someone in another town?").click()
    button(page, "Open to the internet").click()
    expect(page.get_by_role("alert")).to_contain_text("cloudflared was not found")
    assert_accessible(page)

    cloudflared.install()
    button(page, "Open to the internet").click()
    expect(page.get_by_text("works anywhere on the internet")).to_be_visible()
    expect(page.get_by_role("textbox", name="Invite link")).to_have_value(re.compile(f"^{URL}/t/"))
