"""Whose moon is still possible, and whether it is worth a thought."""

from hearts.coach.hazards import losers
from hearts.coach.situation import QUEEN, Situation
from hearts.rules.cards import HEARTS, Card, Suit
from hearts.rules.scoring import penalty
from hearts.rules.seats import Seat


def spoils(now: Situation, card: Card, shooter: Seat) -> bool:
    """Whether playing the card is certain to put a point where the shooter cannot win it."""
    if not now.points_with(card) or None in now.trick.cards:
        return False
    ducks = now.ducks(card)
    if shooter in now.behind:
        return not now.may_beat(shooter, now.best if ducks and now.best is not None else card)
    return shooter is not (now.trick.winner if ducks else now.seat)


def possible(now: Situation, shooter: Seat) -> bool:
    """Whether a seat may still take every point."""
    if now.board.shooter is not None or any(seat is not shooter for seat in now.scorers):
        return False
    if now.view.must_play:
        return not all(spoils(now, card, shooter) for card in now.legal)
    if not now.stake or now.best is None or None in now.trick.cards:
        return True
    played = any(seat is shooter for seat, _ in now.trick.plays)
    return now.trick.winner is shooter if played else now.may_beat(shooter, now.best)


def threat(now: Situation) -> Seat | None:
    """The other seat that may still shoot, and has taken enough points to be suspected."""
    rival = now.lone_rival
    if rival is None or not possible(now, rival):
        return None
    won = now.board.taken[rival]
    return rival if len(won & HEARTS) >= (3 if QUEEN in won else 4) else None


def promising(now: Situation) -> bool:
    """Whether the hand is strong enough to be worth playing out for a moon."""
    lost = sum(losers(now, suit) for suit in Suit)
    hearts = now.own[Suit.HEARTS]
    if hearts and now.above(hearts[-1]) >= 3 and not now.view.must_pass:
        return False
    top_hearts = len(hearts) >= 4 and now.above(hearts[-3]) <= 1
    taken = penalty(now.board.taken[now.seat] & HEARTS)
    # Passing, or winning the first points, makes up for a few weak cards.
    spare = 3 * now.view.must_pass + taken
    return top_hearts or taken >= 4 or lost <= 2 + spare
