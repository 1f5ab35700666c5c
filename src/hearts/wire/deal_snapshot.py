"""The cards in a snapshot. Nothing here is given more than the board or one seat's view."""

from functools import cache, lru_cache

from hearts.rules import scoring
from hearts.rules.board import Board
from hearts.rules.cards import QUEEN_OF_SPADES, Card, Suit, codes
from hearts.rules.house import HouseRules
from hearts.rules.legality import explain_bar, restriction
from hearts.rules.seats import Direction
from hearts.rules.view import SeatView
from hearts.wire.base import LETTERS, by_letter
from hearts.wire.requests import DecisionKey
from hearts.wire.snapshot import CatchUp, HandOut, PlayOut, TrickOut


def tricks_out(board: Board) -> list[TrickOut]:
    """Every trick with a card on it. All of the board's cards must have been seen."""
    worth = _worth(board.rules)
    queen_breaks = board.rules.queen_breaks_hearts
    tricks, taken, broken = [], [0, 0, 0, 0], False
    for trick in board.all_tricks:
        plays, points, best, winning = [], 0, None, 0
        for seat, card in enumerate(trick.cards, trick.leader):
            if card is None:
                continue
            if best is None or (card.suit is best.suit and card > best):
                best, winning = card, seat % 4
            broken = (
                broken or card.suit is Suit.HEARTS or (queen_breaks and card == QUEEN_OF_SPADES)
            )
            points += worth.get(card, 0)
            plays.append(_play_out(seat % 4, card, winning, broken))
        if not plays:
            continue
        winner = None
        if trick.complete:
            winner = LETTERS[winning]
            taken[winning] += points
        tricks.append(TrickOut(plays=plays, winner=winner, points=points, taken=by_letter(taken)))
    return tricks


def hand_out(view: SeatView, decision: DecisionKey, *, in_charge: bool, can_undo: bool) -> HandOut:
    """A seat's own cards. It can act only while its person is `in_charge`, not a computer."""
    board = view.board
    held = view.hand if board.opened else view.dealt
    to_act = in_charge and (view.must_play or view.must_pass)
    legal, refusals = held, {}
    if to_act and board.opened:
        legal, bar = restriction(board, held)
        if bar is not None:
            refusals = dict.fromkeys(codes(held - legal), explain_bar(bar, board))
    passing = board.direction is not Direction.NONE
    return HandOut(
        cards=codes(held),
        passed=codes(view.passed),
        received=codes(view.received),
        pass_to=LETTERS[view.recipient] if passing else None,
        pass_from=LETTERS[view.giver] if passing else None,
        decision=decision,
        to_act=to_act,
        legal=codes(legal) if to_act else [],
        refusals=refusals,
        can_finish=in_charge and not board.finished and not board.points_remain,
        can_undo=can_undo,
    )


def catch_up(view: SeatView) -> CatchUp:
    board = view.board
    return CatchUp(
        passed=codes(view.passed),
        received=codes(view.received),
        points=board.points[view.seat],
        total=board.scores[view.seat],
    )


@cache
def _play_out(seat: int, card: Card, winning: int, broken: bool) -> PlayOut:
    """Shared between snapshots: there are only 1,664 different plays."""
    return PlayOut(
        seat=LETTERS[seat], card=card.code, winning=LETTERS[winning], hearts_broken=broken
    )


@lru_cache(maxsize=64)
def _worth(rules: HouseRules) -> dict[Card, int]:
    singles = {card: frozenset({card}) for card in scoring.scoring_cards(rules)}
    return {card: scoring.penalty(one) + scoring.bonus(one, rules) for card, one in singles.items()}
