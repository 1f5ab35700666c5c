"""Passing, playing and taking back, by people and by computers."""

from hearts.messages import say
from hearts.rooms import commands, events
from hearts.rooms.commands import ComputerMove, ComputerTurn, Refused
from hearts.rooms.dealing import deal_if_all_ready
from hearts.rooms.draft import Draft
from hearts.rooms.moon import choose_moon
from hearts.rooms.seating import refuse_in_duplicate
from hearts.rooms.state import DecisionId, LiveDeal, Member, Mode, Person, Room, SetDeal
from hearts.rules.cards import Card
from hearts.rules.legality import check_pass, check_play
from hearts.rules.seats import Seat
from hearts.rules.view import SeatView


def computer_turns(room: Room) -> list[ComputerTurn]:
    """The decisions that computers owe now. They can be answered in any order."""
    if room.live is None or room.paused:
        return []
    deal, seed = room.live.deal, None if room.set_deal is None else SetDeal.SEED
    return [
        ComputerTurn(seat, deal.view(seat), room.settings.level, room.decision(seat), seed)
        for seat in deal.waiting_for
        if room.player(seat) is None
    ]


def coached_view(room: Room, person: Person, decision: DecisionId) -> SeatView:
    """The view on which a person may have advice, or `Refused`."""
    live, seat = _place(room, room.member(person))
    refuse_in_duplicate(room, say("refusal-coach-can-help-once"))
    if not room.settings.coaches:
        raise Refused("no-coach", say("refusal-host-turned-coaches-off"))
    _check_turn(room, live, seat, decision)
    return live.deal.view(seat)


def can_take_back(room: Room, member: Member) -> bool:
    """Only alone, and not once the last card has fallen and every hand is known."""
    live = room.live
    if room.mode in (Mode.FRIENDS, Mode.DUPLICATE) or live is None or live.deal.board.finished:
        return False
    return member.person in live.passed_by or member.person in live.played_by


def computer_move(draft: Draft, move: ComputerMove) -> None:
    room, seat = draft.room, move.turn.seat
    live = room.live
    if (
        live is None
        or move.turn.decision != room.decision(seat)
        or seat not in live.deal.waiting_for
        or room.player(seat) is not None
    ):
        raise Refused("stale", say("refusal-table-moved"))
    _choose(draft, live.deal.view(seat), move.cards, own=False)


def seat_action(draft: Draft, member: Member, action: commands.SeatAction) -> None:
    room = draft.room
    live, seat = _place(room, member)
    match action:
        case commands.Play(decision, card):
            _check_turn(room, live, seat, decision)
            if not live.deal.board.opened:
                raise Refused("not-playing", say("refusal-pass-three-cards-first"))
            _choose(draft, live.deal.view(seat), (card,), own=True)
        case commands.Pass(decision, cards):
            _check_turn(room, live, seat, decision)
            if live.deal.board.opened:
                raise Refused("not-passing", say("refusal-there-no-pass-make"))
            _choose(draft, live.deal.view(seat), cards, own=True)
        case commands.ChooseMoon():
            choose_moon(draft, live, seat, action)
        case commands.Finish(decision):
            _finish(draft, live, member, decision)
        case commands.TakeBack(decision):
            _take_back(draft, live, member, seat, decision)
        case commands.NoteAid(decision):
            _check_turn(room, live, seat, decision)
            if (seat, decision.trick) not in live.aided:
                draft.add(events.Aided(seat))
        case commands.Ready(serial):
            refuse_in_duplicate(room, say("refusal-second-try-table-own"))
            _ready(draft, live, member, seat, serial)


def _place(room: Room, member: Member | None) -> tuple[LiveDeal, Seat]:
    if member is None or member.seat is None:
        raise Refused("not-seated", say("refusal-watching-take-seat-play"))
    if room.live is None:
        raise Refused("not-started", say("refusal-game-not-started-yet"))
    return room.live, member.seat


def _check_turn(room: Room, live: LiveDeal, seat: Seat, decision: DecisionId) -> None:
    if room.player(seat) is None:
        raise Refused("covered", say("refusal-computer-playing-just-now"))
    if decision != room.decision(seat):
        raise Refused("stale", say("refusal-table-moved-since-chose"))
    if seat not in live.deal.waiting_for:
        if not live.deal.board.opened:
            raise Refused("already-passed", say("refusal-already-passed"))
        raise Refused("not-your-turn", say("refusal-not-turn"))


def _choose(draft: Draft, view: SeatView, cards: tuple[Card, ...], *, own: bool) -> None:
    if view.must_pass:
        check_pass(view.dealt, cards)
        draft.add(events.Passed(view.seat, tuple(sorted(cards)), own))
    elif len(cards) == 1:
        check_play(view.board, view.hand, cards[0])
        draft.add(events.Played(view.seat, cards[0], own))
    else:
        raise Refused("play-size", say("refusal-play-exactly-one-card"))


def _finish(draft: Draft, live: LiveDeal, member: Member, decision: DecisionId) -> None:
    # Any trick will do: friends may have played on while the offer was on the screen.
    if decision.deal != live.serial or live.deal.board.finished:
        raise Refused("stale", say("refusal-hand-already-over"))
    if live.deal.board.points_remain:
        raise Refused("points-remain", say("refusal-there-still-points-play"))
    draft.add(events.Skipped(member.person))
    deal = live.deal
    while (seat := deal.board.turn) is not None:
        card = min(deal.view(seat).legal)
        draft.add(events.Played(seat, card, own=False))
        deal = deal.play(seat, card)


def _take_back(
    draft: Draft, live: LiveDeal, member: Member, seat: Seat, decision: DecisionId
) -> None:
    room = draft.room
    refuse_in_duplicate(room, say("refusal-no-move-can-taken"))
    if room.mode is Mode.FRIENDS:
        raise Refused("not-solo", say("refusal-moves-can-taken-back"))
    if decision != room.decision(seat):
        raise Refused("stale", say("refusal-table-moved-since-chose"))
    if not can_take_back(room, member):
        raise Refused("nothing-to-undo", say("refusal-there-no-move-take"))
    own = [place for place, person in enumerate(live.played_by) if person == member.person]
    draft.add(events.TakenBack(seat, own[-1] if own else None))


def _ready(draft: Draft, live: LiveDeal, member: Member, seat: Seat, serial: int) -> None:
    if serial != live.serial:
        raise Refused("stale", say("refusal-next-hand-already-dealt"))
    if not live.scored:
        raise Refused("not-finished", say("refusal-hand-not-over-yet"))
    if member.covered or member.idle_since is not None:
        draft.add(events.Resumed(member.person))
    if seat not in live.ready:
        draft.add(events.Readied(seat))
    deal_if_all_ready(draft)
