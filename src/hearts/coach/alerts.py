"""What the coach says unasked: moons and the end of the game. No search is run."""

from dataclasses import dataclass
from typing import Literal

from hearts.coach.facts import Claim, Fact
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.situation import QUEEN, Situation
from hearts.coach.wording import points
from hearts.rules import scoring
from hearts.rules.cards import HEARTS, Card, Suit
from hearts.rules.seats import SEATS, Seat


@dataclass(frozen=True, slots=True)
class Alert:
    kind: Literal["moon-threat", "moon-chance", "game-may-end"]
    reason: Reason
    cards: tuple[Card, ...] = ()
    """The own cards that it points to."""


def alerts(now: Situation) -> tuple[Alert, ...]:
    """The most pressing first."""
    if now.board.finished or not now.board.points_remain or now.board.shooter is not None:
        return ()
    found = (_moon_threat(now), _moon_chance(now), _game_may_end(now))
    return tuple(alert for alert in found if alert is not None)


def threat(now: Situation) -> Seat | None:
    """The other seat that has taken every point, and enough of them to be suspected."""
    rival = now.lone_rival
    if rival is None:
        return None
    won = now.board.taken[rival]
    return rival if len(won & HEARTS) >= (3 if QUEEN in won else 4) else None


def stopper(now: Situation) -> Card | None:
    """The own heart that has enough lower ones beside it to outlast every higher one out."""
    hearts = now.own[Suit.HEARTS]
    return hearts[-1] if hearts and now.above(hearts[-1]) < len(hearts) else None


def _moon_threat(now: Situation) -> Alert | None:
    if (rival := threat(now)) is None:
        return None
    name = now.names[rival]
    warning = because(
        Topic.STOP_MOON,
        f"{name} has every point so far and may shoot the moon.",
        now.all_points(rival),
    )
    card = stopper(now)
    if card is not None and now.above(card):
        text = f"Your stopper is the {card.label}: save it, and play lower hearts until it can win."
        grounds = [now.own_above(card), now.own_below(card)]
    elif card is not None:
        text = f"Your stopper is the {card.label}, the top heart: keep it to win a heart."
        grounds = [now.holds(card), now.out_above(card)]
    elif tops := [
        own[-1] for own in now.own if own and now.below(own[-1]) and not now.above(own[-1])
    ]:
        card = max(tops, key=now.below)
        text = f"Your best hope is the {card.label}: win a trick that has a heart on it."
        grounds = [now.holds(card), now.out_above(card)]
    elif now.own[Suit.HEARTS]:
        text = "You have no sure stopper: throw a heart on a trick that someone else wins."
        grounds = [now.length(Suit.HEARTS), now.out_above(now.own[Suit.HEARTS][-1])]
    else:
        text, grounds = "You have no stopper, but a single heart to anyone else would end it.", []
    plan = because(Topic.STOP_MOON, text, *grounds)
    return Alert("moon-threat", warning.then(plan), () if card is None else (card,))


def losers(now: Situation, suit: Suit) -> int:
    """About how many tricks the seat would lose in a suit by leading it from the top."""
    # Whoever could stop the run is taken to hold the top cards out, and half of them in all.
    out = now.out[suit]
    defence = out[len(out) // 2 :]
    lost = 0
    for card in reversed(now.own[suit]):
        if defence:
            beaten = defence[-1] > card
            lost += beaten
            defence.pop(-1 if beaten else 0)
    return lost


def can_shoot(now: Situation) -> bool:
    """Whether the hand looks strong enough to take every remaining point."""
    if not now.moon_open or not now.hand or not now.board.opened:
        return False
    hearts = now.own[Suit.HEARTS]
    if losers(now, Suit.HEARTS) or not (hearts or now.scorers):
        return False
    return sum(losers(now, suit) for suit in Suit) <= (0 if now.board.hearts_broken else 1)


def moon_loses_game(now: Situation) -> bool:
    """Whether this seat's moon would end the game with another seat ahead."""
    totals = scoring.add_scores(now.board.scores, scoring.moon_scores(now.seat, now.rules))
    winners = scoring.winners(totals, now.rules)
    return bool(winners) and now.seat not in winners


def _moon_chance(now: Situation) -> Alert | None:
    far_along = now.moon_open and len(now.board.taken[now.seat] & HEARTS) >= 6
    strong = can_shoot(now)
    if not strong and not far_along:
        return None
    grounds = [now.all_points(now.seat)]
    if moon_loses_game(now):
        text = "Careful: shooting the moon now would end the game, and you would not be the winner."
        grounds += [now.total(seat) for seat in SEATS]
    elif strong:
        text = (
            "Nobody else has a point, and your cards are strong. "
            "You could try to shoot the moon by winning every heart and the Q♠."
        )
    else:
        text = "You have every point so far. Win all the rest and you shoot the moon."
    return Alert("moon-chance", because(Topic.SHOOT_MOON, text, *grounds))


def _game_may_end(now: Situation) -> Alert | None:
    top, leader = now.game_ender, now.game_leader
    close, near = now.nearing(top)
    needed = now.rules.target - now.board.scores[top]
    # Without a moon that adds, no seat can take more than 25.
    if needed > scoring.MOON - (now.rules.moon == "subtract") or len(now.board.tricks) >= 2:
        return None
    if not any(now.board.scores):
        text = f"This hand may end the game, which stops when anyone reaches {now.rules.target}."
        return Alert("game-may-end", because(Topic.GAME, text, near))
    gap, behind = now.trails(leader)
    if leader is now.seat:
        standing = "Nobody has fewer points than you, so play safe."
    elif moon_loses_game(now):
        standing = f"You trail {now.names[leader]} by {points(gap)}, so even a moon would lose it."
    else:
        standing = f"You trail {now.names[leader]} by {points(gap)}."
    reason = because(
        Topic.GAME,
        f"This hand may end the game: {close}. {standing}",
        near,
        behind,
        Fact(Claim.LEADS_GAME, seat=leader),
    )
    return Alert("game-may-end", reason)
