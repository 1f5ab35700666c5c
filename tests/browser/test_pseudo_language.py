"""The large-print tour again, in a language with longer words and no plain letters."""

import re

import pytest
from playwright.sync_api import Locator, Page

from hearts.rooms.cast import CAST
from tests.browser import test_play
from tests.browser.test_large_print import (  # noqa: F401
    LONG_NAME,
    Tour,
    site,
    test_a_game_alone,
    test_a_game_with_friends,
    test_deals_against_par_and_strength,
    test_every_page_with_a_plain_address,
    test_real_table,
    test_reviews_and_progress,
)
from tests.support.browser import DESKTOP, PHONE
from tests.support.pseudo import client_source, forget, pseudo, reword, translated

ALL_TEXT = """() => [
    document.title,
    [...document.querySelectorAll("body [lang]")].reduce(
        (text, language) => text.replace(language.innerText, ""), document.body.innerText),
    ...["aria-label", "title", "placeholder", "alt"].flatMap(name =>
        [...document.querySelectorAll(`[${name}]`)].map(node => node.getAttribute(name))),
].join("\\n")"""
# What no message holds: names, a room's code, and what the browser itself puts into words.
NO_MESSAGE = re.compile(
    "|".join([LONG_NAME, LONG_NAME[::-1], *(name for cast in CAST.values() for name in cast)])
    + r"|/join|\b[A-Z0-9]{4,}\b|\b[AP]M\b|\d+ minutes? ago"
    + r"|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d+"
)


class PseudoTour(Tour):
    words = staticmethod(pseudo)

    def look(self, page, name, views=None):
        super().look(page, name, [(*PHONE, 100), (*DESKTOP, 100)])
        text = NO_MESSAGE.sub("", page.evaluate(ALL_TEXT))
        self.faults += [f"{name}, hard-coded: {w}" for w in set(re.findall("[A-Za-z]{2,}", text))]


@pytest.fixture
def tour():
    taken = PseudoTour()
    yield taken
    assert not taken.faults, "\n".join(taken.faults)


@pytest.fixture(scope="module", autouse=True)
def in_place_of_english(site, browser):  # noqa: F811
    """The server and the pages say it, and the tour's English names for things are put into it."""
    messages, new_context = translated(client_source("en")), browser.new_context

    def reworded_context(**options):
        context = new_context(**options)
        context.route("**/language.en*", lambda route: route.fulfill(body=messages))
        return context

    def by_role(find):
        return lambda self, role, name=None, **rest: find(
            self, role, name=name and pseudo(name), **rest
        )

    def by_words(find):
        return lambda self, words, **rest: find(self, pseudo(words), **rest)

    with pytest.MonkeyPatch.context() as patch:
        reword(patch, translated)
        patch.setattr(browser, "new_context", reworded_context)
        for kind in (Page, Locator):
            patch.setattr(kind, "get_by_role", by_role(kind.get_by_role))
            patch.setattr(kind, "get_by_label", by_words(kind.get_by_label))
            patch.setattr(kind, "get_by_text", by_words(kind.get_by_text))
        names = re.sub(r"[A-Z][a-z]+ [a-z]+(?=['\"])", lambda n: pseudo(n[0]), test_play.PLAY_OUT)
        patch.setattr(test_play, "PLAY_OUT", names)
        yield
    forget()
