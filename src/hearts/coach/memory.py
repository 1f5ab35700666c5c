"""What a player with a perfect memory would know."""

from dataclasses import dataclass

from hearts import engine
from hearts.coach.situation import QUEEN, Situation
from hearts.coach.wording import listing
from hearts.rules.cards import Card, Suit
from hearts.rules.seats import SEATS, Seat

_PROBABLY = 0.55


@dataclass(frozen=True, slots=True)
class Memory:
    out: tuple[tuple[Card, ...], ...]
    """By suit, the cards in other hands, highest first."""
    voids: tuple[tuple[Suit, ...], ...]
    """By seat, the suits that it has shown itself to be out of."""
    passed: tuple[Card, ...]
    passed_to: Seat | None
    queen: str
    """A sentence on where the queen is."""
    queen_chances: tuple[float, ...] | None
    """By seat, the chance of holding the queen, while she is out."""
    unseen: int
    """How many of the cards listed as out in fact went by unseen."""


def memory(now: Situation) -> Memory:
    view = now.view
    queen, chances = _queen(now)
    return Memory(
        tuple(tuple(reversed(cards)) for cards in now.out),
        tuple(() if seat is now.seat else now.board.voids(seat) for seat in SEATS),
        tuple(sorted(view.passed)),
        view.recipient if view.passed else None,
        queen,
        chances,
        now.board.unseen,
    )


def _queen(now: Situation) -> tuple[str, tuple[float, ...] | None]:
    if QUEEN in now.hand:
        return "You have the Q♠.", None
    if QUEEN in now.table:
        return "The Q♠ is on this trick.", None
    if not now.queen_out:
        taker = next(seat for seat in SEATS if QUEEN in now.board.taken[seat])
        return f"{'You' if taker is now.seat else now.names[taker]} took the Q♠.", None
    holders = now.holders(QUEEN)
    if len(holders) == 1 and not now.board.unseen:
        certain = tuple(float(seat in holders) for seat in SEATS)
        return f"{now.names[holders[0]]} has the Q♠.", certain
    if not holders or not now.board.opened:
        return "The Q♠ has not been seen.", None
    chances = engine.holder_chances(now.view)[QUEEN]
    likeliest = max(SEATS, key=chances.__getitem__)
    if chances[likeliest] >= _PROBABLY:
        return f"{now.names[likeliest]} probably has the Q♠.", chances
    if len(holders) == 2 and not now.board.unseen:
        return f"{listing((now.names[seat] for seat in holders), 'or')} has the Q♠.", chances
    return "The Q♠ could be anywhere.", chances
