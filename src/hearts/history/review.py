"""A record laid out for stepping through, so that the browser needs no rules."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from hearts import coach, rooms
from hearts.engine.levels import Level
from hearts.formats.record import Record, write_record
from hearts.history import story, what_if
from hearts.history.face_up import all_known
from hearts.history.hand import SEED, HandInReview
from hearts.messages import Voice, say, shown_name
from hearts.rules.cards import Card, codes
from hearts.rules.deal import Deal
from hearts.rules.errors import IllegalError
from hearts.rules.seats import SEATS, Seat, with_seat
from hearts.store import Store, StoredHand
from hearts.wire.base import LETTERS, by_letter, letter
from hearts.wire.review import (
    Filing,
    GradesOut,
    HandLink,
    ReviewOut,
    ReviewSeat,
    ReviewStep,
    StoryOut,
    WhatIfOut,
    graded_out,
)


def lay_out(reviewed: HandInReview, filing: Filing | None) -> ReviewOut:
    record = reviewed.record
    return ReviewOut(
        seat=LETTERS[reviewed.seat],
        direction=record.board.direction.value,
        seats=by_letter([_seat(reviewed, seat) for seat in SEATS]),
        steps=steps_of(record),
        moon=letter(record.board.shooter),
        partial=record.partial,
        all_known=all_known(record),
        taken_back=reviewed.stored is not None and reviewed.stored.taken_back,
        covered=reviewed.covered,
        aided=reviewed.aided,
        record=write_record(record) | {"seat": reviewed.seat.name},
        filing=filing,
    )


def grades_out(reviewed: HandInReview, grades: coach.Review) -> GradesOut:
    """The grades in words, with the hand's story. After a moon, this searches."""
    voice, places = reviewed.voice, reviewed.places()
    told = story.tell(reviewed.record, reviewed.seat, grades.decisions)
    return GradesOut(
        story=StoryOut(
            text=voice(told.speech),
            trick=told.trick,
            last_chance=told.place,
            stopper=None if told.stopper is None else told.stopper.code,
        ),
        decisions=[graded_out(places[each.trick], each, voice) for each in grades.decisions],
        lost=round(grades.lost, 2),
        lesson=voice(grades.lesson if grades.decisions else say("review-nothing-to-grade")),
        key=None if grades.key is None else places[grades.decisions[grades.key].trick],
    )


def other_line(reviewed: HandInReview, place: int, cards: Sequence[Card]) -> WhatIfOut:
    """The deal played out after another choice by the seat. This searches."""
    record, seat = reviewed.record, reviewed.seat
    made = reviewed.decision(seat, place)
    other = what_if.play_out(record, made, cards, reviewed.computers, SEED)
    return WhatIfOut(
        text=reviewed.voice(what_if.outcome(record, other, seat, cards)),
        line=lay_out(replace(reviewed, record=other), None),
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
        challenged=hand.challenge_token is not None,
        has_par=hand.set_deal is not None,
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


def why(reviewed: HandInReview, seat: Seat, place: int) -> str:
    """The reason for a rival's decision, from what that seat knew. This searches."""
    if not reviewed.askable(seat):
        raise IllegalError("not-askable", say("refusal-only-computer-can-asked"))
    made = reviewed.decision(seat, place)
    # The coach speaks to the rival, so the reader cannot be plain "you".
    reader = reviewed.voice(say("review-reader"))
    names = with_seat(reviewed.record.names, reviewed.seat, reader)
    text = Voice(seat, names)(coach.explain(made.view, made.cards, SEED))
    return re.sub(rf"(?<=[.!?] ){re.escape(reader)}", reader.capitalize(), text)


def replay(
    reviewed: HandInReview, place: int, player: str, room: str, now: float, chance: Random
) -> list[rooms.Event]:
    """The first events of a room in which `player` faces the decision again."""
    record, seat = reviewed.record, reviewed.seat
    if record.partial:
        raise IllegalError("partial", say("refusal-only-hand-whose-52"))
    plays = reviewed.decision(seat, place).play
    deal = Deal(record.board, record.dealt, record.passed)
    level = next(iter(reviewed.computers.values()), Level.EXPERT)
    return rooms.create_practice(room, player, deal, seat, plays, now, chance, level=level)


def _turns(record: Record) -> list[tuple[Seat, Card | None]]:
    return [
        (trick.leader.after(place), card)
        for trick in record.board.all_tricks
        for place, card in enumerate(trick.cards)
    ]


def _seat(reviewed: HandInReview, seat: Seat) -> ReviewSeat:
    record = reviewed.record
    direction = record.board.direction
    dealt, passed = record.dealt[seat], record.passed[seat]
    received = record.passed[direction.giver(seat)]
    turns = [card for player, card in _turns(record) if player is seat]
    held = frozenset(card for card in turns if card is not None)
    # After an unseen play, a card that the seat was passed may or may not still be there.
    if len(held) == len(turns):
        held |= (dealt - passed) | received
    return ReviewSeat(
        name=shown_name(record.names[seat], seat),
        computer=seat in reviewed.computers,
        askable=reviewed.askable(seat),
        dealt=codes(dealt | passed),
        passed=codes(passed),
        pass_to=LETTERS[direction.recipient(seat)],
        received=codes(received),
        held=codes(held),
        before=record.board.scores[seat],
        score=record.result[seat],
    )
