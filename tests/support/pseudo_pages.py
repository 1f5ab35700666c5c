"""Pages in the pseudo-language, in place of English, driven by their English names."""

import re

from playwright.sync_api import Locator, Page

from hearts.rooms.cast import CAST
from tests.support.pseudo import client_source, pseudo, reword, translated

# Each language is offered under its own name.
_ALL_TEXT = """() => [
    document.title,
    [...document.querySelectorAll("body [lang]")].reduce(
        (text, language) => text.replace(language.innerText, ""), document.body.innerText),
    ...["aria-label", "title", "placeholder", "alt"].flatMap(name =>
        [...document.querySelectorAll(`[${name}]`)].map(node => node.getAttribute(name))),
].join("\\n")"""
# A room's address and code, and what the browser itself puts into words.
_NO_MESSAGE = (
    r"/join|\b[A-Z0-9]{6}\b|\b[AP]M\b|\d+ minutes? ago"
    r"|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d+"
)


def hard_coded(page, typed=()):
    """The words, seen or heard, that come from no message. `typed` is what a test has entered."""
    names = "|".join([*typed, *(name for cast in CAST.values() for name in cast)])
    text = re.sub(rf"\b({names})\b|{_NO_MESSAGE}", "", page.evaluate(_ALL_TEXT))
    return sorted(set(re.findall("[A-Za-z]{2,}", text)))


def speak_pseudo(patch, browser):
    """For a server in this process, and the browser's new contexts. Afterwards, call `forget`."""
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

    reword(patch, translated)
    patch.setattr(browser, "new_context", reworded_context)
    for kind in (Page, Locator):
        patch.setattr(kind, "get_by_role", by_role(kind.get_by_role))
        patch.setattr(kind, "get_by_label", by_words(kind.get_by_label))
        patch.setattr(kind, "get_by_text", by_words(kind.get_by_text))
