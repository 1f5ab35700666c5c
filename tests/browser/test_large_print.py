"""Every screen can be read and worked with the browser's text at up to twice its size."""

import pytest

from tests.support.legibility import assert_legible, faults_of

FAULTS = {
    "Small": "<p style='font-size: 13px'>Fine print</p>",
    "Small, 14.0 px for 16": "<p aria-label=Coach style='font-size: 14px'>Duck</p>",
    "Clipped": "<p style='height: 10px; overflow: hidden'>Cut in half</p>",
    "Spills": "<button style='width: 20px; font: inherit'>Overflowing</button>",
    "Overlap": "<p>Below</p><p style='margin-top: -2.2em'>Above</p>",
    "Under a card": "<p>Name</p><svg viewBox='0 0 100 140' style='margin-top: -4em'></svg>",
    "Off the screen": "<p style='margin-left: -30px'>Gone left</p>",
    "The page scrolls sideways": "<hr style='width: 900px'>",
    "Out of reach": "<a href=#>Covered</a><div style='position: fixed; inset: 0'></div>",
}


def test_the_check_finds_each_kind_of_fault(browser):
    page = browser.new_page(viewport={"width": 360, "height": 640})
    for fault, html in FAULTS.items():
        page.set_content(f"<!doctype html>{html}")
        assert any(found.startswith(fault) for found in faults_of(page)), fault

    page.set_content("<!doctype html><p>Follows the browser</p>")
    assert_legible(page)
    page.set_content("<!doctype html><p style='font-size: 16px'>Never grows</p>")
    with pytest.raises(AssertionError, match=r"200%: Small, 16\.0 px for 28"):
        assert_legible(page)
    page.close()
