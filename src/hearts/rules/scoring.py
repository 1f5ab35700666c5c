"""Points for cards, scores for a deal, and the end of a game."""

from collections.abc import Sequence

from hearts.rules.cards import HEARTS, JACK_OF_DIAMONDS, PENALTY_CARDS, QUEEN_OF_SPADES, Hand
from hearts.rules.house import HouseRules
from hearts.rules.seats import SEATS, Scores, Seat

MOON = 26
QUEEN_POINTS = 13
JACK_POINTS = -10


def penalty(cards: Hand) -> int:
    """Points for the hearts and the queen among these cards."""
    return len(cards & HEARTS) + QUEEN_POINTS * (QUEEN_OF_SPADES in cards)


def bonus(cards: Hand, rules: HouseRules) -> int:
    """Points for the jack of diamonds, where it counts."""
    return JACK_POINTS if rules.jack_of_diamonds and JACK_OF_DIAMONDS in cards else 0


def scoring_cards(rules: HouseRules) -> Hand:
    return PENALTY_CARDS | {JACK_OF_DIAMONDS} if rules.jack_of_diamonds else PENALTY_CARDS


def shooter(taken: Sequence[Hand]) -> Seat | None:
    """The seat that took every heart and the queen, if any."""
    return next((seat for seat in SEATS if taken[seat] >= PENALTY_CARDS), None)


def moon_scores(shot_by: Seat, rules: HouseRules) -> Scores:
    """What a moon scores, before the jack of diamonds."""
    own, others = (0, MOON) if rules.moon == "add" else (-MOON, 0)
    return tuple(own if seat is shot_by else others for seat in SEATS)


def deal_scores(taken: Sequence[Hand], rules: HouseRules) -> Scores:
    """Each seat's score for a deal in which it took these cards."""
    shot_by = shooter(taken)
    base = tuple(map(penalty, taken)) if shot_by is None else moon_scores(shot_by, rules)
    return tuple(base[seat] + bonus(taken[seat], rules) for seat in SEATS)


def add_scores(totals: Scores, scores: Scores) -> Scores:
    return tuple(total + score for total, score in zip(totals, scores, strict=True))


def winners(totals: Scores, rules: HouseRules) -> tuple[Seat, ...]:
    """The seats with the lowest total once someone has reached the target; nobody before that."""
    if max(totals) < rules.target:
        return ()
    return tuple(seat for seat in SEATS if totals[seat] == min(totals))
