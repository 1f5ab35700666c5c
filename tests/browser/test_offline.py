"""The game with no connection: from a file host, and from a server that goes away."""

import base64
import json
import re
import shutil

import httpx
import pytest
from playwright.sync_api import expect

from hearts.bundle import download, runtime, static_site
from tests.browser.test_languages import choose, coach, words
from tests.browser.test_play import PLAY_OUT, names, play_hand
from tests.releases.make import DEVICES
from tests.support import firefox
from tests.support.browser import (
    INSTANT,
    PATIENCE_MS,
    PHONE,
    assert_accessible,
    button,
    hand,
    pass_three,
    playable,
    start_game,
)
from tests.support.command import run
from tests.support.file_host import SUB_PATH, FileHost
from tests.support.real_page import region, type_in
from tests.support.realtable import DEALT, PASSED, RECEIVED

CARDS = "//*[@aria-label='Your hand']//button"
READY = "Ready to play offline"
# The first release's way of keeping a device's image, which every later one must open.
PLANT = """async ([name, image]) => {
    const bytes = Uint8Array.from(image, letter => letter.charCodeAt());
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => {
        const blocks = opening.result.createObjectStore("blocks");
        for (let at = 0; at < bytes.length; at += 16384)
            blocks.put(bytes.slice(at, at + 16384), at / 16384);
        blocks.put("1,2,3,4", "stamp");
    };
    await new Promise(done => (opening.onsuccess = done));
    opening.result.close();
}"""
TAKE_BYTECODE = """async address => {
    let kept;
    while (!(kept = await caches.match(address))) await new Promise(done => setTimeout(done, 100));
    const reader = new FileReader();
    reader.readAsDataURL(await kept.blob());
    await new Promise(done => (reader.onload = done));
    return reader.result.split(",")[1];
}"""
FILL_UP = """() => {
    const { put } = IDBObjectStore.prototype;
    self.full = true;
    IDBObjectStore.prototype.put = function (value, key) {
        if (self.full) throw new DOMException("", "QuotaExceededError");
        return put.call(this, value, key);
    };
}"""


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("static")
    assert run("site", folder)[0] == 0
    return folder


@pytest.fixture
def host(written):
    with FileHost(written) as running:
        yield running
    assert [path for path in running.asked if not path.startswith(SUB_PATH)] == []


def bytecode_of(written):
    return json.loads((written / download.LIST).read_text())["runtime"] + "bytecode"


def head_start(written, root):
    """A script that gives a page the first test's bytecode, if it has run, to save compiling."""
    if not (written / "bytecode").exists():
        return "null"
    return f"""(async () => {{
        const cache = await caches.open("hearts {root}");
        await cache.put("{root}{bytecode_of(written)}", await fetch("{root}bytecode"));
    }})()"""


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def take_hint(page, cards):
    button(page, "Hint").click()
    expect(hand(page).and_(page.get_by_label("suggested"))).to_have_count(cards)


def test_after_one_visit_a_hand_is_played_and_reviewed_with_no_connection(
    visit, host, written, tmp_path
):
    page = visit(f"{host.url}?/how-to-play")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    page.goto(host.url)
    expect(page.get_by_text("needs a Hearts server")).to_be_visible()
    expect(button(page, READY)).to_be_visible()
    assert_accessible(page)
    host.down = True
    page.context.set_offline(True)
    page.reload()
    start_game(page)
    assert names(hand(page)) == names(hand(start_game(visit()))), "luck is left in the device"
    take_hint(page, 3)

    other = page.context.new_page()
    other.goto(page.url)
    expect(playable(other)).to_have_count(13)
    pass_three(page)
    playable(page).first.click()
    expect(hand(page)).to_have_count(12)
    expect(hand(other)).to_have_count(12)
    page.close()
    page = other
    assert play_hand(page) == "Next hand"
    link(page, "Review hand").click()
    expect(region(page, "Story").get_by_role("paragraph")).to_be_visible()

    page.evaluate("history.pushState(null, '', '?/settings'), dispatchEvent(new Event('popstate'))")
    with page.expect_download() as saved:
        link(page, "Download my data").click()
    export = json.loads(saved.value.path().read_text())
    [played] = export["hands"]
    export["hands"].append(played | {"id": "another", "number": 2})
    (tmp_path / "data.json").write_text(json.dumps(export), encoding="utf-8-sig")
    page.locator("input[type=file]").set_input_files(tmp_path / "data.json")
    expect(page.get_by_text("Added 1 hand")).to_be_visible()
    bytecode = page.evaluate(TAKE_BYTECODE, host.url + bytecode_of(written))
    (written / "bytecode").write_bytes(base64.b64decode(bytecode))


@pytest.mark.skipif(not firefox.PROGRAM, reason="NOT TESTED IN FIREFOX: name it in HEARTS_FIREFOX")
def test_in_firefox_too(host, written, tmp_path):
    with firefox.running_firefox(tmp_path) as tab:
        tab.open(host.url, PHONE)
        tab.evaluate(head_start(written, host.url))
        tab.evaluate(f"localStorage['hearts.settings'] = '{json.dumps(INSTANT)}'")
        tab.find(f"//button[normalize-space()='{READY}']")
        host.down = True
        tab.open(host.url, PHONE)
        tab.click("//button[normalize-space()='Start a game']")
        tab.click("//button[normalize-space()='Hint']")
        tab.find(f"{CARDS}[contains(@aria-label, 'suggested')]")
        for _ in range(3):
            tab.click(f"{CARDS}[@aria-disabled='false'][not(@aria-pressed='true')]")
        tab.click("//button[starts-with(normalize-space(), 'Pass 3')]")
        assert tab.evaluate(f"({PLAY_OUT})({PATIENCE_MS})")["value"] == "Next hand"
        tab.click("//a[normalize-space()='Review hand']")
        tab.find("//*[@aria-label='Story']//p")
        assert tab.faults == []


