"""A player's own mistakes, set again as questions."""

from functools import partial

from hearts import coach
from hearts.history.grading import Search
from hearts.history.hand import SEED, HandInReview, not_yours
from hearts.history.review import steps_of
from hearts.rules.cards import codes, from_codes
from hearts.rules.legality import explain_bar, restriction
from hearts.rules.seats import SEATS
from hearts.store import Store
from hearts.wire.base import LETTERS
from hearts.wire.coach import coach_notes
from hearts.wire.progress import AttemptIn, AttemptOut, PracticeOut, PracticePosition, PracticeSeat
from hearts.wire.review import graded_out

WAITS = (10 * 60, 20 * 3600)
"""Seconds until a position returns: after a wrong answer, and after the first right one."""


def next_visit(streak: int, *, solved: bool) -> tuple[int, float | None]:
    """The right answers in a row after an attempt, and the wait for the next; None retires it."""
    streak = streak + 1 if solved else 0
    return streak, WAITS[streak] if streak < len(WAITS) else None


async def next_position(store: Store, player: str) -> PracticeOut:
    mistake, due = await store.grades.to_practise(player)
    hand = await store.archive.hand(player, mistake.hand_id) if mistake else None
    if mistake is None or hand is None:
        return PracticeOut(due=0, position=None)
    return PracticeOut(
        due=due, position=_position(HandInReview.of(hand), hand.id, mistake.decision)
    )


async def attempt(store: Store, search: Search, player: str, answer: AttemptIn) -> AttemptOut:
    """Grade an answer. Any choice that a review would not blame solves the position."""
    hand = await store.archive.hand(player, answer.hand)
    if hand is None:
        raise not_yours()
    reviewed = HandInReview.of(hand)
    made = reviewed.decision(reviewed.seat, answer.decision)
    cards = from_codes(answer.cards)
    graded = await search(partial(coach.grade, made.view, cards, SEED))
    solved = not graded.lost
    await store.grades.reschedule(
        player, hand.id, answer.decision, partial(next_visit, solved=solved)
    )
    return AttemptOut(
        solved=solved,
        graded=graded_out(answer.decision, graded, reviewed.voice),
        before=codes(made.cards),
    )


def _position(reviewed: HandInReview, hand: str, decision: int) -> PracticePosition:
    made = reviewed.decision(reviewed.seat, decision)
    view, board, names = made.view, made.view.board, reviewed.record.names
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
        rules=board.rules,
        direction=board.direction.value,
        pass_to=LETTERS[view.recipient] if view.must_pass else None,
        cards=codes(view.hand),
        legal=codes(view.legal),
        refusal=None if bar is None else explain_bar(bar, board),
        received=codes(view.received),
        steps=steps_of(reviewed.record)[: made.play or 0],
        hearts_broken=board.hearts_broken,
        memory=coach_notes(view, names).memory,
    )
