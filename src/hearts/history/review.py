"""A record laid out for stepping through, so that the browser needs no rules."""

from itertools import pairwise
from random import Random

from hearts import coach, rooms
from hearts.engine.levels import Level
from hearts.formats.record import Record, write_record
from hearts.history.subject import SEED, Subject
from hearts.rules.cards import codes
from hearts.rules.deal import Deal
from hearts.rules.errors import IllegalError
from hearts.rules.seats import SEATS, Seat
from hearts.store import Store, StoredHand
from hearts.wire.building_deal import LETTERS, by_letter, letter
from hearts.wire.review import Filing, HandLink, ReviewOut, ReviewSeat, ReviewStep


def lay_out(subject: Subject, filing: Filing | None) -> ReviewOut:
    record = subject.record
    return ReviewOut(
        seat=LETTERS[subject.seat],
        direction=record.board.direction.value,
        seats=by_letter([_seat(subject, seat) for seat in SEATS]),
        steps=steps_of(record),
        moon=letter(record.board.shooter),
        partial=record.partial,
        taken_back=subject.stored is not None and subject.stored.taken_back,
        covered=subject.covered,
        record=write_record(record) | {"seat": subject.seat.name},
        filing=filing,
    )


async def filing_of(store: Store, hand: StoredHand) -> Filing:
    """What only a hand's owner is told: the game's id names the room, which is an invitation."""
    together = await store.archive.hands_of_game(hand.player, hand.game_id)
    return Filing(
        number=hand.number,
        game=hand.game_id,
        hands=[HandLink(id=each.id, number=each.number) for each in together],
        shared=hand.share_token is not None,
    )


def steps_of(record: Record) -> list[ReviewStep]:
    steps = []
    for place, (_, board) in enumerate(pairwise(record.boards())):
        trick = board.all_tricks[place // 4]
        card = trick.cards[-1]
        steps.append(
            ReviewStep(
                seat=LETTERS[trick.leader.after(place % 4)],
                card=None if card is None else card.code,
                winning=LETTERS[trick.winner],
                points=by_letter(board.points),
            )
        )
    return steps


def why(subject: Subject, seat: Seat, place: int) -> str:
    """The reason for any seat's decision, from what that seat knew. This searches."""
    made = subject.decision(seat, place)
    return coach.explain(made.view, made.cards, subject.record.names, SEED)


def replay(
    subject: Subject, place: int, player: str, room: str, now: float, chance: Random
) -> list[rooms.Event]:
    """The first events of a room in which `player` faces the decision again."""
    record, seat = subject.record, subject.seat
    if record.partial:
        raise IllegalError("partial", "Only a hand whose 52 cards are all known can be replayed.")
    plays = subject.decision(seat, place).play
    deal = Deal(record.board, record.dealt, record.passed)
    level = next(iter(subject.computers.values()), Level.EXPERT)
    return rooms.create_practice(room, player, deal, seat, plays, now, chance, level=level)


def _seat(subject: Subject, seat: Seat) -> ReviewSeat:
    record = subject.record
    direction = record.board.direction
    dealt, passed = record.dealt[seat], record.passed[seat]
    received = record.passed[direction.giver(seat)]
    played = {card for player, card in record.board.plays if player is seat}
    return ReviewSeat(
        name=record.names[seat],
        computer=seat in subject.computers,
        dealt=codes(dealt | passed),
        passed=codes(passed),
        pass_to=LETTERS[direction.recipient(seat)],
        received=codes(received),
        held=codes((dealt - passed) | received | played),
        before=record.board.scores[seat],
        score=record.result[seat],
    )