def test_an_update_is_whole_or_unused_and_waits_for_a_hand_kept_by_an_earlier_release(
    visit, written, tmp_path, monkeypatch
):
    image = min(DEVICES.glob("*.sqlite3"))
    room, table = list(json.loads(image.with_suffix(".json").read_text())["tables"].items())[-1]
    held = len(table["hand"]["cards"])
    with FileHost(shutil.copytree(written, tmp_path / "site")) as host:
        page = visit(f"{host.url}icon.svg")
        page.evaluate(head_start(written, host.url))
        page.evaluate(PLANT, [f"hearts {host.url}", image.read_bytes().decode("latin-1")])
        page.goto(host.url)
        expect(button(page, READY)).to_be_visible()

        first = json.loads((written / "offline.json").read_text())
        python = {file.name: file.read_bytes() for file in (written / first["runtime"]).iterdir()}
        pages = download.read_pages(static_site._PAGES)
        pages["index.html"] = pages["index.html"].replace(b"<body>", b"<body data-later>")
        monkeypatch.setattr(runtime, "files", lambda: python | {"new.txt": b"new"})
        monkeypatch.setattr(static_site, "read_pages", lambda _: pages)
        static_site.write(host.folder)
        listed = json.loads((host.folder / "offline.json").read_text())["files"]
        [new] = [f"offline/{f['sha256']}.bin" for f in listed if f["path"].endswith("new.txt")]

        (host.folder / new).rename(tmp_path / "late")
        with page.expect_response(re.compile(new)):
            page.reload()
        (tmp_path / "late").rename(host.folder / new)
        host.asked.clear()
        with page.expect_response(re.compile(new)):
            page.goto(f"{host.url}?/t/{room}")
        expect(hand(page)).to_have_count(held)
        page.workers[-1].evaluate(FILL_UP)
        playable(page).first.click()
        expect(page.get_by_text("storage is full")).to_be_visible()
        expect(hand(page)).to_have_count(held)
        page.workers[-1].evaluate("self.full = false")
        expect(hand(page)).to_have_count(held - 1)
        assert page.locator("[data-later]").count() == 0
        assert sum(path.endswith(".bin") for path in host.asked) == 2

        button(page, "Menu").click()
        link(page, "Home").click()
        expect(page.locator("[data-later]")).to_be_attached()


def test_a_served_site_plays_on_without_its_server_and_hands_it_the_result(visit, site, written):
    page = visit("/real")
    page.route("**/bytecode", lambda route: route.fulfill(path=written / "bytecode"), times=1)
    page.evaluate(head_start(written, f"{site.url}/"))
    expect(page.get_by_role("group", name="Card picker")).to_be_visible()
    with page.expect_response("**/api/real/taps"):
        type_in(page, DEALT)
    page.goto("/")
    button(page, "Play offline").click()
    button(page, re.compile(r"Download \d+ MB")).click()
    expect(page.get_by_role("heading", name=READY)).to_be_visible()

    site.kill()
    try:
        page.goto("/real")
        expect(region(page, "Coach")).to_contain_text("Pass the")
        type_in(page, PASSED, RECEIVED, "across", "2C AC")
        expect(region(page, "Coach")).to_contain_text("Play the")
        link(page, "Home").click()
        assert play_hand(start_game(page)) == "Next hand"
    finally:
        site.start()

    link(page, "Review hand").click()
    expect(region(page, "Story").get_by_role("paragraph")).to_be_visible()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_function("() => localStorage['hearts.unsent'].includes('false')")
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    assert (
        httpx.get(f"{site.url}/api/progress", cookies=cookies, trust_env=False).json()["hands"] == 1
    )


def test_only_the_chosen_language_is_kept_and_another_needs_a_connection(visit, host, written):
    listed = json.loads((written / download.LIST).read_text())["files"]

    def fetched():
        asked = " ".join(host.asked)
        own = (each for each in listed if each["sha256"] in asked or each["path"] in asked)
        return {each["language"] for each in own if "language" in each}

    page = visit(host.url, locale="es-ES")
    page.evaluate(head_start(written, host.url))
    expect(button(page, words("es", "offline-ready-play-offline"))).to_be_visible()
    button(page, words("es", "home-start-a-game")).click()
    spanish = coach(page, "es").get_by_role("paragraph").first.inner_text()
    assert fetched() == {"es"}
    button(page, words("es", "play-menu")).click()
    choose(page, "fr")
    expect(coach(page, "fr").get_by_role("paragraph").first).not_to_have_text(spanish)

    host.down = True
    page.context.set_offline(True)
    page.get_by_role("radio", name="English").click()
    expect(page.get_by_text(words("fr", "settings-language-failed"))).to_be_visible()
    expect(page.get_by_role("radio", name="Français")).to_be_checked()
    choose(page, "es")
    page.keyboard.press("Escape")
    expect(coach(page, "es").get_by_role("paragraph").first).to_have_text(spanish)
