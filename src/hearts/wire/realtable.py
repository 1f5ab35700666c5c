"""A real table as its player's browser is sent it: whole, in answer to every request."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Literal

from hearts.realtable import ME, Entries, Journal, Row, Spot
from hearts.realtable.contradiction import Action, Contradiction
from hearts.realtable.evening import PLACES
from hearts.realtable.reading import lay_out
from hearts.rules.board import Board
from hearts.rules.cards import Card
from hearts.store import game_id, hand_id
from hearts.wire.base import (
    LETTERS,
    CardCode,
    DirectionName,
    Outgoing,
    SeatLetter,
    by_letter,
    letter,
)
from hearts.wire.coach import CoachNotes, coach_notes
from hearts.wire.options import RuleOptions
from hearts.wire.real_taps import EntrySpot

GAME = 1
"""The number under which its game is filed: a real table's room holds just one."""


class RealEntries(Outgoing):
    """The open deal as entered, including whatever does not hold."""

    direction: DirectionName
    dealt: list[CardCode]
    passed: list[CardCode]
    received: list[CardCode]
    pass_skipped: bool
    leader: SeatLetter | None
    """Who is said to have led, where the player was asked."""
    plays: list[CardCode | None]
    takers: list[SeatLetter | None]
    """For each of the 13 tricks, who is said to have taken it."""
    ahead: list[SeatLetter]
    """For each trick begun, who took it or is winning it."""
    scores: dict[SeatLetter, int] | None


class RealMend(Outgoing):
    """An entry worth a second look. See `hearts.realtable.contradiction.Mend`."""

    label: str
    action: Action
    spot: EntrySpot | None
    card: CardCode | None


class RealPardon(Outgoing):
    """Accepting `card` carries on with the entries as they are."""

    label: str
    card: CardCode


class RealProblem(Outgoing):
    text: str
    spot: EntrySpot | None
    mends: list[RealMend]
    pardon: RealPardon | None


class RealTakerQuestion(Outgoing):
    """Who took this trick, counted from 0?"""

    trick: int
    seats: list[SeatLetter]


class RealRow(Outgoing):
    """One deal on the score sheet. An unfinished one has no scores."""

    scores: dict[SeatLetter, int] | None
    moon: SeatLetter | None
    review: str | None


class RealTable(Outgoing):
    table: str | None
    """None until the first tap."""
    game: str | None
    """The id under which its hands are filed."""
    names: dict[SeatLetter, str]
    places: dict[SeatLetter, str]
    """The names of seats that have not been named."""
    rules: RuleOptions
    next_direction: DirectionName
    deal: int
    """The open deal, counted from 0."""
    entries: RealEntries
    stage: Literal["dealt", "passed", "received", "leader", "plays", "taker", "scores", "done"]
    problem: RealProblem | None
    """The first entry that does not hold. Advice waits until it is settled."""
    doubt: RealProblem | None
    question: RealTakerQuestion | None
    points: dict[SeatLetter, int]
    """Seen to be taken in the open deal."""
    hearts_broken: bool
    can_end: bool
    """No points are left, so the last tricks need not be entered."""
    carried: dict[SeatLetter, int]
    before: dict[SeatLetter, int]
    totals: dict[SeatLetter, int]
    sheet: list[RealRow]
    winners: list[SeatLetter]
    can_undo: bool
    plain_undos: int
    """How many undos in a row would each take off the last card and nothing else."""
    decision: str | None
    """Names the player's decision, when there is one to advise on."""
    coach: CoachNotes | None
    refused: dict[str, str]
    """Why each tap of the request that was left out was, by its id."""


def real_table(
    journal: Journal,
    table: str | None,
    *,
    decision: str,
    refused: Mapping[str, str],
    coached: bool,
) -> RealTable:
    """`table` is the room in which the journal is saved."""
    evening = journal.evening
    entries, sheet = evening.entries, evening.sheet
    row, board = sheet[evening.opened], lay_out(entries)
    reading, view = row.reading, row.view if row.reading.current else None
    question = None
    if reading.takers and reading.view is not None:
        seats = [LETTERS[seat] for seat in reading.takers]
        question = RealTakerQuestion(trick=len(reading.view.board.tricks), seats=seats)
    return RealTable(
        table=table,
        game=table and game_id(table, GAME),
        names=by_letter(evening.names),
        places=by_letter(PLACES),
        rules=RuleOptions.model_validate(asdict(entries.rules)),
        next_direction=evening.next_direction.value,
        deal=evening.opened,
        entries=_entries_out(entries, board),
        stage=reading.stage.value,
        problem=_problem_out(reading.problem),
        doubt=_problem_out(reading.doubt),
        question=question,
        points=by_letter(board.points),
        hearts_broken=board.hearts_broken,
        can_end=reading.result is not None and row.result is None,
        carried=by_letter(evening.carried),
        before=by_letter(row.before),
        totals=by_letter(sheet[-1].totals),
        sheet=[_row_out(each, table, number) for number, each in enumerate(sheet, 1)],
        winners=[LETTERS[seat] for seat in evening.winners],
        can_undo=journal.can_undo,
        plain_undos=journal.plain_undos,
        decision=decision if view and (view.must_pass or view.board.turn is ME) else None,
        coach=coach_notes(view, evening.names) if view and coached else None,
        refused=dict(refused),
    )


def _entries_out(entries: Entries, board: Board) -> RealEntries:
    return RealEntries(
        direction=entries.direction.value,
        dealt=_in_order(entries.dealt),
        passed=_in_order(entries.passed),
        received=_in_order(entries.received),
        pass_skipped=entries.pass_skipped,
        leader=letter(entries.leader),
        plays=list(map(_code, entries.plays)),
        takers=list(map(letter, entries.takers)),
        ahead=[LETTERS[trick.winner] for trick in board.all_tricks if trick.cards],
        scores=None if entries.scores is None else by_letter(entries.scores),
    )


def _problem_out(problem: Contradiction | None) -> RealProblem | None:
    if problem is None:
        return None
    pardon = problem.pardon
    return RealProblem(
        text=problem.text,
        spot=_spot_out(problem.spot),
        mends=[
            RealMend(
                label=one.label, action=one.action, spot=_spot_out(one.spot), card=_code(one.card)
            )
            for one in problem.mends
        ],
        pardon=None if pardon is None else RealPardon(label=pardon.label, card=pardon.card.code),
    )


def _row_out(row: Row, table: str | None, number: int) -> RealRow:
    result = row.result
    if result is None:
        return RealRow(scores=None, moon=None, review=None)
    review = hand_id(table, GAME, number) if table and row.view else None
    return RealRow(scores=by_letter(result.scores), moon=letter(result.shooter), review=review)


def _spot_out(spot: Spot | None) -> EntrySpot | None:
    return None if spot is None else EntrySpot(part=spot.part.value, place=spot.place)


def _in_order(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def _code(card: Card | None) -> str | None:
    return None if card is None else card.code
