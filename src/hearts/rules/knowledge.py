"""What a seat can deduce for certain about where the hidden cards are."""

from itertools import combinations

from hearts.rules.cards import NO_CARDS, TWO_OF_CLUBS, Card, Hand
from hearts.rules.seats import SEATS, Seat
from hearts.rules.trick import Trick
from hearts.rules.view import SeatView


def may_hold(view: SeatView) -> tuple[Hand, ...]:
    """By seat, the hidden cards that voids and the pass leave possible. Own seat: none."""
    board, hidden = view.board, view.hidden

    def possible(seat: Seat) -> Hand:
        if seat is view.seat:
            return NO_CARDS
        cards = hidden - board.ruled_out[seat]
        if board.opened and not board.played and seat is not board.all_tricks[0].leader:
            cards -= {TWO_OF_CLUBS}
        return cards if seat is view.recipient else cards - view.passed

    return tuple(map(possible, SEATS))


def overfull(view: SeatView) -> tuple[Seat, ...]:
    """The smallest group of seats that holds more cards than it possibly can; else empty.

    By Hall's theorem, some deal fits a view in play exactly when there is no such group.
    """
    possible = may_hold(view)
    others = [seat for seat in SEATS if seat is not view.seat]
    for size in (1, 2, 3):
        for group in combinations(others, size):
            cards = NO_CARDS.union(*(possible[seat] for seat in group))
            if len(cards) < sum(map(view.board.cards_left, group)):
                return group
    return ()


def possible_takers(view: SeatView, trick: Trick) -> tuple[Seat, ...]:
    """Who may have won a complete trick, in the order they played. `view` is from just after it."""
    if None not in trick.cards:
        return (trick.winner,)
    lead, best, possible = trick.cards[0], trick.best, may_hold(view)
    seen = [card for card in trick.cards if card is not None]

    def may_win(seat: Seat, card: Card | None) -> bool:
        if lead is None or best is None:
            return card is None or card == max(each for each in seen if each.suit is card.suit)
        if card is not None:
            return card == best
        return any(each.suit is best.suit and each > best for each in possible[seat])

    seats = [trick.leader.after(steps) for steps in range(len(trick.cards))]
    return tuple(seat for seat, card in zip(seats, trick.cards, strict=True) if may_win(seat, card))
