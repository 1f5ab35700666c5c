"""People come, go, fumble and doze while servers die, and the table must always go on."""

from contextlib import suppress
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from hearts import rooms
from hearts.rooms import commands, timing
from hearts.rules.house import HouseRules
from hearts.rules.seats import SEATS
from tests.support.rooms import Table, lowest

PEOPLE = st.sampled_from(["ana", "ben", "cy", "di", "eve"])
SEAT = st.sampled_from(SEATS)
TIMERS = st.sampled_from([None, 15])
SHORT = HouseRules(target=25)
LONGEST_WAIT = timing.LEASE + timing.LINGER + 2 * timing.GRACE
ACTIONS = st.one_of(
    st.builds(commands.Sit, SEAT),
    st.sampled_from([commands.Stand(), commands.Leave(), commands.Resume(), commands.Start()]),
)
HOST_ACTIONS = st.one_of(
    *(st.builds(kind, st.integers(1, 5)) for kind in (commands.Remove, commands.Unseat)),
    st.builds(commands.Promote, st.integers(1, 5)),
    st.builds(commands.Lock, st.booleans()),
    st.builds(lambda timer: commands.Configure(rooms.Settings(SHORT, turn_seconds=timer)), TIMERS),
)


class BusyRoom(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 999), guests=st.integers(0, 3), timer=TIMERS)
    def gather(self, seed, guests, timer):
        others = ["ben", "cy", "di"][:guests]
        self.table = Table.started(*others, seed=seed, rules=SHORT, turn_seconds=timer)
        self.thinking = []
        self.restarts = count()
        self.shown = {}

    def attempt(self, command):
        with suppress(rooms.Refused):
            self.table.do(command)
        self.table.tick()

    def ask(self, person, action):
        self.attempt(rooms.Ask(person, f"s{self.table.room.sequence}", action))

    def here(self):
        people = set().union(*self.table.connected.values())
        return [member for member in self.table.room.members if member.person in people]

    def progress(self):
        live = self.table.room.live
        return live.serial, live.deal.board.opened, len(live.played_by)

    def take_turns(self):
        """Computers, and everyone who is here, do what the table is waiting for."""
        table = self.table
        for turn in rooms.computer_turns(table.room):
            table.do(rooms.ComputerMove(turn, lowest(turn.view)))
        for member in self.here():
            if member.seat is None:
                continue
            table.ask(member.person, commands.Resume())
            if table.deal.board.finished:
                table.ready(member.person)
            elif member.seat in table.room.waiting_for and table.room.player(member.seat):
                table.move(member.person)
        table.tick()

    @rule(person=PEOPLE, server=st.integers(0, 1), seat=st.none() | SEAT)
    def connect(self, person, server, seat):
        names = [*self.table.connected, f"server {next(self.restarts)}"]
        with suppress(rooms.Refused):
            self.table.connect(person, names[min(server, len(names) - 1)])
            if seat is not None:
                self.ask(person, commands.Sit(seat))

    @rule(person=PEOPLE)
    def disconnect(self, person):
        self.table.disconnect(person)

    @rule(server=st.integers(0, 1))
    def kill_a_server(self, server):
        for name in list(self.table.connected)[server : server + 1]:
            del self.table.connected[name]
        assert self.table.reloaded() == self.table.room

    @rule(person=PEOPLE, action=ACTIONS)
    def act(self, person, action):
        self.ask(person, action)

    @rule(action=HOST_ACTIONS)
    def host(self, action):
        self.ask(self.table.room.host, action)

    @rule(person=PEOPLE)
    def ask_for_more(self, person):
        self.ask(person, commands.Ready(self.table.room.live.serial))

    @rule(seconds=st.sampled_from([1, 10, 26, 31, 100]))
    def wait(self, seconds):
        self.table.wait(seconds)

    @rule()
    def computers_answer_late(self):
        turns, self.thinking = self.thinking, rooms.computer_turns(self.table.room)
        for turn in turns:
            self.attempt(rooms.ComputerMove(turn, lowest(turn.view)))

    @rule(rounds=st.sampled_from([1, 3, 60]))
    def play(self, rounds):
        for _ in range(rounds):
            self.take_turns()
            if self.table.deal.board.finished:
                break

    @invariant()
    def the_table_never_stalls(self):
        """Tried on a copy: one player who stays and plays is enough, whatever the absent do."""
        if all(member.seat is None for member in self.here()):
            return
        real, before = self.table, self.progress()
        self.table = real.copy()
        self.take_turns()
        for _ in range(LONGEST_WAIT // 10):
            if self.progress() > before:
                break
            self.table.wait(10)
            self.take_turns()
        after, self.table = self.progress(), real
        assert after > before

    @invariant()
    def the_room_is_in_order(self):
        room = self.table.room
        seats = [member.seat for member in room.members if member.seat is not None]
        assert len(seats) == len(set(seats))
        assert (room.member(room.host) is None) == (not room.members)
        assert not any(member.away for member in self.here())
        assert len(self.table.filed) == room.live.serial - (not room.live.deal.board.finished)

    @invariant()
    def nobody_sees_two_hands_in_one_deal(self):
        for member in self.table.room.members:
            seen = self.table.seen_by(member.person)
            if seen.game.deal.hand and seen.game.deal.phase != "scored":
                key = member.person, seen.game.deal.serial
                assert self.shown.setdefault(key, seen.you.seat) == seen.you.seat


TestBusyRoom = BusyRoom.TestCase
TestBusyRoom.settings = settings(
    max_examples=30, stateful_step_count=50, derandomize=True, deadline=None, database=None
)
