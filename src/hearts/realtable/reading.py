"""What follows from a deal's entries: a seat's view, what is asked next, and what does not hold."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from hearts.realtable import claims, hand_checks, play_checks, scores
from hearts.realtable.claims import Claim
from hearts.realtable.contradiction import Contradiction, Mend, Names
from hearts.realtable.entries import ME, Entries, Part
from hearts.realtable.scores import Result
from hearts.rules.board import Board
from hearts.rules.errors import IllegalError
from hearts.rules.scoring import JACK_POINTS, penalty
from hearts.rules.seats import SEATS, Seat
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
    DONE = "done"


@dataclass(frozen=True, slots=True)
class Reading:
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
    def current(self) -> bool:
        """Whether `view` takes in every entry of a deal that is still going on."""
        return self.problem is None and self.stage in (Stage.PASSED, Stage.RECEIVED, Stage.PLAYS)


@lru_cache(maxsize=512)
def read(entries: Entries, names: Names) -> Reading:
    """Any entries can be read. `names` are for the wording of contradictions."""
    reading = _read_cards(entries, names)
    if entries.scores is None:
        return reading
    retype = (Mend("Change the scores", "scores"),)
    try:
        result = scores.from_typed(entries.scores, entries.rules)
    except IllegalError as error:
        problem = Contradiction(error.message, None, retype)
        return replace(reading, stage=Stage.SCORES, problem=problem, result=None)
    seen = None if reading.problem else _unlike_the_cards(reading, result, names)
    doubt = Contradiction(f"The typed scores stand, though {seen}.", None, retype) if seen else None
    return Reading(Stage.DONE, reading.view, None, doubt, (), reading.misplays, result)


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


def _read_cards(entries: Entries, names: Names) -> Reading:
    stage = Stage(entries.open_part.value)
    problem = hand_checks.check_own_cards(entries)
    if problem or stage is Stage.DEALT:
        return Reading(stage, problem=problem)
    view = SeatView(ME, Board(entries.direction, entries.rules), frozenset(entries.dealt))
    if stage is Stage.PASSED:
        return Reading(stage, view)
    if entries.exchanged:
        view = replace(view, passed=frozenset(entries.passed))
    if stage is Stage.RECEIVED:
        return Reading(stage, view)
    if entries.exchanged:
        view = replace(view, received=frozenset(entries.received))
    leader = entries.first_leader
    if leader is None:
        return Reading(Stage.LEADER, view)
    if problem := hand_checks.check_leader(entries, names):
        return Reading(stage, view, problem)

    view = replace(view, board=view.board.open(leader))
    misplays: frozenset[int] = frozenset()
    # Each pardon excuses one more play or forgets the pass, so this ends.
    while True:
        reading = _follow(view, entries, misplays, names)
        pardon = reading.problem.pardon if reading.problem else None
        if pardon is None or pardon.card not in entries.accepted:
            return reading
        misplays |= pardon.misplays
        if pardon.forgets_pass:
            view = SeatView(ME, view.board, entries.held)


def _follow(view: SeatView, entries: Entries, excused: frozenset[int], names: Names) -> Reading:
    """Play the entries on the opening view, up to the first that does not hold."""
    made: list[Claim] = []
    misplays = set(excused)
    problem = None
    takers: tuple[Seat, ...] = ()
    for place, card in enumerate(entries.plays):
        board, seat = view.board, view.board.turn
        assert seat is not None
        if problem := play_checks.check_holder(view, entries, seat, place, names):
            break
        if card is not None:
            if problem := claims.check_denied(made, seat, place, card, names):
                break
            claim = claims.claim_of(board, place, card)
            if claim and claim.void is None and card in entries.accepted:
                misplays.add(place)
            if place not in misplays:
                if problem := play_checks.check_legal(view, entries, seat, place, card, names):
                    break
                made += [claim] if claim else []
        after = replace(view, board=board.play(card, misplay=place in misplays))
        if card is not None and (
            problem := claims.check_count(after, entries, made, place, card, names)
        ):
            break
        if place % 4 == 3:
            trick, stated = after.board.tricks[-1], entries.takers[place // 4]
            possible = play_checks.possible_takers(after, trick)
            if stated is None and len(possible) > 1:
                takers = possible
                break
            if stated is not None and possible != (stated,):
                if stated not in possible and trick.plays[-1][1] not in entries.accepted:
                    problem = play_checks.wrong_taker(trick, stated, place, names)
                    break
                after = replace(
                    view, board=board.play(card, misplay=place in misplays, taker=stated)
                )
        view = after

    followed = 4 * len(view.board.tricks) + len(view.board.trick.cards if view.board.trick else ())
    kept = frozenset(place for place in misplays if place < followed)
    if problem or takers:
        return Reading(Stage.TAKER if takers else Stage.PLAYS, view, problem, None, takers, kept)
    result = scores.from_cards(view)
    if followed == Part.PLAYS.size or (result and entries.ended):
        stage = Stage.DONE if result else Stage.SCORES
        return Reading(stage, view, misplays=kept, result=result)
    fresh = [claim for claim in made if claim.void is None and claim.place >= followed - 4]
    doubt = claims.unlikely(fresh[-1], names) if fresh else None
    return Reading(Stage.PLAYS, view, None, doubt, (), kept, result)


def _unlike_the_cards(reading: Reading, typed: Result, names: Names) -> str | None:
    """A way in which typed scores go against the cards entered."""
    if reading.view is None or reading.result == typed:
        return None
    if reading.result is not None:
        return "the cards entered give different ones"
    board = reading.view.board
    for seat in SEATS:
        seen = penalty(board.taken[seat])
        most = typed.scores[seat] - JACK_POINTS * board.rules.jack_of_diamonds
        if seat is not typed.shooter and seen > (most if typed.shooter is None else 0):
            return f"the cards entered give {'you' if seat is ME else names[seat]} at least {seen}"
    return None
