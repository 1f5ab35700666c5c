"""A real table as its player's browser is sent it: whole, in answer to every request."""

from collections.abc import Mapping

from hearts.formats.codec import CardField, ScoresField, SeatField
from hearts.messages import Voice, shown_names
from hearts.messages.names import PLACES
from hearts.realtable import ME, Journal, Row, Spot, Stage
from hearts.realtable.contradiction import Action, Contradiction
from hearts.realtable.deal_state import lay_out
from hearts.rules.house import HouseRules, MoonWay
from hearts.rules.seats import Direction
from hearts.wire.base import Outgoing, SeatLetter, by_letter
from hearts.wire.coach import CoachNotes, coach_notes


class RealEntries(Outgoing):
    """The open deal as entered, including whatever does not hold."""

    direction: Direction
    dealt: list[CardField]
    passed: list[CardField]
    received: list[CardField]
    pass_skipped: bool
    leader: SeatField | None
    """Who is said to have led, where the player was asked."""
    plays: list[CardField | None]
    takers: list[SeatField | None]
    """For each of the 13 tricks, who is said to have taken it."""
    ahead: list[SeatField]
    """For each trick begun, who took it or is winning it."""
    scores: ScoresField | None


class RealFix(Outgoing):
    """An entry worth a second look. See `hearts.realtable.contradiction.Fix`."""

    label: str
    action: Action
    spot: Spot | None
    card: CardField | None


class RealAcceptance(Outgoing):
    """Accepting `card` carries on with the entries as they are."""

    label: str
    card: CardField


class RealProblem(Outgoing):
    text: str
    spot: Spot | None
    fixes: list[RealFix]
    acceptance: RealAcceptance | None


class RealTakerQuestion(Outgoing):
    """Who took this trick, counted from 0?"""

    trick: int
    seats: list[SeatField]


class RealRow(Outgoing):
    """One deal on the score sheet, with all that the browser needs to add it up again."""

    rules: HouseRules
    direction: Direction
    blank: bool
    ended: bool
    way: MoonWay | None
    """How the shooter wants a moon scored."""
    penalty: ScoresField
    thrown_in: bool
    scores: ScoresField | None
    """None until it is finished, and any shooter has chosen."""
    moon: SeatField | None
    sun: bool
    trickless: list[SeatField]
    totals: ScoresField
    landed: list[SeatField]
    """The seats whose total was cut for landing exactly on the target."""
    winners: list[SeatField]
    """Empty unless the game ends here. Any later rows are the next game's."""
    review: str | None


class RealTable(Outgoing):
    table: str | None
    """None until the first tap."""
    game: str | None
    """The id under which its hands are filed."""
    names: dict[SeatLetter, str]
    places: dict[SeatLetter, str]
    """The names of seats that have not been named."""
    rules: HouseRules
    """The rules from now on."""
    next_direction: Direction
    deal: int
    """The open deal, counted from 0."""
    entries: RealEntries
    stage: Stage
    problem: RealProblem | None
    """The first entry that does not hold. Advice waits until it is settled."""
    doubt: RealProblem | None
    question: RealTakerQuestion | None
    points: ScoresField
    """Seen to be taken in the open deal."""
    hearts_broken: bool
    can_end: bool
    """No points are left, so the last tricks need not be entered."""
    carried: ScoresField
    before: ScoresField
    totals: ScoresField
    sheet: list[RealRow]
    winners: list[SeatField]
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
    *,
    table: str | None = None,
    filed_as: str | None = None,
    reviews: Mapping[int, str] = {},
    refused: Mapping[str, str] = {},
    coached: bool,
) -> RealTable:
    """`table` is the room that holds the journal, and `reviews` are by the deal's number."""
    game = journal.game
    entries, sheet, view = game.entries, game.rows, game.coached_view
    state, board = sheet[game.opened].state, lay_out(entries)
    filed = {number: reviews.get(number) for number in range(1, len(game.sheet) + 1)}
    question = None
    if state.takers and state.view is not None:
        question = RealTakerQuestion(trick=len(state.view.board.tricks), seats=list(state.takers))
    shown = {name: getattr(entries, name) for name in RealEntries.model_fields if name != "ahead"}
    return RealTable(
        table=table,
        game=filed_as,
        names=by_letter(shown_names(game.names)),
        places=by_letter(shown_names(PLACES)),
        rules=game.rules,
        next_direction=game.next_direction,
        deal=game.opened,
        entries=RealEntries(**shown, ahead=[t.winner for t in board.all_tricks if t.cards]),
        stage=state.stage,
        problem=_problem(state.problem, Voice(ME, game.names)),
        doubt=_problem(state.doubt, Voice(ME, game.names)),
        question=question,
        points=board.points,
        hearts_broken=board.hearts_broken,
        can_end=state.stage is Stage.PLAYS and state.result is not None,
        carried=game.carried,
        before=sheet[game.opened].before,
        totals=game.sheet[-1].totals,
        sheet=[_row(each, filed.get(number)) for number, each in enumerate(sheet, 1)],
        winners=list(game.winners),
        can_undo=journal.can_undo,
        plain_undos=journal.plain_undos,
        decision=game.decision,
        coach=coach_notes(view, game.names) if view and coached else None,
        refused=dict(refused),
    )


def _problem(problem: Contradiction | None, voice: Voice) -> RealProblem | None:
    if problem is None:
        return None
    way = problem.acceptance
    return RealProblem(
        text=voice(problem.speech),
        spot=problem.spot,
        fixes=[
            RealFix(label=voice(fix.label), action=fix.action, spot=fix.spot, card=fix.card)
            for fix in problem.fixes
        ],
        acceptance=RealAcceptance(label=voice(way.label), card=way.card) if way else None,
    )


def _row(row: Row, review: str | None) -> RealRow:
    entries, outcome = row.entries, row.state.result if row.state.over else None
    return RealRow(
        rules=entries.rules,
        direction=entries.direction,
        blank=entries.blank,
        ended=entries.ended,
        way=entries.moon,
        penalty=entries.penalty,
        thrown_in=entries.thrown_in,
        scores=row.result.scores if row.result else None,
        moon=outcome.shooter if outcome else None,
        sun=bool(outcome and outcome.sun),
        trickless=list(outcome.trickless if outcome else ()),
        totals=row.totals,
        landed=list(row.landed),
        winners=list(row.winners),
        review=review if row.result and row.state.view else None,
    )
