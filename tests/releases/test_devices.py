"""What every release kept on a device still opens, whole."""

import json

import pytest

from tests.releases.make import DEVICES, get, post, seen_by
from tests.releases.test_releases import like, without_wording
from tests.support.device import Storage, open_tab
from tests.support.player import play_deal


@pytest.mark.parametrize("image", sorted(DEVICES.glob("*.sqlite3")), ids=lambda file: file.stem)
def test_a_player_finds_everything_as_they_left_it_and_plays_on(image):
    saw = json.loads(image.with_suffix(".json").read_text())
    with open_tab(Storage(image.read_bytes())) as tab:
        assert without_wording(like(seen_by(tab, saw["tables"]), saw)) == without_wording(saw)
        unsent = get(tab.browser, "device/unsent")["export"]["hands"]
        assert len(unsent) == saw["progress"]["hands"]
        for hand in unsent:
            post(tab.browser, "review", source={"kind": "own", "id": hand["id"]})
        play_deal(tab)
        assert get(tab.browser, "progress")["hands"] == len(unsent) + 1
