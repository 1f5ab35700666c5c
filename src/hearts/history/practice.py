"""A player's own mistakes, set again as questions."""

from functools import partial

from hearts import coach
from hearts.history.grading import Search, graded_out
from hearts.history.review import steps_of
from hearts.history.subject import SEED, Subject, not_yours
from hearts.rules.cards import codes, from_codes
from hearts.rules.legality import explain_bar, restriction
from hearts.rules.seats import SEATS
from hearts.store import Store
from hearts.wire.base import LETTERS
from hearts.wire.coach import coach_notes
from hearts.wire.options import RuleOptions
from hearts.wire.progress import AttemptIn, AttemptOut, PracticeOut, PracticePosition, PracticeSeat

WAITS = (10 * 60, 20 * 3600)
"""Seconds until a position returns: after a wrong answer, and after the first right one."""


async def next_position(store: Store, player: str) -> PracticeOut:
    mistake, due = await store.grades.to_practise(player)
    hand = await store.archive.hand(player, mistake.hand_id) if mistake else None
    if mistake is None or hand is None:
        return PracticeOut(due=0, position=None)
    return PracticeOut(due=due, position=_position(Subject.of(hand), hand.id, mistake.decision))


async def attempt(store: Store, search: Search, player: str, answer: AttemptIn) -> AttemptOut:
    """Grade an answer. Any choice that a review would not blame solves the position."""
    hand = await store.archive.hand(player, answer.hand)
    if hand is None:
        raise not_yours()
    subject = Subject.of(hand)
    made = subject.decision(subject.seat, answer.decision)
    cards = from_codes(answer.cards)
    graded = await search(partial(coach.grade, made.view, cards, subject.record.names, SEED))
    solved = not graded.lost
    await store.grades.practised(player, hand.id, answer.decision, solved=solved, waits=WAITS)
    return AttemptOut(
        solved=solved, graded=graded_out(answer.decision, graded), before=codes(made.cards)
    )


def _position(subject: Subject, hand: str, decision: int) -> PracticePosition:
    made = subject.decision(subject.seat, decision)
    view, board, names = made.view, made.view.board, subject.record.names
    _, bar = restriction(board, view.hand)
    return PracticePosition(
        hand=hand,
        decision=decision,
        seat=LETTERS[view.seat],
        seats={
            LETTERS[seat]: PracticeSeat(
                name=names[seat],
                count=board.cards_left(seat),
                points=board.points[seat],
                total=board.scores[seat],
            )
            for seat in SEATS
        },
        rules=RuleOptions.model_validate(board.rules, from_attributes=True),
        direction=board.direction.value,
        pass_to=LETTERS[view.recipient] if view.must_pass else None,
        cards=codes(view.hand),
        legal=codes(view.legal),
        refusal=None if bar is None else explain_bar(bar, board),
        received=codes(view.received),
        steps=steps_of(subject.record)[: made.play or 0],
        hearts_broken=board.hearts_broken,
        memory=coach_notes(view, names).memory,
    )
