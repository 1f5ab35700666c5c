"""What Pydantic must be told to read and write a room's commands and events."""

from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, Field, PlainSerializer, PlainValidator, WrapSerializer

from hearts.formats.codec import CardField, CardSet
from hearts.rooms.rewinding import deck_of, rebuild
from hearts.rules.board import Board
from hearts.rules.deal import Deal
from hearts.rules.house import HouseRules, MoonWay
from hearts.rules.seats import Direction, Scores

BY_NAME = WrapSerializer(lambda value, write: dict(zip(value._fields, write(value), strict=True)))
"""Stores a named tuple as an object, so that it can gain fields."""
Count = Annotated[int, Field(strict=True, ge=0, le=2**31)]


class Strict:
    """For a dataclass that a browser sends: unknown fields are refused."""

    __pydantic_config__: ClassVar[dict[str, Any]] = HouseRules.__pydantic_config__


class _StoredDeal(BaseModel, populate_by_name=True):
    direction: Annotated[Direction, Field(alias="pass")]
    rules: HouseRules
    scores: Scores
    deck: tuple[CardField, ...]
    passed: tuple[CardSet, ...]
    plays: list[CardField]
    moon_choice: MoonWay | None = None


def _write_deal(deal: Deal) -> Any:
    board = deal.board
    return _StoredDeal(
        direction=board.direction,
        rules=board.rules,
        scores=board.scores,
        deck=deck_of(deal),
        passed=deal.passed,
        plays=[card for _, card in board.plays],
        moon_choice=board.moon_choice,
    ).model_dump(mode="json", by_alias=True)


def _read_deal(data: Any) -> Deal:
    kept = _StoredDeal.model_validate(data)
    board = Board(kept.direction, kept.rules, kept.scores, moon_choice=kept.moon_choice)
    return rebuild(board, kept.deck, kept.passed, kept.plays)


DealField = Annotated[Deal, PlainValidator(_read_deal), PlainSerializer(_write_deal)]
