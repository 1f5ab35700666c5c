"""Judging decisions afterwards, on what the seat knew at the time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hearts.coach import reasons
from hearts.coach.advice import Advice, advice_from, advise, weigh
from hearts.coach.grades import MISTAKE_OF, Grade, Mistake
from hearts.coach.situation import Situation
from hearts.coach.wording import COMPASS, Names, labels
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
    mistake: Mistake | None
    comment: str
    """On the choice made."""
    advice: str
    """What the coach would have said."""
    expected: float
    """The expected score for the deal after the choice made."""
    expected_best: float


@dataclass(frozen=True, slots=True)
class Review:
    decisions: tuple[Graded, ...]
    """In order. Their `expected` values chart the deal."""
    lost: float
    lesson: str
    """The one thing to take from the deal."""
    key: int | None
    """The index of the decision that the lesson is about."""


def grade(view: SeatView, cards: Sequence[Card], names: Names = COMPASS, seed: int = 0) -> Graded:
    """Grade one pass or play. Raises `IllegalError` if the rules forbid it."""
    return grade_advised(view, cards, advise(view, names, seed, consider=cards), names, seed)


def grade_advised(
    view: SeatView, cards: Sequence[Card], advice: Advice, names: Names, seed: int
) -> Graded:
    """`grade`, for a caller that already has the advice that covers these cards."""
    if advice.verdict(cards).suspect:
        advice = advise(view, names, seed + 1, _CLOSER_LOOK, cards)
    verdict, best = advice.verdict(cards), advice.options[0]
    mistake = None
    if verdict.lost:
        kind = MISTAKE_OF.get(verdict.reason.topic, Mistake.OTHER)
        mistake = Mistake.PASS if advice.passing else kind
    settled = float(view.board.result[view.seat])
    chosen = tuple(sorted(cards))
    comment = verdict.reason.text
    if verdict is best and chosen != advice.choice and not advice.forced:
        comment = f"It is as good as the {labels(advice.choice)}: no card still out lies between."
    return Graded(
        trick=0 if advice.passing else len(view.board.tricks) + 1,
        chosen=chosen,
        best=chosen if verdict.grade is Grade.BEST else advice.choice,
        forced=advice.forced,
        grade=verdict.grade or Grade.FINE,
        lost=verdict.lost,
        mistake=mistake,
        comment=comment,
        advice=advice.text,
        expected=settled if verdict.numbers is None else verdict.numbers.points,
        expected_best=settled if best.numbers is None else best.numbers.points,
    )


def review(
    turns: Sequence[Turn],
    names: Names = COMPASS,
    seed: int = 0,
    progress: Callable[[int, int], None] | None = None,
) -> Review:
    """Grade one seat's decisions in a deal. `progress` gets the number done and the number in all.

    A misplay at a physical table is no choice among legal cards, and is left out.
    """
    legal = [(view, cards) for view, cards in turns if view.legal.issuperset(cards)]
    decisions: list[Graded] = []
    for view, cards in legal:
        decisions.append(grade(view, cards, names, seed))
        if progress is not None:
            progress(len(decisions), len(legal))
    return summarise(decisions)


def summarise(decisions: Sequence[Graded]) -> Review:
    """Add up a deal's graded decisions, and find its one lesson."""
    lost = sum(decision.lost for decision in decisions)
    key = max(range(len(decisions)), key=lambda at: decisions[at].lost) if lost else None
    lesson = _praise(decisions) if key is None else _lesson(decisions[key])
    return Review(tuple(decisions), lost, lesson, key)


def _lesson(worst: Graded) -> str:
    chosen, best = labels(worst.chosen), labels(worst.best)
    cost = f"about {worst.lost:.0f} points" if worst.lost >= 1.5 else "about a point"
    if worst.trick:
        what = f"In trick {worst.trick}, playing the {chosen} instead of the {best} cost {cost}."
    else:
        what = f"Passing the {chosen} instead of the {best} cost {cost}."
    return f"{what} {worst.comment} {(worst.mistake or Mistake.OTHER).tip}"


def _praise(decisions: Sequence[Graded]) -> str:
    choices = [decision for decision in decisions if not decision.forced]
    if not choices:
        return "You had no real choice to make in this hand."
    matched = sum(decision.grade is Grade.BEST for decision in choices)
    return (
        f"No mistakes: {matched} of your {len(choices)} choices matched the coach's"
        f"{'' if matched == len(choices) else ', and the rest were about as good'}."
    )


def explain(view: SeatView, cards: Sequence[Card], names: Names = COMPASS, seed: int = 0) -> str:
    """Why the seat whose view this is would choose these cards, told to someone else.

    It gives away that seat's hand, so it is for finished deals only.
    """
    now = Situation(view, names)
    analysis = weigh(view, seed, 1.0, cards)
    advice = advice_from(now, analysis, cards)
    verdict = advice.verdict(cards)
    opening = f"Put yourself in {names[view.seat]}'s seat."
    if verdict.lost:
        return (
            f"{opening} The {labels(cards)} {'were' if advice.passing else 'was'} a slip. "
            f"{verdict.reason.text} The coach would choose the {labels(advice.choice)}."
        )
    if advice.forced:
        return f"{opening} {verdict.reason.text}"
    option = next(option for option in analysis.options if option.cards == verdict.cards)
    return f"{opening} {reasons.why(now, analysis, option, cards[0]).text}"
