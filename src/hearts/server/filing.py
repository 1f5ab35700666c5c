"""What a commit saves beside its events: the home page's line, and each player's history."""

import time
from collections.abc import Iterator, Sequence
from typing import Any

from hearts import rooms, store
from hearts.formats.record import Record, write_record
from hearts.rooms import Event, FinishedDeal, Mode, Participant, Room
from hearts.rules.seats import NO_SCORES, SEATS
from hearts.store import Change, FinishedGame, FinishedHand, Kind
from hearts.wire.lobby import GameLine
from hearts.wire.review import PASS_DECISION

_KINDS: dict[Mode, Kind] = {Mode.SOLO: "solo", Mode.FRIENDS: "friends", Mode.PRACTICE: "practice"}


def kind_of(room: Room) -> Kind:
    return _KINDS[room.mode]


def change_for(
    before: Room | None, after: Room, events: Sequence[Event], finished: Sequence[FinishedDeal] = ()
) -> Change:
    """The one append that takes a room from `before` to `after`."""
    same = before is not None and not finished and _outline(before) == _outline(after)
    return Change(
        events=[rooms.to_json(event) for event in events],
        checkpoint=any(map(rooms.is_checkpoint, events)),
        summary=None if same else _summary(after),
        kind=None if same else kind_of(after),
        members=None if same else [member.person for member in after.members],
        hands=[hand for deal in finished for hand in _hands(deal)],
        games=[game for deal in finished for game in _games(deal)],
    )


def game_line(room: store.Room, player: str) -> GameLine | None:
    """How the home page lists a room; None if the player has no game going on in it."""
    summary = room.summary
    if room.kind == "real" or summary["over"]:
        return None
    seated = player in summary["people"]
    if not seated and summary["deal"]:
        return None
    return GameLine(
        id=room.id,
        mode=summary["mode"],
        level=summary["level"],
        deal=summary["deal"],
        names=summary["names"],
        totals=summary["totals"],
        seat=summary["people"].index(player) if seated else None,
        idle_seconds=max(0, round(time.time() - room.updated_at)),
    )


def _outline(room: Room) -> tuple[object, ...]:
    return room.mode, room.settings, room.members, room.live and room.live.serial


def _summary(room: Room) -> dict[str, Any]:
    game, live = room.game, room.live
    return {
        "v": 1,
        "mode": room.mode.value,
        "level": room.settings.level.value,
        "deal": len(game.sheet) + (not live.deal.board.finished) if game and live else 0,
        "names": list(room.names),
        "people": [member.person if (member := room.sitter(seat)) else None for seat in SEATS],
        "totals": list(game.totals if game else NO_SCORES),
        "over": room.over,
    }


def _hands(finished: FinishedDeal) -> Iterator[FinishedHand]:
    people = {participant.seat for participant in finished.participants}
    computers = {seat.name: finished.level.value for seat in SEATS if seat not in people}
    for participant in finished.participants:
        record = Record.of_deal(finished.deal, finished.names, participant.seat)
        yield FinishedHand(
            id=participant.review,
            player=participant.person,
            game=finished.game,
            number=finished.number,
            seat=participant.seat.name,
            record=write_record(record),
            points=record.result[participant.seat],
            taken_back=finished.taken_back or finished.mode is Mode.PRACTICE,
            notes={"covered": _covered(finished, participant), "computers": computers},
        )


def _covered(finished: FinishedDeal, participant: Participant) -> list[int]:
    """The seat's decisions that someone else made, by their place in the plays."""
    deal = finished.deal
    passed_for = bool(deal.passed[participant.seat]) and not participant.own_pass
    return [PASS_DECISION] * passed_for + [
        place
        for place, (seat, card) in enumerate(deal.board.plays)
        if seat is participant.seat and card not in participant.own_plays
    ]


def _games(finished: FinishedDeal) -> Iterator[FinishedGame]:
    for participant in finished.participants:
        if finished.winners and participant.stayed:
            yield FinishedGame(
                player=participant.person,
                game=finished.game,
                seat=participant.seat.name,
                won=participant.seat in finished.winners,
                scores={seat.name: finished.totals[seat] for seat in SEATS},
            )
