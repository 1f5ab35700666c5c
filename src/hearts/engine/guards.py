"""Cheap checks that keep the network from blunders which any player would spot."""

from hearts.engine.endgame import near_the_end
from hearts.rules.cards import PENALTY_CARDS, QUEEN_OF_SPADES, SUIT_CARDS, Hand
from hearts.rules.seats import SEATS
from hearts.rules.trick import Trick
from hearts.rules.view import SeatView


def sensible(view: SeatView) -> Hand:
    """The legal cards that are no plain blunder; never none. Equivalent cards fare alike."""
    legal, trick = view.legal, view.board.trick
    if trick is None or len(legal) == 1:
        return legal
    holders = [seat for seat in SEATS if view.board.taken[seat] & PENALTY_CARDS]
    if len(holders) > 1:
        return _with_no_moon(view, trick) or legal
    if holders == [trick.winner] and trick.cards:
        return _stoppers(view, trick) or legal
    return legal


def _raises(view: SeatView, trick: Trick) -> Hand:
    best = trick.best
    if best is None:
        return view.legal
    return frozenset(card for card in view.legal if card.suit is best.suit and card > best)


def _stoppers(view: SeatView, trick: Trick) -> Hand:
    """The cards that take this trick, when it would otherwise complete someone's moon."""
    last_chance = len(trick.cards) == 3 and not (view.hidden | view.hand) & PENALTY_CARDS
    return _raises(view, trick) if last_chance else view.legal


def _with_no_moon(view: SeatView, trick: Trick) -> Hand:
    legal, raises, hidden = view.legal, _raises(view, trick), view.hidden
    if QUEEN_OF_SPADES in trick.cards:
        return legal - raises
    # Near the game's end it matters who gets her, and the network weighs that.
    if QUEEN_OF_SPADES in legal - raises and not near_the_end(view.board):
        return frozenset({QUEEN_OF_SPADES})
    beatable = any(card > QUEEN_OF_SPADES for card in hidden) and len(trick.cards) < 3
    if QUEEN_OF_SPADES in raises and not beatable:
        legal -= {QUEEN_OF_SPADES}
    if trick.cards or view.board.rules.jack_of_diamonds:
        return legal
    # Leading a suit that nobody else has invites three discards.
    return frozenset(card for card in legal if hidden & SUIT_CARDS[card.suit]) or legal
