"""Every byte sent to each player, watcher and stranger over whole games, searched for cards.

Outside the coach's words, a card may be named only to someone who holds it or has seen it played.
The coach rightly speaks of unseen cards ("the K♠ is still out"), so its words must instead be
exactly what can be worked out again from the snapshot that the same person was sent.
"""

import json
import re
from random import Random

import pytest

from hearts import coach
from hearts.messages import Voice
from hearts.rules.board import Board
from hearts.rules.cards import BY_CODE, DECK, from_codes
from hearts.rules.house import HouseRules
from hearts.rules.seats import Direction, Seat
from hearts.rules.view import SeatView
from hearts.wire.coach import advice_out, coach_notes

SPELLINGS = {text.lower(): card.code for card in DECK for text in (card.label, card.name)}
WRITTEN = re.compile("|".join(SPELLINGS))
CODED = re.compile(r"(?<![\w%-])[2-9TJQKA][CDHS](?![\w-])")
NAMED_BY_THE_RULES = {"2C", "QS"}


def cards_in(data):
    """The cards given as data, and those mentioned in a sentence."""
    text = data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)
    return set(CODED.findall(text)), {SPELLINGS[found] for found in WRITTEN.findall(text.lower())}


def plays_of(deal):
    return [play["card"] for trick in deal["tricks"] for play in trick["plays"]]


def view_from(room):
    """A seat's view, from nothing but its snapshot."""
    game = room["game"]
    deal, hand, seat = game["deal"], game["deal"]["hand"], room["you"]["seat"]
    earlier = game["sheet"][: deal["number"] - 1]
    scores = tuple(earlier[-1]["totals"].values()) if earlier else (0, 0, 0, 0)
    board = Board(Direction(deal["direction"]), HouseRules(**game["rules"]), scores)
    plays = [play for trick in deal["tricks"] for play in trick["plays"]]
    if deal["phase"] != "passing":
        board = board.open(Seat[plays[0]["seat"] if plays else deal["turn"]])
    for play in plays:
        board = board.play(BY_CODE[play["card"]])
    held = {*hand["cards"], *(play["card"] for play in plays if play["seat"] == seat)}
    dealt = held - set(hand["received"]) | set(hand["passed"])
    parts = (frozenset(from_codes(cards)) for cards in (dealt, hand["passed"], hand["received"]))
    return SeatView(Seat[seat], board, *parts)


def audit_socket(messages, records, requests):
    """Check one person's messages against the true deals. Returns how many hints they had."""
    seats, hints = {}, 0
    for message in map(json.loads, messages):
        known = set()
        if message["type"] == "snapshot" and message["game"]:
            room, deal, seat = message, message["game"]["deal"], message["you"]["seat"]
            record, plays = records[deal["serial"]], plays_of(deal)
            names = [room["seats"][letter]["name"] for letter in "NESW"]
            assert plays == record["plays"][: len(plays)]
            known = set(plays)
            if seat is not None:
                assert seats.setdefault(deal["serial"], seat) == seat
                known |= set(record["dealt"][seat])
                if deal["phase"] != "passing" and deal["direction"] != "none":
                    giver = Direction(deal["direction"]).giver(Seat[seat])
                    known |= set(record["passed"][giver.name])
                notes = coach_notes(view_from(room), names).model_dump(mode="json")
                assert message.pop("coach") == notes
        elif message["type"] == "hint":
            advice = coach.advise(view_from(room), 0, 0.0, ())
            voice = Voice(view_from(room).seat, names)
            assert message.pop("advice") == advice_out(advice, voice).model_dump(mode="json")
            hints += 1
        elif message["type"] == "refusal":
            known = requests.get(message["id"], set())
        coded, written = cards_in(message)
        assert coded <= known, message
        assert written <= known | NAMED_BY_THE_RULES, message
    return hints


