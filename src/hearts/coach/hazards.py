"""A player's rules of thumb about a hand: its dangerous cards, its exits and its short suit."""

from collections.abc import Collection
from functools import lru_cache
from itertools import islice
from operator import lt

from hearts.coach.situation import CATCHERS, GUARDS, JACK, QUEEN, Cards, Situation
from hearts.rules.cards import HEARTS, TWO_OF_CLUBS, Card, Suit

WELL_GUARDED = 4
"""Spades are seldom led this often, so a top spade with so many beside it is not forced out."""
_ROUNDS = 3
"""Nor is any other suit often led more than this."""


def cover(now: Situation, card: Card, spent: Collection[Card] = ()) -> int:
    """How many low cards protect this one: each can duck a card that it would beat."""
    beats = now.below(card)
    lows = (low for low in now.own[card.suit] if low not in spent and now.is_low(low))
    return min(beats, sum(now.below(low) < beats for low in lows))


def rounds(now: Situation, suit: Suit) -> int:
    """The most times that the seat could have to follow to a suit, counting this trick."""
    return len(now.out[suit]) + (now.led is suit and bool(now.legal))


def sheltered(now: Situation, suit: Suit) -> bool:
    """Whether the seat could duck every card still out in a suit, even if they came one by one."""
    own, out = now.own[suit], now.out[suit]
    facing = [now.best] if now.legal and now.best is not None and now.led is suit else []
    to_spare = len(own) > len(out) and all(map(lt, own[1:], out))
    return to_spare or all(map(lt, own, sorted([*out, *facing])))


def risk(now: Situation, card: Card) -> float:
    """How badly the seat wants to be rid of a card. Only the order means anything."""
    if card == QUEEN:
        return 4.0
    if now.queen_out and card in CATCHERS:
        return 3.0 * 0.6 ** len(now.guards)
    out = len(now.out[card.suit])
    if not out or sheltered(now, card.suit):
        return 0.0
    if card in GUARDS and (now.queen_out or QUEEN in now.hand):
        return 0.0
    return now.below(card) / out * (1.3 if card in HEARTS else 1) * 0.7 ** cover(now, card)


def exposed(now: Situation, card: Card) -> bool:
    """Whether a high card has too few low ones beside it to keep it from having to win."""
    if now.queen_out and card in CATCHERS:
        return len(now.guards) < min(WELL_GUARDED, rounds(now, card.suit))
    return cover(now, card) < min(_ROUNDS, -(-len(now.out[card.suit]) // 2), now.below(card))


def is_danger(now: Situation, card: Card) -> bool:
    """Whether a card is high enough to be forced to win. In a thin suit, halfway is enough."""
    high = now.is_high(card) or 0 < now.below(card) == now.above(card) <= 2
    return high and risk(now, card) > 0 and not (card == JACK and now.jack_live)


@lru_cache(maxsize=4)
def dangers(now: Situation) -> Cards:
    """The highest card of each suit, where it is a danger; worst first.

    The queen has a plan of her own, and a single high club goes free on the first trick.
    """
    free = now.clean_trick and len(now.hand) == 13 and TWO_OF_CLUBS not in now.hand
    found = []
    for suit in Suit:
        wanted = 1 + (free and suit is Suit.CLUBS)
        high = (card for card in reversed(now.own[suit]) if card != QUEEN and is_danger(now, card))
        if len(top := list(islice(high, wanted))) == wanted:
            found.append(top[0])
    return tuple(sorted(found, key=lambda card: (risk(now, card), card), reverse=True))


def is_exit(now: Situation, card: Card) -> bool:
    """Whether leading it would almost surely lose the trick."""
    if card == QUEEN or (card == JACK and now.jack_live):
        return False
    above, below = now.above(card), now.below(card)
    return above > 0 if below == 0 else below == 1 and above >= 4


def exits(now: Situation) -> Cards:
    """The cards that could be led to lose the lead, surest first."""
    barred = HEARTS if not now.board.hearts_broken else frozenset()
    if QUEEN in now.hand or (now.queen_out and now.catchers):
        barred |= GUARDS
    found = (card for card in now.hand - barred if is_exit(now, card))
    return tuple(sorted(found, key=lambda card: (now.below(card), -now.above(card), card)))


def can_empty(now: Situation, suit: Suit) -> bool:
    """Whether the seat could run out of a suit while the others still have some to lead."""
    held = len(now.own[suit])
    return held <= _ROUNDS and len(now.out[suit]) > 2 * held + 1


def stopper(now: Situation) -> Card | None:
    """The own heart that has enough lower ones beside it to outlast every higher one out."""
    hearts = now.own[Suit.HEARTS]
    if not hearts or not now.below(hearts[-1]):
        return None
    return hearts[-1] if now.above(hearts[-1]) < len(hearts) else None
