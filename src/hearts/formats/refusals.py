"""Refusals of what no game could lead to, worded for someone looking at their file."""

from hearts.formats.fields import listed
from hearts.rules.board import Board
from hearts.rules.cards import NO_CARDS, Card, Hand
from hearts.rules.errors import IllegalError
from hearts.rules.faults import Fault, play_fault
from hearts.rules.knowledge import may_hold, overfull
from hearts.rules.legality import Bar
from hearts.rules.scoring import playing_on
from hearts.rules.seats import SEATS, Direction, Seat
from hearts.rules.view import SeatView


def check_setting(board: Board) -> None:
    """The pass direction and the scores must fit the house rules."""
    rules = board.rules
    if rules.passing != "rotate" and board.direction != rules.passing:
        raise IllegalError(
            "bad-direction",
            f'"pass" is {board.direction}, but "rules.passing" says it is always {rules.passing}.',
        )
    for seat, score in zip(SEATS, board.scores, strict=True):
        if score == rules.target and rules.exact_target != "ends":
            raise IllegalError(
                "bad-score",
                f'"scores" gives {seat.name} {score}, but "rules.exact_target"'
                f" {rules.exact_target} a total that lands on the target.",
            )
        if score >= rules.target and not playing_on(board.scores, rules):
            raise IllegalError(
                "game-over",
                f'"scores" gives {seat.name} {score}, so the game to {rules.target} is over.'
                ' For a longer game set "rules.target".',
            )
        if score < 0 and not rules.minus_points:
            raise IllegalError(
                "bad-score",
                f'"scores" gives {seat.name} {score}, but these rules have no minus points.',
            )


def check_passed(direction: Direction, dealt: Hand, passed: Hand, field: str) -> None:
    if passed and direction is Direction.NONE:
        raise IllegalError("no-pass", f'"pass" is none, so "{field}" must be empty.')
    if stray := passed - dealt:
        raise IllegalError(
            "not-held", f'"{field}" has {listed(stray)}, which that seat was not dealt.'
        )


def check_received(direction: Direction, dealt: Hand, received: Hand, field: str) -> None:
    check_passed(direction, received, received, field)
    if own := received & dealt:
        raise IllegalError(
            "received-own-card",
            f'"{field}" has {listed(own)}, which the receiving seat was dealt itself.',
        )


def check_play(view: SeatView, card: Card, *, misplay: bool = False) -> None:
    """The next play, by any seat, as far as the viewing seat can judge it."""
    fault = play_fault(view, card)
    if fault and not (misplay and (fault is Fault.DENIED or isinstance(fault, Bar))):
        raise refused_play(view, card, fault)


def refused_play(view: SeatView, card: Card, fault: Fault | Bar) -> IllegalError:
    board, seat = view.board, view.board.turn
    assert seat is not None
    code = fault.value if isinstance(fault, Bar) else "not-held"
    if fault is Fault.PLAYED_TWICE:
        first = next(n for n, trick in enumerate(board.all_tricks, 1) if card in trick.cards)
        code, why = "played-twice", f"it was already played in trick {first}"
    elif fault is Fault.DENIED:
        code, why = "revoke", f"{seat.name} {_denial(board, seat, card)}"
    else:
        why = {
            Fault.PASSED_ELSEWHERE: f"it was passed to {view.recipient.name}",
            Fault.NOT_HELD: "does not hold it" if view.must_play else f"{view.seat.name} holds it",
            Bar.OPENING_LEAD: "the first trick starts with 2C",
            Bar.FOLLOW_SUIT: f"must follow suit with {listed(view.legal)}",
            Bar.FIRST_TRICK: "hearts and QS are barred on the first trick",
            Bar.HEARTS_UNBROKEN: "hearts are not broken, so one cannot be led",
        }[fault]
    trick = len(board.tricks) + 1
    return IllegalError(
        code, f'In "plays", trick {trick}: {seat.name} plays {card.code}, but {why}.'
    )


def check_some_deal_fits(view: SeatView) -> None:
    """The hidden cards must fit into the other three hands, given the voids and the pass."""
    group = overfull(view)
    if not group:
        return
    board, possible = view.board, may_hold(view)
    if homeless := view.hidden.difference(*possible):
        card = min(homeless)
        if card in view.passed:
            denial = _denial(board, view.recipient, card)
            why = f"it was passed to {view.recipient.name}, who {denial}"
        else:
            why = "every other seat has shown that it does not"
        problem = f"nobody can hold {card.code}: {why}"
    else:
        cards = NO_CARDS.union(*(possible[seat] for seat in group))
        problem = (
            f"{' and '.join(seat.name for seat in group)} must still hold"
            f" {sum(map(board.cards_left, group))} cards, but the suits not followed and the pass"
            f" leave only {len(cards)}" + (f" ({listed(cards)})" if cards else "")
        )
    raise IllegalError("no-possible-deal", f'No deal fits "plays": {problem}.')


def _denial(board: Board, seat: Seat, card: Card) -> str:
    """How a seat showed that it does not hold this card."""
    denial = board.denying(seat, card)[0]
    trick, played = denial.place // 4 + 1, denial.card.code
    if denial.void is not None:
        return f"did not follow {denial.void.plural} in trick {trick}, playing {played}"
    if trick == 1:
        return (
            f"played {played} on the first trick, which is legal only with nothing but point cards"
        )
    early = f"led {played} in trick {trick} before hearts were broken"
    return f"{early}, which is legal only with nothing but hearts"
