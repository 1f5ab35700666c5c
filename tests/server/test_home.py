"""What the home page lists, also once a private link has joined two devices."""

import pytest

from tests.support.player import gather, play_deal


def listed(player):
    return {game["id"]: game for game in player.browser.get("/api/games").json()["games"]}


def tap(player, text):
    taps = [{"id": text, "type": "typed", "text": text}]
    return player.browser.post("/api/real/taps", json={"taps": taps}).json()


def follow_link(maker, opener, **fields):
    token = maker.browser.post("/api/transfer").json()["link"].partition("#")[2]
    opener.browser.post("/api/transfer/accept", json={"token": token, **fields}).raise_for_status()


def test_a_finished_room_stays_listed_for_a_rematch(server, person):
    ann = person(server)
    room = gather(ann, rules={"target": 25})
    play_deal(ann)
    while not ann.room["game"]["over"]:
        ann.do("next", deal=ann.deal["serial"])
        play_deal(ann)
    assert (listed(ann)[room]["over"], listed(ann)[room]["friends"]) == (True, [])


def test_a_private_link_keeps_the_games_of_both_devices(start, person, database_url):
    server = start(database=database_url)
    laptop, phone = person(server), person(server)
    rooms = {laptop.create(), solo := phone.create()}
    play_deal(phone)
    tap(laptop, "9C")
    rooms.add(tap(phone, "3C")["table"])
    sheet = phone.room["game"]["sheet"]

    follow_link(laptop, phone)

    assert listed(laptop).keys() == listed(phone).keys() == rooms
    assert tap(laptop, "KC")["entries"]["dealt"] == ["3C", "KC"]
    assert laptop.enter(solo)["game"]["sheet"] == sheet
    source = {"kind": "own", "id": sheet[0]["review"]}
    assert laptop.browser.post("/api/review", json={"source": source}).is_success
    laptop.do("next", deal=1)
    play_deal(laptop)
    assert phone.browser.get("/api/progress").json()["hands"] == 2


@pytest.mark.parametrize("own_link", [False, True])
def test_a_link_that_brings_nothing_leaves_its_makers_games_as_they_are(server, person, own_link):
    laptop, phone = person(server), person(server)
    room = laptop.create()
    phone.create()
    follow_link(laptop, laptop if own_link else phone, bring_games=own_link)
    assert list(listed(laptop)) == [room]
