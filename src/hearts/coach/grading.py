"""Judging decisions afterwards, on what the seat knew at the time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hearts.coach.advice import Advice, account_for, advise
from hearts.coach.grades import Grade
from hearts.coach.plans import Plan
from hearts.coach.situation import ordered
from hearts.coach.themes import Theme
from hearts.messages import Message, Speech, say
from hearts.rules.cards import Card
from hearts.rules.view import SeatView

_CLOSER_LOOK = 3.0
"""The effort of the second search, which a choice gets before it is blamed or let off narrowly."""

Turn = tuple[SeatView, Sequence[Card]]
"""What a seat knew at one decision, and the card or three cards that it chose."""


@dataclass(frozen=True, slots=True)
class Graded:
    trick: int
    """1 to 13; the pass is 0."""
    chosen: tuple[Card, ...]
    best: tuple[Card, ...]
    forced: bool
    grade: Grade
    lost: float
    """Expected points lost; 0 unless the grade is an inaccuracy or worse."""
    mistake: Theme | None
    comment: Speech
    """On the choice made."""
    advice: Speech
    """What the coach would have said."""
    expected: float
    """The expected score for the deal after the choice made."""
    expected_best: float
    plan: Plan | None = None
    """The plan at the time."""


@dataclass(frozen=True, slots=True)
class Review:
    decisions: tuple[Graded, ...]
    """In order. Their `expected` values chart the deal."""
    lost: float
    lesson: Speech
    """The one thing to take from the deal."""
    key: int | None
    """The index of the decision that the lesson is about."""


def grade(view: SeatView, cards: Sequence[Card], seed: int = 0) -> Graded:
    """Grade one pass or play. Raises `IllegalError` if the rules forbid it."""
    return grade_advised(view, cards, advise(view, seed, consider=cards), seed)


def grade_advised(view: SeatView, cards: Sequence[Card], advice: Advice, seed: int) -> Graded:
    """`grade`, for a caller that already has the advice that covers these cards."""
    if advice.verdict(cards).suspect:
        advice = advise(view, seed + 1, _CLOSER_LOOK, cards)
    verdict, best = advice.verdict(cards), advice.options[0]
    settled = float(view.board.result[view.seat])
    chosen, comment = ordered(cards), verdict.reason.speech
    if verdict is best and chosen != advice.choice and not advice.forced:
        comment = (say("equal-to", better=advice.choice[0]),)
    return Graded(
        trick=0 if advice.passing else len(view.board.tricks) + 1,
        chosen=chosen,
        best=chosen if verdict.grade is Grade.BEST else advice.choice,
        forced=advice.forced,
        grade=verdict.grade or Grade.FINE,
        lost=verdict.lost,
        mistake=verdict.reason.theme if verdict.lost else None,
        comment=comment,
        advice=advice.speech,
        expected=settled if verdict.numbers is None else verdict.numbers.points,
        expected_best=settled if best.numbers is None else best.numbers.points,
        plan=advice.plan,
    )


def review(
    turns: Sequence[Turn], seed: int = 0, progress: Callable[[int, int], None] | None = None
) -> Review:
    """Grade one seat's decisions in a deal. `progress` gets the number done and the number in all.

    A misplay at a physical table is no choice among legal cards, and is left out.
    """
    legal = [(view, cards) for view, cards in turns if view.legal.issuperset(cards)]
    decisions: list[Graded] = []
    for view, cards in legal:
        decisions.append(grade(view, cards, seed))
        if progress is not None:
            progress(len(decisions), len(legal))
    return summarise(decisions)


def summarise(decisions: Sequence[Graded]) -> Review:
    """Add up a deal's graded decisions, and find its one lesson."""
    lost = sum(decision.lost for decision in decisions)
    key = max(range(len(decisions)), key=lambda at: decisions[at].lost) if lost else None
    lesson = (_praise(decisions),) if key is None else _lesson(decisions[key])
    return Review(tuple(decisions), lost, lesson, key)


def _lesson(worst: Graded) -> Speech:
    chosen, best, points = worst.chosen, worst.best, max(1, round(worst.lost))
    if worst.mistake is Theme.PLAY_FOR_THE_GAME:
        # Its loss is a chance of winning counted in points, which no score will show.
        cost = say("cost-game", trick=worst.trick, chosen=chosen, best=best)
    elif worst.trick:
        cost = say("cost-play", trick=worst.trick, chosen=chosen, best=best, points=points)
    else:
        cost = say("cost-pass", chosen=chosen, best=best, points=points)
    return cost, *worst.comment, (worst.mistake or Theme.COUNT).habit


def _praise(decisions: Sequence[Graded]) -> Message:
    choices = [decision for decision in decisions if not decision.forced]
    matched = sum(decision.grade is Grade.BEST for decision in choices)
    if not choices:
        return say("praise-no-choice")
    if matched == len(choices):
        return say("praise-all", choices=len(choices))
    return say("praise-most", matched=matched, choices=len(choices))


def explain(view: SeatView, cards: Sequence[Card], seed: int = 0) -> Speech:
    """Why the seat whose view this is would choose these cards, with that seat as "you".

    It gives away that seat's hand, so it is for finished deals only.
    """
    advice = account_for(view, cards, seed)
    _, *said = advice.speech
    slip = [say("explain-slip", cards=advice.choice)] if advice.options[0].lost else []
    return say("explain-seat", seat=view.seat), *slip, *said
