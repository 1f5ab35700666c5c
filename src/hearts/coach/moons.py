"""Whose moon is still possible, and whether it is worth a thought."""

from math import exp
from operator import mul

from hearts.coach.hazards import stopper
from hearts.coach.situation import CATCHERS, QUEEN, Situation
from hearts.rules.cards import HEARTS, Card, Suit
from hearts.rules.seats import SEATS, Seat

WEIGHTS = (-0.57, 2.61, -7.71, -0.95, 0.09, 0.22, 1.8)
"""A logistic fit, made by `benchmarks.coach.moon_fit`: a constant, the share of cards that nothing
beats, the weakness of the average card and of the hearts, hearts held, hearts won, and having a
pass to come."""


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


def may_stop(now: Situation, card: Card) -> bool:
    """Whether a card has a fair hope of winning a point that a lone rival needs."""
    if card in HEARTS:
        return card == stopper(now)
    others = (seat for seat in SEATS if seat not in (now.seat, now.lone_rival))
    fatal = card == QUEEN or (card in CATCHERS and now.queen_out)
    # Unless the rival has a lower card of its suit to lead or follow with, it never gets its turn.
    lower = now.out[card.suit][: now.below(card)]
    called = any(now.lone_rival in now.holders(one) for one in lower)
    return now.is_high(card) and called and not fatal and any(map(now.may_throw_points, others))


def keeper(now: Situation) -> Card | None:
    """The card likeliest to win the point that stops a moon: a heart, if one can."""
    winners = (card for card in now.hand if may_stop(now, card) and now.above(card) <= 1)
    best = max(winners, key=lambda card: (-now.above(card), now.below(card), card), default=None)
    return best if (heart := stopper(now)) is None else heart


def heart_to_cash(now: Situation, card: Card) -> Card | None:
    """The top heart, if the card is sure to win a trick with no points, and so the lead for it."""
    heart = stopper(now)
    wins = now.taker(card) is now.seat and not now.points_with(card) and now.board.hearts_broken
    return heart if wins and heart is not None and not now.above(heart) else None


def in_hand(now: Situation) -> bool:
    """Whether the seat is on lead with the queen won, and hearts that can draw all the rest."""
    own, out = now.own[Suit.HEARTS], now.out[Suit.HEARTS]
    leading = now.view.must_play and not now.trick.cards and now.board.hearts_broken
    won = leading and QUEEN in now.board.taken[now.seat]
    return won and sum(not now.above(card) for card in own) >= max(1, len(out))


def signs(now: Situation) -> tuple[float, ...]:
    """What a player looks at before trying for a moon, in the order of `WEIGHTS`."""
    # Low cards of a long suit are no weakness: the others run out before they are needed.
    weakness = [
        sum(now.above(card) / len(out) for card in own[-1 - len(out) // 2 :]) if out else 0.0
        for own, out in zip(now.own, now.out, strict=True)
    ]
    return (
        1.0,
        sum(not now.above(card) for card in now.hand) / len(now.hand),
        sum(weakness) / len(now.hand),
        weakness[Suit.HEARTS],
        len(now.own[Suit.HEARTS]),
        len(now.board.taken[now.seat] & HEARTS),
        now.view.must_pass,
    )


def chance(now: Situation) -> float:
    """About how often play-outs would give this seat its moon, told without any."""
    return 1.0 if in_hand(now) else 1 / (1 + exp(-sum(map(mul, WEIGHTS, signs(now)))))
