"""What the computers carry from one deal to the next."""

from hearts import engine
from tests.support.player import play_deal


def test_an_expert_remembers_its_own_view_of_each_deal_until_the_game_ends(
    start, person, monkeypatch
):
    asked, choose = [], engine.choose

    def noting(view, level, seed, effort, reading):
        asked.append((view, reading or ()))
        return choose(view, level, seed, 0)

    monkeypatch.setattr(engine, "choose", noting)
    monkeypatch.setattr(engine, "read_table", lambda view, before: (*(before or ()), view))
    monkeypatch.setattr("hearts.server.pacing._CROWD", float("inf"))
    ann = person(start(search_threads=1))
    ann.create(level="expert", rules={"target": 53})
    for _ in range(9):
        play_deal(ann)
        ann.do("next", deal=ann.deal["serial"])
        if ann.room["game"]["number"] == 2:
            break
    assert max(len(earlier) for _, earlier in asked) >= 2
    assert asked[-1][1] == ()
    for view, earlier in asked:
        assert all(each.seat is view.seat for each in earlier)
        assert view.board.scores == (earlier[-1].board.totals if earlier else (0, 0, 0, 0))
