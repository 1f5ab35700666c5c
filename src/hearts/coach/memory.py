"""What a player with a perfect memory would know."""

from dataclasses import dataclass

from hearts import engine
from hearts.coach.situation import QUEEN, Situation
from hearts.messages import Message, say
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
    queen: Message
    """Where the queen is."""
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


def _queen(now: Situation) -> tuple[Message, tuple[float, ...] | None]:
    if QUEEN in now.hand:
        return say("queen-is-yours"), None
    if QUEEN in now.table:
        return say("queen-on-trick"), None
    if (taker := now.took(QUEEN)) is not None:
        return say("queen-taken", taker=taker), None
    holders = now.holders(QUEEN)
    if len(holders) == 1 and not now.board.unseen:
        certain = tuple(float(seat in holders) for seat in SEATS)
        return say("queen-with", holders=tuple(holders)), certain
    if not holders or not now.board.opened:
        return say("queen-unseen"), None
    chances = engine.holder_chances(now.view)[QUEEN]
    likeliest = max(SEATS, key=chances.__getitem__)
    if chances[likeliest] >= _PROBABLY:
        return say("queen-probably", likeliest=likeliest), chances
    if len(holders) == 2 and not now.board.unseen:
        return say("queen-with", holders=tuple(holders)), chances
    return say("queen-anywhere"), chances
