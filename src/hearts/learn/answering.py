"""Judging an answer to a chapter's position or a rated puzzle, and keeping it."""

import time
from collections.abc import Awaitable, Callable
from functools import partial

from hearts.history.grading import Search
from hearts.learn import collection, course
from hearts.learn.pages import VOICE, rating_out, theme_out
from hearts.messages import say
from hearts.rules.cards import Card, codes
from hearts.rules.errors import IllegalError
from hearts.store import Answer, Store
from hearts.wire.learn import AnswerOut


async def answer(
    store: Store,
    search: Search,
    adopt: Callable[[], Awaitable[str]],
    name: str,
    cards: tuple[Card, ...],
) -> AnswerOut:
    """Only the first answer to a rated puzzle counts. A chapter's position counts once solved."""
    puzzle = course.positions().get(name) or collection.puzzles().get(name)
    if puzzle is None:
        raise IllegalError("no-puzzle", say("refusal-there-no-such-puzzle"))
    card = puzzle.card_in(cards)
    advice = await search(partial(puzzle.advice, card))
    solved, rated, rating = card in puzzle.right, puzzle.difficulty is not None, None
    if solved or rated:
        player = await adopt()
        given = Answer(puzzle.id, puzzle.theme, solved, puzzle.difficulty, time.time())
        if await store.answers.add(player, [given]) and rated:
            rating = rating_out(await store.answers.of(player))
    verdict = advice.verdict(cards)
    return AnswerOut(
        solved=solved,
        comment=VOICE(verdict.reason.speech),
        best=codes(puzzle.right | puzzle.given),
        advice=VOICE(advice.speech),
        lost=round(verdict.lost, 1),
        idea=theme_out(puzzle.theme),
        rating=rating,
        own=None,
    )
