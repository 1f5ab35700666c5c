"""Driving the page of a real table."""

from hearts.formats.spelling import parse_cards


def key(page, code):
    (card,) = parse_cards(code)
    return page.get_by_role("group", name="Card picker").locator(f"[aria-label^='{card.name}' i]")


def tap(page, *lines):
    for code in " ".join(lines).split():
        key(page, code).tap()


def type_in(page, *lines):
    for line in lines:
        page.keyboard.press(line[0])
        page.keyboard.insert_text(line[1:])
        page.keyboard.press("Enter")


def region(page, name):
    return page.get_by_role("region", name=name)
