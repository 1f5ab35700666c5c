from datetime import date

from hearts.history import daily
from hearts.rules.seats import Direction, Seat
from tests.releases.make import get, post
from tests.support.device import Storage, open_tab
from tests.support.player import play_deal


def test_a_deal_of_the_day_is_played_against_par_with_no_server():
    par = daily.setting(date(2026, 3, 1), Direction.NONE).expert_line().result[Seat.S]
    with open_tab(Storage()) as tab:
        tab.enter(post(tab.browser, "today/2026-03-01/none")["id"])
        play_deal(tab)
        assert get(tab.browser, "today?day=2026-03-01")["deals"][3]["result"]["par"] == par
        assert get(tab.browser, "home")["next_step"]["path"].startswith("/learn/")
