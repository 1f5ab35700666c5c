"""A deal's scores where the cards alone do not give them: typed, or with cards unseen."""

from dataclasses import dataclass

from hearts.rules import scoring
from hearts.rules.errors import IllegalError
from hearts.rules.house import HouseRules
from hearts.rules.scoring import JACK_POINTS, MOON, QUEEN_POINTS
from hearts.rules.seats import NO_SCORES, SEATS, Scores, Seat, with_seat
from hearts.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Result:
    scores: Scores
    shooter: Seat | None


def from_cards(view: SeatView) -> Result | None:
    """The result, once every card that scores is known to have gone to one seat or another."""
    board = view.board
    taken = board.taken
    if board.points_remain:
        takers = {trick.winner for trick in board.tricks if None in trick.cards}
        if not board.finished or len(takers) > 1:
            return None
        (taker,) = takers
        taken = with_seat(taken, taker, taken[taker] | view.hidden)
    return Result(scoring.deal_scores(taken, board.rules), scoring.shooter(taken))


def from_typed(typed: Scores, rules: HouseRules) -> Result:
    """Check typed scores, or raise `IllegalError`. A moon may be typed as the 26 points taken."""
    jacks = [with_seat(NO_SCORES, seat, JACK_POINTS) for seat in SEATS]
    for jack in jacks if rules.jack_of_diamonds else [NO_SCORES]:
        points = tuple(score - bonus for score, bonus in zip(typed, jack, strict=True))
        for seat in SEATS:
            moon = scoring.moon_scores(seat, rules)
            if points in (moon, with_seat(NO_SCORES, seat, MOON)):
                return Result(scoring.add_scores(moon, jack), seat)
        if sum(points) == MOON and min(points) >= 0 and max(points) >= QUEEN_POINTS:
            return Result(typed, None)
    raise IllegalError("bad-scores", _fault(typed, rules))


def _fault(typed: Scores, rules: HouseRules) -> str:
    total = MOON + JACK_POINTS * rules.jack_of_diamonds
    if sum(typed) != total:
        jack = ", counting −10 for the J♦" if rules.jack_of_diamonds else ""
        return f"Those scores add up to {sum(typed)}, but a hand has {total} points{jack}."
    if min(typed) < 0 and not rules.jack_of_diamonds:
        return "Nobody can score less than 0 in this hand."
    if min(typed) < JACK_POINTS or sum(score < 0 for score in typed) > 1:
        return "Only the J♦ takes points off: 10, from one player."
    return "Somebody took the Q♠, so one score must hold her 13 points."
