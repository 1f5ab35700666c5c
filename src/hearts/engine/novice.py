"""The habits of someone who knows the rules and little else.

It passes its highest cards whatever the suit, cashes aces early, spends its low cards first and is
left with the high ones, counts nothing, and never sees a moon coming.
"""

from hearts.rules.cards import HEARTS, PENALTY_CARDS, QUEEN_OF_SPADES, Card
from hearts.rules.legality import PASS_SIZE
from hearts.rules.view import SeatView

_EARLY_TRICKS = 4


def _height(card: Card) -> tuple[int, int]:
    return card.rank, card.suit


def choose(view: SeatView) -> tuple[Card, ...]:
    legal, trick = view.legal, view.board.trick
    if trick is None:
        return tuple(sorted(sorted(legal, key=_height)[-PASS_SIZE:]))
    plain = legal - {QUEEN_OF_SPADES} or legal
    best = trick.best
    if best is None:
        top = max(plain - HEARTS or plain, key=_height)
        early = len(view.board.tricks) < _EARLY_TRICKS and top.rank >= 13 and top < QUEEN_OF_SPADES
        return (top if early and top not in HEARTS else min(plain, key=_height),)
    if all(card.suit is not best.suit for card in legal):
        return (max(legal & {QUEEN_OF_SPADES} or legal & PENALTY_CARDS or legal, key=_height),)
    if QUEEN_OF_SPADES in legal and best > QUEEN_OF_SPADES:
        return (QUEEN_OF_SPADES,)
    return (min(plain),)
