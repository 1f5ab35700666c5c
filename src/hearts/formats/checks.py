"""Refusals of what no game could lead to, worded for someone looking at their file."""

from hearts.formats.fields import listed
from hearts.rules.board import Board
from hearts.rules.cards import HEARTS, NO_CARDS, PENALTY_CARDS, TWO_OF_CLUBS, Card, Hand
from hearts.rules.errors import IllegalError
from hearts.rules.knowledge import may_hold, overfull
from hearts.rules.legality import Bar, in_doubt, restriction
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


def check_known_play(board: Board, hand: Hand, card: Card, *, misplay: bool = False) -> None:
    """The next play, by a seat whose hand is known."""
    _check_unplayed(board, card)
    if card not in hand:
        raise _refusal("not-held", board, card, "but does not hold it")
    allowed, bar = restriction(board, hand)
    if bar is None or card in allowed or misplay or in_doubt(bar, board):
        return
    reasons = {
        Bar.OPENING_LEAD: "but the first trick starts with 2C",
        Bar.FOLLOW_SUIT: f"but must follow suit with {listed(allowed)}",
        Bar.FIRST_TRICK: "but hearts and QS are barred on the first trick",
        Bar.HEARTS_UNBROKEN: "but hearts are not broken, so one cannot be led",
    }
    raise _refusal(bar.value, board, card, reasons[bar])


def check_seen_play(view: SeatView, card: Card, *, misplay: bool = False) -> None:
    """The next play, by any seat, as far as the viewing seat can judge it."""
    board, seat = view.board, view.board.turn
    if not board.played and not board.unseen and card != TWO_OF_CLUBS and not misplay:
        raise _refusal("opening-lead", board, card, "but the first trick starts with 2C")
    if seat is None or seat is view.seat:
        check_known_play(board, view.hand, card, misplay=misplay)
        return
    _check_unplayed(board, card)
    if card in view.hand:
        raise _refusal("not-held", board, card, f"but {view.seat.name} holds it")
    if card in view.passed and seat is not view.recipient:
        raise _refusal("not-held", board, card, f"but it was passed to {view.recipient.name}")
    if card in board.ruled_out[seat] and not misplay:
        raise _refusal("revoke", board, card, f"but {_earlier_denial(board, seat, card)}")


def check_some_deal_fits(view: SeatView) -> None:
    """The hidden cards must fit into the other three hands, given the voids and the pass."""
    group = overfull(view)
    if not group:
        return
    board, possible = view.board, may_hold(view)
    if homeless := view.hidden.difference(*possible):
        card = min(homeless)
        if card in view.passed:
            why = f"it was passed to {view.recipient.name}, who"
            why += _earlier_denial(board, view.recipient, card).removeprefix(view.recipient.name)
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


def _check_unplayed(board: Board, card: Card) -> None:
    if card in board.played:
        number = next(n for n, trick in enumerate(board.all_tricks, 1) if card in trick.cards)
        raise _refusal("played-twice", board, card, f"but it was already played in trick {number}")


def _earlier_denial(board: Board, seat: Seat, card: Card) -> str:
    """The play by which a seat showed that it does not hold this card."""
    hearts_led = ""
    for number, trick in enumerate(board.all_tricks, 1):
        for player, played in trick.plays:
            if player is not seat:
                continue
            if trick.suit is card.suit and played.suit is not card.suit:
                return (
                    f"{seat.name} did not follow {card.suit.plural} in trick {number},"
                    f" playing {played.code}"
                )
            if player is trick.leader and played in HEARTS and not hearts_led:
                hearts_led = (
                    f"{seat.name} led {played.code} in trick {number} before hearts were broken,"
                    " which is legal only with nothing but hearts"
                )
    for player, played in board.all_tricks[0].plays:
        if player is seat and played in PENALTY_CARDS and card not in PENALTY_CARDS:
            return (
                f"{seat.name} played {played.code} on the first trick,"
                " which is legal only with nothing but point cards"
            )
    return hearts_led


def _refusal(code: str, board: Board, card: Card, why: str) -> IllegalError:
    seat = "nobody" if board.turn is None else board.turn.name
    number = len(board.tricks) + 1
    return IllegalError(code, f'In "plays", trick {number}: {seat} plays {card.code}, {why}.')
