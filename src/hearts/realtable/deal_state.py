"""What follows from a deal's entries: a seat's view, what is asked next, and what does not hold."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import cast

from hearts.messages import Message, say
from hearts.realtable import objections, scores
from hearts.realtable.contradiction import Contradiction, Fix
from hearts.realtable.entries import ME, Entries, Part
from hearts.realtable.scores import Result
from hearts.rules.board import Board, Denial
from hearts.rules.errors import IllegalError
from hearts.rules.faults import play_fault
from hearts.rules.knowledge import possible_takers
from hearts.rules.legality import Bar
from hearts.rules.scoring import JACK_POINTS, penalty
from hearts.rules.seats import NO_SCORES, SEATS, Scores, Seat
from hearts.rules.view import SeatView


class Stage(StrEnum):
    """What the player is asked for. The first four are the `Part` that the next card joins."""

    DEALT = "dealt"
    PASSED = "passed"
    RECEIVED = "received"
    PLAYS = "plays"
    LEADER = "leader"
    TAKER = "taker"
    SCORES = "scores"
    MOON = "moon"
    DONE = "done"


@dataclass(frozen=True, slots=True)
class DealState:
    stage: Stage
    view: SeatView | None = None
    """As far as the entries hold, so some deal always fits it. It has no game score."""
    problem: Contradiction | None = None
    """The first entry that does not hold. Later ones are kept, but are not in `view`."""
    doubt: Contradiction | None = None
    """Something that holds, but is more likely a slip."""
    takers: tuple[Seat, ...] = ()
    """At `Stage.TAKER`, who may have won the trick in progress in `view`."""
    misplays: frozenset[int] = frozenset()
    """The places of the plays that are taken to have broken a rule."""
    result: Result | None = None
    """Known from the moment no points remain, which may be before `Stage.DONE`."""

    @property
    def over(self) -> bool:
        """Whether no more cards are to be entered, and the result is known."""
        return self.stage in (Stage.MOON, Stage.DONE)

    @property
    def current(self) -> bool:
        """Whether `view` takes in every entry of a deal that is still going on."""
        return self.problem is None and self.stage in (Stage.PASSED, Stage.RECEIVED, Stage.PLAYS)


@lru_cache(maxsize=512)
def deal_state(entries: Entries) -> DealState:
    """Any entries have a state."""
    if entries.thrown_in:
        return DealState(Stage.DONE, result=Result(NO_SCORES))
    state = _follow_cards(entries)
    if entries.scores is not None:
        state = _with_typed(state, entries.scores, entries)
    result = state.result if state.stage is Stage.DONE else None
    if result and result.shooter is not None and entries.rules.moon == "choose" and not result.way:
        return replace(state, stage=Stage.MOON)
    return state


def _with_typed(state: DealState, typed: Scores, entries: Entries) -> DealState:
    retype = (Fix(say("fix-change-the-scores"), "scores"),)
    try:
        result = scores.from_typed(typed, entries.rules, entries.moon)
    except IllegalError as error:
        problem = Contradiction((cast("Message", error.said),), None, retype)
        return replace(state, stage=Stage.SCORES, problem=problem, result=None)
    seen = None if state.problem else _unlike_the_cards(state, result)
    doubt = Contradiction((seen,), None, retype) if seen else None
    return DealState(Stage.DONE, state.view, None, doubt, (), state.misplays, result)


def lay_out(entries: Entries) -> Board:
    """Every play entered, given to a seat by turn, whether it holds or not."""
    board = Board(entries.direction, entries.rules)
    leader = entries.first_leader
    if leader is None:
        return board
    board = board.open(leader)
    for place, card in enumerate(entries.plays):
        board = board.play(card, taker=entries.takers[place // 4] if place % 4 == 3 else None)
    return board


def _follow_cards(entries: Entries) -> DealState:
    stage = Stage(entries.open_part.value)
    problem = objections.in_own_cards(entries)
    if problem or stage is Stage.DEALT:
        return DealState(stage, problem=problem)
    view = SeatView(ME, Board(entries.direction, entries.rules), frozenset(entries.dealt))
    if stage is Stage.PASSED:
        return DealState(stage, view)
    if entries.exchanged:
        view = replace(view, passed=frozenset(entries.passed))
    if stage is Stage.RECEIVED:
        return DealState(stage, view)
    if entries.exchanged:
        view = replace(view, received=frozenset(entries.received))
    leader = entries.first_leader
    if leader is None:
        return DealState(Stage.LEADER, view)
    if problem := objections.in_leader(entries):
        return DealState(stage, view, problem)

    view = replace(view, board=view.board.open(leader))
    misplays: frozenset[int] = frozenset()
    # Each acceptance excuses one more play or forgets the pass, so this ends.
    while True:
        state = _follow(view, entries, misplays)
        acceptance = state.problem.acceptance if state.problem else None
        if acceptance is None or acceptance.card not in entries.accepted:
            return state
        misplays |= acceptance.misplays
        if acceptance.forgets_pass:
            view = SeatView(ME, view.board, entries.held)


def _follow(view: SeatView, entries: Entries, excused: frozenset[int]) -> DealState:
    """Play the entries on the opening view, up to the first that does not hold."""
    misplays = set(excused)
    problem = None
    takers: tuple[Seat, ...] = ()
    for place, card in enumerate(entries.plays):
        board = view.board
        if card is None and view.must_play:
            problem = objections.own_card_unseen(entries, place)
            break
        fault = None if card is None else play_fault(view, card)
        if card is not None and fault and not (place in misplays and isinstance(fault, Bar)):
            problem = objections.in_play(fault, view, entries, place, card)
            break
        if card in entries.accepted and _far_fetched(board.play(card), since=place):
            misplays.add(place)
        after = replace(view, board=board.play(card, misplay=place in misplays))
        if card is not None and (problem := objections.in_count(after, entries, place, card)):
            break
        if place % 4 == 3:
            trick, stated = after.board.tricks[-1], entries.takers[place // 4]
            possible = possible_takers(after, trick)
            if stated is None and len(possible) > 1:
                takers = possible
                break
            if stated is not None and possible != (stated,):
                if stated not in possible and trick.plays[-1][1] not in entries.accepted:
                    problem = objections.wrong_taker(trick, stated, place)
                    break
                after = replace(
                    view, board=board.play(card, misplay=place in misplays, taker=stated)
                )
        view = after

    followed = 4 * len(view.board.tricks) + len(view.board.trick.cards if view.board.trick else ())
    kept = frozenset(place for place in misplays if place < followed)
    if problem or takers:
        return DealState(Stage.TAKER if takers else Stage.PLAYS, view, problem, None, takers, kept)
    result = scores.from_cards(view, entries.moon)
    if followed == Part.PLAYS.size or (result and entries.ended):
        stage = Stage.DONE if result else Stage.SCORES
        return DealState(stage, view, misplays=kept, result=result)
    fresh = _far_fetched(view.board, since=followed - 4)
    doubt = objections.unlikely(fresh[-1]) if fresh else None
    return DealState(Stage.PLAYS, view, None, doubt, (), kept, result)


def _far_fetched(board: Board, since: int) -> list[Denial]:
    """The other players' early hearts and first-trick points, from this place on."""
    recent = (each for each in board.denials if each.place >= since and each.seat is not ME)
    return [each for each in recent if each.void is None]


def _unlike_the_cards(state: DealState, typed: Result) -> Message | None:
    """A way in which typed scores go against the cards entered."""
    if state.view is None:
        return None
    if (seen_all := scores.from_cards(state.view, typed.way)) is not None:
        return None if seen_all.scores == typed.scores else say("objection-scores-differ")
    board = state.view.board
    for seat in SEATS:
        seen = penalty(board.taken[seat])
        most = typed.scores[seat] - JACK_POINTS * board.rules.jack_of_diamonds
        most = max(most, 0) if typed.shooter is None else 0
        if seat is not typed.shooter and seen > most:
            return say("objection-scores-too-low", seat=seat, points=seen)
    return None
