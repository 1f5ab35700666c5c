"""The arithmetic of the game's end."""

from hearts.coach import moons
from hearts.coach.situation import JACK, QUEEN, Situation
from hearts.engine.endgame import moon_loses
from hearts.messages import Message, say
from hearts.rules import scoring
from hearts.rules.cards import PENALTY_CARDS, Card
from hearts.rules.seats import SEATS, Scores, Seat, with_seat

_EARLY = 2
"""Tricks during which the coach says that the hand may end the game."""
_FAR_ALONG = 5
"""Points at which a seat that has them all should know what a moon would do."""


def needed(now: Situation, seat: Seat) -> int:
    return now.rules.target - now.totals[seat]


def leader(now: Situation) -> Seat:
    """The seat with the lowest total; this one, if it shares that."""
    totals = now.totals
    return min(SEATS, key=lambda seat: (totals[seat], seat is not now.seat))


def nearest(now: Situation) -> Seat:
    """The seat nearest to the target; another, if this one shares that."""
    totals = now.totals
    return max(SEATS, key=lambda seat: (totals[seat], seat is not now.seat))


def points_left(now: Situation) -> int:
    return scoring.penalty(PENALTY_CARDS.difference(*now.board.taken))


def puts_out(now: Situation, card: Card) -> tuple[Seat, Scores] | None:
    """The seat that this card is certain to take to the game's end, and the totals then."""
    taker, rules = now.taker(card), now.rules
    if taker is None or now.board.unseen or all(seat is taker for seat in now.scorers):
        return None
    totals = now.totals
    total = totals[taker] + now.points_with(card) + scoring.bonus(now.table | {card}, rules)
    relief = scoring.JACK_POINTS if now.jack_live and JACK not in now.table | {card} else 0
    end = rules.target + (rules.exact_target != "ends")
    if totals[taker] >= end or total + relief < end:
        return None
    return taker, with_seat(totals, taker, total)


def loses_by(now: Situation, card: Card) -> Seat | None:
    """The seat that the card puts out while this one is behind."""
    ending = puts_out(now, card)
    return ending[0] if ending and now.seat not in scoring.leaders(ending[1]) else None


def wins_by(now: Situation, card: Card) -> Seat | None:
    """The seat that the card puts out while this one is alone in the lead."""
    ending = puts_out(now, card)
    return ending[0] if ending and scoring.leaders(ending[1]) == (now.seat,) else None


def on_this_trick(now: Situation) -> Seat | None:
    """Another seat that some legal card would put out and some other would not."""
    if not now.view.must_play or needed(now, nearest(now)) > scoring.MOON:
        return None
    endings = [puts_out(now, card) for card in sorted(now.legal)]
    seats = [ending and ending[0] for ending in endings]
    others = (
        seat
        for seat in seats
        if seat is not None and seat is not now.seat and needed(now, seat) > 0
    )
    return next(others, None) if len(set(seats)) > 1 else None


def within_reach(now: Situation) -> Seat | None:
    """Another seat that this one's own queen, or a few hearts, would put out."""
    seat = nearest(now)
    reach = scoring.QUEEN_POINTS if QUEEN in now.hand else min(3, points_left(now))
    return seat if seat is not now.seat and 0 < needed(now, seat) <= reach else None


def warning(now: Situation) -> Message | None:
    """What the player should know of the score without asking."""
    far_along = scoring.penalty(now.board.taken[now.seat]) >= _FAR_ALONG
    if far_along and moons.possible(now, now.seat) and moon_loses(now.board, now.seat):
        return say("alert-moon-loses")
    seat = nearest(now)
    points = needed(now, seat)
    if len(now.board.tricks) >= _EARLY or not any(now.board.scores):
        return None
    if 0 < points <= scoring.MOON - (now.rules.moon == "subtract"):
        return say("alert-game-may-end", near=seat, needed=points, target=now.rules.target)
    return None
