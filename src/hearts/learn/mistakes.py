"""A player's own mistakes, set again as puzzles."""

import re
from functools import partial

from hearts import coach
from hearts.history.grading import Search
from hearts.history.hand import SEED, HandInReview, not_yours
from hearts.learn.pages import theme_out
from hearts.rules.cards import Card, codes
from hearts.store import Mistake, Store
from hearts.wire.learn import AnswerOut, OwnMistake, PuzzleOut, scene_out

NAME = re.compile(r"(.+)\.(-1|\d{1,2})")
"""Such a puzzle's id: the hand, and the decision in it."""
WAITS = (10 * 60, 20 * 3600)
"""Seconds until a position returns: after a wrong answer, and after the first right one."""


def next_visit(streak: int, *, solved: bool) -> tuple[int, float | None]:
    """The right answers in a row after an attempt, and the wait for the next; None retires it."""
    streak = streak + 1 if solved else 0
    return streak, WAITS[streak] if streak < len(WAITS) else None


async def as_puzzle(store: Store, player: str, mistake: Mistake) -> PuzzleOut | None:
    hand = await store.archive.hand(player, mistake.hand_id)
    if hand is None:
        return None
    reviewed = HandInReview.of(hand)
    view = reviewed.decision(reviewed.seat, mistake.decision).view
    scene = scene_out(view, reviewed.voice)
    return PuzzleOut(id=f"{hand.id}.{mistake.decision}", scene=scene, given=[])


async def answer(
    store: Store, search: Search, player: str, name: re.Match[str], cards: tuple[Card, ...]
) -> AnswerOut:
    """Grade an answer. Any choice that a review would not blame solves the position."""
    hand, decision = await store.archive.hand(player, name[1]), int(name[2])
    if hand is None:
        raise not_yours()
    reviewed = HandInReview.of(hand)
    made = reviewed.decision(reviewed.seat, decision)
    graded = await search(partial(coach.grade, made.view, cards, SEED))
    solved = not graded.lost
    await store.grades.reschedule(player, hand.id, decision, partial(next_visit, solved=solved))
    return AnswerOut(
        solved=solved,
        comment=reviewed.voice(graded.comment),
        best=codes(graded.best),
        advice=reviewed.voice(graded.advice),
        lost=round(graded.lost, 1),
        idea=theme_out(graded.mistake) if graded.mistake else None,
        rating=None,
        own=OwnMistake(hand=hand.id, decision=decision, chosen=codes(made.cards)),
    )
