"""The course and the puzzles."""

from hearts.api.call import Call
from hearts.api.routing import Router
from hearts.coach.themes import Theme
from hearts.learn import answering, mistakes, pages
from hearts.messages import say
from hearts.rules.cards import from_codes
from hearts.rules.errors import IllegalError
from hearts.wire.learn import AnswerIn, AnswerOut, ChapterOut, CourseOut, NextPuzzleOut

router = Router("/api")

_OWN = "mine"


@router.get("/learn")
async def contents(call: Call) -> CourseOut:
    return pages.contents(await call.store.answers.of(call.reader))


@router.get("/learn/{theme}")
async def chapter(call: Call, theme: str) -> ChapterOut:
    return pages.chapter(_theme(theme), await call.store.answers.of(call.reader))


@router.get("/puzzles")
async def next_puzzle(call: Call, theme: str = "") -> NextPuzzleOut:
    """`theme` is one of the course's, or "mine" for the player's own mistakes, or none for all."""
    answers = await call.store.answers.of(call.reader)
    mistake, due = await call.store.grades.to_practise(call.reader)
    if theme == _OWN:
        puzzle = await mistakes.as_puzzle(call.store, call.reader, mistake) if mistake else None
    else:
        puzzle = pages.rated(call.reader, answers, _theme(theme) if theme else None)
    return pages.puzzles(puzzle, answers, due)


@router.post("/puzzles", limit="hints")
async def answer(call: Call, given: AnswerIn) -> AnswerOut:
    store, search, cards = call.store, call.search.queued, from_codes(given.cards)
    if own := mistakes.NAME.fullmatch(given.id):
        return await mistakes.answer(store, search, call.reader, own, cards)
    return await answering.answer(store, search, call.player, given.id, cards)


def _theme(name: str) -> Theme:
    if name not in list(Theme):
        raise IllegalError("no-theme", say("refusal-there-no-such-chapter"))
    return Theme(name)
