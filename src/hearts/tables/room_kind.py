"""A room as a kind of table: its line on the home page, and what it files."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from hearts import rooms
from hearts.formats.record import Record, write_record
from hearts.rooms import FinishedDeal, Mode, Participant, Room
from hearts.rules.seats import NO_SCORES, SEATS
from hearts.store.values import FinishedGame, FinishedHand, Results
from hearts.tables.kind import Listing, TableKind
from hearts.tables.lobby import summary
from hearts.wire.review import PASS_DECISION


def _listing(room: Room) -> Listing:
    game, live = room.game, room.live
    line = summary(
        room.mode.value,
        room.settings.level.value,
        len(game.sheet) + (not live.scored) if game and live else 0,
        room.names,
        [member.person if (member := room.sitter(seat)) else None for seat in SEATS],
        game.totals if game else NO_SCORES,
        over=room.over,
    )
    if room.set_deal is not None:
        line = {**line, "set": room.set_deal.key}
    return Listing(room.mode.value, line, [member.person for member in room.members])


def _results(states: Sequence[Room]) -> Results:
    finished = [deal for step in pairwise(states) if (deal := rooms.finished_deal(*step))]
    return Results(
        hands=[hand for deal in finished for hand in _hands(deal)],
        games=[game for deal in finished for game in _games(deal)],
    )


def _hands(finished: FinishedDeal) -> Iterator[FinishedHand]:
    people = {participant.seat for participant in finished.participants}
    computers = {seat.name: finished.level.value for seat in SEATS if seat not in people}
    set_deal = finished.set_deal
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
            notes={
                "covered": _covered(finished, participant),
                "aided": _aided(finished, participant),
                "computers": computers,
            },
            set_deal=set_deal.key if set_deal else None,
            reply_to=set_deal.reply_to if set_deal else None,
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


def _aided(finished: FinishedDeal, participant: Participant) -> list[int]:
    return [PASS_DECISION] * (0 in participant.aided) + [
        place
        for place, (seat, _) in enumerate(finished.deal.board.plays)
        if seat is participant.seat and place // 4 + 1 in participant.aided
    ]


def _games(finished: FinishedDeal) -> Iterator[FinishedGame]:
    for participant in finished.participants:
        if finished.winners and participant.owns_game:
            yield FinishedGame(
                player=participant.person,
                game=finished.game,
                seat=participant.seat.name,
                won=participant.seat in finished.winners,
                scores={seat.name: finished.totals[seat] for seat in SEATS},
            )


ROOM = TableKind(
    stored_as=("solo", "friends", "practice", "duplicate"),
    decide=rooms.decide,
    load=rooms.load,
    to_json=rooms.to_json,
    from_json=rooms.from_json,
    is_checkpoint=rooms.is_checkpoint,
    listing=_listing,
    results=_results,
)
