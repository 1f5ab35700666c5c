"""The figures, gathered one decision at a time."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from functools import partial
from itertools import pairwise

from benchmarks.coach.case import Case
from benchmarks.coach.games import Moment
from benchmarks.coach.hints import describe
from benchmarks.coach.properties import PROPERTIES
from benchmarks.coach.truth import Truth
from hearts import coach
from hearts.coach.advice import advice_from, weigh
from hearts.coach.grades import shortfall
from hearts.coach.grading import grade_advised
from hearts.engine import Level
from hearts.rules.cards import QUEEN_OF_SPADES
from hearts.rules.seats import SEATS

SEED = 0
"""The coach's. The players draw their own seeds."""
_HEDGES = ("as well", "as good", "less sure", "close call", "will do", "out the same", "a guess")

Bets = list[tuple[float, bool]]
"""Stated chances, each with whether the thing came true."""


def _changes(plans: Iterable[coach.Plan | None]) -> int:
    aims = (plan.aim for plan in plans if plan is not None)
    return sum(not new.same_as(old) for old, new in pairwise(aims))


@dataclass
class Tally:
    graded: bool = False
    """Whether to grade the choices made, which takes more search."""
    positions: int = 0
    facts: int = 0
    faults: defaultdict[str, list[str]] = field(default_factory=partial(defaultdict, list))
    """By kind, a description of each."""
    words: list[int] = field(default_factory=list)
    """The length of each unforced hint."""
    hedges: int = 0
    overruled: int = 0
    """Hints whose search set aside, for that decision, the plan that had been shown unasked."""
    changes: list[int] = field(default_factory=list)
    """Of plan, for each seat in each deal."""
    hinted_changes: list[int] = field(default_factory=list)
    """The same for a player who asks for every hint, and so sees each detour and the way back."""
    given_up: float = 0.0
    """The expected points by which the cards taught trail the search's own choices."""
    queen: Bets = field(default_factory=list)
    grades: defaultdict[Level, Counter[coach.Grade]] = field(
        default_factory=partial(defaultdict, Counter)
    )
    lost: defaultdict[Level, list[float]] = field(default_factory=partial(defaultdict, list))
    """For each hand played."""
    seconds: defaultdict[str, list[float]] = field(default_factory=partial(defaultdict, list))

    def absorb(self, other: "Tally") -> None:
        for name in (one.name for one in fields(self) if one.name != "graded"):
            mine, theirs = getattr(self, name), getattr(other, name)
            if isinstance(mine, defaultdict):
                for key, value in theirs.items():
                    mine[key] += value
            else:
                setattr(self, name, mine + theirs)

    def add_deal(self, moments: Sequence[Moment], effort: float = 1.0) -> None:
        """Advise on and check every decision of a deal."""
        for seat in SEATS:
            own = [moment for moment in moments if moment.seat is seat]
            cases: list[Case] = []
            for moment in own:
                cases.append(self._add(moment, effort, cases[-1].notes.plan if cases else None))
            self.changes.append(_changes(case.notes.plan for case in cases))
            self.hinted_changes.append(_changes(case.advice.plan for case in cases))
            if self.graded:
                self._grade(own, cases)

    def add_queen_chances(self, moment: Moment) -> coach.Notes:
        start = time.process_time()
        notes = coach.notes(moment.deal.view(moment.seat))
        self.seconds["notes"].append(time.process_time() - start)
        for seat, chance in zip(SEATS, notes.memory.queen_chances or (), strict=False):
            if 0 < chance < 1:
                self.queen.append((chance, QUEEN_OF_SPADES in moment.deal.hand(seat)))
        return notes

    def _add(self, moment: Moment, effort: float, before: coach.Plan | None) -> Case:
        truth, notes = Truth(moment.deal, moment.seat), self.add_queen_chances(moment)
        view, start = truth.view, time.process_time()
        # A forced card needs no search to be explained, and most of the time would go on them.
        effort *= len(view.legal) > 1 and view.board.points_remain
        analysis = weigh(view, SEED, effort, moment.cards)
        advice = advice_from(view, analysis, moment.cards, teaching=True)
        option = next(one for one in analysis.options if set(advice.choice) <= set(one.cards))
        rival_moon = sum(option.moon) - option.moon[moment.seat]
        case = Case(truth, notes, advice, before, rival_moon, option.queen_now)
        hint = case.words(advice.speech)
        if not advice.forced:
            self.seconds["hint"].append(time.process_time() - start)
            self.words.append(len(hint.split()))
            self.hedges += any(hedge in hint for hedge in _HEDGES)
            self.overruled += _changes((notes.plan, advice.plan))
            self.given_up += shortfall(option)
        self.positions += 1
        self.check(case)
        if effort:
            self.check(Case(truth, notes, coach.advise(view, SEED, 0, moment.cards), before))
        return case

    def check(self, case: Case) -> None:
        where = partial(describe, case.truth.view, case.advice)
        for said, true in case.facts():
            self.facts += 1
            if not true:
                text = f"{said.message.key} of {said.cards}: {case.words((said.message,))}"
                self.faults["false"].append(f"{text}\n    {where()}")
        for fault in PROPERTIES:
            if fault(case):
                self.faults[fault.__name__].append(where())

    def _grade(self, moments: Sequence[Moment], cases: Sequence[Case]) -> None:
        level, lost = moments[0].level, 0.0
        for moment, case in zip(moments, cases, strict=True):
            if not case.advice.forced:
                graded = grade_advised(case.truth.view, moment.cards, case.advice, SEED)
                self.grades[level][graded.grade] += 1
                lost += graded.lost
        self.lost[level].append(lost)
