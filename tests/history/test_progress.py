from dataclasses import replace

import pytest

import hearts
from hearts import coach
from hearts.formats.saved_game import parse_records, read_records
from hearts.history import progress
from hearts.messages import Voice
from hearts.rules.house import HouseRules
from hearts.store import Change, FinishedGame, FinishedHand, Mistake
from tests.support.history import blundered, file_game, file_hand, whole_game
from tests.support.player import Player


@pytest.mark.anyio
async def test_progress_averages_honest_hands_and_names_the_commonest_mistake(store, monkeypatch):
    monkeypatch.setattr(progress, "AVERAGED_OVER", 2)
    monkeypatch.setattr(progress, "PAGE_HANDS", 3)
    player = (await store.players.adopt("secret")).id
    first = FinishedHand(player, 1, 1, "S", {}, 0)
    hands = [
        replace(first, number=n, id=f"h{n}", points=points, taken_back=n == 2)
        for n, points in enumerate([13, 0, 3, 2, 6], 1)
    ]
    game = FinishedGame(player, 1, "S", False, {"N": 9, "E": 24, "S": 24, "W": 101})
    await store.rooms.create("solo", Change([], hands=hands, games=[game]))
    for name, lost, kinds in [
        ("h1", 9, ["caught-queen", "other", "other", "other"]),
        ("h2", 0, []),
        ("h3", 3, ["pass", "a kind from a later release"]),
        ("h4", 2, ["pass"]),
    ]:
        found = [Mistake(name, at, kind, lost) for at, kind in enumerate(kinds)]
        await store.grades.save(await store.archive.hand(player, name), {}, lost, found)

    page = await progress.progress(store, player)
    assert (page.games, page.wins, page.hands, page.taken_back, page.ungraded) == (1, 0, 5, 1, 1)
    assert (page.points_per_hand, page.lost_per_hand) == (6, 2.5)
    assert [(point.lost, point.average) for point in page.losses] == [(9, 9), (3, 6), (2, 2.5)]
    themes = (coach.Theme.PASS, coach.Theme.AVOID_THE_QUEEN, coach.Theme.COUNT)
    assert [habit.label for habit in page.habits] == [Voice()(theme.label) for theme in themes]

    newer = await progress.history(store, player, 0)
    older = await progress.history(store, player, newer.next)
    assert [hand.number for page in (newer, older) for hand in page.games[0].hands] == [
        5,
        4,
        3,
        2,
        1,
    ]
    assert (newer.games[0].result.place, older.next) == (2, None)


def test_a_visitor_has_an_empty_page(browser):
    page = browser.get("/api/progress").json()
    assert (page["hands"], page["points_per_hand"], page["losses"]) == (0, None, [])
    assert browser.get("/api/history").json() == {"games": [], "next": None}
    nothing = {"version": 1} | {
        key: [] for key in ("rooms", "games", "scores_only", "answers", "hands")
    }
    assert browser.get("/api/account/export").json() == nothing


def test_a_players_own_download_opens_game_by_game(server, browser, tmp_path, monkeypatch):
    nothing = browser.post("/api/review/file", content=browser.get("/api/account/export").content)
    assert "no finished hand" in nothing.json()["error"]["message"]

    games = [whole_game(HouseRules(target=40), seed) for seed in (0, 1)]
    for records in games:
        file_game(server, browser.cookies["hearts"], records)
    export = browser.get("/api/account/export")
    opened = browser.post("/api/review/file", content=export.content).json()["records"]
    assert [record["plays"] for record in opened] == [
        [card.code for card in record.plays] for records in games for record in records
    ]

    file = tmp_path / "data.json"
    file.write_bytes(export.content)
    whole = parse_records(export.text)
    monkeypatch.setattr("hearts.formats.files.MAX_BYTES", len(export.content) - 1)
    monkeypatch.setattr("hearts.formats.saved_game.MAX_RECORDS", len(games[1]))
    assert read_records(file) == whole[len(games[0]) :]


def test_a_player_can_take_their_data_and_then_erase_it(server, browser, monkeypatch):
    monkeypatch.setattr("hearts.history.export._PAGE", 2)
    secret = browser.cookies["hearts"]
    hands = [file_hand(server, secret) for _ in range(3)]
    link = browser.post(f"/api/hands/{hands[0]}/share").json()["link"]
    with Player(browser) as player, Player(server.browser()) as friend:
        solo = player.create()
        shared_room = friend.create(friends=True)
        player.enter(shared_room)
        friend.until(lambda room: len(room["members"]) == 2)

        data = browser.get("/api/account/export").json()
        assert {room["id"] for room in data["rooms"]} == {solo, shared_room}
        scores = [hearts.replay(hand["record"]).scores for hand in data["hands"]]
        assert scores == [blundered()[0].scores] * 3

        assert browser.delete("/api/account").status_code == 204
        friend.until(lambda room: len(room["members"]) == 1)

    store = server.services.store
    assert browser.cookies["hearts"] != secret
    assert server.call(store.players.find(secret)) is None
    assert server.call(store.rooms.read(solo)) is None
    assert server.call(store.archive.shared(link.rpartition("/")[2])) is None
