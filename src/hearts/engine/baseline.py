"""A rule-based player: what a careful person does after a few evenings of Hearts.

It never searches and never aims for the moon. It is the fixed yardstick for the trained engine.
"""

from functools import partial

from hearts.rules.cards import (
    HEARTS,
    JACK_OF_DIAMONDS,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    SUIT_CARDS,
    Card,
    Hand,
    Suit,
)
from hearts.rules.legality import PASS_SIZE
from hearts.rules.scoring import penalty
from hearts.rules.seats import SEATS, Seat
from hearts.rules.trick import Trick
from hearts.rules.view import SeatView

_SPADES = SUIT_CARDS[Suit.SPADES]
_QUEEN_CATCHERS = frozenset(card for card in _SPADES if card > QUEEN_OF_SPADES)
_LOW_SPADES = _SPADES - _QUEEN_CATCHERS - {QUEEN_OF_SPADES}
_SAFE_GUARDS = 4
"""Low spades enough to outlast the others' attempts to flush the queen."""
_MOON_ALARM = 18
"""Points in one pile, and none elsewhere, at which the moon is worth stopping."""


def choose(view: SeatView) -> tuple[Card, ...]:
    """Three cards to pass, or one to play. The same view always gives the same choice."""
    trick = view.board.trick
    if trick is None:
        return _pass(view)
    legal = view.legal
    if len(legal) == 1:
        return tuple(legal)
    if trick.suit is None:
        return (_lead(view, legal),)
    if legal <= SUIT_CARDS[trick.suit]:
        return (_follow(view, legal, trick),)
    return (_discard(view, legal, trick),)


def _pass(view: SeatView) -> tuple[Card, ...]:
    hand = view.dealt
    for _ in range(PASS_SIZE):
        hand -= {max(sorted(hand), key=partial(_danger, view, hand))}
    return tuple(sorted(view.dealt - hand))


def _danger(view: SeatView, hand: Hand, card: Card) -> float:
    """How much the seat would like to be rid of a card."""
    queen_live = QUEEN_OF_SPADES not in view.board.played
    if queen_live and card in _SPADES:
        if card in _LOW_SPADES:
            return card.rank - 20
        guarded = len(hand & _LOW_SPADES) >= _SAFE_GUARDS
        return 5 if guarded else 40 + (card == QUEEN_OF_SPADES)
    if view.board.rules.jack_of_diamonds and card == JACK_OF_DIAMONDS:
        return -10
    suit = hand & SUIT_CARDS[card.suit]
    low_guards = sum(other.rank <= 6 for other in suit if other < card)
    short = max(0, 4 - len(suit))
    return card.rank - 1.5 * low_guards + (2 if card in HEARTS else 1.5 * short)


def _lead(view: SeatView, legal: Hand) -> Card:
    hand, hidden, board = view.hand, view.hidden, view.board
    others = [seat for seat in SEATS if seat is not view.seat]

    def risk(card: Card) -> float:
        out = hidden & SUIT_CARDS[card.suit]
        if not out:
            return 100 + 13 * (card == QUEEN_OF_SPADES)
        lower = sum(other < card for other in out)
        if card == QUEEN_OF_SPADES:
            return 90 if lower else -10
        if card in _QUEEN_CATCHERS and QUEEN_OF_SPADES in hidden:
            return 80
        if card in _SPADES and QUEEN_OF_SPADES in hidden and not hand & _QUEEN_CATCHERS:
            return -card.rank / 14
        voids = sum(card.suit in board.voids(seat) for seat in others)
        stakes = 1 + voids * (3 if QUEEN_OF_SPADES in hidden else 1) + 2 * (card in HEARTS)
        spends_guard = card in _SPADES and bool(hand & (_SPADES - _LOW_SPADES))
        spends_guard &= QUEEN_OF_SPADES not in board.played
        length = len(hand & SUIT_CARDS[card.suit])
        return 4 * stakes * lower / len(out) + 3 * spends_guard + length / 4

    return min(sorted(legal), key=risk)


def _follow(view: SeatView, legal: Hand, trick: Trick) -> Card:
    best = trick.best
    losing = frozenset(card for card in legal if best is not None and card < best)
    winning = legal - losing
    on_table = frozenset(card for _, card in trick.plays)
    last = len(trick.cards) == 3
    harmless = winning - {QUEEN_OF_SPADES}

    if _moon_threat(view) is trick.winner and on_table & PENALTY_CARDS and harmless:
        outstanding = (view.hidden | view.hand) & PENALTY_CARDS
        if QUEEN_OF_SPADES not in on_table or not outstanding:
            return max(harmless)
    if QUEEN_OF_SPADES in losing:
        return QUEEN_OF_SPADES
    if view.board.rules.jack_of_diamonds and QUEEN_OF_SPADES not in on_table:
        if JACK_OF_DIAMONDS in on_table and harmless:
            return max(harmless)
        if JACK_OF_DIAMONDS in winning and last:
            return JACK_OF_DIAMONDS
        losing = losing - {JACK_OF_DIAMONDS} or losing
    free = not on_table & PENALTY_CARDS and (last or not view.board.tricks)
    if free and harmless:
        return max(harmless)
    if losing:
        return max(losing)
    if last:
        return max(harmless or winning)
    return min(harmless or winning)


def _discard(view: SeatView, legal: Hand, trick: Trick) -> Card:
    if _moon_threat(view) is trick.winner:
        legal = legal - PENALTY_CARDS or legal
    if QUEEN_OF_SPADES in legal:
        return QUEEN_OF_SPADES
    return max(sorted(legal), key=partial(_danger, view, view.hand))


def _moon_threat(view: SeatView) -> Seat | None:
    """The other seat, if any, that has taken many points while nobody else has one."""
    points = [penalty(cards) for cards in view.board.taken]
    most = max(points)
    seat = SEATS[points.index(most)]
    return seat if most == sum(points) >= _MOON_ALARM and seat is not view.seat else None
