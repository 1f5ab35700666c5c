"""A deal's scores where the cards alone do not give them: typed, or with cards unseen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from hearts.messages import Message, say
from hearts.rules import scoring
from hearts.rules.cards import ALL_CARDS, NO_CARDS, Hand
from hearts.rules.errors import IllegalError
from hearts.rules.house import MOON_WAYS, HouseRules, MoonWay
from hearts.rules.scoring import JACK_POINTS, MOON, NO_TRICKS_POINTS, QUEEN_POINTS, SUN
from hearts.rules.seats import NO_SCORES, SEATS, Scores, Seat, with_seat
from hearts.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Result:
    scores: Scores
    shooter: Seat | None = None
    sun: bool = False
    trickless: tuple[Seat, ...] = ()
    """The seats that earned the bonus for taking no trick."""
    way: MoonWay | None = None
    """What the shooter chose, where the rules let them. Until then the moon counts as added."""


def from_cards(view: SeatView, way: MoonWay | None) -> Result | None:
    """The result, once every card that scores is known to have gone to one seat or another."""
    board = view.board
    taken = board.taken
    if board.points_remain:
        takers = {trick.winner for trick in board.tricks if None in trick.cards}
        if not board.finished or len(takers) > 1:
            return None
        (taker,) = takers
        taken = with_seat(taken, taker, taken[taker] | view.hidden)
    return _of_tricks(taken, board.rules, way)


def from_typed(typed: Scores, rules: HouseRules, way: MoonWay | None = None) -> Result:
    """Check typed scores, or raise `IllegalError`.

    A moon or a sun may be typed as it is scored, or as the 26 or 52 points that its shooter took.
    """
    ways = MOON_WAYS if rules.moon == "choose" else (None,)
    way = way if rules.moon == "choose" else None
    for seat in SEATS if rules.shoot_the_sun else ():
        taken = with_seat((NO_CARDS,) * 4, seat, ALL_CARDS)
        for each in ways:
            if (result := _of_tricks(taken, rules, each)).scores == typed:
                return result
        if typed[seat] in (SUN, SUN + scoring.bonus(ALL_CARDS, rules)):
            others = {typed[other] for other in SEATS if other is not seat}
            if others in ({0}, {NO_TRICKS_POINTS * rules.no_tricks_bonus}):
                return _of_tricks(taken, rules, way)
    for bonuses, trickless in _bonuses(rules):
        points = tuple(score - bonus for score, bonus in zip(typed, bonuses, strict=True))
        for seat in SEATS:
            if seat in trickless or (rules.shoot_the_sun and len(trickless) == 3):
                continue
            forms = {scoring.moon_scores(seat, rules, each or "add"): each for each in ways}
            forms[with_seat(NO_SCORES, seat, MOON)] = way
            if points in forms:
                moon = scoring.moon_scores(seat, rules, forms[points] or "add")
                scores = scoring.add_scores(moon, bonuses)
                return Result(scores, seat, False, trickless, forms[points])
        shared = sum(points) == MOON and min(points) >= 0 and QUEEN_POINTS <= max(points) < MOON
        if shared and not any(points[seat] for seat in trickless):
            return Result(typed, trickless=trickless)
    raise IllegalError("bad-scores", _fault(typed, rules))


def _of_tricks(taken: Sequence[Hand], rules: HouseRules, way: MoonWay | None) -> Result:
    shooter = scoring.shooter(taken)
    return Result(
        scoring.deal_scores(taken, rules, way or "add"),
        shooter,
        scoring.is_sun(taken, rules),
        scoring.trickless(taken, rules),
        way if shooter is not None and rules.moon == "choose" else None,
    )


def _bonuses(rules: HouseRules) -> Iterator[tuple[Scores, tuple[Seat, ...]]]:
    """Each way in which the J♦ and the no-tricks bonus can fall, and the seats with no trick."""
    for jack in SEATS if rules.jack_of_diamonds else (None,):
        for count in range(4 if rules.no_tricks_bonus else 1):
            for trickless in combinations([seat for seat in SEATS if seat is not jack], count):
                bonuses = (
                    JACK_POINTS * (seat is jack) + NO_TRICKS_POINTS * (seat in trickless)
                    for seat in SEATS
                )
                yield tuple(bonuses), trickless


def _fault(typed: Scores, rules: HouseRules) -> Message:
    total = MOON + JACK_POINTS * rules.jack_of_diamonds
    spared = typed.count(NO_TRICKS_POINTS) if rules.no_tricks_bonus else 0
    if sum(typed) not in [total + NO_TRICKS_POINTS * count for count in range(spared + 1)]:
        return say(
            "scores-wrong-sum",
            given=sum(typed),
            total=total,
            jack="yes" if rules.jack_of_diamonds else "no",
            bonus="yes" if rules.no_tricks_bonus else "no",
        )
    minus = [score for score in typed if score < 0 and not (spared and score == NO_TRICKS_POINTS)]
    if minus and not rules.jack_of_diamonds:
        return say("scores-below-zero", bonus="yes" if rules.no_tricks_bonus else "no")
    if len(minus) > 1 or min(typed) < JACK_POINTS:
        return say("scores-one-jack")
    if spared == 3 and rules.shoot_the_sun:
        return say("scores-sun", points=SUN)
    if spared and sum(typed) == total:
        return say("scores-bonus-on-top")
    return say("scores-no-queen")
