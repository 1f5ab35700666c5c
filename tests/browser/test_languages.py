"""Each player reads the table in their own language, and downloads no other."""

import pytest
from fluent.runtime import FluentBundle, FluentResource
from playwright.sync_api import expect

from hearts.messages import LANGUAGES, Voice, say
from tests.support.browser import button, playable, start_game
from tests.support.pseudo import client_source

NAMES = {"en": "English", "es": "Español", "fr": "Français"}


def words(language, key):
    """One of the client's messages that take no argument."""
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(client_source(language)))
    return bundle.format_pattern(bundle.get_message(key).value)[0].replace("\n", " ")


def cards(page, language):
    return page.get_by_role("group", name=words(language, "ui-your-hand")).get_by_role("button")


def coach(page, language):
    return page.get_by_role("region", name=words(language, "ui-coach")).locator("[aria-live]")


def choose(page, language):
    page.get_by_role("radio", name=NAMES[language]).click()
    expect(page.locator("html")).to_have_attribute("lang", language)


def languages_fetched(page):
    names = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    return [code for code in LANGUAGES if any(f"/language.{code}" in name for name in names)]


@pytest.mark.parametrize(("locale", "language"), [("fr-CA", "fr"), ("tr-TR", "en")])
def test_the_language_follows_the_browser_and_no_other_is_fetched(visit, locale, language):
    page = visit("/how-to-play", locale=locale)
    expect(page.get_by_role("heading", level=1)).to_have_text(words(language, "ui-how-to-play"))
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert languages_fetched(page) == [language]


def test_switching_in_mid_hand_changes_the_table_and_all_that_the_coach_has_said(visit):
    page = start_game(visit())
    button(page, "Hint").click()
    expect(page.get_by_label("suggested")).to_have_count(3)
    english = coach(page, "en").get_by_role("paragraph").all_inner_texts()
    advised = [card.get_attribute("data-card") for card in page.locator(".suggested").all()]
    plan = page.locator("header .title").inner_text()

    button(page, "Menu").click()
    choose(page, "fr")
    page.keyboard.press("Escape")
    expect(cards(page, "fr")).to_have_count(13)
    expect(coach(page, "fr").locator("strong").first).to_be_visible()
    for sentence in english:
        expect(coach(page, "fr")).not_to_contain_text(sentence[-25:])
    expect(page.locator("header .title")).not_to_contain_text(plan[-10:])
    assert [card.get_attribute("data-card") for card in page.locator(".suggested").all()] == advised
    for card in cards(page, "fr").all():
        rank = card.get_attribute("data-card")[0]
        index = {"T": "10", "J": "V", "Q": "D", "K": "R"}.get(rank, rank)
        expect(card.locator("text").first).to_have_text(index)

    page.reload()
    expect(cards(page, "fr")).to_have_count(13)
    assert languages_fetched(page) == ["fr"]


def test_two_people_read_one_table_in_two_languages(visit):
    name = "<b>{ $x }"
    host = visit()
    button(host, "Play with friends").click()
    link = host.get_by_role("textbox", name="Invite link").input_value()
    button(host, "Start game").click()
    friend = visit(link, locale="es-MX")
    unnamed = Voice(language="es")(say("unnamed", number="1"))
    expect(friend.get_by_text(unnamed).first).to_be_visible()
    friend.get_by_role("textbox", name=words("es", "ui-your-name")).fill(name)
    for page in (host, friend):
        page.evaluate("""() => new MutationObserver(() => (self.heard += document.body.textContent))
            .observe(document.body, {childList: true, characterData: true, subtree: true})""")
    button(friend, words("es", "room-take-this-seat")).first.click()
    expect(cards(friend, "es")).to_have_count(13)
    expect(playable(host)).to_have_count(13)
    for page in (host, friend):
        expect(page.locator(".portrait [data-initial='<']")).to_have_count(1)
    for page, language in ((host, "en"), (friend, "es")):
        said = say("notice", kind="took-over", name=name, computer="Milo")
        page.wait_for_function(
            "text => self.heard?.includes(text)", arg=Voice(language=language)(said)
        )
