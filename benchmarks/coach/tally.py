"""The figures, gathered one decision at a time."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import partial

from benchmarks.coach.games import Moment, played_out, winners_after
from benchmarks.coach.truth import Truth, statements
from hearts import coach
from hearts.cli.advice_table import spaced
from hearts.coach.facts import Forecast, Outcome
from hearts.coach.grading import grade_advised
from hearts.coach.reason import Topic
from hearts.engine import Level
from hearts.rules import scoring
from hearts.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from hearts.rules.seats import SEATS

SEED = 0
"""The coach's. The players draw their own seeds."""

Bets = list[tuple[float, bool]]
"""Stated chances, each with whether the thing came true."""


@dataclass
class Tally:
    positions: int = 0
    facts: int = 0
    falsehoods: list[str] = field(default_factory=list)
    topics: Counter[Topic] = field(default_factory=Counter)
    """Of the unforced recommendations."""
    topics_unsearched: Counter[Topic] = field(default_factory=Counter)
    why_not_topics: Counter[Topic] = field(default_factory=Counter)
    transcripts: list[str] = field(default_factory=list)
    """Each unforced position with its advice, for reading."""
    forecasts: defaultdict[Outcome, Bets] = field(default_factory=partial(defaultdict, list))
    queen: Bets = field(default_factory=list)
    grades: defaultdict[Level, Counter[coach.Grade]] = field(
        default_factory=partial(defaultdict, Counter)
    )
    lost: defaultdict[Level, list[float]] = field(default_factory=partial(defaultdict, list))
    """For each hand played."""
    advice_seconds: list[float] = field(default_factory=list)
    review_seconds: list[float] = field(default_factory=list)
    notes_seconds: list[float] = field(default_factory=list)

    def absorb(self, other: "Tally") -> None:
        for name in (one.name for one in fields(self)):
            mine, theirs = getattr(self, name), getattr(other, name)
            if isinstance(mine, defaultdict):
                for key, value in theirs.items():
                    mine[key] += value
            else:
                setattr(self, name, mine + theirs)

    def add_deal(self, moments: Sequence[Moment]) -> None:
        """Advise on, check and grade every decision of a deal."""
        for seat in SEATS:
            own = [moment for moment in moments if moment.seat is seat]
            lost, seconds = zip(*map(self._add_decision, own), strict=True)
            self.lost[own[0].level].append(sum(lost))
            self.review_seconds.append(sum(seconds))

    def add_queen_chances(self, moment: Moment) -> coach.Notes:
        view = moment.deal.view(moment.seat)
        start = time.process_time()
        notes = coach.notes(view)
        self.notes_seconds.append(time.process_time() - start)
        for seat, chance in zip(SEATS, notes.memory.queen_chances or (), strict=False):
            if 0 < chance < 1:
                self.queen.append((chance, QUEEN_OF_SPADES in moment.deal.hand(seat)))
        return notes

    def _add_decision(self, moment: Moment) -> tuple[float, float]:
        """Returns the points lost, and the seconds that a review spends on this decision."""
        view = moment.deal.view(moment.seat)
        start = time.process_time()
        advice = coach.advise(view, seed=SEED, consider=moment.cards)
        advised = time.process_time()
        graded = grade_advised(view, moment.cards, advice, coach.COMPASS, SEED)
        seconds = time.process_time() - start

        self.positions += 1
        unsearched = coach.advise(view, effort=0, consider=moment.cards)
        notes, truth = self.add_queen_chances(moment), Truth(moment.deal, moment.seat)
        for said in (advice, unsearched):
            self.falsehoods += truth.falsehoods(said, notes)
            self.facts += sum(len(reason.facts) for reason, _ in statements(said, notes))
        if not advice.forced:
            self.advice_seconds.append(advised - start)
            self.transcripts.append(_transcript(moment, advice))
            self.topics[advice.options[0].reason.topic] += 1
            self.topics_unsearched[unsearched.options[0].reason.topic] += 1
            self.why_not_topics.update(one.reason.topic for one in advice.options if one.lost)
            self.grades[moment.level][graded.grade] += 1
            for forecast in advice.options[0].reason.forecasts:
                self.forecasts[forecast.outcome].append((forecast.chance, _came(moment, forecast)))
        return graded.lost, seconds


def _transcript(moment: Moment, advice: coach.Advice) -> str:
    view = moment.deal.view(moment.seat)
    board = view.board
    lines = [f"{moment.seat.compass} holds {spaced(list(view.hand))}"]
    if board.trick is not None:
        table = " ".join(f"{seat.name}:{card.label}" for seat, card in board.trick.plays)
        lines += [f"trick {len(board.tricks) + 1}: {table or 'to lead'}; points {board.points}"]
        lines += [f"out: {spaced(list(view.hidden))}"]
    lines += [advice.text, f"Why not {spaced(advice.options[-1].cards)}?"]
    return "\n    ".join(lines) + f" {advice.options[-1].reason.text}"


def _came(moment: Moment, forecast: Forecast) -> bool:
    seat = moment.seat
    board = played_out(moment.deal, seat, forecast.cards).board
    totals = scoring.add_scores(board.scores, board.result)
    if forecast.outcome is Outcome.WIN_AT_LAST:
        return seat in winners_after(totals, board.rules)
    return {
        Outcome.WIN_TRICK: board.tricks[len(moment.deal.board.tricks)].winner is seat,
        Outcome.TAKE_QUEEN: QUEEN_OF_SPADES in board.taken[seat],
        Outcome.TAKE_JACK: JACK_OF_DIAMONDS in board.taken[seat],
        Outcome.OWN_MOON: board.shooter is seat,
        Outcome.OTHER_MOON: board.shooter not in (None, seat),
        Outcome.END_GAME: max(totals) >= board.rules.target,
        Outcome.WIN_GAME: seat in scoring.winners(totals, board.rules),
    }[forecast.outcome]
