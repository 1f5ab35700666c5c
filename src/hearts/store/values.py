"""What goes into the store and comes out of it. Times are seconds since 1970."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

Json: TypeAlias = Mapping[str, Any]
Kind: TypeAlias = Literal["solo", "friends", "practice", "duplicate", "real"]


@dataclass(frozen=True, slots=True)
class Player:
    """An anonymous identity. The id is not a credential; only a secret proves who someone is."""

    id: str


@dataclass(frozen=True, slots=True)
class Room:
    """A room as last saved. `sequence` counts its appends, from 1 for its creation."""

    id: str
    kind: Kind
    code: str
    sequence: int
    checkpoint: int
    summary: Json
    updated_at: float


@dataclass(frozen=True, slots=True)
class Log:
    """A room, with its events in order up to `room.sequence`."""

    room: Room
    events: Sequence[Json]


@dataclass(frozen=True, slots=True)
class FinishedHand:
    """One player's copy of a finished hand. `game` and `number` place it within its room.

    `points` is what `seat` scored. `record` is None when nothing else is known, and `notes`
    holds whatever a review needs beyond it.
    Without an `id` of its own, the hand is filed under `hand_id` of its place.
    """

    player: str
    game: int
    number: int
    seat: str
    record: Json | None
    points: int
    taken_back: bool = False
    notes: Json = field(default_factory=dict)
    id: str | None = None
    set_deal: str | None = None
    """Names a deal that others play too."""
    reply_to: str | None = None
    """The token of the challenge that it answers."""


@dataclass(frozen=True, slots=True)
class FinishedGame:
    """One player's copy of a game's outcome. `scores` are the final totals by seat letter."""

    player: str
    game: int
    seat: str
    won: bool
    scores: Mapping[str, int]
    sheet: Json | None = None
    """`names` by seat, and `totals` after each hand, for a game whose hands may lack records."""


@dataclass(frozen=True, kw_only=True)
class Results:
    """What an append adds to people's histories, and first takes from them.

    Filing a hand or game again corrects the earlier copy. A withdrawn hand, named as (game,
    number), is out of sight until it is filed again, and goes with its room if it never is.
    """

    hands: Sequence[FinishedHand] = ()
    games: Sequence[FinishedGame] = ()
    withdrawn_hands: Sequence[tuple[int, int]] = ()
    withdrawn_games: Sequence[int] = ()


@dataclass(frozen=True)
class Change(Results):
    """Everything that one append saves, all of it or none.

    `summary`, `kind` and `members` stay as they were when None. `members` are the players whose
    home page lists the room. `checkpoint` says that no earlier append is needed to load the room.
    """

    events: Sequence[Json]
    summary: Json | None = None
    kind: Kind | None = None
    members: Collection[str] | None = None
    checkpoint: bool = False


@dataclass(frozen=True, slots=True)
class StoredHand:
    """A filed hand, whole. `grades` is None until it has been graded."""

    player: str
    id: str
    game_id: str
    number: int
    kind: Kind
    seat: str
    record: Json
    notes: Json
    points: int
    taken_back: bool
    finished_at: float
    grades: Json | None
    share_token: str | None
    set_deal: str | None = None
    reply_to: str | None = None
    challenge_token: str | None = None
    par: Json | None = None


@dataclass(frozen=True, slots=True)
class Try:
    """A hand played on a set deal. `par` is None until it is first asked for."""

    id: str
    set_deal: str
    points: int
    par: Json | None


@dataclass(frozen=True, slots=True)
class GradedHand:
    """What a measure of skill needs of a hand."""

    notes: Json
    grades: Json


@dataclass(frozen=True, slots=True)
class HandLine:
    """A filed hand as lists and charts need it.

    `grade_at` is None once it has been graded. `lost` is None before that, and stays so if the
    hand held no choice to grade. One without cards has only its score, and no review.
    """

    id: str
    game_id: str
    number: int
    kind: Kind
    points: int
    taken_back: bool
    finished_at: float
    lost: float | None
    grade_at: float | None
    has_cards: bool


@dataclass(frozen=True, slots=True)
class StoredGame:
    """A filed game."""

    id: str
    kind: Kind
    seat: str
    won: bool
    scores: Mapping[str, int]
    finished_at: float
    sheet: Json | None


@dataclass(frozen=True, slots=True)
class Mistake:
    """A decision worth practising, and the expected points that it lost."""

    hand_id: str
    decision: int
    kind: str
    lost: float


@dataclass(frozen=True, slots=True)
class Answer:
    """The outcome of a rated puzzle or, with no difficulty, of a position in the course."""

    id: str
    theme: str
    solved: bool
    difficulty: int | None
    answered_at: float


@dataclass(frozen=True, slots=True)
class Totals:
    """A player's sums over all their filed games and hands."""

    games: int
    wins: int
    hands: int
    taken_back: int
    points: int
    taken_back_points: int


def game_id(room: str, game: int) -> str:
    """The name under which a game and its hands are filed."""
    return f"{room}-{game}"


def hand_id(room: str, game: int, number: int) -> str:
    """The name of a filed hand. It is the same for everyone at the table."""
    return f"{game_id(room, game)}-{number}"
