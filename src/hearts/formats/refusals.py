"""Refusals of what no game could lead to, worded for someone looking at their file."""

from hearts.formats.fields import listed
from hearts.messages import Message, say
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
            say("file-pass-but-rules-passing", direction=board.direction, passing=rules.passing),
        )
    for seat, score in zip(SEATS, board.scores, strict=True):
        if score == rules.target and rules.exact_target != "ends":
            raise IllegalError(
                "bad-score",
                say(
                    "file-total-on-target", seat=seat.name, score=str(score), way=rules.exact_target
                ),
            )
        if score >= rules.target and not playing_on(board.scores, rules):
            raise IllegalError(
                "game-over",
                say(
                    "file-scores-gives-so-game",
                    seat=seat.name,
                    score=str(score),
                    target=str(rules.target),
                ),
            )
        if score < 0 and not rules.minus_points:
            raise IllegalError(
                "bad-score",
                say("file-scores-gives-but-these", seat=seat.name, score=str(score)),
            )


def check_passed(direction: Direction, dealt: Hand, passed: Hand, field: str) -> None:
    if passed and direction is Direction.NONE:
        raise IllegalError("no-pass", say("file-pass-none-so-must", field=field))
    if stray := passed - dealt:
        raise IllegalError(
            "not-held", say("file-which-seat-was-not", field=field, cards=listed(stray))
        )


def check_received(direction: Direction, dealt: Hand, received: Hand, field: str) -> None:
    check_passed(direction, received, received, field)
    if own := received & dealt:
        raise IllegalError(
            "received-own-card",
            say("file-which-receiving-seat-was", field=field, cards=listed(own)),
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
        code, why = "played-twice", say("because-played", trick=first)
    elif fault is Fault.DENIED:
        code, why = (
            "revoke",
            say("because-denied", seat=seat.name, denial=_denial(board, seat, card)),
        )
    else:
        why = {
            Fault.PASSED_ELSEWHERE: say("because-passed", seat=view.recipient.name),
            Fault.NOT_HELD: say("because-not-held")
            if view.must_play
            else say("because-held", seat=view.seat.name),
            Bar.OPENING_LEAD: say("because-opening-lead"),
            Bar.FOLLOW_SUIT: say("because-follow-suit", cards=listed(view.legal)),
            Bar.FIRST_TRICK: say("because-first-trick"),
            Bar.HEARTS_UNBROKEN: say("because-hearts-unbroken"),
        }[fault]
    trick = len(board.tricks) + 1
    return IllegalError(
        code, say("file-refused-play", trick=trick, seat=seat.name, card=card.code, because=why)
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
            problem = say(
                "file-no-deal-passed", card=card.code, seat=view.recipient.name, denial=denial
            )
        else:
            problem = say("file-no-deal-homeless", card=card.code)
    else:
        cards = NO_CARDS.union(*(possible[seat] for seat in group))
        problem = say(
            "file-no-deal-too-few",
            seats=tuple(say("file-seat", seat=seat.name) for seat in group),
            wanted=sum(map(board.cards_left, group)),
            count=len(cards),
            cards=listed(cards),
        )
    raise IllegalError("no-possible-deal", problem)


def _denial(board: Board, seat: Seat, card: Card) -> Message:
    """How a seat showed that it does not hold this card."""
    denial = board.denying(seat, card)[0]
    trick, played = denial.place // 4 + 1, denial.card.code
    if denial.void is not None:
        return say("denial-void", suit=denial.void, trick=trick, card=played)
    if trick == 1:
        return say("denial-first-trick", card=played)
    return say("denial-early-heart", card=played, trick=trick)
