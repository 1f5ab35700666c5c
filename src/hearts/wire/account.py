"""Moving a player's history from one place to another."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from hearts.wire.base import LETTERS, Incoming, LevelName, Outgoing, SeatLetter

_Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,80}$")]
_Kind = Literal["solo", "friends", "practice", "duplicate", "real"]
_Time = Annotated[float, Field(ge=0, le=2**33)]
_Points = Annotated[int, Field(ge=-(10**5), le=10**5)]
_FOUR = Field(min_length=len(LETTERS), max_length=len(LETTERS))

_MOST = 500


class _Exported(BaseModel):
    """Part of the data export. What is not needed is passed over."""


class ExportedNotes(_Exported):
    model_config = ConfigDict(extra="allow")

    covered: list[int] = []
    aided: list[int] = []
    computers: dict[SeatLetter, LevelName] = {}


class ExportedScore(_Exported):
    game: _Id
    number: Annotated[int, Field(ge=1, le=10**6)]
    finished_at: _Time
    points: _Points = 0


class ExportedHand(ExportedScore):
    id: _Id | None = None
    kind: _Kind
    taken_back: bool
    record: dict[str, Any]
    notes: ExportedNotes
    set_deal: _Id | None = None


class ExportedSheet(_Exported):
    names: Annotated[list[Annotated[str, StringConstraints(max_length=200)]], _FOUR]
    totals: list[Annotated[list[_Points], _FOUR]]


class ExportedGame(_Exported):
    id: _Id
    kind: _Kind
    seat: SeatLetter
    won: bool
    scores: Annotated[dict[SeatLetter, _Points], _FOUR]
    finished_at: _Time
    sheet: ExportedSheet | None = None


class ExportedAnswer(_Exported):
    id: _Id
    theme: _Id
    solved: bool
    difficulty: Annotated[int, Field(ge=0, le=4000)] | None
    answered_at: _Time


class Export(_Exported):
    """All of a data export, or a slice of one."""

    version: Literal[1]
    games: list[ExportedGame] = Field([], max_length=_MOST)
    hands: list[ExportedHand] = Field([], max_length=_MOST)
    scores_only: list[ExportedScore] = Field([], max_length=_MOST)
    answers: list[ExportedAnswer] = Field([], max_length=10 * _MOST)


class ImportedOut(Outgoing):
    hands: int
    """How many were new."""


class UnsentOut(Outgoing):
    """What a device has for its server. Once that is delivered, `through` is the receipt."""

    through: int | None
    export: dict[str, Any]


class Receipt(Incoming):
    through: int


class RealLog(Outgoing):
    """A Real table on its way to a device. It holds nothing that its player did not enter."""

    table: _Id | None
    events: list[dict[str, Any]]
