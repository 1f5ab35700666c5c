"""Finding text that is small, clipped or overlapped, and controls that cannot be reached."""

from pathlib import Path

_FIND_FAULTS = Path(__file__).with_suffix(".js").read_text()
# Layouts that measure themselves take a frame or two, and what moves is judged where it lands.
_SETTLE = """async () => {
    for (let frame = 0; frame < 3; frame++) {
        await new Promise(done => requestAnimationFrame(done));
        for (const motion of document.getAnimations())
            if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();
    }
}"""

# Width, height and the browser's text size in per cent.
VIEWS = [(360, 640, 100), (360, 640, 200), (844, 390, 100), (844, 390, 200), (1280, 800, 150)]


def faults_of(page):
    """What is wrong with the page, or with its open dialog, as it stands."""
    page.evaluate(_SETTLE)
    return page.evaluate(_FIND_FAULTS)


def _photograph(page, stem):
    """A screenful at a time, because a picture of the full page resets the text size."""
    page.screenshot(path=f"{stem}.png")
    for screen in range(2, 5):
        if page.evaluate("top => (top = scrollY, scrollBy(0, innerHeight), scrollY > top)"):
            page.screenshot(path=f"{stem}-{screen}.png")


def faults_in_views(page, views, shots=None):
    """The page's faults in each of `views`. `shots` starts the path of a picture of each."""
    before = page.viewport_size
    browser = page.context.new_cdp_session(page)
    found = []
    for width, height, percent in views:
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width}x{height} at {percent}%: {fault}" for fault in faults_of(page)]
        if shots:
            _photograph(page, f"{shots}-{width}-{percent}")
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    browser.detach()
    page.set_viewport_size(before)
    page.evaluate(_SETTLE)
    return found


def assert_legible(page, views=VIEWS, *, shots=None):
    found = faults_in_views(page, views, shots)
    assert not found, "\n".join(found)
