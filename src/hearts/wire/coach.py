"""What the coach sends to a browser."""

from collections.abc import Sequence
from typing import Literal

from hearts import coach
from hearts.messages import Voice, shown_name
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


class PlanOut(Outgoing):
    """The plan for the hand."""

    kind: str
    title: str
    text: str
    keep: list[CardCode]
    changed: str | None
    """What has changed it since the player's last decision, or what a hint changes in it."""
    new: bool
    """Whether it replaces the plan of an earlier decision."""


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
    """What the coach offers unasked. It holds once `at` cards are on show."""

    at: int
    plan: PlanOut | None
    alert: str | None
    """About the game's score."""
    lessons: list[LessonOut]
    """The most pressing first."""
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
    gist: str
    """The start of the reason, for when there is no room for all of it."""
    plan: PlanOut | None
    """It replaces the plan in the notes, since a search stands behind it."""
    doubt: str | None
    options: list[VerdictOut]


def coach_notes(view: SeatView, names: Sequence[str]) -> CoachNotes:
    notes, voice = coach.notes(view), Voice(view.seat, names)
    memory = notes.memory
    chances = memory.queen_chances
    rivals = [view.seat.after(steps) for steps in range(1, len(SEATS))]
    return CoachNotes(
        at=notes.at,
        lessons=[
            LessonOut(
                id=one.id,
                title=voice(one.title),
                text=voice(one.text),
            )
            for one in notes.lessons
        ],
        plan=plan_out(notes.plan, voice),
        alert=None if notes.alert is None else voice(notes.alert),
        memory=MemoryOut(
            out={suit.letter: [card.code for card in memory.out[suit]] for suit in Suit},
            rivals=[
                RivalOut(
                    name=shown_name(names[seat], seat),
                    voids=[suit.letter for suit in memory.voids[seat]],
                    queen=None if chances is None else round(chances[seat], 2),
                )
                for seat in rivals
            ],
            passed=codes(memory.passed),
            passed_to=None
            if memory.passed_to is None
            else shown_name(names[memory.passed_to], memory.passed_to),
            queen=voice(memory.queen),
            unseen=memory.unseen,
        ),
    )


def plan_out(plan: coach.Plan | None, voice: Voice) -> PlanOut | None:
    if plan is None:
        return None
    return PlanOut(
        kind=plan.kind.value,
        title=voice(plan.title),
        text=voice(plan.body),
        keep=codes(plan.keep),
        changed=None if plan.change is None else voice(plan.change),
        new=plan.new,
    )


def advice_out(advice: coach.Advice, voice: Voice) -> AdviceOut:
    return AdviceOut(
        passing=advice.passing,
        forced=advice.forced,
        choice=codes(advice.choice),
        headline=voice(advice.headline),
        gist=voice(advice.options[0].reason.speech[0]),
        plan=plan_out(advice.plan, voice),
        doubt=None if advice.doubt is None else voice(advice.doubt),
        options=[
            VerdictOut(
                cards=codes(option.cards),
                reason=voice(option.reason.speech),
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
