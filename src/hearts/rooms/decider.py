"""Turning commands into events.

`chance` shuffles. Outside tests it must be `random.SystemRandom`.
"""

from random import Random

from hearts.engine.levels import Level
from hearts.messages import say
from hearts.rooms import commands, events
from hearts.rooms.clock import tick
from hearts.rooms.commands import Ask, Command, Refused
from hearts.rooms.dealing import deal_if_all_ready, deal_next, pose
from hearts.rooms.draft import Draft
from hearts.rooms.events import Event
from hearts.rooms.hosting import host_action
from hearts.rooms.moon import let_computer_choose
from hearts.rooms.moves import computer_move, seat_action
from hearts.rooms.rewinding import rewind
from hearts.rooms.seating import enter, member_action, rename
from hearts.rooms.state import Mode, Person, Room, SetDeal, Settings
from hearts.rules.deal import Deal
from hearts.rules.errors import IllegalError
from hearts.rules.seats import Seat

CHECKPOINT_EVERY = 128


def create(
    room_id: str,
    person: Person,
    settings: Settings,
    now: float,
    chance: Random,
    *,
    friends: bool = False,
    name: str | None = None,
) -> list[Event]:
    """The first events of a room, with its host at South. A solo game starts at once."""
    room = Room(room_id, Mode.FRIENDS if friends else Mode.SOLO, settings, cast=True)
    draft = _founded(room, person, Seat.S, now, chance)
    if name:
        rename(draft, draft.room.members[0], name)
    if not friends:
        deal_next(draft)
    return draft.events


def create_practice(
    room_id: str,
    person: Person,
    deal: Deal,
    seat: Seat,
    plays: int | None,
    now: float,
    chance: Random,
    *,
    level: Level = Level.EXPERT,
) -> list[Event]:
    """The first events of a room that replays `deal` from one of the seat's decisions.

    That is the one after so many `plays`, or with `None` the pass. The other passes stay.
    """
    position = rewind(deal, seat, plays)
    asked = None if not position.board.opened else len(position.board.played)
    if asked != plays or seat not in position.waiting_for:
        raise Refused("no-decision", say("refusal-had-no-decision-make", seat=seat))
    room = Room(room_id, Mode.PRACTICE, Settings(deal.board.rules, level), cast=True)
    draft = _founded(room, person, seat, now, chance)
    pose(draft, position)
    return draft.events


def create_set(
    room_id: str,
    person: Person,
    set_deal: SetDeal,
    deal: Deal,
    seat: Seat,
    level: Level,
    now: float,
    chance: Random,
    *,
    seen: bool,
    name: str | None,
) -> list[Event]:
    """The first events of a try at a set deal. For one who has `seen` its cards, it is practice."""
    settings = Settings(deal.board.rules, level, coaches=seen)
    mode = Mode.PRACTICE if seen else Mode.DUPLICATE
    room = Room(room_id, mode, settings, cast=True, set_deal=set_deal)
    draft = _founded(room, person, seat, now, chance)
    if name:
        rename(draft, draft.room.members[0], name)
    pose(draft, deal)
    return draft.events


def decide(room: Room, command: Command, now: float, chance: Random) -> list[Event]:
    """The events that a command causes, to be stored together; none if it is already so.

    Raises `Refused`, with a reason fit to show to whoever asked.
    """
    draft = Draft(room, now, chance)
    try:
        match command:
            case commands.ComputerMove():
                computer_move(draft, command)
            case commands.Tick():
                tick(draft, command)
            case commands.Ask():
                _ask(draft, command)
            case commands.Enter(person):
                enter(draft, person)
    except IllegalError as error:
        raise Refused(error.code, error.said) from error
    if room.game and room.game.rules.moon == "choose":
        let_computer_choose(draft)
    if draft.events and room.sequence + len(draft.events) - room.checkpoint >= CHECKPOINT_EVERY:
        draft.add(events.Checkpoint(draft.room))
    return draft.events


def _founded(room: Room, person: Person, seat: Seat, now: float, chance: Random) -> Draft:
    draft = Draft(room, now, chance)
    draft.add(events.Checkpoint(room))
    draft.add(events.Joined(person))
    draft.add(events.Seated(person, seat))
    return draft


def _ask(draft: Draft, ask: Ask) -> None:
    member = draft.room.member(ask.person)
    if member is None:
        raise Refused("not-member", say("refusal-not-room"))
    draft.receipt = f"{member.key}:{ask.id}"
    if draft.receipt in draft.room.receipts:
        raise Refused("repeated", say("refusal-already-done"))
    if isinstance(ask.action, commands.SeatAction):
        seat_action(draft, member, ask.action)
        return
    if isinstance(ask.action, commands.MemberAction | commands.Become):
        member_action(draft, member, ask.action)
    else:
        host_action(draft, member, ask.action)
    deal_if_all_ready(draft)
