"""Graded hands, as tables for a terminal or as JSON."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from hearts import coach
from hearts.cli.advice_table import figure, grade_name, plain_console, spaced
from hearts.formats.fields import Json
from hearts.formats.record import Record
from hearts.history import mistake_names, story
from hearts.messages import Voice, say, shown_name
from hearts.rules.cards import codes
from hearts.rules.seats import Seat

_STYLES = {
    coach.Grade.INACCURACY: "yellow",
    coach.Grade.MISTAKE: "red",
    coach.Grade.BLUNDER: "bold red",
}


@dataclass(frozen=True, slots=True)
class GradedHand:
    number: int
    record: Record
    seat: Seat
    review: coach.Review

    @property
    def voice(self) -> Voice:
        return Voice(self.seat, self.record.names)

    @property
    def story(self) -> str:
        return self.voice(story.tell(self.record, self.seat, self.review.decisions).speech)


def grade_all(wanted: Sequence[tuple[int, Record, Seat]], seed: int) -> list[GradedHand]:
    """Review each numbered record from its seat, with a progress bar on a terminal."""
    errors = Console(stderr=True)
    graded: list[GradedHand] = []
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(Voice()(say("cli-grading")), total=len(wanted))

        def advance(done: int, total: int) -> None:
            bar.update(task, completed=len(graded) + done / total)

        for number, record, seat in wanted:
            turns = [(made.view, made.cards) for made in record.decisions(seat)]
            review = coach.review(turns, seed, advance)
            graded.append(GradedHand(number, record, seat, review))
    return graded


def as_json(graded: Sequence[GradedHand]) -> Json:
    return {
        "reviews": [
            {
                "hand": one.number,
                "seat": one.seat.name,
                "score": one.record.result[one.seat],
                "lost": round(one.review.lost, 2),
                "story": one.story,
                "lesson": one.voice(one.review.lesson),
                "decisions": [
                    decision_json(decision, one.voice) for decision in one.review.decisions
                ],
            }
            for one in graded
        ]
    }


def decision_json(decision: coach.Graded, voice: Voice) -> Json:
    return {
        "trick": decision.trick,
        "chosen": codes(decision.chosen),
        "best": codes(decision.best),
        "forced": decision.forced,
        "grade": decision.grade,
        "lost": round(decision.lost, 2),
        "points": round(decision.expected, 2),
        **mistake_names.published(decision.mistake),
        "reason": voice(decision.comment),
    }


def show(graded: Sequence[GradedHand]) -> None:
    console = plain_console()
    for one in graded:
        score = one.record.result[one.seat]
        heading = say("cli-scored", hand=one.number, name=_name(one), score=str(score))
        console.print(one.voice(heading), style="bold")
        console.print(one.story, end="\n\n")
        console.print(one.voice(one.review.lesson))
        console.print(_decisions(one.review, one.voice))
    if len(graded) > 1:
        console.print(_summary(graded))


def _name(one: GradedHand) -> str:
    return shown_name(one.record.names[one.seat], one.seat)


def _decisions(review: coach.Review, voice: Voice) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column(voice(say("cli-head-trick")), justify="right", no_wrap=True)
    table.add_column(card := voice(say("cli-head-card")), width=max(4, len(card)))
    table.add_column(voice(say("cli-head-grade")), no_wrap=True)
    table.add_column(voice(say("cli-head-lost")), justify="right", no_wrap=True)
    table.add_column(best := voice(say("cli-head-best")), width=max(4, len(best)))
    table.add_column(voice(say("cli-head-expect")), justify="right", no_wrap=True)
    table.add_column(voice(say("cli-head-why")))
    table.caption = voice(say("cli-note-lost"))
    for decision in review.decisions:
        table.add_row(
            str(decision.trick or voice(say("cli-the-pass"))),
            spaced(decision.chosen),
            voice(say("cli-forced")) if decision.forced else grade_name(decision.grade),
            figure(decision.lost) if decision.lost else "",
            "" if decision.best == decision.chosen else spaced(decision.best),
            figure(decision.expected),
            "" if decision.forced else voice(decision.comment),
            style="dim" if decision.forced else _STYLES.get(decision.grade),
        )
    return table


def _summary(graded: Sequence[GradedHand]) -> Table:
    heads = (
        say("cli-head-player"),
        say("cli-head-hands"),
        say("cli-head-score"),
        say("cli-head-lost"),
        say("cli-head-commonest"),
    )
    table = Table(*map(Voice(), heads), box=box.SIMPLE_HEAD)
    for seat in sorted({one.seat for one in graded}):
        own = [one for one in graded if one.seat is seat]
        kinds = Counter(
            made.mistake for one in own for made in one.review.decisions if made.mistake
        )
        table.add_row(
            _name(own[-1]),
            str(len(own)),
            str(sum(one.record.result[seat] for one in own)),
            figure(sum(one.review.lost for one in own)),
            Voice()(kinds.most_common(1)[0][0].label if kinds else say("cli-no-mistake")),
        )
    return table
