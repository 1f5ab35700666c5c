"""The review of a finished deal. A decision is its card's place among the plays; the pass is -1."""

from typing import Annotated, Any, Literal

from pydantic import Field

from hearts import coach
from hearts.messages import Voice
from hearts.rules.cards import codes
from hearts.wire.base import CardCode, DirectionName, Incoming, Outgoing, SeatLetter
from hearts.wire.coach import GradeName

PASS_DECISION = -1

DecisionPlace = Annotated[int, Field(strict=True, ge=PASS_DECISION, le=51)]
HandName = Annotated[str, Field(max_length=100)]
ChosenCards = Annotated[list[CardCode], Field(min_length=1, max_length=3)]
KindName = Literal["solo", "friends", "real", "practice", "duplicate"]


class OwnHand(Incoming):
    """A hand in the player's history."""

    kind: Literal["own"]
    id: HandName


class SharedHand(Incoming):
    """A hand that someone shared by link."""

    kind: Literal["shared"]
    token: HandName


class UploadedHand(Incoming):
    """A record from a file. The server keeps nothing of it."""

    kind: Literal["file"]
    record: dict[str, Any]
    seat: SeatLetter | None


class AboutHand(Incoming):
    source: Annotated[OwnHand | SharedHand | UploadedHand, Field(discriminator="kind")]


class AboutDecision(AboutHand):
    decision: DecisionPlace


class AboutSeat(AboutDecision):
    seat: SeatLetter


class AboutChoice(AboutDecision):
    cards: ChosenCards


class ReviewSeat(Outgoing):
    """One seat's part in the deal. Whatever was never seen is left out of its cards."""

    name: str
    computer: bool
    askable: bool
    """Whether the reader may ask why it made a choice."""
    dealt: list[CardCode]
    passed: list[CardCode]
    pass_to: SeatLetter
    received: list[CardCode]
    held: list[CardCode]
    """When play began."""
    before: int
    """The game's total before this deal."""
    score: int


class ReviewStep(Outgoing):
    """One card, and how things stood once it was played."""

    seat: SeatLetter
    card: CardCode | None
    misplay: bool
    """It broke a rule at a physical table, and was let stand."""
    winning: SeatLetter
    points: dict[SeatLetter, int]


class HandLink(Outgoing):
    id: str
    number: int


class Filing(Outgoing):
    """Where a hand stands in its owner's history."""

    number: int
    kind: KindName
    game: str
    table: str | None
    """The room that it was played in, while the player still has a place there."""
    hands: list[HandLink]
    """Every hand that the player finished in the same game."""
    shared: bool
    challenged: bool
    has_par: bool


class ReviewOut(Outgoing):
    """A finished deal with its cards face up."""

    seat: SeatLetter
    direction: DirectionName
    seats: dict[SeatLetter, ReviewSeat]
    steps: list[ReviewStep]
    moon: SeatLetter | None
    partial: bool
    """Only one seat's cards are known, so there is no replay."""
    all_known: bool
    """All four hands are known, so another choice can be played out."""
    taken_back: bool
    covered: list[int]
    """The seat's decisions that the player did not make in this deal."""
    aided: list[int]
    """Those that they made with help."""
    record: dict[str, Any]
    filing: Filing | None
    """Only for the hand's owner."""


class GradedOut(Outgoing):
    """The coach's verdict on one decision."""

    decision: int
    trick: int
    """1 to 13; the pass is 0."""
    chosen: list[CardCode]
    best: list[CardCode]
    forced: bool
    grade: GradeName
    lost: float
    mistake: str | None
    comment: str
    advice: str
    expected: float
    expected_best: float


class StoryOut(Outgoing):
    """How the result came about."""

    text: str
    trick: int | None
    """Where the hand turned."""
    last_chance: int | None
    """The last decision at which the seat could have stopped a moon, with `stopper`."""
    stopper: CardCode | None


class GradesOut(Outgoing):
    """One seat's grades."""

    story: StoryOut
    decisions: list[GradedOut]
    lost: float
    lesson: str
    key: int | None
    """The decision that the lesson is about."""


class GradingOut(Outgoing):
    """One line of the stream that reports on grading. The last has `grades`."""

    done: int
    total: int
    grades: GradesOut | None


class WhyOut(Outgoing):
    text: str


class WhatIfOut(Outgoing):
    """The same deal after another choice."""

    text: str
    line: ReviewOut


class OpenedFile(Outgoing):
    """The records in an uploaded file, checked and in standard spelling."""

    records: list[dict[str, Any]]


def graded_out(decision: int, graded: coach.Graded, voice: Voice) -> GradedOut:
    return GradedOut(
        decision=decision,
        trick=graded.trick,
        chosen=codes(graded.chosen),
        best=codes(graded.best),
        forced=graded.forced,
        grade=graded.grade.value,
        lost=round(graded.lost, 2),
        mistake=None if graded.mistake is None else graded.mistake.value,
        comment=voice(graded.comment),
        advice=voice(graded.advice),
        expected=round(graded.expected, 2),
        expected_best=round(graded.expected_best, 2),
    )
