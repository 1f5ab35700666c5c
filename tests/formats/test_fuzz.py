"""Damaged input is either read soundly or refused. `HEARTS_FUZZ_ROUNDS` makes a longer run."""

import json
import os
from collections import Counter
from copy import deepcopy
from random import Random

from hearts.formats.files import decode, parse_json
from hearts.formats.position import read_position, write_position
from hearts.formats.record import Record, write_record
from hearts.formats.replay import read_record
from hearts.formats.saved_game import parse_records, write_game
from hearts.formats.spelling import parse_cards
from hearts.rules.cards import BY_CODE
from hearts.rules.errors import HeartsError
from hearts.rules.seats import SEATS
from tests.support.cards import cases

ROUNDS = int(os.environ.get("HEARTS_FUZZ_ROUNDS", "1000"))
ODDITIES = [
    *(None, True, False, 0, -1, 3, 52, 10**400, 1.5, float("nan"), float("inf"), [], [[]], [2, 9]),
    *({}, {"N": None}, {"1": "E"}, {"13": "W"}, {"N": 1, "E": 2, "S": 3, "W": 4}, {"target": 25}),
    *("", " ", "N", "E", "left", "none", "2C 3C 4C", "\ud800", "\0", "İſK", "x" * 500),
]
KEYS = ["N", "W", "seat", "leader", "scores", "rules", "names", "result", "takers", "misplays"]
PIECES = [*'23456789TJQKAcdhs♠♡❤ ,;\n\ufe0f\ud800İſK²["', "10", " of ", "queen", "spades", "QS"]

POSITIONS = [case["position"] for case in cases("legal")]
FULL = [read_record(case["record"]) for case in cases("scores")]
PARTIAL = [Record.of_view(r.view(SEATS[n % 4], r.board), r.result) for n, r in enumerate(FULL)]


def damaged(value, chance):
    value = deepcopy(value)
    for _ in range(chance.randint(1, 2)):
        place = value
        while place and chance.random() < 0.7:
            inner = chance.choice(list(place.values()) if isinstance(place, dict) else place)
            place = inner if isinstance(inner, dict | list) else place
        keys = list(place) if isinstance(place, dict) else range(len(place))
        new = deepcopy(chance.choice(ODDITIES if chance.random() < 0.6 else list(BY_CODE)))
        move = chance.randrange(4) if keys else 0
        if move == 0 and isinstance(place, dict):
            place[chance.choice(KEYS)] = new
        elif move == 0:
            place.append(new)
        elif move == 1:
            del place[chance.choice(keys)]
        elif move == 2:
            place[chance.choice(keys)] = new
        else:
            one, other = chance.choice(keys), chance.choice(keys)
            place[one], place[other] = place[other], place[one]
    return value


def fuzz(make, check):
    outcomes = Counter()
    for seed in range(ROUNDS):
        refusal = attempt(check, make(Random(seed)))
        assert len(refusal) < 400, seed
        assert refusal.isprintable(), seed
        outcomes[bool(refusal)] += 1
    assert len(outcomes) == 2, "the damage is always or never fatal"


def attempt(check, value):
    try:
        check(value)
    except HeartsError as error:
        return error.message
    return ""


def sound(condition, read):
    """A refusal while checking what was accepted is a failure, not a refusal."""
    assert attempt(condition, read) == ""


def test_cards():
    def same_again(cards):
        assert parse_cards(" ".join(card.name for card in cards)) == cards

    fuzz(
        lambda chance: "".join(chance.choices(PIECES, k=chance.randint(0, 6))),
        lambda text: sound(same_again, parse_cards(text)),
    )


def test_positions():
    def playable(view):
        assert view.legal
        assert read_position(write_position(view)) == view

    fuzz(
        lambda chance: damaged(chance.choice(POSITIONS), chance),
        lambda value: sound(playable, read_position(value)),
    )


def test_records():
    def reviewable(record):
        assert read_record(write_record(record)) == record
        for decision in record.decisions(record.seat or SEATS[0]):
            assert decision.view.legal.issuperset(decision.cards)

    written = [write_record(record) for record in FULL + PARTIAL]
    fuzz(
        lambda chance: damaged(chance.choice(written), chance),
        lambda value: sound(reviewable, read_record(value)),
    )


def test_files():
    text = json.dumps(write_game(PARTIAL[:1]), indent=1)

    def saved_badly(chance):
        data = bytearray(text.encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"])))
        at = chance.choice([0, chance.randrange(len(data))])
        data[at : at + chance.randrange(4)] = chance.randbytes(chance.randrange(4))
        return bytes(data)

    def read_both_ways(data):
        assert len(parse_records(decode(data))) == len(parse_json(decode(data))["records"])

    fuzz(saved_badly, read_both_ways)
