"""How fast friends get to a table, and back to it: `python -m benchmarks.friends`.

Chromium plays at a phone's size against a real server on loopback, at the default settings. Four
players go to one table, and then lose it and find it again together, in each way once.
"""

import os
import shutil
import tempfile
import time
from collections.abc import Sequence
from statistics import median

from playwright.sync_api import Browser, Locator, Page, WebSocket, sync_playwright

from benchmarks.relay import Relay
from benchmarks.serving import ServerProcess

_PATIENCE_SECONDS = 60
_SHORT, _LONG = 3, 20


class Phone:
    """One person's browser. It counts their taps, and notes when a room last reached it."""

    def __init__(self, browser: Browser, address: str) -> None:
        self._context = browser.new_context(viewport={"width": 390, "height": 844})
        self._context.set_default_timeout(_PATIENCE_SECONDS * 1000)
        self._heard_at = 0.0
        self.taps = 0
        self.page = self.open_tab(address)

    def open_tab(self, address: str) -> Page:
        page = self._context.new_page()
        page.on("websocket", self._listen)
        page.goto(address)
        return page

    def tap(self, target: Locator) -> None:
        target.click()
        self.taps += 1

    def press(self, name: str) -> None:
        self.tap(self.page.get_by_role("button", name=name).first)

    def type_name(self, name: str) -> None:
        box = self.page.get_by_role("textbox", name="Your name")
        self.tap(box)
        box.fill(name)

    def wait(self, seconds: float) -> None:
        self.page.wait_for_timeout(seconds * 1000)

    def set_offline(self, offline: bool) -> None:
        self._context.set_offline(offline)

    def seconds_to_seat(self, since: float) -> float:
        """From a moment until the server has sent the room again."""
        while self._heard_at < since:
            if time.monotonic() - since > _PATIENCE_SECONDS:
                raise TimeoutError("The player never got back to the table.")
            self.wait(0.02)
        return self._heard_at - since

    def _listen(self, socket: WebSocket) -> None:
        def heard(frame: str | bytes) -> None:
            if '"type":"snapshot"' in str(frame):
                self._heard_at = time.monotonic()

        socket.on("framereceived", heard)


def _playable(page: Page) -> Locator:
    return page.get_by_role("group", name="Your hand").locator("[aria-disabled=false]")


def first_trick(browser: Browser, url: str) -> list[Phone]:
    """A host and three friends, from the home page until one of them may play a card."""
    host = Phone(browser, url)
    began = time.monotonic()
    host.press("Play with friends")
    link = host.page.get_by_role("textbox", name="Invite link").input_value()
    host.type_name("Host")
    friends = [Phone(browser, link) for _ in range(3)]
    for number, friend in enumerate(friends):
        friend.type_name(f"Friend {number}")
        friend.press("Take this seat")
        friend.page.get_by_text("to start the game").wait_for()
    host.press("Start game")
    everyone = [host, *friends]
    for phone in everyone:
        for place in range(3):
            phone.tap(_playable(phone.page).nth(place))
        phone.press("Pass 3 cards")
    while not any(phone.page.get_by_text("Your turn", exact=True).count() for phone in everyone):
        host.wait(0.05)
    seconds = time.monotonic() - began
    print(f"First trick: {seconds:.1f} s, {host.taps} taps as host, {friend.taps} as a friend")
    return everyone


def _wait_for_cards(page: Page) -> None:
    page.get_by_role("group", name="Your hand").get_by_role("button").first.wait_for()


def reload(phone: Phone) -> float:
    began = time.monotonic()
    phone.page.reload()
    _wait_for_cards(phone.page)
    return time.monotonic() - began


def second_tab(phone: Phone) -> float:
    began = time.monotonic()
    with phone.open_tab(phone.page.url) as tab:
        _wait_for_cards(tab)
        return time.monotonic() - began


def lose_network(
    phones: Sequence[Phone], relay: Relay, seconds: float, *, told: bool, acting: bool = False
) -> list[float]:
    """If `told`, the browsers know of the loss and the return, as they do with Wi-Fi.

    If `acting`, everyone sends a command as the loss begins.
    """
    for phone in phones:
        if acting:
            phone.press("React")
    relay.cut()
    until = time.monotonic() + seconds
    for phone in phones:
        phone.set_offline(told)
        if acting:
            phone.press("Oops")
    phones[0].wait(max(0, until - time.monotonic()))
    relay.mend()
    back = time.monotonic()
    for phone in phones:
        phone.set_offline(False)
    return [phone.seconds_to_seat(back) for phone in phones]


def restart(phones: Sequence[Phone], server: ServerProcess, seconds: float) -> list[float]:
    """Counted from when the new process is ready."""
    server.kill()
    phones[0].wait(seconds)
    began = time.monotonic()
    server.launch()
    server.wait_until_healthy()
    starting = time.monotonic() - began
    return [max(0.0, phone.seconds_to_seat(began) - starting) for phone in phones]


def returns(phones: Sequence[Phone], server: ServerProcess, relay: Relay) -> None:
    def report(name: str, times: Sequence[float]) -> None:
        print(f"{name}: median {median(times):.2f} s, worst {max(times):.2f} s", flush=True)
        # Each arrival sends everyone the room, which must not count towards the next case.
        phones[0].wait(1)

    # These come first, since a page would be fetched over connections that a cut has left dead.
    report("Reload", [reload(phone) for phone in phones])
    report("Second tab", [second_tab(phone) for phone in phones])
    for gap in (_LONG, _SHORT):
        report(f"Offline for {gap} s", lose_network(phones, relay, gap, told=True))
    for gap in (_LONG, _SHORT):
        report(f"Silent loss for {gap} s, idle", lose_network(phones, relay, gap, told=False))
    report(
        f"Silent loss for {_SHORT} s, with a command sent",
        lose_network(phones, relay, _SHORT, told=False, acting=True),
    )
    for gap in (_LONG, _SHORT):
        report(f"Server killed for {gap} s", restart(phones, server, gap))


def main() -> None:
    chromium = os.environ.get("HEARTS_CHROMIUM") or shutil.which("chromium")
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(f"sqlite:///{folder}/hearts.sqlite3") as server,
        Relay(int(server.url.rpartition(":")[2])) as relay,
        sync_playwright() as playwright,
    ):
        server.wait_until_healthy()
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        returns(first_trick(browser, relay.url), server, relay)


if __name__ == "__main__":
    main()