class WatchedGames:
    """People who play, and between moves try every other way of learning something."""

    def __init__(self, server, person):
        self.chance = Random(2)
        self.server = server
        self.people = {name: person(server) for name in ("ana", "ben", "cy", "watcher")}
        self.stranger = server.browser()
        self.records, self.requests, self.pages, self.reviews = {}, {}, {}, {}
        self.room_id = self.people["ana"].create(friends=True, rules={"target": 25})
        self.inside = [self.people["ana"]]

    def arrive(self, name, seat=None):
        player = self.people[name]
        player.enter(self.room_id)
        if seat:
            player.do("sit", seat=seat, name=name)
        self.inside.append(player)

    def pry_at_the_socket(self, player):
        key = {"deal": player.deal["serial"], "trick": len(player.deal["tricks"]), "control": 0}
        decision = player.hand["decision"] if player.hand else key
        legal = player.hand["legal"] if player.hand else []
        card = self.chance.choice([card.code for card in DECK if card.code not in legal])
        for request in (
            {"type": "hint", "decision": decision},
            {"type": "hint", "decision": decision, "cards": [card]},
            {"type": "play", "decision": decision, "card": card},
            {"type": "play", "decision": decision, "card": "?"},
            {"type": "undo", "decision": decision},
        ):
            request_id = player.send(request)
            self.requests[request_id] = {card}
            assert player.reply_to(request_id)["type"] in ("hint", "refusal")

    def pry_at_the_pages(self, browser):
        for path in ("/", f"/t/{self.room_id}"):
            page = browser.get(path)
            assert page.content == self.pages.setdefault(path, page.content)
            assert cards_in(str(page.headers)) == (set(), set())
        paths = ["games", "status", "history", "progress", f"rooms/{self.room_id}/invite"]
        for path in [*paths, "account/export"]:
            reply = browser.get(f"/api/{path}")
            data = reply.json()
            for hand in data["hands"] if path == "account/export" else []:
                self.assert_finished(hand.pop("record"))
                hand.pop("grades")
            if path == "progress":
                # Its tips are fixed advice, which may name the queen or a high spade.
                assert cards_in(data)[0] == set()
            else:
                assert cards_in([data, dict(reply.headers)]) == (set(), set()), path
        for game in browser.get("/api/history").json()["games"]:
            for record in browser.get(f"/api/history/{game['id']}").json()["records"]:
                self.assert_finished(record)
        for review, owner in self.reviews.items():
            reply = browser.post("/api/review", json={"source": {"kind": "own", "id": review}})
            if browser is owner:
                self.assert_finished(reply.json()["record"])
            else:
                assert (reply.status_code, cards_in(reply.text)) == (404, (set(), set()))

    def assert_finished(self, record):
        cards = [
            {part: each[part] for part in ("dealt", "plays")} for each in self.records.values()
        ]
        assert {part: record[part] for part in ("dealt", "plays")} in cards

    def play(self, tricks):
        ana, seen = self.people["ana"], set()
        while ana.deal["phase"] != "scored" and len(plays_of(ana.deal)) < 4 * tricks:
            for player in self.inside:
                player.do("ping")
                acting = player.hand and player.hand["to_act"]
                if player.deal["phase"] != "scored" and self.chance.random() < (
                    0.3 if acting else 0.03
                ):
                    self.pry_at_the_socket(player)
                if (player, player.deal["phase"]) not in seen and player.deal["phase"] != "scored":
                    seen.add((player, player.deal["phase"]))
                    self.pry_at_the_pages(player.browser)
                if acting:
                    player.move()
            ana.do("ping")
        self.pry_at_the_pages(self.stranger)

    def close_deal(self):
        """Learn the true deal, now that it is no secret."""
        ana = self.people["ana"]
        review = ana.room["game"]["sheet"][-1]["review"]
        source = {"source": {"kind": "own", "id": review}}
        record = ana.browser.post("/api/review", json=source).json()["record"]
        assert record["plays"] == plays_of(ana.deal)
        self.records[ana.deal["serial"]] = record
        self.reviews = {review: ana.browser}

    def deal_again(self):
        serial = self.people["ana"].deal["serial"]
        for name in ("ana", "ben", "cy"):
            self.people[name].do("next", deal=serial)
        self.people["ana"].do("ping")


def test_nobody_is_sent_a_card_that_they_could_not_know(server, person):
    games = WatchedGames(server, person)
    ana, ben = games.people["ana"], games.people["ben"]
    games.arrive("ben", "W")
    games.arrive("watcher")
    ana.do("start")
    games.play(4)
    games.arrive("cy", "N")
    ben.do("stand")
    assert ben.ask("sit", seat="E")["code"] == "seen-cards"
    ben.do("sit", seat="W")
    ben.enter(games.room_id)
    while True:
        games.play(13)
        games.close_deal()
        if ana.room["game"]["over"] and ana.room["game"]["number"] == 2:
            break
        games.deal_again()

    hints = {
        name: audit_socket(player.heard, games.records, games.requests)
        for name, player in games.people.items()
    }
    assert hints.pop("watcher") == 0
    assert min(hints.values()) > 0

    # The audit itself must notice one card too many, in any spelling.
    passing = next(m for m in map(json.loads, ben.heard) if m.get("game") and m["you"]["seat"])
    secret = BY_CODE[max(set(games.records[1]["dealt"]["E"]) - NAMED_BY_THE_RULES)]
    for spelling in (secret.code, secret.label, secret.name):
        with pytest.raises(AssertionError):
            audit_socket([json.dumps(passing | {"extra": spelling})], games.records, {})
