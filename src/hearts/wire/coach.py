"""What the coach sends to a browser."""

from typing import Literal

from hearts import coach
from hearts.rules.cards import Suit, codes
from hearts.rules.seats import SEATS
from hearts.rules.view import SeatView
from hearts.wire.base import CardCode, Outgoing

GradeName = Literal["best", "fine", "inaccuracy", "mistake", "blunder"]


class LessonOut(Outgoing):
    """A rule, told with the cards on the table."""

    id: str
    title: str
    text: str
    at: int
    """How many cards of the deal must be on show first."""
    at_end: bool
    """It belongs with the deal's scores."""


class AlertOut(Outgoing):
    """Something the coach says unasked."""

    kind: Literal["moon-threat", "moon-chance", "game-may-end"]
    text: str
    cards: list[CardCode]


class RivalOut(Outgoing):
    """What is known of another seat's cards."""

    name: str
    voids: list[str]
    """Suit letters."""
    queen: float | None
    """The chance that it holds the queen, while she is out."""


class MemoryOut(Outgoing):
    """The memory panel."""

    out: dict[str, list[CardCode]]
    """By suit letter, the cards in other hands, highest first."""
    rivals: list[RivalOut]
    """Clockwise from the player's left."""
    passed: list[CardCode]
    passed_to: str | None
    queen: str
    unseen: int


class CoachNotes(Outgoing):
    """What the coach offers unasked. Alerts and memory hold once `at` cards are on show."""

    at: int
    lessons: list[LessonOut]
    alerts: list[AlertOut]
    memory: MemoryOut


class NumbersOut(Outgoing):
    """An option's expected score for the hand, and its chances."""

    points: float
    error: float
    behind: float
    queen: float
    trick: float | None
    moon: float


class VerdictOut(Outgoing):
    """The coach's opinion of one pass, or of one card and any equivalent to it."""

    cards: list[CardCode]
    reason: str
    grade: GradeName | None
    lost: float
    warn: bool
    numbers: NumbersOut | None


class AdviceOut(Outgoing):
    """A recommendation. The first option holds the choice and the reason for it."""

    passing: bool
    forced: bool
    choice: list[CardCode]
    headline: str
    aside: str | None
    doubt: str | None
    options: list[VerdictOut]


def coach_notes(view: SeatView, names: coach.Names) -> CoachNotes:
    notes = coach.notes(view, names)
    memory = notes.memory
    chances = memory.queen_chances
    rivals = [view.seat.after(steps) for steps in range(1, len(SEATS))]
    return CoachNotes(
        at=notes.at,
        lessons=[
            LessonOut(id=one.id, title=one.title, text=one.text, at=one.at, at_end=one.at_end)
            for one in notes.lessons
        ],
        alerts=[
            AlertOut(kind=alert.kind, text=alert.reason.text, cards=codes(alert.cards))
            for alert in notes.alerts
        ],
        memory=MemoryOut(
            out={suit.letter: [card.code for card in memory.out[suit]] for suit in Suit},
            rivals=[
                RivalOut(
                    name=names[seat],
                    voids=[suit.letter for suit in memory.voids[seat]],
                    queen=None if chances is None else round(chances[seat], 2),
                )
                for seat in rivals
            ],
            passed=codes(memory.passed),
            passed_to=None if memory.passed_to is None else names[memory.passed_to],
            queen=memory.queen,
            unseen=memory.unseen,
        ),
    )


def advice_out(advice: coach.Advice) -> AdviceOut:
    return AdviceOut(
        passing=advice.passing,
        forced=advice.forced,
        choice=codes(advice.choice),
        headline=advice.headline,
        aside=None if advice.aside is None else advice.aside.text,
        doubt=advice.doubt,
        options=[
            VerdictOut(
                cards=codes(option.cards),
                reason=option.reason.text,
                grade=None if option.grade is None else option.grade.value,
                lost=round(option.lost, 2),
                warn=option.warn,
                numbers=None if option.numbers is None else _numbers_out(option.numbers),
            )
            for option in advice.options
        ],
    )


def _numbers_out(numbers: coach.Numbers) -> NumbersOut:
    return NumbersOut(
        points=round(numbers.points, 2),
        error=round(numbers.error, 2),
        behind=round(numbers.behind, 2),
        queen=round(numbers.queen, 2),
        trick=None if numbers.trick is None else round(numbers.trick, 2),
        moon=round(numbers.moon, 2),
    )
