"""A record laid out for stepping through, so that the browser needs no rules."""

from itertools import islice
from random import Random

from hearts import coach, rooms
from hearts.engine.levels import Level
from hearts.formats.record import Record, write_record
from hearts.history.subject import SEED, Subject
from hearts.rules.cards import Card, codes
from hearts.rules.deal import Deal
from hearts.rules.errors import IllegalError
from hearts.rules.seats import SEATS, Seat
from hearts.store import Store, StoredHand
from hearts.wire.base import LETTERS, by_letter, letter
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
    tables = [room.id for room in await store.rooms.of(hand.player)]
    played_in = hand.game_id.rpartition("-")[0]
    return Filing(
        number=hand.number,
        kind=hand.kind,
        game=hand.game_id,
        table=played_in if played_in in tables else None,
        hands=[HandLink(id=each.id, number=each.number) for each in together],
        shared=hand.share_token is not None,
    )


def steps_of(record: Record) -> list[ReviewStep]:
    after = islice(record.boards(), 1, None)
    return [
        ReviewStep(
            seat=LETTERS[seat],
            card=None if card is None else card.code,
            misplay=place in record.misplays,
            winning=LETTERS[board.all_tricks[place // 4].winner],
            points=by_letter(board.points),
        )
        for place, ((seat, card), board) in enumerate(zip(_turns(record), after, strict=True))
    ]


def why(subject: Subject, seat: Seat, place: int) -> str:
    """The reason for a rival's decision, from what that seat knew. This searches."""
    if not subject.askable(seat):
        raise IllegalError("not-askable", "Only a computer can be asked why it chose a card.")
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


def _turns(record: Record) -> list[tuple[Seat, Card | None]]:
    return [
        (trick.leader.after(place), card)
        for trick in record.board.all_tricks
        for place, card in enumerate(trick.cards)
    ]


def _seat(subject: Subject, seat: Seat) -> ReviewSeat:
    record = subject.record
    direction = record.board.direction
    dealt, passed = record.dealt[seat], record.passed[seat]
    received = record.passed[direction.giver(seat)]
    turns = [card for player, card in _turns(record) if player is seat]
    held = frozenset(card for card in turns if card is not None)
    # After an unseen play, a card that the seat was passed may or may not still be there.
    if len(held) == len(turns):
        held |= (dealt - passed) | received
    return ReviewSeat(
        name=record.names[seat],
        computer=seat in subject.computers,
        askable=subject.askable(seat),
        dealt=codes(dealt | passed),
        passed=codes(passed),
        pass_to=LETTERS[direction.recipient(seat)],
        received=codes(received),
        held=codes(held),
        before=record.board.scores[seat],
        score=record.result[seat],
    )
