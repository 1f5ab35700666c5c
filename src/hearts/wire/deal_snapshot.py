"""The cards in a snapshot. Nothing here is given more than the board or one seat's view."""

from functools import cache, lru_cache

from hearts.messages import Voice
from hearts.rooms.view import HandView
from hearts.rules.board import Board
from hearts.rules.cards import codes
from hearts.rules.legality import explain_bar, restriction
from hearts.rules.recap import PlayRecap, TrickRecap, recap
from hearts.rules.seats import Direction
from hearts.rules.view import SeatView
from hearts.wire.base import LETTERS, by_letter, letter
from hearts.wire.snapshot import CatchUp, HandOut, PlayOut, TrickOut


def tricks_out(board: Board) -> list[TrickOut]:
    return list(map(_trick_out, recap(board)))


def hand_out(hand: HandView) -> HandOut:
    view, in_charge = hand.cards, hand.in_charge
    board = view.board
    held = view.hand if board.opened else view.dealt
    to_act = in_charge and (view.must_play or view.must_pass)
    legal, refusals = held, {}
    if to_act and board.opened:
        legal, bar = restriction(board, held)
        if bar is not None:
            refusals = dict.fromkeys(codes(held - legal), Voice()(explain_bar(bar, board)))
    passing = board.direction is not Direction.NONE
    return HandOut(
        cards=codes(held),
        passed=codes(view.passed),
        received=codes(view.received),
        pass_to=LETTERS[view.recipient] if passing else None,
        pass_from=LETTERS[view.giver] if passing else None,
        decision=hand.decision,
        to_act=to_act,
        legal=codes(legal) if to_act else [],
        refusals=refusals,
        can_finish=in_charge and not board.finished and not board.points_remain,
        can_undo=hand.can_take_back,
    )


def catch_up(view: SeatView) -> CatchUp:
    board = view.board
    return CatchUp(
        passed=codes(view.passed),
        received=codes(view.received),
        points=board.points[view.seat],
        total=board.scores[view.seat],
    )


@lru_cache(maxsize=16_384)
def _trick_out(trick: TrickRecap) -> TrickOut:
    """Kept, since every snapshot of a table tells all its earlier tricks again."""
    return TrickOut(
        plays=list(map(_play_out, trick.plays)),
        winner=letter(trick.winner),
        points=trick.points,
        taken=by_letter(trick.taken),
    )


@cache
def _play_out(play: PlayRecap) -> PlayOut:
    """Shared between snapshots: there are only 1,664 different plays."""
    return PlayOut(
        seat=LETTERS[play.seat],
        card=play.card.code,
        winning=LETTERS[play.winning],
        hearts_broken=play.hearts_broken,
    )
