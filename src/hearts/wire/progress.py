"""A player's history and their progress."""

from hearts.wire.base import LevelName, Outgoing, SeatLetter
from hearts.wire.review import (
    GradedOut,
    HandLink,
    KindName,
)


class Habit(Outgoing):
    """A kind of mistake, and how often it was made lately."""

    theme: str
    label: str
    tip: str
    count: int
    lost: float


class LossPoint(Outgoing):
    """A graded hand on the chart."""

    at: float
    lost: float
    average: float
    """Over this hand and the few before it."""


class Standing(Outgoing):
    """A range on the ladder, from 0 (beginner) to 3 (expert). Play as a whole has no `theme`."""

    theme: str | None
    label: str | None
    low: float
    likely: float
    high: float


class SkillOut(Outgoing):
    """Strength, from the unaided `choices` of the latest `hands`."""

    hands: int
    choices: int
    aided: int
    unrecorded: int
    """More hands, left out because nothing says whether the player had help in them."""
    wanted: int
    """How many more choices there must be for a range to be shown."""
    overall: Standing | None
    themes: list[Standing]
    """The weakest first."""
    ready_for: LevelName | None


class ProgressOut(Outgoing):
    """Hands with a move taken back count in `hands` and `taken_back`, and in no average."""

    games: int
    wins: int
    hands: int
    taken_back: int
    points_per_hand: float | None
    lost_per_hand: float | None
    losses: list[LossPoint]
    """Oldest first."""
    averaged_over: int
    habits: list[Habit]
    """Commonest first."""
    ungraded: int
    to_practise: int
    skill: SkillOut


class HistoryHand(Outgoing):
    id: str
    number: int
    points: int
    taken_back: bool
    lost: float | None
    has_cards: bool
    """If not, only its score was kept, and it has no review."""


class GameResult(Outgoing):
    won: bool
    place: int
    total: int


class HistoryGame(Outgoing):
    """A game's hands, newest first. A long game may continue on the next page."""

    id: str
    kind: KindName
    at: float
    result: GameResult | None
    hands: list[HistoryHand]


class HistoryOut(Outgoing):
    games: list[HistoryGame]
    next: int | None
    """What to `skip` for the next page."""


class TotalsPoint(Outgoing):
    hands: int
    """How many had been played."""
    totals: dict[SeatLetter, int]


class KeyDecisionOut(Outgoing):
    hand: str
    text: str
    graded: GradedOut


class WorkOn(Outgoing):
    """One thing to work on. A game with no slip has no `label`."""

    label: str | None
    text: str


class GameSummaryOut(Outgoing):
    """A game as a whole. The decisions and the advice are final once `ungraded` is 0."""

    id: str
    kind: KindName
    seat: SeatLetter
    names: dict[SeatLetter, str]
    result: str
    remarks: str
    """What house rules did to the totals."""
    totals: list[TotalsPoint]
    """In order. Hands that left no record may be missing."""
    hands: list[HandLink]
    ungraded: int
    decisions: list[KeyDecisionOut]
    work_on: WorkOn
    to_practise: int
