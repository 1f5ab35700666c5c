"""A static site as a player meets it: the first visit, and then one in a browser just opened."""

from collections.abc import Iterator

import psutil
from playwright.sync_api import BrowserContext, Page, ViewportSize

PATIENCE_MS = 600_000
PHONE: ViewportSize = {"width": 390, "height": 844}

HELPERS = """
    localStorage["hearts.settings"] = JSON.stringify({ speed: "instant", reduceMotion: true });
    window.named = name => [...document.querySelectorAll("button")].find(
        button => button.textContent.trim().startsWith(name) && !button.disabled);
    window.cards = (kind = "") => document.querySelectorAll(`[aria-label='Your hand'] ${kind}`);
    window.playable = () => cards("[aria-disabled=false]");
    window.until = async found => {
        while (!found()) await new Promise(done => setTimeout(done, 20));
        return found();
    };
    window.usable = until(() => named("Start a game")).then(() => performance.now() / 1000);
"""
FIRST_MOVE = """async () => {
    (await until(() => named("Start a game"))).click();
    await until(() => playable().length);
    return performance.now() / 1000;
}"""
_BYTECODE_KEPT = """async () => {
    const { runtime } = await (await fetch("offline.json")).json();
    do await new Promise(done => setTimeout(done, 3000));
    while (!(await caches.match(`${runtime}bytecode`)));
}"""
PLAY_WITH_HINTS = """async () => {
    let longest = 0;
    new PerformanceObserver(tasks => {
        longest = Math.max(longest, ...tasks.getEntries().map(task => task.duration));
    }).observe({ type: "longtask" });
    for (const card of [...playable()].slice(0, 3)) card.click();
    (await until(() => named("Pass 3"))).click();
    await until(() => !named("Pass 3"));
    while (await until(() => named("Next hand") || playable().length), !named("Next hand")) {
        const held = cards("button").length;
        if (named("Hint")) {
            named("Hint").click();
            await until(() => cards("[aria-label*=suggested]").length || !playable().length);
        }
        await until(() => (playable()[0]?.click(), cards("button").length < held));
    }
    return longest;
}"""


def _open(context: BrowserContext, site: str) -> Page:
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(HELPERS)
    page = context.pages[0]
    page.goto(site, wait_until="commit")
    return page


def busiest_tab() -> psutil.Process:
    """The process that holds the game's page and its worker."""
    everyone = psutil.Process().children(recursive=True)
    tabs = (each for each in everyone if "--type=renderer" in " ".join(each.cmdline()))
    return max(tabs, key=lambda each: each.memory_info().rss)


def first_visit(context: BrowserContext, site: str) -> Iterator[str]:
    page = _open(context, site)
    yield f"First visit: the home page is usable after {page.evaluate('usable'):.2f} s"
    yield f"First visit: the first legal move after {page.evaluate(FIRST_MOVE):.1f} s"
    page.evaluate(_BYTECODE_KEPT)


def cached_visit(context: BrowserContext, site: str) -> Iterator[str]:
    context.set_offline(True)
    page = _open(context, site)
    seconds = page.evaluate(FIRST_MOVE)
    tab = busiest_tab()
    busiest = max(thread.user_time + thread.system_time for thread in tab.threads())
    yield (
        f"Cached start: the first legal move after {seconds:.1f} s, with {busiest:.1f} s of CPU in"
        f" the worker and {sum(tab.cpu_times()[:2]):.1f} s in the whole tab"
    )
    longest = page.evaluate(PLAY_WITH_HINTS)
    yield f"A hand with hints: the page's longest task took {max(50, longest):.0f} ms at most"
    memory = tab.memory_full_info()
    yield (
        f"Memory after it: {memory.uss / 1e6:.0f} MB of the tab's own,"
        f" and {memory.rss / 1e6:.0f} MB with what it shares"
    )
