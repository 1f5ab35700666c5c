"""A position that a player sets up to ask the coach about. The browser holds all of it."""

from typing import Annotated, Literal

from pydantic import Field

from hearts.realtable import Stage
from hearts.realtable.set_up import SetUp
from hearts.rules.cards import codes, from_codes
from hearts.rules.house import HouseRules
from hearts.rules.seats import SEATS, Direction, Seat
from hearts.wire.base import (
    LETTERS,
    CardCode,
    DirectionName,
    Incoming,
    Outgoing,
    SeatLetter,
    by_letter,
    letter,
)

_Total = Annotated[int, Field(strict=True, ge=-9999, le=9999)]


class Draft(Incoming):
    """See `SetUp`. It goes both ways."""

    seat: SeatLetter
    direction: DirectionName
    rules: HouseRules
    scores: Annotated[list[_Total], Field(min_length=4, max_length=4)]
    cards: Annotated[list[CardCode], Field(max_length=13 + 3 + 3 + 52)]
    leader: SeatLetter | None


class PastedPosition(Incoming):
    text: Annotated[str, Field(max_length=10_000)]
    plays: Annotated[str, Field(max_length=2_000)]


class AboutDraft(Incoming):
    draft: Draft


class SetUpPlay(Outgoing):
    seat: SeatLetter
    card: CardCode


class SetUpOut(Outgoing):
    """How far a draft has got, and what may come next."""

    draft: Draft
    stage: Literal["dealt", "passed", "received", "leader", "plays", "done"]
    names: dict[SeatLetter, str]
    possible: list[CardCode]
    chosen: list[CardCode]
    """So far, of the cards dealt, passed or received."""
    hand: list[CardCode]
    played: list[CardCode]
    trick: list[SetUpPlay]
    """The one in progress, or else the last."""
    winning: SeatLetter | None
    trick_number: int
    turn: SeatLetter | None
    points: dict[SeatLetter, int]
    can_ask: bool


def to_set_up(draft: Draft) -> SetUp:
    return SetUp(
        Seat[draft.seat],
        Direction(draft.direction),
        draft.rules,
        tuple(draft.scores),
        from_codes(draft.cards),
        None if draft.leader is None else Seat[draft.leader],
    )


def set_up_out(set_up: SetUp) -> SetUpOut:
    """Raises `IllegalError` for a position that no game could lead to."""
    state, entries = set_up.state, set_up.entries
    board = state.view.board if state.view else None
    trick = next((one for one in reversed(board.all_tricks) if one.cards), None) if board else None
    own = {
        Stage.DEALT: entries.dealt,
        Stage.PASSED: entries.passed,
        Stage.RECEIVED: entries.received,
    }
    return SetUpOut(
        draft=Draft(
            seat=LETTERS[set_up.seat],
            direction=set_up.direction.value,
            rules=set_up.rules,
            scores=list(set_up.scores),
            cards=[card.code for card in set_up.cards],
            leader=letter(set_up.leader),
        ),
        stage=state.stage.value,  # type: ignore[arg-type]  # With every card seen, no other arises.
        names=by_letter(set_up.names),
        possible=codes(set_up.possible),
        chosen=codes(own.get(state.stage, ())),
        hand=codes(entries.held - board.played if board else entries.dealt),
        played=codes(board.played if board else ()),
        trick=[SetUpPlay(seat=LETTERS[by], card=card.code) for by, card in trick.plays]
        if trick
        else [],
        winning=letter(trick.winner if trick else None),
        trick_number=len(board.tricks) + 1 if board else 1,
        turn=letter(board.turn if board else None),
        points=by_letter(board.points if board else [0 for _ in SEATS]),
        can_ask=set_up.question is not None,
    )
