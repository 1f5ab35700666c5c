"""A room run by hand: no server, a clock that the test moves, and a log kept as stored."""

import json
from contextlib import contextmanager
from copy import copy, deepcopy
from itertools import count
from random import Random

import pytest

from hearts import rooms
from hearts.rooms import commands
from hearts.rules.seats import Seat
from hearts.wire.room_snapshot import snapshot


class Table:
    """Ana hosts at South. Computers play their lowest legal cards, and only when told to."""

    def __init__(self, *, friends=True, seed=1, events=None, **settings):
        self.now = 1000.0
        self.chance = Random(seed)
        self.room = None
        self.log = []
        self.filed = []
        self.connected = {"one": set()}
        self._ids = count()
        settings = rooms.Settings(**settings)
        self._store(
            events or rooms.create("room", "ana", settings, self.now, self.chance, friends=friends)
        )
        self.connect("ana")

    @classmethod
    def started(cls, *others, **options):
        """A game with the others seated at West, North and East, in that order."""
        table = cls(**options)
        for person, seat in zip(others, (Seat.W, Seat.N, Seat.E), strict=False):
            table.join(person, seat)
        table.ask("ana", commands.Start())
        return table

    @property
    def deal(self):
        return self.room.live.deal

    def copy(self):
        """A table that can go its own way."""
        twin = copy(self)
        twin.log, twin.filed, twin.chance = [*self.log], [*self.filed], Random(0)
        twin.connected = deepcopy(self.connected)
        return twin

    def do(self, command):
        events = rooms.decide(self.room, command, self.now, self.chance)
        self._store(events)
        return events

    def _store(self, events):
        before = self.room
        self.log += [json.dumps(rooms.to_json(event)) for event in events]
        self.room = rooms.load(events, before)
        if before is not None and (finished := rooms.finished_deal(before, self.room)):
            self.filed.append(finished)

    def reloaded(self):
        """The room as a new process would read it."""
        tail = self.log[self.room.checkpoint - 1 :]
        return rooms.load(rooms.from_json(json.loads(line)) for line in tail)

    def ask(self, person, action, request_id=None):
        return self.do(rooms.Ask(person, request_id or f"r{next(self._ids)}", action))

    def tick(self):
        for server, people in self.connected.items():
            self.do(rooms.Tick(server, frozenset(people)))

    def connect(self, person, server="one"):
        self.do(rooms.Enter(person))
        self.connected.setdefault(server, set()).add(person)
        self.tick()

    def disconnect(self, person):
        for people in self.connected.values():
            people.discard(person)
        self.tick()

    def join(self, person, seat, server="one"):
        self.connect(person, server)
        self.ask(person, commands.Sit(seat, person.title()))

    def wait(self, seconds):
        """Let time pass, ticking only when a server's own deadline says so."""
        end = self.now + seconds
        while True:
            deadlines = [rooms.next_deadline(self.room, server) for server in self.connected]
            soonest = min((moment for moment in deadlines if moment is not None), default=None)
            if soonest is None or soonest > end:
                break
            self.now, sequence = max(self.now, soonest), self.room.sequence
            self.tick()
            assert self.room.sequence > sequence, "a deadline passed and nothing happened"
        self.now = end

    def computers(self):
        while turns := rooms.computer_turns(self.room):
            for turn in turns:
                self.do(rooms.ComputerMove(turn, lowest(turn.view)))

    def choice(self, person):
        """The person's lowest legal move, as an action."""
        seat = self.room.member(person).seat
        view, decision = self.deal.view(seat), self.room.decision(seat)
        cards = lowest(view)
        return commands.Pass(decision, cards) if view.must_pass else commands.Play(decision, *cards)

    def move(self, person):
        return self.ask(person, self.choice(person))

    def play_until(self, done):
        """Everyone plays low, one decision at a time, until `done(board)`."""
        while not done(self.deal.board):
            if turns := rooms.computer_turns(self.room):
                self.do(rooms.ComputerMove(turns[0], lowest(turns[0].view)))
            else:
                self.move(self.room.player(self.deal.waiting_for[0]).person)

    def play_deal(self):
        self.play_until(lambda board: board.finished)

    def ready(self, *people):
        for person in people:
            self.ask(person, commands.Ready(self.room.live.serial))

    def key(self, person):
        return self.room.member(person).key

    def seen_by(self, person):
        return snapshot(rooms.view_for(self.room, person), self.now)

    def told(self, person="ana"):
        return [notice.text for notice in self.seen_by(person).notices]


def lowest(view):
    return tuple(sorted(view.legal)[: 3 if view.must_pass else 1])


@contextmanager
def refused(table, code):
    """The block is refused for this reason, and leaves the room as it was."""
    before = table.room
    with pytest.raises(rooms.Refused) as caught:
        yield caught
    assert caught.value.code == code
    assert table.room == before
