"""What the Learn and Puzzles pages are sent."""

from collections.abc import Sequence
from random import Random

from hearts.coach.themes import Theme
from hearts.learn import collection, course
from hearts.learn.puzzle import Puzzle
from hearts.learn.rating import Rating
from hearts.messages import Voice
from hearts.rules.cards import codes
from hearts.rules.seats import Seat
from hearts.store import Answer
from hearts.wire.learn import (
    ChapterLine,
    ChapterOut,
    CourseOut,
    NextPuzzleOut,
    PuzzleOut,
    RatingOut,
    StepOut,
    ThemeOut,
    scene_out,
)

VOICE = Voice(Seat.S)
"""Every chapter and rated puzzle is played from the South."""


def contents(answers: Sequence[Answer]) -> CourseOut:
    lines = [
        ChapterLine(
            theme=theme,
            title=VOICE(theme.label),
            summary=VOICE(course.chapters()[theme].texts["summary"]),
            solved=solved,
            positions=positions,
        )
        for theme, (solved, positions) in course.progress(answers).items()
    ]
    unfinished = (line.theme for line in lines if line.solved < line.positions)
    return CourseOut(chapters=lines, next=next(unfinished, None))


def chapter(theme: Theme, answers: Sequence[Answer]) -> ChapterOut:
    found, later = course.chapters()[theme], list(Theme)[list(Theme).index(theme) + 1 :]
    solved = {answer.id for answer in answers}
    return ChapterOut(
        theme=theme,
        title=VOICE(theme.label),
        idea=VOICE(found.texts["idea"]),
        worth=VOICE(found.worth),
        unless=VOICE(found.texts["unless"]),
        habit=VOICE(theme.habit),
        example=[
            StepOut(
                scene=scene_out(one.view, VOICE), text=VOICE(one.text), choice=codes(one.choice)
            )
            for one in found.steps
        ],
        positions=list(map(_puzzle_out, found.positions)),
        solved=[one.id for one in found.positions if one.id in solved],
        following=theme_out(later[0]) if later else None,
    )


def rated(player: str, answers: Sequence[Answer], theme: Theme | None) -> PuzzleOut:
    """The same puzzle until it is answered, so that loading the page again skips nothing."""
    return _puzzle_out(collection.next_puzzle(answers, theme, Random(f"{player} {len(answers)}")))


def puzzles(puzzle: PuzzleOut | None, answers: Sequence[Answer], due: int) -> NextPuzzleOut:
    themes = list(map(theme_out, Theme))
    return NextPuzzleOut(puzzle=puzzle, rating=rating_out(answers), due=due, themes=themes)


def theme_out(theme: Theme) -> ThemeOut:
    return ThemeOut(theme=theme, title=VOICE(theme.label))


def rating_out(answers: Sequence[Answer]) -> RatingOut:
    return RatingOut.model_validate(Rating(answers), from_attributes=True)


def _puzzle_out(puzzle: Puzzle) -> PuzzleOut:
    return PuzzleOut(id=puzzle.id, scene=scene_out(puzzle.view, VOICE), given=codes(puzzle.given))
