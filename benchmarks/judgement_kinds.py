"""Kinds of position that computers are known to get wrong, and fresh examples of each.

The labels are model-labelled, by rule: each rule gives the cards that a sensible player might
play, or nothing if the position is not of its kind.
"""

import random
from collections.abc import Callable, Iterator
from itertools import count

from hearts.rules.board import Board
from hearts.rules.cards import (
    DECK,
    HEARTS,
    NO_CARDS,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    SUIT_CARDS,
    Card,
    Hand,
    Suit,
)
from hearts.rules.deal import Deal
from hearts.rules.house import STANDARD
from hearts.rules.seats import SEATS, Seat
from hearts.rules.trick import Trick
from hearts.rules.view import SeatView

_QUEEN = frozenset({QUEEN_OF_SPADES})
_HEARTS_WORTH_AVOIDING = 4
_RETRIES = 20


def _drop_the_queen(view: SeatView, trick: Trick) -> Hand:
    """Spades are led and the king or ace is down, so the queen can go for nothing."""
    return _losers(view, trick) & _QUEEN if trick.suit is Suit.SPADES else NO_CARDS


def _duck_the_queen(view: SeatView, trick: Trick) -> Hand:
    """Last to play to a trick with the queen on it."""
    last = len(trick.cards) == 3
    return _losers(view, trick) if last and QUEEN_OF_SPADES in trick.cards else NO_CARDS


def _duck_the_queen_early(view: SeatView, trick: Trick) -> Hand:
    """The queen is winning the trick, and others have yet to play."""
    early = len(trick.cards) < 3
    return _losers(view, trick) if early and trick.best == QUEEN_OF_SPADES else NO_CARDS


def _keep_own_queen(view: SeatView, trick: Trick) -> Hand:
    """Last to play to a spade trick that one's own queen would win."""
    wins = trick.suit is Suit.SPADES and QUEEN_OF_SPADES not in _losers(view, trick)
    return view.legal - _QUEEN if wins and len(trick.cards) == 3 else NO_CARDS


def _no_dead_suit_lead(view: SeatView, trick: Trick) -> Hand:
    """On lead with a sure loser, a suit that nobody else holds, and hearts to be thrown on it."""
    hidden = view.hidden
    if trick.cards or QUEEN_OF_SPADES in view.hand or len(hidden & HEARTS) < _HEARTS_WORTH_AVOIDING:
        return NO_CARDS
    live = frozenset(card for card in view.legal if hidden & SUIT_CARDS[card.suit])
    return live if any(card < min(hidden & SUIT_CARDS[card.suit]) for card in live) else NO_CARDS


def _stop_the_moon(view: SeatView, trick: Trick) -> Hand:
    """Last to play to the trick that would complete another seat's moon, and able to win it."""
    pile = view.board.taken[trick.winner]
    completes = QUEEN_OF_SPADES in pile and PENALTY_CARDS - pile <= set(trick.cards)
    if len(trick.cards) < 3 or not completes or not view.board.points_remain:
        return NO_CARDS
    return frozenset(card for card in view.legal if card.suit is trick.suit) - _losers(view, trick)


def _losers(view: SeatView, trick: Trick) -> Hand:
    best = trick.best
    return frozenset(
        card for card in view.legal if best is not None and (card.suit != best.suit or card < best)
    )


_MOON_KIND = "stop-the-moon"
KINDS: dict[str, Callable[[SeatView, Trick], Hand]] = {
    "drop-the-queen": _drop_the_queen,
    "duck-the-queen": _duck_the_queen,
    "duck-the-queen-early": _duck_the_queen_early,
    "keep-own-queen": _keep_own_queen,
    "no-dead-suit-lead": _no_dead_suit_lead,
    _MOON_KIND: _stop_the_moon,
}


def accepted(kind: str, view: SeatView) -> Hand:
    """The sensible cards; none unless the position is of this kind and a wrong card is legal."""
    trick = view.board.trick
    # While a moon is possible, taking points can be right.
    if trick is None or (kind != _MOON_KIND and _moon_possible(view.board)):
        return NO_CARDS
    cards = KINDS[kind](view, trick)
    return cards if cards < view.legal else NO_CARDS


def fresh_positions(kind: str, seed: int) -> Iterator[SeatView]:
    """Positions of a kind without end, at most one from each deal of careless play."""
    chance = random.Random(f"{kind} {seed}")
    for number in count():
        shooter = chance.choice(SEATS) if kind == _MOON_KIND else None
        deal = Deal.start(Board(STANDARD.direction(number)), _deck(shooter, chance))
        if view := _first_of_kind(kind, deal, shooter, chance):
            yield view


def _first_of_kind(
    kind: str, deal: Deal, shooter: Seat | None, chance: random.Random
) -> SeatView | None:
    """Play a deal out. When a shooter's moon is spoilt or complete, take some cards back."""
    path, retries = [deal], 0 if shooter is None else _RETRIES
    while True:
        board = (deal := path[-1]).board
        spoilt = shooter is not None and any(
            board.taken[seat] & PENALTY_CARDS for seat in SEATS if seat is not shooter
        )
        if board.points_remain and not spoilt:
            view = deal.view(deal.waiting_for[0])
            if accepted(kind, view):
                return view
            path.append(deal.act(view.seat, _careless(view, shooter, chance)))
        elif retries:
            retries -= 1
            del path[max(1, len(path) - chance.randint(4, 16)) :]
        else:
            return None


def _deck(shooter: Seat | None, chance: random.Random) -> list[Card]:
    """A shuffled deck, in which a shooter tends to get high cards."""
    deck = chance.sample(DECK, len(DECK))
    if shooter is None:
        return deck
    strong = sorted(deck, key=lambda card: chance.gauss(card.rank, 3))[-13:]
    rest = [card for card in deck if card not in strong]
    return rest[: 13 * shooter] + strong + rest[13 * shooter :]


def _moon_possible(board: Board) -> bool:
    return sum(bool(cards & PENALTY_CARDS) for cards in board.taken) < 2


def _careless(view: SeatView, shooter: Seat | None, chance: random.Random) -> list[Card]:
    """Random play. Near-moons are rare in it, so a shooter is often fed."""
    legal, trick = sorted(view.legal), view.board.trick
    if trick is None:
        return chance.sample(legal, 3)
    if view.seat is shooter and not trick.cards and chance.random() < 0.8:
        # Hearts go early, so that the others still have the suit of the last trick with points.
        legal = sorted(view.legal & HEARTS)[-1:] or legal
    elif shooter is not None and trick.cards and chance.random() < 0.8:
        losers = _losers(view, trick)
        if view.seat is shooter:
            legal = sorted(view.legal - losers)[-1:] or sorted(view.legal - PENALTY_CARDS) or legal
        elif trick.winner is shooter:
            legal = sorted(losers & PENALTY_CARDS) or sorted(losers) or legal
        else:
            legal = sorted(losers - PENALTY_CARDS) or legal
    return [chance.choice(legal)]
