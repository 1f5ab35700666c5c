"""A recommendation, and a verdict on every other option."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from hearts import engine
from hearts.coach import moons, plans, reasons
from hearts.coach.grades import Grade, in_doubt, judge, shortfall
from hearts.coach.plans import Plan
from hearts.coach.reasons import Play, Reason
from hearts.coach.situation import Cards, Situation, ordered
from hearts.coach.themes import Theme
from hearts.engine import Analysis, Option
from hearts.messages import Message, Speech, say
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

    cards: Cards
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
    choice: Cards
    plan: Plan | None
    """The plan that the choice serves; None once no points remain."""
    options: tuple[Verdict, ...]
    """The choice, then the rest best first: every legal play, or a few passes."""
    alert: Message | None
    """As in the notes."""
    doubt: Message | None
    """Why the coach is less sure than usual."""
    samples: int

    @property
    def headline(self) -> Message:
        choice = self.choice
        return say("pass", cards=choice) if self.passing else say("play", card=choice[0])

    @property
    def speech(self) -> Speech:
        """The whole recommendation."""
        first, *rest = self.options
        said = (self.headline, *first.reason.speech)
        if first.lost:
            better = rest[0].cards if self.passing else rest[0].cards[:1]
            said = (*said, say("prefers", better=ordered(better)))
        return said if self.doubt is None else (*said, self.doubt)

    @property
    def alerts(self) -> tuple[Speech, ...]:
        """What a player must not miss: a plan that is about a moon, and the state of the game."""
        moon = (self.plan.body,) if self.plan is not None and self.plan.about_a_moon else ()
        return moon if self.alert is None else (*moon, (self.alert,))

    def verdict(self, cards: Collection[Card]) -> Verdict:
        """The verdict on a legal card, or on a pass that is among the options."""
        return next(option for option in self.options if set(cards) <= set(option.cards))


def advise(
    view: SeatView,
    seed: int = 0,
    effort: float = 1.0,
    consider: Collection[Card] = (),
    teaching: bool = True,
) -> Advice:
    """Advise on the decision at hand. The same arguments always give the same advice.

    `consider` is a pass or a play that must get a verdict. At effort 0 there is no search, and
    reasons come from known facts alone. Raises `IllegalError` if the seat has nothing to decide,
    or may not choose `consider`. With `teaching`, a card that follows the plan and a sound habit
    is chosen unless it costs much; without, the choice is always the expert's.
    """
    return advice_from(view, weigh(view, seed, effort, consider), consider, teaching=teaching)


def _for_a_learner(now: Situation, shown: Plan, analysis: Analysis) -> Analysis:
    """The analysis with the card to teach put first, as the equal of the search's own choice."""
    best = analysis.options[0]
    play = reasons.teachable(Play(now, shown, analysis, best, best.cards[0]))
    taught, plan = play.option, reasons.plan_of(replace(play, plan=shown), ())
    rest = (option for option in analysis.options if option is not taught)
    # Of equivalent cards, the one that the plan names goes first, and one that it keeps last.
    # Where the point is to play low, it is the lowest of them.
    low = bool(now.trick.cards and play.higher) and not (play.ducks or play.lower)
    if plan.about_a_moon and play.ducks:
        low = plan.kind is Theme.SHOOT_THE_MOON or moons.keeper(now) in taught.cards
    cards = sorted(
        taught.cards[:: -1 if low else 1],
        key=lambda card: (card in plan.keep, card not in plan.danger),
    )
    first = replace(
        taught, cards=taught.cards if now.view.must_pass else tuple(cards), loss=0.0, loss_error=0.0
    )
    return replace(analysis, options=(first, *rest))


def account_for(view: SeatView, cards: Collection[Card], seed: int = 0) -> Advice:
    """Advice that leads with a choice already made: the case for it, or against it if it is bad."""
    return advice_from(view, weigh(view, seed, 1.0, cards), cards, chosen=cards)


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


def advice_from(
    view: SeatView,
    analysis: Analysis,
    consider: Collection[Card] = (),
    chosen: Collection[Card] = (),
    teaching: bool = False,
) -> Advice:
    expert = analysis.options[0]
    now, passing, searched = Situation(view), view.must_pass, analysis.samples > 0
    plan, forced = plans.standing(now), reasons.no_choice(now)
    if teaching and plan is not None and forced is None:
        analysis = _for_a_learner(now, plan, analysis)
    best = analysis.options[0]
    choice = ordered(chosen or (best.cards if passing else best.cards[:1]))
    first = next(option for option in analysis.options if set(choice) <= set(option.cards))
    rest = [
        option
        for place, option in enumerate(analysis.options)
        if option is not first
        and (not passing or place < _PASSES_SHOWN or set(option.cards) == set(consider))
    ]
    if plan is not None and forced is None:
        # A slip is judged by the plan that the best option serves.
        served = best if searched and judge(first)[1] else first
        plan = reasons.plan_of(Play(now, plan, analysis, served, served.cards[0]), choice)

    def verdict(option: Option) -> Verdict:
        numbers = _numbers(view, option) if searched else None
        if forced is not None:
            return Verdict(option.cards, forced, Grade.BEST, 0.0, False, numbers)
        assert plan is not None
        play = Play(now, plan, analysis, option, choice[0] if option is first else option.cards[0])
        if option is best:
            return Verdict(option.cards, reasons.why(play), Grade.BEST, 0.0, False, numbers)
        better = Play(now, plan, analysis, best, best.cards[0])
        grade, lost = judge(option) if searched else (None, 0.0)
        against = reasons.why_not(play, better)
        if option is expert:
            grade, against = Grade.BEST, Reason(None, (say("experts-choice"),))
        reason = reasons.why(play) if option is first and not lost else against
        warn = grade.serious if grade else reasons.plain_blunder(play, better, against)
        return Verdict(option.cards, reason, grade, lost, warn, numbers, in_doubt(option))

    options = tuple(map(verdict, (first, *rest)))
    alert, doubt = plans.alert(now, plan), None if forced else _doubt(view)
    return Advice(passing, bool(forced), choice, plan, options, alert, doubt, analysis.samples)


def _numbers(view: SeatView, option: Option) -> Numbers:
    seat = view.seat
    trick = None if view.must_pass else option.trick[seat]
    queen, moon = option.queen[seat], option.moon[seat]
    return Numbers(option.points, option.error, shortfall(option), queen, trick, moon)


def _doubt(view: SeatView) -> Message | None:
    board = view.board
    if board.unseen:
        return say("doubt-unseen", unseen=board.unseen)
    if board.misplays:
        return say("doubt-misplay")
    if board.opened and board.direction.steps and not view.passed:
        return say("doubt-pass")
    return None
