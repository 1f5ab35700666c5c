import json
from contextlib import suppress
from random import Random

import pytest

from hearts import rooms
from hearts.wire.replies import Refusal
from hearts.wire.requests import RoomRequest, UnreadableError, parse_message
from tests.support.rooms import Table

DECISION = {"deal": 1, "trick": 0, "control": 1}
REQUESTS = [
    {"type": "pass", "decision": DECISION, "cards": ["2C", "QS", "TD"]},
    {"type": "play", "decision": DECISION, "card": "2C"},
    {"type": "finish", "decision": DECISION},
    {"type": "undo", "decision": DECISION},
    {"type": "next", "deal": 1},
    {"type": "name", "name": "Zoë"},
    {"type": "sit", "seat": "N", "name": "Zoë"},
    {"type": "configure", "options": {"level": "expert", "rules": {"target": 50}}},
    {"type": "lock", "locked": True},
    {"type": "react", "reaction": "ouch"},
    *({"type": kind, "member": 2} for kind in ("remove", "unseat", "promote")),
    *({"type": kind} for kind in ("stand", "leave", "resume", "start", "open", "close")),
]
ODD = [
    None,
    True,
    -1,
    0,
    2,
    2**70,
    1.5,
    float("nan"),
    "",
    "N",
    "QS",
    "QS\n",
    "\0",
    "\ud800",
    [],
    {},
]


def test_each_request_becomes_its_own_action():
    messages = [parse_message(json.dumps({"id": "a", **request})) for request in REQUESTS]
    actions = {type(message.asked) for message in messages}
    assert len(actions) == len(REQUESTS)


@pytest.mark.parametrize(
    ("request_", "named"),
    [
        ({}, "type"),
        ({"type": "cheat"}, "type"),
        ({"type": "become", "person": "ben"}, "type"),
        ({"type": "play", "decision": DECISION}, "card"),
        ({"type": "play", "decision": DECISION, "card": "1X"}, '"card" is not a card'),
        ({"type": "pass", "decision": DECISION, "cards": ["2C", 7]}, "cards.1"),
        ({"type": "undo", "decision": DECISION | {"deal": True}}, "decision.deal"),
        ({"type": "sit", "seat": "X"}, "seat"),
        ({"type": "start", "seat": "N"}, "seat"),
        ({"type": "configure", "options": {"rules": {"target": 5}}}, "options.rules.target"),
    ],
)
def test_a_malformed_request_is_answered_under_its_id_with_the_field(request_, named):
    with pytest.raises(UnreadableError, match=named) as caught:
        parse_message(json.dumps({"id": "a", **request_}))
    assert caught.value.id == "a"


@pytest.mark.parametrize("text", ["", "{", "[]", "7", "[" * 5000, b"\xff", "\ud800"])
def test_what_is_not_an_object_has_no_id(text):
    with pytest.raises(UnreadableError, match="not a JSON object") as caught:
        parse_message(text)
    assert caught.value.id is None


def mangle(value, chance):
    if isinstance(value, dict) and chance.random() < 0.95:
        key = chance.choice([*value, "extra"])
        if chance.random() < 0.15:
            return {name: part for name, part in value.items() if name != key}
        return value | {key: mangle(value.get(key), chance)}
    if isinstance(value, list) and chance.random() < 0.7:
        return [*value[1:], mangle(value[0], chance)]
    return chance.choice(ODD)


def test_fuzzed_messages_are_refused_or_leave_a_room_that_can_be_stored_and_shown():
    chance, start = Random(5), Table.started("ben")
    unreadable = accepted = 0
    for number in range(4000):
        text = json.dumps(mangle({"id": f"f{number}", **chance.choice(REQUESTS)}, chance))
        if chance.random() < 0.2:
            cut = chance.randrange(len(text))
            text = text[:cut] + chance.choice('{}[]",:\\0é') + text[cut + 1 :]
        try:
            message = parse_message(text)
        except UnreadableError as error:
            reply = Refusal(id=error.id, code=error.code, message=error.message)
            assert len(reply.model_dump_json()) < 300
            unreadable += 1
            continue
        assert isinstance(message.asked, RoomRequest)
        table = start.copy()
        with suppress(rooms.Refused):
            table.do(rooms.Ask("ana", *message))
            accepted += 1
        assert table.reloaded() == table.room
        assert table.seen_by(table.room.members[0].person).model_dump_json()
    assert unreadable > 3000
    assert accepted > 20
