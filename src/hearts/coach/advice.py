"""A recommendation, and a verdict on every other option."""

from collections.abc import Collection
from dataclasses import dataclass

from hearts import engine
from hearts.coach import reasons
from hearts.coach.grades import Grade, in_doubt, judge, shortfall
from hearts.coach.reason import Reason
from hearts.coach.situation import Situation
from hearts.coach.wording import COMPASS, Names, counted, labels
from hearts.engine import Analysis, Option
from hearts.rules.cards import Card
from hearts.rules.errors import IllegalError
from hearts.rules.legality import check_pass, check_play
from hearts.rules.view import SeatView

_PASSES_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Numbers:
    """An option's results in the play-outs."""

    points: float
    """The expected score for this deal."""
    error: float
    behind: float
    """The points by which it trails the best option, counting what the other seats score too."""
    queen: float
    """The chance of ending the deal with the queen."""
    trick: float | None
    """The chance of winning this trick; None for a pass."""
    moon: float
    """The chance of shooting the moon."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """The coach's opinion of one option."""

    cards: tuple[Card, ...]
    """Three cards to pass; or a card to play, followed by any equivalent to it."""
    reason: Reason
    """Why, for the best option; why not, for the others."""
    grade: Grade | None
    """None without search, except for the best option."""
    lost: float
    """The expected points that choosing it is blamed for; 0 inside the noise."""
    warn: bool
    """Whether it is a big enough mistake to interrupt the player for."""
    numbers: Numbers | None
    """None without search."""
    suspect: bool = False
    """Whether more samples could change its grade."""


@dataclass(frozen=True, slots=True)
class Advice:
    passing: bool
    forced: bool
    """There is one legal card, or nothing to choose between those there are."""
    options: tuple[Verdict, ...]
    """Best first: every legal play, or the best few passes and the one asked about."""
    aside: Reason | None
    """That another option is as good, when one is."""
    doubt: str | None
    """Why the coach is less sure than usual."""
    samples: int

    @property
    def choice(self) -> tuple[Card, ...]:
        cards = self.options[0].cards
        return tuple(sorted(cards)) if self.passing else cards[:1]

    @property
    def headline(self) -> str:
        return f"{'Pass' if self.passing else 'Play'} the {labels(self.choice)}."

    @property
    def text(self) -> str:
        """The whole recommendation, as it would be spoken."""
        parts = (self.headline, self.options[0].reason.then(self.aside).text, self.doubt)
        return " ".join(part for part in parts if part)

    def text_for(self, cards: Collection[Card]) -> str:
        """What the coach says of a choice that another player has made."""
        if set(cards) == set(self.choice):
            return self.text
        made = f"{'Pass' if self.passing else 'Play'} the {labels(cards)}."
        verdict = self.verdict(cards)
        better = f" The coach prefers the {labels(self.choice)}." if verdict.lost else ""
        return f"{made} {verdict.reason.text}{better}"

    def verdict(self, cards: Collection[Card]) -> Verdict:
        """The verdict on a legal card, or on a pass that is among the options."""
        return next(option for option in self.options if set(cards) <= set(option.cards))


def advise(
    view: SeatView,
    names: Names = COMPASS,
    seed: int = 0,
    effort: float = 1.0,
    consider: Collection[Card] = (),
) -> Advice:
    """Advise on the decision at hand. The same arguments always give the same advice.

    `consider` is a pass or a play that must get a verdict. At effort 0 there is no search, and
    reasons come from known facts alone. Raises `IllegalError` if the seat has nothing to decide,
    or may not choose `consider`.
    """
    return advice_from(Situation(view, names), weigh(view, seed, effort, consider), consider)


def weigh(view: SeatView, seed: int, effort: float, consider: Collection[Card]) -> Analysis:
    """The engine's analysis, once the question is known to be a proper one."""
    if view.must_pass:
        if consider:
            check_pass(view.dealt, consider)
        return engine.analyse(view, seed, effort, [sorted(consider)] if consider else ())
    if not view.must_play:
        raise IllegalError("not-your-turn", "There is nothing for you to decide right now.")
    if len(consider) > 1:
        raise IllegalError("play-size", "Ask about one card at a time.")
    for card in consider:
        check_play(view.board, view.hand, card)
    return engine.analyse(view, seed, effort)


def advice_from(now: Situation, analysis: Analysis, consider: Collection[Card] = ()) -> Advice:
    passing = now.view.must_pass
    best, *rest = analysis.options
    if passing:
        rest = [
            option
            for place, option in enumerate(rest, start=2)
            if place <= _PASSES_SHOWN or set(option.cards) == set(consider)
        ]
    searched = analysis.samples > 0
    forced = reasons.no_choice(now)

    def numbers(option: Option) -> Numbers | None:
        if not searched:
            return None
        seat = now.seat
        trick = None if passing else option.trick[seat]
        queen, moon = option.queen[seat], option.moon[seat]
        return Numbers(option.points, option.error, shortfall(option), queen, trick, moon)

    def against(option: Option) -> Verdict:
        if forced is not None:
            return Verdict(option.cards, forced, Grade.BEST, 0.0, False, numbers(option))
        grade, lost = judge(option) if searched else (None, 0.0)
        reason = reasons.why_not(now, analysis, option)
        warn = grade.serious if grade else reasons.plain_blunder(now, best, option)
        return Verdict(option.cards, reason, grade, lost, warn, numbers(option), in_doubt(option))

    why = forced or reasons.why(now, analysis, best)
    return Advice(
        passing,
        forced is not None,
        (Verdict(best.cards, why, Grade.BEST, 0.0, False, numbers(best)), *map(against, rest)),
        None if forced else reasons.as_good(now, analysis, why),
        None if forced else _doubt(now),
        analysis.samples,
    )


def _doubt(now: Situation) -> str | None:
    board = now.board
    if board.unseen:
        return f"I am less sure, with {counted(board.unseen, 'card')} unseen."
    if board.misplays:
        return "I am less sure after the misplay."
    if board.opened and board.direction.steps and not now.view.passed:
        return "I am less sure without knowing your pass."
    return None
