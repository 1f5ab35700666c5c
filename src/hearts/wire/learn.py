"""The course and the puzzles. No answer is in a message until the player has given theirs."""

from typing import Annotated

from pydantic import StringConstraints

from hearts.messages import Voice, shown_names
from hearts.rules.cards import JACK_OF_DIAMONDS, PENALTY_CARDS, codes
from hearts.rules.house import HouseRules
from hearts.rules.legality import explain_bar, restriction
from hearts.rules.seats import SEATS
from hearts.rules.trick import Trick
from hearts.rules.view import SeatView
from hearts.wire.base import LETTERS, CardCode, Incoming, Outgoing, SeatLetter
from hearts.wire.coach import MemoryOut, coach_notes
from hearts.wire.review import ChosenCards


class SceneSeat(Outgoing):
    name: str
    count: int
    points: int
    taken: list[CardCode]
    total: int
    voids: list[str]
    """Suit letters."""


class ScenePlay(Outgoing):
    seat: SeatLetter
    card: CardCode | None


class SceneTrick(Outgoing):
    plays: list[ScenePlay]
    winning: SeatLetter


class SceneOut(Outgoing):
    """All that one seat knows."""

    seat: SeatLetter
    seats: dict[SeatLetter, SceneSeat]
    rules: HouseRules
    passing: bool
    pass_to: SeatLetter
    pass_from: SeatLetter
    passed: list[CardCode]
    received: list[CardCode]
    cards: list[CardCode]
    legal: list[CardCode]
    refusal: str | None
    """Why the other cards cannot be played."""
    tricks: list[SceneTrick]
    """The complete ones."""
    trick: SceneTrick | None
    hearts_broken: bool
    memory: MemoryOut


class PuzzleOut(Outgoing):
    id: str
    scene: SceneOut
    given: list[CardCode]
    """Cards of a pass that are picked already."""


class RatingOut(Outgoing):
    value: int
    settled: bool
    tried: int
    solved: int


class ThemeOut(Outgoing):
    theme: str
    title: str


class NextPuzzleOut(Outgoing):
    puzzle: PuzzleOut | None
    """None when the player's own mistakes were asked for, and none is due."""
    rating: RatingOut
    due: int
    """How many of the player's own mistakes wait."""
    themes: list[ThemeOut]


class AnswerIn(Incoming):
    id: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.-]{1,100}$")]
    cards: ChosenCards


class OwnMistake(Outgoing):
    hand: str
    decision: int
    chosen: list[CardCode]


class AnswerOut(Outgoing):
    solved: bool
    comment: str
    """On the cards chosen."""
    best: list[CardCode]
    advice: str
    lost: float
    idea: ThemeOut | None
    rating: RatingOut | None
    """If this answer counted toward it."""
    own: OwnMistake | None


class ChapterLine(ThemeOut):
    summary: str
    solved: int
    positions: int


class CourseOut(Outgoing):
    chapters: list[ChapterLine]
    next: str | None
    """The first chapter not finished."""


class StepOut(Outgoing):
    scene: SceneOut
    text: str
    choice: list[CardCode]


class ChapterOut(ThemeOut):
    idea: str
    worth: str
    unless: str
    habit: str
    example: list[StepOut]
    positions: list[PuzzleOut]
    solved: list[str]
    following: ThemeOut | None


def scene_out(view: SeatView, voice: Voice) -> SceneOut:
    board = view.board
    names = shown_names(voice.names or [seat.compass for seat in SEATS])
    bar = restriction(board, view.hand)[1] if view.must_play else None
    counted = PENALTY_CARDS | {JACK_OF_DIAMONDS} if board.rules.jack_of_diamonds else PENALTY_CARDS
    return SceneOut(
        seat=LETTERS[view.seat],
        seats={
            LETTERS[seat]: SceneSeat(
                name=names[seat],
                count=board.cards_left(seat),
                points=board.points[seat],
                taken=codes(board.taken[seat] & counted),
                total=board.scores[seat],
                voids=[suit.letter for suit in board.voids(seat)],
            )
            for seat in SEATS
        },
        rules=board.rules,
        passing=not board.opened,
        pass_to=LETTERS[view.recipient],
        pass_from=LETTERS[view.giver],
        passed=codes(view.passed),
        received=codes(view.received),
        cards=codes(view.hand),
        legal=codes(view.legal),
        refusal=None if bar is None else voice(explain_bar(bar, board)),
        tricks=list(map(_trick, board.tricks)),
        trick=_trick(board.trick) if board.trick and board.trick.cards else None,
        hearts_broken=board.hearts_broken,
        memory=coach_notes(view, names).memory,
    )


def _trick(trick: Trick) -> SceneTrick:
    plays = [
        ScenePlay(seat=LETTERS[trick.leader.after(at)], card=None if card is None else card.code)
        for at, card in enumerate(trick.cards)
    ]
    return SceneTrick(plays=plays, winning=LETTERS[trick.winner])
