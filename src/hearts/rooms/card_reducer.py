"""How dealing, passing and playing change a room."""

from dataclasses import replace

from hearts.rooms import events
from hearts.rooms.people_reducer import with_member
from hearts.rooms.rewinding import rewind
from hearts.rooms.state import LiveDeal, Outcome, Person, Room
from hearts.rules.board import Board
from hearts.rules.deal import Deal
from hearts.rules.game import Game
from hearts.rules.seats import SEATS, Seat, with_seat


def apply_cards(room: Room, fact: events.CardFact, at: float) -> Room:
    if isinstance(fact, events.GameStarted):
        game = Game(fact.rules)
        return room._replace(games=room.games + 1, game=game, outcomes=(), awake_since=at)
    if room.game is None:
        raise ValueError("no game has started")
    if isinstance(fact, events.Dealt):
        return room._replace(live=_set_out(room, fact.token, room.game.next_deal(fact.deck), at))
    if isinstance(fact, events.Posed):
        board = fact.deal.board
        given = len(board.played) if board.opened else None
        posed = _set_out(room, fact.token, fact.deal, at)
        return room._replace(live=posed._replace(given=given, played_by=(None,) * (given or 0)))
    game, live = room.game, room.live
    if live is None:
        raise ValueError("no cards have been dealt")
    match fact:
        case events.Played(card=card):
            room, person = _chosen(room, fact.seat, fact.own)
            live = live._replace(played_by=(*live.played_by, person))
            return _moved(room, game, live, fact.seat, live.deal.board.play(card), at)
        case events.MoonChosen(way=way):
            room, _ = _chosen(room, fact.seat, fact.own)
            return _moved(room, game, live, fact.seat, live.deal.board.choose_moon(way), at)
        case events.Passed():
            return _passed(room, live, fact, at)
        case events.TakenBack():
            return _taken_back(room, live, fact, at)
        case events.Aided(seat):
            return room._replace(live=live._replace(aided=live.aided | {(seat, live.trick)}))
        case events.Readied(seat):
            since = live.since if live.ready else at
            return room._replace(live=live._replace(ready=live.ready | {seat}, since=since))


def _set_out(room: Room, token: str, deal: Deal, at: float) -> LiveDeal:
    seen = frozenset((m.person, m.seat) for m in room.members if m.seat is not None)
    return LiveDeal(room.live.serial + 1 if room.live else 1, token, deal, at, seen)


def _chosen(room: Room, seat: Seat, own: bool) -> tuple[Room, Person | None]:
    """Who made a choice. Making one is a sign of life."""
    member = room.sitter(seat) if own else None
    if member is None:
        return room, None
    if member.idle_since is not None:
        room = with_member(room, replace(member, idle_since=None))
    return room, member.person


def _passed(room: Room, live: LiveDeal, fact: events.Passed, at: float) -> Room:
    room, person = _chosen(room, fact.seat, fact.own)
    deal = live.deal.pass_cards(fact.seat, fact.cards)
    live = live._replace(
        deal=deal,
        since=at if deal.board.opened else live.since,
        passed_by=with_seat(live.passed_by, fact.seat, person),
        hurried=live.hurried - {fact.seat},
    )
    return room._replace(live=live)


def _moved(room: Room, game: Game, live: LiveDeal, seat: Seat, board: Board, at: float) -> Room:
    """The room once a seat's decision has led to this board."""
    deal = Deal(board, live.deal.dealt, live.deal.passed)
    live = live._replace(deal=deal, since=at, hurried=live.hurried - {seat})
    if not live.scored:
        return room._replace(live=live)
    seated = (member.person for member in room.members if member.seat is not None)
    people = frozenset(p for p in (*seated, *live.passed_by, *live.played_by) if p is not None)
    outcome = Outcome(
        live.token,
        board.direction,
        board.shooter,
        people,
        board.sun,
        frozenset(board.trickless),
        tuple(_holder(room, live, seat) for seat in SEATS),
    )
    return room._replace(live=live, game=game.record(live.deal), outcomes=(*room.outcomes, outcome))


def _holder(room: Room, live: LiveDeal, seat: Seat) -> Person | None:
    member = room.sitter(seat)
    if member is None:
        return None
    too_late = member.person in live.latecomers and 2 * live.played_by.count(member.person) < 13
    return None if too_late else member.person


def _taken_back(room: Room, live: LiveDeal, fact: events.TakenBack, at: float) -> Room:
    passed_by = live.passed_by
    # Every decision up to this one is made again by someone who has seen the cards that follow.
    redone = range(0 if fact.plays is None else fact.plays // 4 + 1, live.trick + 1)
    live = live._replace(
        aided=live.aided | {(fact.seat, trick) for trick in redone},
        deal=rewind(live.deal, fact.seat, fact.plays),
        since=at,
        passed_by=with_seat(passed_by, fact.seat, None) if fact.plays is None else passed_by,
        played_by=live.played_by[: fact.plays or 0],
        taken_back=True,
    )
    # The same decisions come round again, and answers to the first round must not fit them.
    return room._replace(live=live, control=tuple(count + 1 for count in room.control))
